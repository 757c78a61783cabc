# `cmake -B build && cmake --build build --target run` plays this game on an emulated micro:bit. It
# needs the word-ladder command, Rust's thumbv6m-none-eabi target, arm-none-eabi-gcc and QEMU.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_SOURCE_DIR}/microbit.cmake" CACHE FILEPATH "The toolchain")
project(firmware LANGUAGES C)

set(INTERFACE "${PROJECT_SOURCE_DIR}/../../c" CACHE PATH "word-ladder's core/c folder")
find_program(WORD_LADDER word-ladder)
if(NOT WORD_LADDER)
  message(FATAL_ERROR "Install the word-ladder command, or set WORD_LADDER to its path.")
endif()

add_subdirectory("${INTERFACE}" word_ladder)
add_custom_command(OUTPUT daily.jsonl
  COMMAND "${WORD_LADDER}" book daily.jsonl --length 4 --steps 4,4,5,5,6,7,5
  VERBATIM)
add_custom_command(OUTPUT words.h
  COMMAND "${WORD_LADDER}" pack --layout guided --book daily.jsonl --format c -o words.h
  DEPENDS "${WORD_LADDER}" "${PROJECT_BINARY_DIR}/daily.jsonl"
  VERBATIM)

add_executable(firmware main.c board.c flash.c start.c terminal.c words.h)
target_include_directories(firmware PRIVATE "${PROJECT_BINARY_DIR}")
target_compile_options(firmware PRIVATE -Os -std=c99 -Wall -Wextra -Werror -pedantic)
target_link_libraries(firmware PRIVATE word_ladder gcc)
# Without --gc-sections, all of the library is linked.
target_link_options(firmware PRIVATE
  -nostdlib "-T${PROJECT_SOURCE_DIR}/microbit.ld" LINKER:--gc-sections,--fatal-warnings)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS "${PROJECT_SOURCE_DIR}/microbit.ld")

add_custom_target(run
  COMMAND qemu-system-arm -machine microbit -display none -monitor none -serial stdio -no-reboot
          -kernel $<TARGET_FILE:firmware>
  USES_TERMINAL VERBATIM)
