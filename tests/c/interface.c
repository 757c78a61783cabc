// Calls the C interface's basic functions, rightly and wrongly, on a dictionary small enough to
// check by eye:   hot - dot - dog - cog     "dot" is rare, and "año" has no neighbour.
//                    \   |     |   /
//                     - lot - log -
#include "support.h"

enum { ANO, COG, DOG, DOT, HOT, LOG, LOT, WORDS };

static uint8_t storage[WL_ARENA_BYTES(WORDS + 1, 3, 26) + WL_LINK_BYTES(WORDS, 8)];
static uint32_t scratch[WL_SCRATCH_LEN(WORDS, 3)];
static wl_dictionary dictionary;
static wl_search search;
static const wl_query hit_cog = {.start = "hit", .end = "cog"};

static void test_sizes(void) {
    for (size_t words = 0; words <= WL_MAX_WORDS; words += 1 + words / 70000 * 997) {
        size_t word_len = 1 + words % WL_MAX_WORD_LEN;
        CHECK(WL_SCRATCH_LEN(words, word_len) - wl_scratch_len(words, word_len) <= 8);
        CHECK(WL_ARENA_BYTES(words, word_len, 26) - wl_arena_bytes(words, word_len, 26) <= 12);
        CHECK(WL_LINK_BYTES(words, 3 * words) == wl_link_bytes(words, 3 * words));
    }
    // Programs are compiled with these sizes, so they may never change.
    CHECK(sizeof(wl_verifier) == 8 + 14 * sizeof(size_t));
    CHECK(sizeof(wl_dictionary) == 8 + 30 * sizeof(size_t));
    CHECK(sizeof(wl_arena) == 8 + 62 * sizeof(size_t));
    CHECK(sizeof(wl_search) == 8 + 94 * sizeof(size_t));
    CHECK(sizeof(wl_query) == 16 + 4 * sizeof(size_t));
    CHECK(sizeof(wl_attempt) == 512 && sizeof(wl_generator) == 128 && sizeof(wl_survey) == 160);
    CHECK(sizeof(wl_info) == 32 && sizeof(wl_stats) == 48 && sizeof(wl_count_cell) == 16);
}

// Leaves `dictionary` and `search` ready for the other tests.
static void test_arena(void) {
    const char *words[] = {"hot", "dog", "lot", "log", "cog", "año", "hot"};
    wl_arena arena;
    wl_info info;

    OK(wl_arena_init(&arena, NULL, 0));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_arena_push(&arena, "hot", 0, &len));
    CHECK(len == wl_arena_bytes(1, 3, 3));

    OK(wl_arena_init(&arena, storage, sizeof storage));
    GIVES(WL_ERR_EMPTY_WORD, wl_arena_push(&arena, "", 0, NULL));
    memset(text, 'a', WL_MAX_WORD_LEN + 1);
    GIVES(WL_ERR_WORD_TOO_LONG, wl_arena_push(&arena, text, 0, NULL));
    for (size_t i = 0; i < LEN(words); i++)
        OK(wl_arena_push(&arena, words[i], 0, NULL));
    OK(wl_arena_push(&arena, "dot", WL_RARE, NULL));
    GIVES(WL_ERR_WRONG_LENGTH, wl_arena_push(&arena, "cold", 0, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_push(&arena, "cot", WL_ANY_END, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_seal(&arena, 2, WL_NO_LIMIT, &dictionary));
    OK_IN_SLICES(wl_arena_seal(&arena, WL_INDEXED, 1, &dictionary));
    GIVES(WL_ERR_SEALED, wl_arena_push(&arena, "cot", 0, NULL));

    OK(wl_dictionary_info(&dictionary, &info));
    CHECK(info.word_count == WORDS && info.word_len == 3 && info.layout == WL_INDEXED);
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_search_init(&search, &dictionary, scratch, 1, &len));
    CHECK(len == info.scratch_len && len == wl_scratch_len(WORDS, 3));
    OK(wl_search_init(&search, &dictionary, scratch, len, NULL));
    GIVES(WL_ERR_NO_SEARCH, wl_search_run(&search, WL_NO_LIMIT, &steps));
}

