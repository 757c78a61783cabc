# The interface's tests, built for the host as a user's project would be. IMAGES is the folder of the
# headers that tests/scripts/c.sh packs.
cmake_minimum_required(VERSION 3.16)
project(interface LANGUAGES C)

add_subdirectory(../../core/c word_ladder)
add_executable(interface host.c support.c words.c solving.c game.c saving.c mix_ups.c)
target_include_directories(interface PRIVATE "${IMAGES}")
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(interface PRIVATE -std=c99 -g -Wall -Wextra -Werror -pedantic ${sanitizers})
target_link_options(interface PRIVATE ${sanitizers})
target_link_libraries(interface PRIVATE word_ladder)
