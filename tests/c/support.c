#include "support.h"

#include <stdio.h>

uint32_t steps, id, other_id, ids[8];
size_t len;
char text[WL_MAX_WORD_BYTES];
bool flag;

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\n", file, line, condition);
        exit(1);
    }
}

void make_list(struct list *list, const char *words, uint32_t layout) {
    wl_arena arena;
    wl_info info;
    char word[16];

    OK(wl_arena_init(&arena, list->storage, sizeof list->storage));
    for (int used; sscanf(words, "%15s%n", word, &used) == 1; words += used) {
        uint32_t rank = *word == '+'   ? WL_COMMON
                        : *word == '-' ? WL_RARE
                        : *word == '!' ? WL_SHUNNED
                                       : WL_EVERYDAY;
        OK(wl_arena_push(&arena, word + (rank != WL_EVERYDAY), rank, NULL));
    }
    OK(wl_arena_seal(&arena, layout, WL_NO_LIMIT, &list->dictionary));
    CHECK(wl_dictionary_info(&list->dictionary, &info) == WL_OK && info.layout == layout);
    OK(wl_search_init(&list->search, &list->dictionary, list->scratch, LEN(list->scratch), NULL));
}

uint32_t id_of(const struct list *list, const char *word) {
    uint32_t found;

    OK(wl_id(&list->dictionary, word, &found));
    return found;
}

bool ids_spell(const struct list *list, const char *words) {
    char word[16];
    size_t count = 0;

    for (int used; sscanf(words, "%15s%n", word, &used) == 1; words += used)
        if (count == len || ids[count++] != id_of(list, word))
            return false;
    return count == len;
}
