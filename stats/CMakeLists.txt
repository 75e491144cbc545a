swarmsmith_library(stats
  friedman.cpp
  ranks.cpp
  store/draft.cpp
  store/hdf5_file.cpp
  store/journal.cpp
  store/owner.cpp
  store/record.cpp
  store/record_format.cpp
  store/scores.cpp
  store/snapshot.cpp
  store/store_file.cpp
  store/store_writer.cpp
  table/escape.cpp
  table/filter.cpp
  table/printer.cpp
  table/table.cpp
  table/value.cpp
  wilcoxon.cpp)
target_link_libraries(swarmsmith_stats
  PUBLIC swarmsmith::core Threads::Threads
  PRIVATE Boost::headers HDF5::HDF5 nlohmann_json::nlohmann_json)
