swarmsmith_library(controllers
  controller.cpp
  flags.cpp
  modules/words.cpp
  state_machine/format.cpp
  state_machine/interpreter.cpp
  state_machine/state_machine.cpp)
target_link_libraries(swarmsmith_controllers PUBLIC swarmsmith::robots)
