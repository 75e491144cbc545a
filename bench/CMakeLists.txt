# Enki's own package file needs Qt and changes global flags.
find_path(ENKI_INCLUDE_DIR enki/PhysicalEngine.h REQUIRED)
find_library(ENKI_LIBRARY enki REQUIRED)

add_executable(swarmsmith-bench
  architectures.cpp argos.cpp designs.cpp enki.cpp exports.cpp fidelity.cpp main.cpp methods.cpp
  scaling.cpp speed.cpp studies.cpp tools.cpp)
swarmsmith_configure(swarmsmith-bench)
target_include_directories(swarmsmith-bench SYSTEM PRIVATE ${ENKI_INCLUDE_DIR})
target_compile_definitions(swarmsmith-bench PRIVATE
  SWARMSMITH_TOOLS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/tools")
target_link_libraries(swarmsmith-bench PRIVATE swarmsmith::reference ${ENKI_LIBRARY})
