set(SWARMSMITH_WARNINGS
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
  $<$<BOOL:${SWARMSMITH_WERROR}>:-Werror>)

# The settings that every target of the project shares.
function(swarmsmith_configure target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Fusing a multiply and an add at the compiler's whim would change scores between builds.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  target_compile_options(${target} PRIVATE ${SWARMSMITH_WARNINGS})
endfunction()

# swarmsmith_library(name sources...) makes the library swarmsmith::name.
function(swarmsmith_library name)
  add_library(swarmsmith_${name} STATIC ${ARGN})
  add_library(swarmsmith::${name} ALIAS swarmsmith_${name})
  swarmsmith_configure(swarmsmith_${name})
endfunction()
