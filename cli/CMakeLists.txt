add_executable(swarmsmith
  analysis.cpp
  argos.cpp
  automode.cpp
  best.cpp
  campaign.cpp
  command.cpp
  design.cpp
  drop_in.cpp
  export.cpp
  export_target.cpp
  generate.cpp
  import.cpp
  list.cpp
  main.cpp
  progress_bar.cpp
  report.cpp
  run.cpp
  score.cpp
  score_printer.cpp
  show.cpp
  simulation.cpp
  stats.cpp
  stored.cpp
  study.cpp
  sweep.cpp
  target_runner.cpp
  threads.cpp
  trajectory.cpp
  view.cpp)
swarmsmith_configure(swarmsmith)
target_link_libraries(swarmsmith PRIVATE
  swarmsmith::design swarmsmith::report CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
set_target_properties(swarmsmith PROPERTIES BUILD_RPATH $ORIGIN)

if(MPI_C_FOUND)
  add_library(swarmsmith-mpi MODULE mpi/team.cpp)
  swarmsmith_configure(swarmsmith-mpi)
  target_compile_definitions(swarmsmith-mpi PRIVATE OMPI_SKIP_MPICXX)
  target_link_libraries(swarmsmith-mpi PRIVATE MPI::MPI_C Threads::Threads)
  set_target_properties(swarmsmith-mpi PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(swarmsmith swarmsmith-mpi)
endif()
