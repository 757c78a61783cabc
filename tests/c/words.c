// Arenas, images and looking words up, and the arguments that every call refuses.
#include "support.h"

// tests/scripts/c.sh packs these from one list, with a book of one day.
#include "compact.h"
#include "guided.h"
#include "indexed.h"

// Firmware has set aside RAM for these, so they may not grow.
static void test_sizes_of_handles(void) {
    CHECK(sizeof(wl_dictionary) <= 8 + 30 * sizeof(size_t));
    CHECK(sizeof(wl_game) <= 768 + 96 * sizeof(size_t));
    CHECK(sizeof(wl_search) <= 8 + 94 * sizeof(size_t));
    CHECK(sizeof(wl_generator) <= 128);
    CHECK(sizeof(wl_arena) <= 8 + 62 * sizeof(size_t));
}

static void test_arena(void) {
    const char *words[] = {"bat", "cat", "hat", "mat"};
    const uint32_t ranks[] = {WL_EVERYDAY, WL_COMMON, WL_RARE, WL_SHUNNED};
    wl_arena arena;
    wl_info info;
    size_t room = 0;

    // The storage grows to each size that is asked for, and one byte less is refused.
    for (size_t pushed = 0; pushed < LEN(words); pushed++) {
        OK(wl_arena_init(&arena, room ? list.storage : NULL, room));
        for (size_t i = 0; i < pushed; i++)
            OK(wl_arena_push(&arena, words[i], ranks[i], NULL));
        GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_arena_push(&arena, words[pushed], ranks[pushed], &room));
    }
    OK(wl_arena_init(&arena, list.storage, room - 1));
    for (size_t i = 0; i < LEN(words); i++)
        GIVES(i < 3 ? WL_OK : WL_ERR_BUFFER_TOO_SMALL,
              wl_arena_push(&arena, words[i], ranks[i], NULL));

    OK(wl_arena_init(&arena, list.storage, room + WL_GUIDE_BYTES(4)));
    GIVES(WL_ERR_EMPTY_WORD, wl_arena_push(&arena, "", WL_RARE, NULL));
    for (size_t i = 0; i <= WL_MAX_WORD_LEN; i++)
        text[i] = 'a';
    GIVES(WL_ERR_WORD_TOO_LONG, wl_arena_push(&arena, text, WL_RARE, NULL));
    for (size_t i = 0; i < LEN(words); i++)
        OK(wl_arena_push(&arena, words[i], ranks[i], NULL));
    GIVES(WL_ERR_WRONG_LENGTH, wl_arena_push(&arena, "cold", WL_RARE, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_push(&arena, "bat", WL_COMMON | WL_RARE, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_push(&arena, "bat", WL_COMMON_ONLY, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_seal(&arena, 2, WL_NO_LIMIT, &list.dictionary));
    OK_IN_SLICES(wl_arena_seal(&arena, WL_GUIDED, 1, &list.dictionary));
    GIVES(WL_ERR_SEALED, wl_arena_push(&arena, "cot", WL_RARE, NULL));

    OK(wl_dictionary_info(&list.dictionary, &info));
    CHECK(info.word_count == 4 && info.word_len == 3 && info.layout == WL_GUIDED);
    for (uint32_t i = 0; i < LEN(words); i++)
        CHECK(wl_rank(&list.dictionary, i, &id) == WL_OK && id == ranks[i]);
    GIVES(WL_ERR_ARGUMENT, wl_rank(&list.dictionary, LEN(words), &id));
    GIVES(WL_ERR_BUFFER_TOO_SMALL,
          wl_search_init(&list.search, &list.dictionary, list.scratch, 1, &len));
    CHECK(len == info.scratch_len);
    OK(wl_search_init(&list.search, &list.dictionary, list.scratch, len, NULL));
    GIVES(WL_ERR_NO_SEARCH, wl_search_run(&list.search, WL_NO_LIMIT, &steps));
}

typedef wl_status opener(wl_dictionary *, const uint8_t *, size_t);

static void check_opener(opener *open, const uint8_t *image, size_t bytes, uint32_t layout) {
    // The copy ends where the sanitizer watches, and it is not aligned for every image.
    static uint8_t room[255];
    uint8_t *copy = room + sizeof room - bytes;
    wl_info info;

    CHECK(bytes < sizeof room);
    for (size_t i = 0; i < bytes; i++)
        copy[i] = image[i];
    OK(open(&list.dictionary, copy, bytes));
    GIVES(WL_ERR_TRUNCATED_IMAGE, open(&list.dictionary, copy, bytes - 1));
    GIVES(WL_ERR_NOT_AN_IMAGE, open(&list.dictionary, copy + 1, bytes - 1));
    for (size_t bit = 0; bit < 8 * bytes; bit++) {
        copy[bit / 8] ^= 1 << bit % 8;
        const wl_status status = open(&list.dictionary, copy, bytes);
        CHECK(bit < 4 * bytes ? status < 0 : status == WL_ERR_DAMAGED_IMAGE);
        copy[bit / 8] ^= 1 << bit % 8;
    }
    OK(wl_dictionary_info(&list.dictionary, &info));
    CHECK(info.word_count == 6 && info.layout == layout && id_of(&list, "lot") == 5);
}

static void test_every_opener_refuses_damage(void) {
    const uint32_t layouts[] = {WL_COMPACT, WL_GUIDED, WL_INDEXED};
    const uint8_t *images[] = {compact_image, guided_image, indexed_image};
    const size_t sizes[] = {sizeof compact_image, sizeof guided_image, sizeof indexed_image};
    opener *small[] = {wl_open_small_compact, wl_open_small_guided, wl_open_small_indexed};

    for (size_t i = 0; i < LEN(layouts); i++) {
        check_opener(wl_open, images[i], sizes[i], layouts[i]);
        check_opener(wl_open_verified, images[i], sizes[i], layouts[i]);
        check_opener(small[i], images[i], sizes[i], layouts[i]);
        GIVES(WL_ERR_OTHER_KIND_OF_IMAGE,
              small[(i + 1) % 3](&list.dictionary, images[i], sizes[i]));
        GIVES(WL_ERR_OTHER_KIND_OF_IMAGE,
              small[(i + 2) % 3](&list.dictionary, images[i], sizes[i]));
    }
}

static void test_images_end_to_end(void) {
    const size_t first = sizeof guided_image, second = sizeof indexed_image;
    uint8_t *file = other.storage;

    for (size_t i = 0; i < first + second; i++)
        file[i] = i < first ? guided_image[i] : indexed_image[i - first];
    CHECK(wl_image_len(file, first + second, &len) == WL_OK && len == first);
    CHECK(wl_image_len(file + first, second, &len) == WL_OK && len == second);
    OK(wl_open_small_indexed(&list.dictionary, file + first, len));
    GIVES(WL_ERR_TRUNCATED_IMAGE, wl_image_len(file + first, second - 1, &len));
    GIVES(WL_ERR_NOT_AN_IMAGE, wl_image_len(file + 1, first, &len));
}

static void test_book(void) {
    uint32_t today, first, count;

    OK(wl_day_number(2028, 1, 1, &first));
    CHECK(wl_day_number(2029, 1, 1, &today) == WL_OK && today - first == 366);
    GIVES(WL_ERR_ARGUMENT, wl_day_number(2027, 2, 29, &today));
    GIVES(WL_ERR_ARGUMENT, wl_day_number(2027, 257, 1, &today));
    GIVES(WL_ERR_ARGUMENT, wl_day_number(65536 + 2028, 1, 1, &today));

    OK(GUIDED_OPEN(&list.dictionary, guided_image, GUIDED_IMAGE_BYTES));
    OK(wl_day_number(2027, 1, 1, &today));
    CHECK(wl_book_days(&list.dictionary, &first, &count) == WL_OK && first == today && count == 1);
    make_game(&list);
    GIVES(WL_ERR_NO_PUZZLE, wl_game_start_day(&game, today + 1, WL_NO_SHUNNED));
    CHECK(wl_game_look(&game, &view) == WL_OK && !view.has_puzzle && !view.is_finished);
    OK(wl_game_start_day(&game, today, WL_NO_SHUNNED));
    CHECK(wl_game_look(&game, &view) == WL_OK && view.has_puzzle && view.day == today);
    CHECK(view.start == id_of(&list, "hot") && view.end == id_of(&list, "cog") && view.par == 3);
}

static void test_look_up(void) {
    const wl_dictionary *words = &list.dictionary;
    char short_text[4];

    make_list(&list, "hot dot dog lot log cog año hot", WL_INDEXED);
    CHECK(wl_id(words, "hot", &id) == WL_OK && id == 4);
    GIVES(WL_NONE, wl_id(words, "hit", &id));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_word(words, 0, short_text, sizeof short_text, &len));
    CHECK(len == 5 && short_text[0] == '\0');
    CHECK(wl_word(words, 0, text, len, NULL) == WL_OK && is_same_text(text, "año"));
    GIVES(WL_ERR_ARGUMENT, wl_word(words, 7, text, sizeof text, NULL));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_near(words, "dot", ids, 2, &len));
    CHECK(wl_near(words, "dot", ids, len, &len) == WL_OK && ids_spell(&list, "dog hot lot"));
    CHECK(wl_near(words, "hog", ids, LEN(ids), &len) == WL_OK &&
          ids_spell(&list, "cog dog hot log"));
}

