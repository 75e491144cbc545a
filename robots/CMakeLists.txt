swarmsmith_library(robots noise_model.cpp)
target_link_libraries(swarmsmith_robots PUBLIC swarmsmith::core)
