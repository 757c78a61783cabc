// Runs the tests on the host, with those that need more memory than a board has.
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\n", file, line, condition);
        exit(1);
    }
}

// The words are numbers in five hexadecimal digits, so each has at most 75 neighbours.
static void test_size_macros(size_t words, uint32_t layout) {
    const size_t index_bytes = layout == WL_GUIDED    ? WL_GUIDE_BYTES(words)
                               : layout == WL_INDEXED ? WL_LINK_BYTES(words, words * 75 / 2)
                                                      : 0;
    const size_t bytes = WL_ARENA_BYTES(words, 5, 16) + WL_RANK_BYTES(words) + index_bytes;
    uint8_t *storage = malloc(bytes);
    wl_arena arena;
    wl_dictionary dictionary;
    wl_info info;

    OK(wl_arena_init(&arena, storage, bytes));
    for (size_t i = 0; i < words; i++) {
        sprintf(text, "%05zx", i);
        OK(wl_arena_push(&arena, text, i % 2 ? WL_COMMON : WL_RARE, NULL));
    }
    OK(wl_arena_seal(&arena, layout, WL_NO_LIMIT, &dictionary));
    OK(wl_dictionary_info(&dictionary, &info));
    CHECK(info.word_count == words && info.layout == layout);
    CHECK(WL_SCRATCH_LEN(words, 5) >= info.scratch_len);
    free(storage);
}

// Each pair of letters goes from "aa" to "bb" in either order, which doubles the ladders.
static void test_count_overflow(void) {
    enum { LETTERS = 64, DIAMONDS = 64, PUSHES = 4 * DIAMONDS };
    static uint8_t room[WL_ARENA_BYTES(PUSHES, LETTERS, 3)];
    static uint32_t marks[WL_SCRATCH_LEN(PUSHES, LETTERS)];
    char corners[DIAMONDS + 1][LETTERS + 1] = {{0}};
    wl_arena arena;
    wl_dictionary diamonds;
    wl_search counter;
    uint64_t cells[8];
    uint64_t count;

    OK(wl_arena_init(&arena, room, sizeof room));
    memset(corners[0], 'a', LETTERS);
    for (size_t i = 0; i < DIAMONDS; i++) {
        char *next = corners[i + 1];
        for (size_t side = 0; side < 2; side++) {
            strcpy(next, corners[i]);
            next[2 * i % LETTERS + side]++;
            OK(wl_arena_push(&arena, next, 0, NULL));
        }
        next[2 * i % LETTERS]++;
        OK(wl_arena_push(&arena, next, 0, NULL));
    }
    OK(wl_arena_seal(&arena, WL_COMPACT, WL_NO_LIMIT, &diamonds));
    OK(wl_search_init(&counter, &diamonds, marks, LEN(marks), NULL));
    OK(wl_solve(&counter, &(wl_query){.start = corners[0], .end = corners[63]}, &steps));
    OK(wl_count(&counter, cells, LEN(cells), NULL, &count));
    CHECK(count == UINT64_C(1) << 63);
    OK(wl_solve(&counter, &(wl_query){.start = corners[0], .end = corners[64]}, &steps));
    GIVES(WL_ERR_COUNT_OVERFLOW, wl_count(&counter, cells, LEN(cells), NULL, &count));
}

int main(void) {
    const size_t sizes[] = {1, 31, 32, 33, 255, 256, 1023, 1024, 1025, 65535, 65536};

    test_all();
    test_count_overflow();
    for (size_t i = 0; i < LEN(sizes); i++) {
        test_size_macros(sizes[i], WL_COMPACT);
        test_size_macros(sizes[i], WL_GUIDED);
        test_size_macros(sizes[i], WL_INDEXED);
    }
    return 0;
}
