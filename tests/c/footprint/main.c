// Runs the statements that tests/scripts/c-footprint.sh supplies, then prints the stack they took.
#include "board.h"
#include "word_ladder.h"
#include "words.h"

#define PAINT 0xCCCCCCCCu
// microbit.ld puts the stack at the start of RAM.
#define STACK_FLOOR ((volatile uint32_t *)0x20000000)

__attribute__((noinline)) static void puts(const char *line) {
    print(line);
    print("\n");
}

__attribute__((noinline)) static void run(void) {
#include "statements.h"
}

int main(void) {
    volatile uint32_t *top, *word;

    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (word = STACK_FLOOR; word < top; word++)
        *word = PAINT;
    run();
    for (word = STACK_FLOOR; *word == PAINT; word++) {
    }
    print_number("", (uint32_t)(top - word) * sizeof *word);
    print("\n");
    return 0;
}
