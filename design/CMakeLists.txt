swarmsmith_library(design
  design.cpp
  episode_evaluator.cpp
  irace/iterated_race.cpp
  irace/race.cpp
  irace/sampling.cpp
  method.cpp
  space/parameter_space.cpp
  space/state_machine_space.cpp)
target_link_libraries(swarmsmith_design PUBLIC swarmsmith::sim swarmsmith::stats)
