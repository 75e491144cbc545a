swarmsmith_library(reference reference.cpp ../support/random_controllers.cpp)
target_link_libraries(swarmsmith_reference PUBLIC swarmsmith::design)

set(SWARMSMITH_PUBLISHED_DIR ${PROJECT_SOURCE_DIR}/../shared/reference/published CACHE PATH
  "IRIDIA's published controllers and their ARGoS scores; what needs them is skipped without them")
target_compile_definitions(swarmsmith_reference PRIVATE
  SWARMSMITH_REFERENCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  SWARMSMITH_PUBLISHED_DIR="${SWARMSMITH_PUBLISHED_DIR}")