static void test_utf8(void) {
    // The least and the greatest letter of each length, and those beside the surrogates.
    const char *sound[] = {"\x7F",         "\xC2\x80",         "\xDF\xBF",
                           "\xE0\xA0\x80", "\xED\x9F\xBF",     "\xEE\x80\x80",
                           "\xEF\xBF\xBF", "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"};
    const char *unsound[] = {"a\xF1o",           "\x80",
                             "\xC1\xBF",         "\xC2",
                             "\xC2\xC0",         "\xE0\x9F\xBF",
                             "\xE1\x80",         "\xED\xA0\x80",
                             "\xED\xBF\xBF",     "\xF0\x8F\xBF\xBF",
                             "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"};

    for (size_t i = 0; i < LEN(sound); i++) {
        make_list(&list, sound[i], WL_COMPACT);
        OK(wl_word(&list.dictionary, 0, text, sizeof text, NULL));
        CHECK(is_same_text(text, sound[i]));
    }
    for (size_t i = 0; i < LEN(unsound); i++)
        GIVES(WL_ERR_UTF8, wl_id(&list.dictionary, unsound[i], &id));
}

static void test_bad_arguments(void) {
    const wl_query query = {.start = "hit", .end = "cog"};
    uint32_t *misaligned = (uint32_t *)((uintptr_t)ids + 1);
    wl_search unset = {0};

    GIVES(WL_ERR_UNINITIALISED, wl_solve(&unset, &query, &steps));
    unset.opaque_head = UINT64_MAX;
    GIVES(WL_ERR_UNINITIALISED, wl_solve(&unset, &query, &steps));
    GIVES(WL_ERR_NULL, wl_solve(NULL, &query, &steps));
    GIVES(WL_ERR_NULL, wl_solve(&list.search, NULL, &steps));
    GIVES(WL_ERR_NULL, wl_solve(&list.search, &query, NULL));
    GIVES(WL_ERR_NULL, wl_solve(&list.search, &(wl_query){.start = "hit"}, &steps));
    GIVES(WL_ERR_NULL, wl_near(&list.dictionary, "hot", NULL, 1, &len));
    GIVES(WL_ERR_MISALIGNED, wl_near(&list.dictionary, "hot", misaligned, 4, &len));
    GIVES(WL_ERR_MISALIGNED, wl_generator_init((wl_generator *)((uintptr_t)&unset + 2), 3, 0, 0));
    GIVES(WL_ERR_ARGUMENT, wl_near(&list.dictionary, "hot", ids, SIZE_MAX, &len));
    CHECK(is_same_text(wl_status_text(WL_ERR_NULL), "a pointer is null"));
    CHECK(is_same_text(wl_status_text(INT32_MIN), "unknown status"));
}

void test_words(void) {
    test_sizes_of_handles();
    test_arena();
    test_every_opener_refuses_damage();
    test_images_end_to_end();
    test_book();
    test_look_up();
    test_utf8();
    test_bad_arguments();
}
