find_path(PUGIXML_INCLUDE_DIR pugixml.hpp REQUIRED)
# Every shared library adds to the start of each command.
find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)

# Adds a file of the project to the list `entries`, under the name that it has in an export.
macro(embed entries path name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
  file(READ ${PROJECT_SOURCE_DIR}/${path} text)
  string(APPEND ${entries} "      {\"${name}\", R\"kit(${text})kit\"},\n")
endmacro()

macro(embed_sources entries)
  foreach(source ${ARGN})
    embed(${entries} ${source} src/${source})
  endforeach()
endmacro()

file(GLOB_RECURSE shared_text CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/controllers/*.inl ${PROJECT_SOURCE_DIR}/robots/*.inl)
set(onboard interop/epuck/onboard)
embed_sources(ROBOT_ENTRIES ${shared_text}
  core/numbers/scalar.hpp core/numbers/vec.inl robots/epuck.hpp robots/perception.hpp
  controllers/scalar.hpp controllers/modules/action.hpp controllers/modules/ids.hpp
  controllers/modules/settings.hpp controllers/network/gray_floor.hpp controllers/network/wiring.hpp
  controllers/tree/kinds.hpp ${onboard}/adapter.cpp ${onboard}/adapter.hpp ${onboard}/inbox.hpp
  ${onboard}/program.hpp ${onboard}/robot.hpp ${onboard}/runner.hpp ${onboard}/stream.hpp)

embed_sources(EPUCK_ENTRIES ${onboard}/agreement.hpp ${onboard}/checksum.hpp ${onboard}/self_test.cpp)
embed(EPUCK_ENTRIES ${onboard}/epuck.mk Makefile)
embed(EPUCK_ENTRIES ${onboard}/epuck.md README.md)

set(plugin interop/argos/plugin)
embed_sources(ARGOS_ENTRIES ${plugin}/loop_function.cpp ${plugin}/simulated_robot.cpp
  core/random.cpp core/random.hpp robots/noise_model.hpp sim/objective/formula.hpp
  sim/mission/cells.hpp sim/mission/geometry.cpp sim/mission/geometry.hpp sim/mission/mission.hpp
  sim/mission/scatter.cpp sim/mission/scatter.hpp sim/mission/shape_sampler.cpp
  sim/mission/shape_sampler.hpp)
embed(ARGOS_ENTRIES ${plugin}/argos.mk Makefile)
embed(ARGOS_ENTRIES ${plugin}/argos.md README.md)
configure_file(kit.cpp.in kit.cpp @ONLY)

swarmsmith_library(interop
  argos/argos_run.cpp
  argos/enclosure.cpp
  argos/read_arena.cpp
  argos/read_devices.cpp
  argos/read_experiment.cpp
  argos/read_loop_function.cpp
  argos/write_experiment.cpp
  argos/xml.cpp
  epuck/coverage.cpp
  epuck/epuck_export.cpp
  epuck/program_tables.cpp
  epuck/recording.cpp
  external/external_engine.cpp
  formats/automode.cpp
  formats/dot.cpp
  process.cpp
  tracking/misdetections.cpp
  tracking/resampling.cpp
  tracking/tracking_log.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/kit.cpp)
target_include_directories(swarmsmith_interop SYSTEM PUBLIC ${PUGIXML_INCLUDE_DIR})
target_link_libraries(swarmsmith_interop PUBLIC swarmsmith::sim ${PUGIXML_LIBRARY})
