swarmsmith_library(controllers
  controller.cpp
  flags.cpp
  modules/catalogue.cpp
  modules/compile.cpp
  modules/words.cpp
  network/format.cpp
  network/program.cpp
  network/words.cpp
  state_machine/format.cpp
  state_machine/interpreter.cpp
  state_machine/state_machine.cpp
  tree/automode_format.cpp
  tree/format.cpp
  tree/program.cpp
  tree/tree.cpp
  tree/words.cpp)
target_link_libraries(swarmsmith_controllers PUBLIC swarmsmith::robots)
