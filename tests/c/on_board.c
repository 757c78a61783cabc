// Runs the tests on a micro:bit, with the drivers of the example firmware.
#include "board.h"
#include "support.h"

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        print(file);
        print_number(":", (uint32_t)line);
        print(": ");
        print(condition);
        restart();
    }
}

int main(void) {
    test_all();
    print("passed");
    return 0;
}
