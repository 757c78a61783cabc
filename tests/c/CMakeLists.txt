# The interface's tests, built for the host as a user's project would be.
cmake_minimum_required(VERSION 3.16)
project(interface LANGUAGES C)

add_subdirectory(../../core/c word_ladder)
file(GLOB sources *.c)
add_executable(interface ${sources})
target_link_libraries(interface PRIVATE word_ladder)
