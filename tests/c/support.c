#include "support.h"

enum { WORD_BYTES = 16 };

struct list list, other;
wl_game game;
wl_game_view view;
uint32_t steps, id, other_id, ids[8];
size_t len;
char text[WL_MAX_WORD_BYTES];

// Takes the first word off `*words`, and returns whether there was one.
static bool take_word(const char **words, char word[WORD_BYTES]) {
    size_t bytes = 0;

    while (**words == ' ')
        ++*words;
    while (**words && **words != ' ' && bytes < WORD_BYTES - 1)
        word[bytes++] = *(*words)++;
    word[bytes] = '\0';
    return bytes > 0;
}

void make_list(struct list *made, const char *words, uint32_t layout) {
    wl_arena arena;
    wl_info info;
    char word[WORD_BYTES];

    OK(wl_arena_init(&arena, made->storage, sizeof made->storage));
    while (take_word(&words, word)) {
        uint32_t rank = *word == '+'   ? WL_COMMON
                        : *word == '-' ? WL_RARE
                        : *word == '!' ? WL_SHUNNED
                                       : WL_EVERYDAY;
        OK(wl_arena_push(&arena, word + (rank != WL_EVERYDAY), rank, NULL));
    }
    OK(wl_arena_seal(&arena, layout, WL_NO_LIMIT, &made->dictionary));
    CHECK(wl_dictionary_info(&made->dictionary, &info) == WL_OK && info.layout == layout);
    OK(wl_search_init(&made->search, &made->dictionary, made->scratch, LEN(made->scratch), NULL));
}

void make_game(const struct list *words) {
    static uint32_t scratch[WL_SCRATCH_LEN(MOST_WORDS, 4)];

    OK(wl_game_init(&game, &words->dictionary, scratch, LEN(scratch), NULL));
}

void start_game(const char *start, const char *end, uint32_t par, uint32_t flags) {
    OK(wl_game_start(&game, id_of(&list, start), id_of(&list, end), par, flags));
}

uint32_t id_of(const struct list *words, const char *word) {
    uint32_t found;

    OK(wl_id(&words->dictionary, word, &found));
    return found;
}

bool is_same_text(const char *left, const char *right) {
    while (*left && *left == *right)
        left++, right++;
    return *left == *right;
}

bool ids_are(const uint32_t *expected, size_t expected_len) {
    for (size_t i = 0; i < expected_len; i++)
        if (ids[i] != expected[i])
            return false;
    return len == expected_len;
}

bool ids_spell(const struct list *words, const char *expected) {
    char word[WORD_BYTES];
    size_t count = 0;

    while (take_word(&expected, word))
        if (count == len || ids[count++] != id_of(words, word))
            return false;
    return count == len;
}

void test_all(void) {
    test_words();
    test_solving();
    test_game();
    test_saving();
    test_mix_ups();
}
