find_package(doctest 2.4 REQUIRED)

add_executable(swarmsmith-tests
  cli/bad_input_test.cpp
  cli/commands_test.cpp
  cli/drop_in_test.cpp
  cli/engines_test.cpp
  cli/pages_test.cpp
  cli/program.cpp
  cli/store_faults_test.cpp
  cli/studies.cpp
  cli/study_test.cpp
  cli/sweep_test.cpp
  cli/trials_test.cpp
  controllers/format_test.cpp
  controllers/modules_test.cpp
  controllers/network_test.cpp
  controllers/tree_format_test.cpp
  controllers/verdicts_test.cpp
  core/config_test.cpp
  design/irace_test.cpp
  design/method_test.cpp
  design/optimisers_test.cpp
  design/study_parts_test.cpp
  design/variation_test.cpp
  interop/argos_file_test.cpp
  interop/epuck_test.cpp
  interop/formats_test.cpp
  interop/plugin_test.cpp
  interop/tracking_test.cpp
  sim/box2d_test.cpp
  sim/control_test.cpp
  sim/fidelity_test.cpp
  sim/generator_test.cpp
  sim/literal_sensors.cpp
  sim/literal_tree.cpp
  sim/mission_test.cpp
  sim/motion_test.cpp
  sim/network_test.cpp
  sim/noise_test.cpp
  sim/objective_test.cpp
  sim/repeatability_test.cpp
  sim/scenes.cpp
  sim/sensors_test.cpp
  sim/tree_test.cpp
  stats/agreement_test.cpp
  stats/analysis_test.cpp
  stats/csv_test.cpp
  stats/rank_tests_test.cpp
  stats/store_test.cpp
  stats/table_test.cpp
  support/folder.cpp
  support/main.cpp
  support/worlds.cpp)
swarmsmith_configure(swarmsmith-tests)
target_link_libraries(swarmsmith-tests PRIVATE
  swarmsmith::reference Boost::headers doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(swarmsmith-tests PRIVATE
  SWARMSMITH_PROGRAM="$<TARGET_FILE:swarmsmith>"
  SWARMSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(swarmsmith-tests swarmsmith)

# What is built against ARGoS is built against a stand-in here.
foreach(source epuck/onboard/adapter.cpp argos/plugin/loop_function.cpp argos/plugin/simulated_robot.cpp)
  target_sources(swarmsmith-tests PRIVATE ${PROJECT_SOURCE_DIR}/interop/${source})
endforeach()
foreach(source epuck/onboard/adapter.hpp epuck/onboard/adapter.cpp argos/plugin/loop_function.cpp)
  file(STRINGS ${PROJECT_SOURCE_DIR}/interop/${source} includes REGEX "^#include <argos3/")
  list(TRANSFORM includes REPLACE "#include <(.*)>" "\\1")
  foreach(header ${includes})
    file(CONFIGURE OUTPUT stand-in/${header} CONTENT "#include \"tests/interop/argos_stand_in.hpp\"\n")
  endforeach()
endforeach()
target_include_directories(swarmsmith-tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stand-in)

# The text that robots run must stay C++98, which is all that their toolchain is known to accept.
add_library(swarmsmith_cxx98_check OBJECT ${PROJECT_SOURCE_DIR}/interop/epuck/onboard/self_test.cpp)
target_include_directories(swarmsmith_cxx98_check PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(swarmsmith_cxx98_check PRIVATE -pedantic-errors ${SWARMSMITH_WARNINGS})
set_target_properties(swarmsmith_cxx98_check PROPERTIES CXX_STANDARD 98)

include(doctest)
doctest_discover_tests(swarmsmith-tests PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIPPED:")

# Highway includes the kernels from a system header, which hides them from warnings and clang-tidy.
# Compiled for one target at a time, they are seen.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  foreach(processor haswell skylake-avx512)
    set(check swarmsmith_kernels_${processor}_check)
    add_library(${check} OBJECT ${PROJECT_SOURCE_DIR}/sim/fast/kernels.cpp)
    swarmsmith_configure(${check})
    target_compile_options(${check} PRIVATE -march=${processor} -maes -O0)
    target_compile_definitions(${check} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_IS_DEBUG_BUILD=0)
    target_link_libraries(${check} PRIVATE swarmsmith::controllers hwy::hwy)
    set_target_properties(${check} PROPERTIES UNITY_BUILD OFF)
  endforeach()
endif()
