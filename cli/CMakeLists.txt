add_executable(swarmsmith
  command.cpp
  design.cpp
  generate.cpp
  list.cpp
  main.cpp
  overrides.cpp
  progress_bar.cpp
  run.cpp
  score_printer.cpp
  show.cpp
  simulation.cpp
  variations.cpp)
swarmsmith_configure(swarmsmith)
target_compile_definitions(swarmsmith PRIVATE SWARMSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(swarmsmith PRIVATE swarmsmith::design CLI11::CLI11 nlohmann_json::nlohmann_json)
