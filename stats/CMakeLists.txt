find_library(CSV_LIBRARY NAMES libcsv.a csv REQUIRED)

swarmsmith_library(stats
  analysis/blocks.cpp
  analysis/findings.cpp
  analysis/friedman_findings.cpp
  analysis/gap_findings.cpp
  analysis/pair_tests.cpp
  analysis/printing.cpp
  analysis/question.cpp
  analysis/scales.cpp
  analysis/summary.cpp
  analysis/wilcoxon_findings.cpp
  estimates.cpp
  friedman.cpp
  input/csv_file.cpp
  input/decimal_mark.cpp
  input/score_columns.cpp
  input/score_csv.cpp
  input/score_set.cpp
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
  PUBLIC swarmsmith::core nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::headers HDF5::HDF5 ${CSV_LIBRARY})