static void test_images(void) {
    wl_dictionary opened;
    wl_verifier verifier;
    wl_info info;

    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_write_image(&dictionary, WL_COMPACT, NULL, 0, &len));
    // At an odd address, and ending where the sanitizer watches.
    uint8_t *block = malloc(len + 1);
    CHECK(block != NULL);
    uint8_t *image = block + 1;
    OK(wl_write_image(&dictionary, WL_COMPACT, image, len, &len));

    OK(wl_open_verified(&opened, image, len));
    OK(wl_verifier_init(&verifier, image, len));
    memset(&opened, 0, sizeof opened);
    OK_IN_SLICES(wl_verifier_run(&verifier, 1, &opened));
    OK(wl_dictionary_info(&opened, &info));
    CHECK(info.word_count == WORDS && info.layout == WL_COMPACT);

    GIVES(WL_ERR_TRUNCATED_IMAGE, wl_open(&opened, image, len - 1));
    GIVES(WL_ERR_NOT_AN_IMAGE, wl_open(&opened, image + 1, len - 1));
    image[len - 1] ^= 1;
    OK(wl_open(&opened, image, len));
    GIVES(WL_ERR_DAMAGED_IMAGE, wl_open_verified(&opened, image, len));
    free(block);
}

static void test_guided_images_end_to_end(void) {
    struct list three, four;
    uint8_t file[256];
    size_t first, second;
    wl_dictionary opened;
    wl_info info;

    make_list(&three, "hot dot dog", WL_COMPACT);
    make_list(&four, "cold cord", WL_GUIDED);
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_write_image(&three.dictionary, WL_COMPACT, NULL, 0, &len));
    OK(wl_write_image(&three.dictionary, WL_GUIDED, file, sizeof file, &first));
    CHECK(first == len + WL_GUIDE_BYTES(3));
    OK(wl_write_image(&four.dictionary, WL_INDEXED, file + first, sizeof file - first, &second));

    CHECK(wl_image_len(file, first + second, &len) == WL_OK && len == first);
    OK(wl_open_verified(&opened, file, len));
    OK(wl_dictionary_info(&opened, &info));
    CHECK(info.word_len == 3 && info.layout == WL_GUIDED);
    CHECK(wl_image_len(file + first, second, &len) == WL_OK && len == second);
    OK(wl_open_verified(&opened, file + first, len));
    OK(wl_dictionary_info(&opened, &info));
    CHECK(info.word_len == 4 && info.layout == WL_INDEXED);
    GIVES(WL_ERR_TRUNCATED_IMAGE, wl_image_len(file + first, second - 1, &len));
    GIVES(WL_ERR_NOT_AN_IMAGE, wl_image_len(file + 1, first, &len));
}

static void test_look_up(void) {
    char short_text[4];

    OK(wl_id(&dictionary, "hot", &id));
    CHECK(id == HOT);
    GIVES(WL_NONE, wl_id(&dictionary, "hit", &id));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_word(&dictionary, ANO, short_text, sizeof short_text, &len));
    CHECK(len == 5 && short_text[0] == '\0');
    OK(wl_word(&dictionary, ANO, text, len, NULL));
    CHECK(strcmp(text, "año") == 0);
    GIVES(WL_ERR_ARGUMENT, wl_word(&dictionary, WORDS, text, sizeof text, NULL));
    CHECK(wl_is_common(&dictionary, HOT, &flag) == WL_OK && flag);
    CHECK(wl_is_common(&dictionary, DOT, &flag) == WL_OK && !flag);

    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_neighbours(&dictionary, DOT, ids, 2, &len));
    OK(wl_neighbours(&dictionary, DOT, ids, len, &len));
    CHECK_IDS(DOG, HOT, LOT);
    OK(wl_near(&dictionary, "hog", ids, LEN(ids), &len));
    CHECK_IDS(COG, DOG, HOT, LOG);
}

