file(GLOB builtin_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/configs/*/*.toml
  ${PROJECT_SOURCE_DIR}/configs/*/*.bnf)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${builtin_files})
foreach(path ${builtin_files})
  string(REGEX MATCH "([^/]+)s/([^/]+)\\.[a-z]+$" match ${path})
  file(READ ${path} text)
  string(APPEND BUILTIN_ENTRIES
    "      Builtin{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", R\"toml(${text})toml\"},\n")
endforeach()
configure_file(builtin_texts.cpp.in builtin_texts.cpp @ONLY)
configure_file(version.hpp.in ${PROJECT_BINARY_DIR}/generated/core/version.hpp @ONLY)

find_library(CSV_LIBRARY NAMES libcsv.a csv REQUIRED)

swarmsmith_library(core
  builtins.cpp
  config.cpp
  config_text.cpp
  config_value.cpp
  csv/csv_file.cpp
  csv/decimal_mark.cpp
  files.cpp
  folders.cpp
  interruption.cpp
  notes.cpp
  random.cpp
  scanner.cpp
  simd_target.cpp
  text.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/builtin_texts.cpp)
target_include_directories(swarmsmith_core PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(swarmsmith_core PUBLIC fmt::fmt tomlplusplus::tomlplusplus PRIVATE ${CSV_LIBRARY})
