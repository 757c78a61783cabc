// Start-up code for a Cortex-M0, without a C library.
#include "board.h"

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
    start_board();
    main();
    restart();
}

static void fault(void) {
    print("fault\n");
    restart();
}

// Reset, NMI and hard fault. The linker script puts the stack's address before them.
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault,
                                                                                   fault};
