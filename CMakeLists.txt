cmake_minimum_required(VERSION 3.25)
project(swarmsmith VERSION 0.1.0 LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

# Most of a build is spent on library headers, so sources are compiled several at a time.
if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Turn it off for quicker rebuilds" ON)
endif()

option(SWARMSMITH_TESTS "Build the tests" OFF)
option(SWARMSMITH_BENCHMARKS "Build the benchmarks, which need Enki" OFF)
option(SWARMSMITH_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(box2d 2.4.1 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
# Loading the shared library would add 5 ms to every command.
set(HDF5_USE_STATIC_LIBRARIES ON)
find_package(HDF5 1.10.7 REQUIRED COMPONENTS C)
find_package(hwy 1.0.3 REQUIRED)
find_package(MPI COMPONENTS C)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)

include(cmake/targets.cmake)

foreach(folder core robots controllers sim stats interop design report cli)
  add_subdirectory(${folder})
endforeach()

if(SWARMSMITH_TESTS OR SWARMSMITH_BENCHMARKS)
  add_subdirectory(tests/reference)
endif()
if(SWARMSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SWARMSMITH_BENCHMARKS)
  add_subdirectory(bench)
endif()
