swarmsmith_library(sim
  box2d/box2d_engine.cpp
  engine.cpp
  fast/bundling.cpp
  fast/fast_engine.cpp
  fast/grid.cpp
  fast/kernels.cpp
  fast/reach.cpp
  generator/mg1.cpp
  generator/mg1_layouts.cpp
  mission/geometry.cpp
  mission/placement.cpp
  mission/read_geometry.cpp
  mission/read_mission.cpp
  mission/scatter.cpp
  mission/shape_sampler.cpp
  objective/builder.cpp
  objective/parse_formula.cpp
  objective/read_objective.cpp
  objective/vocabulary.cpp
  replay.cpp)
target_link_libraries(swarmsmith_sim PUBLIC swarmsmith::controllers TBB::tbb PRIVATE box2d::box2d)

# Highway's headers alone: its shared library spends 5 ms calibrating a timer at every start. Its
# debug checks need that library, and refuse the unused lanes of a lookup.
target_include_directories(swarmsmith_sim SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(swarmsmith_sim PRIVATE
  HWY_IS_DEBUG_BUILD=0
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
set_source_files_properties(fast/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# By default g++ copies a struct of vectors 16 bytes at a time, which stalls the next whole load,
# and builds integer constants in registers inside loops, where a load is cheaper.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set_source_files_properties(fast/kernels.cpp PROPERTIES
    COMPILE_OPTIONS "-mmove-max=512;-mstore-max=512;-mtune-ctrl=^inter_unit_moves_to_vec")
endif()
