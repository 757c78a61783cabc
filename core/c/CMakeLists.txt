# add_subdirectory() of this folder gives the target `word_ladder`: the header and the library.
cmake_minimum_required(VERSION 3.16)
project(word_ladder LANGUAGES C)

set(WORD_LADDER_TARGET "${WORD_LADDER_TARGET}" CACHE STRING "Rust's name for the target; empty for the host")
if(CMAKE_CROSSCOMPILING AND NOT WORD_LADDER_TARGET)
  message(FATAL_ERROR "Set WORD_LADDER_TARGET to Rust's name for the target, such as "
                      "thumbv6m-none-eabi. `rustc --print target-list` lists them.")
endif()

set(bundle "${PROJECT_BINARY_DIR}/bundle")
# It always runs, since cargo knows best what is up to date. Make does not pass on its job server.
add_custom_target(word_ladder_bundle
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS
          "CARGO_TARGET_DIR=${PROJECT_BINARY_DIR}/cargo" "AR=${CMAKE_AR}"
          sh "${PROJECT_SOURCE_DIR}/bundle" "${bundle}" ${WORD_LADDER_TARGET}
  BYPRODUCTS "${bundle}/lib/libword_ladder.a"
  VERBATIM)

add_library(word_ladder STATIC IMPORTED GLOBAL)
add_dependencies(word_ladder word_ladder_bundle)
set_target_properties(word_ladder PROPERTIES IMPORTED_LOCATION "${bundle}/lib/libword_ladder.a")
target_include_directories(word_ladder INTERFACE "${PROJECT_SOURCE_DIR}/include")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_libraries(word_ladder INTERFACE pthread dl m)
endif()
