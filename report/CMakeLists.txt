find_file(SWARMSMITH_D3 d3.min.js PATHS /usr/share/nodejs/d3/dist NO_DEFAULT_PATH
  DOC "D3 5, which draws the report's figures")
file(GLOB web_files CONFIGURE_DEPENDS web/*)
if(SWARMSMITH_D3)
  list(APPEND web_files ${SWARMSMITH_D3})
else()
  message(WARNING "D3 is missing, so `report` will not work: install node-d3, or set SWARMSMITH_D3")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${web_files})
foreach(path ${web_files})
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND WEB_ENTRIES "      {\"${name}\", R\"web(${text})web\"},\n")
endforeach()
configure_file(web_files.cpp.in web_files.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp PROPERTIES
  COMPILE_OPTIONS "-Wno-overlength-strings;-Wno-trigraphs" SKIP_UNITY_BUILD_INCLUSION ON)

swarmsmith_library(report
  comparison_figures.cpp
  controller_figures.cpp
  curve_figures.cpp
  design_figures.cpp
  figures.cpp
  page.cpp
  playback.cpp
  report.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp)
target_link_libraries(swarmsmith_report PUBLIC swarmsmith::sim swarmsmith::stats PRIVATE Boost::headers)