static void test_ladders(void) {
    OK(wl_search_begin(&search, &hit_cog));
    GIVES(WL_ERR_NO_SEARCH, wl_next_ladder(&search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK_IN_SLICES(wl_search_run(&search, 0, &steps));
    CHECK(steps == 4);

    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_next_ladder(&search, WL_NO_LIMIT, ids, 4, &len));
    OK(wl_next_ladder(&search, WL_NO_LIMIT, ids, len, &len));
    CHECK_IDS(WL_ID_START, HOT, DOT, DOG, COG);
    OK_IN_SLICES(wl_next_ladder(&search, 1, ids, LEN(ids), &len));
    CHECK_IDS(WL_ID_START, HOT, LOT, LOG, COG);
    GIVES(WL_NONE, wl_next_ladder(&search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK(wl_rewind(&search));
    OK(wl_next_ladder(&search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK(wl_search_word(&search, ids[0], text, sizeof text, NULL));
    CHECK(strcmp(text, "hit") == 0);
    ids[0] = HOT;
    GIVES(WL_ERR_BUFFER_CHANGED, wl_next_ladder(&search, WL_NO_LIMIT, ids, LEN(ids), &len));

    size_t links = 1;
    OK(wl_next_link(&search, &id, &other_id));
    CHECK(id == WL_ID_START && other_id == HOT);
    while (wl_next_link(&search, &id, &other_id) == WL_OK)
        links++;
    CHECK(links == 7);

    OK(wl_solve(&search, &(wl_query){.start = "hot", .end = "dot"}, &steps));
    OK(wl_next_ladder_within(&search, 2, WL_NO_LIMIT, ids, 2, &len));
    CHECK_IDS(HOT, DOT);
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_next_ladder_within(&search, 2, WL_NO_LIMIT, ids, 2, &len));
    OK_IN_SLICES(wl_next_ladder_within(&search, 2, 1, ids, len, &len));
    CHECK_IDS(HOT, LOT, DOT);
    GIVES(WL_NONE, wl_next_ladder_within(&search, 2, WL_NO_LIMIT, ids, LEN(ids), &len));
}

static void test_queries(void) {
    const uint32_t avoid[] = {LOT};
    wl_query query = {.start = "hit", .end = "bog"};

    GIVES(WL_NO_LADDER_END_NOT_LISTED, wl_solve(&search, &query, &steps));
    query.flags = WL_ANY_END | WL_COMMON_ONLY;
    OK(wl_solve(&search, &query, &steps));
    OK(wl_next_ladder(&search, WL_NO_LIMIT, ids, LEN(ids), &len));
    CHECK_IDS(WL_ID_START, HOT, LOT, LOG, WL_ID_END);
    query.avoid = avoid;
    query.avoid_len = LEN(avoid);
    GIVES(WL_NO_LADDER_NOT_CONNECTED, wl_solve(&search, &query, &steps));
    GIVES(WL_NONE, wl_hint(&search, WL_NO_LIMIT, &id));
    query.avoid = (const uint32_t[]){WORDS};
    GIVES(WL_ERR_ARGUMENT, wl_solve(&search, &query, &steps));
    query.avoid = avoid;
    query.reserved[2] = 1;
    GIVES(WL_ERR_ARGUMENT, wl_solve(&search, &query, &steps));

    GIVES(WL_NO_LADDER_START_ISOLATED,
          wl_solve(&search, &(wl_query){.start = "año", .end = "cog"}, &steps));
    GIVES(WL_NO_LADDER_END_ISOLATED,
          wl_solve(&search, &(wl_query){.start = "cog", .end = "año"}, &steps));
    GIVES(WL_ERR_WRONG_LENGTH,
          wl_solve(&search, &(wl_query){.start = "cold", .end = "cog"}, &steps));
}

static void test_count_and_hint(void) {
    wl_count_cell cells[4];
    uint64_t count;

    OK(wl_solve(&search, &(wl_query){.start = "hot", .end = "cog"}, &steps));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_count(&search, WL_NO_LIMIT, cells, 1, &len, &count));
    CHECK(len <= LEN(cells));
    OK_IN_SLICES(wl_count(&search, 1, cells, len, NULL, &count));
    CHECK(count == 2);
    OK_IN_SLICES(wl_hint(&search, 1, &id));
    CHECK(id == LOT);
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
    wl_count_cell cells[8];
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
    OK(wl_count(&counter, WL_NO_LIMIT, cells, LEN(cells), NULL, &count));
    CHECK(count == UINT64_C(1) << 63);
    OK(wl_solve(&counter, &(wl_query){.start = corners[0], .end = corners[64]}, &steps));
    GIVES(WL_ERR_COUNT_OVERFLOW, wl_count(&counter, WL_NO_LIMIT, cells, LEN(cells), NULL, &count));
}

static void test_attempt(void) {
    const uint32_t avoid[] = {DOG};
    wl_query query = {
        .start = "hot", .end = "cog", .avoid = avoid, .avoid_len = 1, .flags = WL_COMMON_ONLY};
    wl_attempt attempt;
#define PLAY(word) wl_attempt_play(&attempt, &dictionary, &query, word)

    OK(wl_attempt_init(&attempt));
    GIVES(WL_NONE, wl_attempt_undo(&attempt));
    GIVES(WL_FAULT_WRONG_LENGTH, PLAY("hots"));
    GIVES(WL_FAULT_NO_CHANGE, PLAY("hot"));
    GIVES(WL_FAULT_MANY_CHANGES, PLAY("cog"));
    GIVES(WL_FAULT_NOT_A_WORD, PLAY("hog"));
    GIVES(WL_FAULT_NOT_COMMON, PLAY("dot"));
    for (size_t move = 0; move < WL_MAX_MOVES; move++)
        OK(PLAY(move % 2 ? "hot" : "lot"));
    GIVES(WL_FAULT_TOO_MANY_MOVES, PLAY("lot"));
    for (size_t move = 1; move < WL_MAX_MOVES; move++)
        OK(wl_attempt_undo(&attempt));

    OK(wl_attempt_current(&attempt, &dictionary, &query, text, sizeof text, NULL));
    OK(wl_attempt_progress(&attempt, &dictionary, &query, &steps, &flag));
    CHECK(strcmp(text, "lot") == 0 && steps == 1 && !flag);
    OK(PLAY("log"));
    GIVES(WL_FAULT_AVOIDED, PLAY("dog"));
    OK(PLAY("cog"));
    GIVES(WL_FAULT_FINISHED, PLAY("log"));
    OK(wl_attempt_progress(&attempt, &dictionary, &query, &steps, &flag));
    CHECK(steps == 3 && flag);
    OK(wl_attempt_moves(&attempt, ids, LEN(ids), &len));
    CHECK_IDS(LOT, LOG, COG);
}

static void test_check(void) {
    const char *ladder[] = {"hit", "hot", "dot", "lot", "log", "cog"};

    OK(wl_check(&search, &hit_cog, ladder, LEN(ladder), &steps, &len));
    CHECK(steps == 4);
    GIVES(WL_FAULT_WRONG_START, wl_check(&search, &hit_cog, NULL, 0, &steps, &len));
    GIVES(WL_FAULT_WRONG_END, wl_check(&search, &hit_cog, ladder, 4, &steps, &len));
    CHECK(len == 3);
    ladder[5] = "\xFF";
    GIVES(WL_ERR_UTF8, wl_check(&search, &hit_cog, ladder, LEN(ladder), &steps, &len));
    ladder[5] = NULL;
    GIVES(WL_ERR_NULL, wl_check(&search, &hit_cog, ladder, LEN(ladder), &steps, &len));
}

static void test_generator(void) {
    wl_generator generator;
    uint64_t seed;

    GIVES(WL_ERR_ARGUMENT, wl_daily_seed(2027, 2, 29, &seed));
    GIVES(WL_ERR_ARGUMENT, wl_daily_seed(2027, 257, 1, &seed));
    OK(wl_daily_seed(2028, 2, 29, &seed));
    CHECK(seed == 20280229);
    OK(wl_generator_init(&generator, 3, seed, 0));
    OK_IN_SLICES(wl_next_puzzle(&generator, &search, 1, &id, &other_id));
    CHECK((id == HOT && other_id == COG) || (id == COG && other_id == HOT));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &search, WL_NO_LIMIT, &id, &other_id));
    GIVES(WL_ERR_NO_SEARCH, wl_hint(&search, WL_NO_LIMIT, &id));
    GIVES(WL_ERR_ARGUMENT, wl_generator_init(&generator, 3, seed, WL_RARE));
    OK(wl_generator_init(&generator, 3, seed, WL_UNIQUE));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &search, WL_NO_LIMIT, &id, &other_id));
}

