// Start-up code and semihosting for a Cortex-M0, without a C library.
#include "board.h"

#include <stddef.h>

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, RUN_TIME_ERROR = 0x20023, APPLICATION_EXIT = 0x20026 };

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) {
    semihost(SYS_WRITE0, (uintptr_t)text);
}

void print_number(uint32_t number) {
    char digits[sizeof "4294967295"] = {0};
    char *first = &digits[sizeof digits - 1];
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    print(first);
}

void stop(bool is_success) {
    for (;;)
        semihost(SYS_EXIT, is_success ? APPLICATION_EXIT : RUN_TIME_ERROR);
}

// Even in a freestanding program, the compiler calls these two.
void *memcpy(void *to, const void *from, size_t len) {
    for (size_t i = 0; i < len; i++)
        ((char *)to)[i] = ((const char *)from)[i];
    return to;
}

void *memset(void *to, int byte, size_t len) {
    for (size_t i = 0; i < len; i++)
        ((char *)to)[i] = (char)byte;
    return to;
}

extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];
int main(void);

void reset(void) {
    for (uint32_t *from = data_in_flash, *to = data_start; to < data_end;)
        *to++ = *from++;
    for (uint32_t *word = bss_start; word < bss_end;)
        *word++ = 0;
    stop(main() == 0);
}

static void fault(void) {
    print("fault\n");
    stop(false);
}

// Reset, NMI and hard fault. The linker script puts the stack's address before them.
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault,
                                                                                   fault};
