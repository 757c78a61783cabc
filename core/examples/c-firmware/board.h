// Output and exit by semihosting, which QEMU or a debugger provides.
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

void print(const char *text);
void print_number(uint32_t number);
__attribute__((noreturn)) void stop(bool is_success);

#endif