static void test_survey(void) {
    wl_survey survey;
    wl_stats stats;

    OK(wl_survey_init(&survey, WL_DIAMETER));
    OK_IN_SLICES(wl_survey_run(&survey, &search, 1, &stats));
    CHECK(stats.links == 8 && stats.components == 2);
    CHECK(stats.largest_component == 6 && stats.isolated == 1);
    CHECK(stats.diameter == 3 && stats.hardest_start == COG && stats.hardest_end == HOT);
    OK(wl_survey_progress(&survey, &steps));
    CHECK(steps == WORDS);
}

static void test_empty_dictionary(void) {
    uint32_t marks[WL_SCRATCH_LEN(WORDS, 3)];
    wl_arena arena;
    wl_dictionary empty;
    wl_search other;
    wl_generator generator;

    OK(wl_arena_init(&arena, NULL, 0));
    OK(wl_arena_seal(&arena, WL_COMPACT, WL_NO_LIMIT, &empty));
    OK(wl_search_init(&other, &empty, marks, LEN(marks), NULL));
    GIVES(WL_NO_LADDER_END_NOT_LISTED, wl_solve(&other, &hit_cog, &steps));
    OK(wl_generator_init(&generator, 3, 0, 0));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &other, WL_NO_LIMIT, &id, &other_id));
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_next_puzzle(&generator, &search, 1, &id, &other_id));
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
        struct list list;
        make_list(&list, sound[i], WL_COMPACT);
        OK(wl_word(&list.dictionary, 0, text, sizeof text, NULL));
        CHECK(strcmp(text, sound[i]) == 0);
    }
    for (size_t i = 0; i < LEN(unsound); i++)
        GIVES(WL_ERR_UTF8, wl_id(&dictionary, unsound[i], &id));
}

static void test_bad_arguments(void) {
    wl_search unset = {0};
    uint32_t *misaligned = (uint32_t *)((uintptr_t)ids + 1);

    GIVES(WL_ERR_UNINITIALISED, wl_solve(&unset, &hit_cog, &steps));
    memset(&unset, 0xFF, sizeof unset);
    GIVES(WL_ERR_UNINITIALISED, wl_solve(&unset, &hit_cog, &steps));
    GIVES(WL_ERR_UNINITIALISED, wl_id((const wl_dictionary *)&search, "hot", &id));
    GIVES(WL_ERR_NULL, wl_solve(NULL, &hit_cog, &steps));
    GIVES(WL_ERR_NULL, wl_solve(&search, NULL, &steps));
    GIVES(WL_ERR_NULL, wl_solve(&search, &hit_cog, NULL));
    GIVES(WL_ERR_NULL, wl_solve(&search, &(wl_query){.start = "hit"}, &steps));
    GIVES(WL_ERR_NULL, wl_neighbours(&dictionary, HOT, NULL, 1, &len));
    GIVES(WL_ERR_MISALIGNED, wl_neighbours(&dictionary, HOT, misaligned, 4, &len));
    GIVES(WL_ERR_MISALIGNED, wl_attempt_init((wl_attempt *)((uintptr_t)&unset + 2)));
    GIVES(WL_ERR_ARGUMENT, wl_neighbours(&dictionary, HOT, ids, SIZE_MAX, &len));
    CHECK(strcmp(wl_status_text(WL_ERR_NULL), "a pointer is null") == 0);
    CHECK(strcmp(wl_status_text(INT32_MIN), "unknown status") == 0);
}

int main(void) {
    test_sizes();
    test_arena();
    test_images();
    test_guided_images_end_to_end();
    test_look_up();
    test_ladders();
    test_queries();
    test_count_and_hint();
    test_count_overflow();
    test_attempt();
    test_check();
    test_generator();
    test_survey();
    test_empty_dictionary();
    test_utf8();
    test_bad_arguments();
    test_ranks();
    test_playing();
    test_game();
    test_saving();
    test_mix_ups();
    return 0;
}
