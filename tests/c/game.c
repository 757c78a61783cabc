// A whole game in a wl_game.
#include "support.h"

static struct list list;
static wl_game game;
static wl_game_view view;
static uint32_t scratch[WL_SCRATCH_LEN(MOST_WORDS, 4)];
static uint8_t record[WL_GAME_RECORD_BYTES(1, 3)];

static void set_up(void) {
    OK(wl_game_init(&game, &list.dictionary, scratch, LEN(scratch), NULL));
}

static bool shows(const char *word, uint32_t position) {
    OK(wl_game_look(&game, &view));
    return view.shown == id_of(&list, word) && view.position == position;
}

static bool pressing_shows(uint32_t key, const char *word, uint32_t position) {
    return wl_game_press(&game, key) == WL_OK && shows(word, position);
}

static void test_without_a_puzzle(void) {
    GIVES(WL_ERR_UNINITIALISED, wl_game_press(&game, WL_KEY_UP));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_game_init(&game, &list.dictionary, scratch, 1, &len));
    CHECK(len == wl_scratch_len(8, 3));
    set_up();
    CHECK(wl_game_look(&game, &view) == WL_OK && view.is_finished && view.shown == WL_ID_START);
    CHECK(wl_book_days(&list.dictionary, &id, &steps) == WL_OK && steps == 0);
    GIVES(WL_ERR_NO_PUZZLE, wl_game_start_day(&game, 0, 0));
    GIVES(WL_ERR_NO_PUZZLE, wl_game_save(&game, record, sizeof record, &len));
    GIVES(WL_NONE, wl_game_hint(&game, WL_NO_LIMIT, &id));
    GIVES(WL_ERR_ARGUMENT, wl_game_start(&game, 0, MOST_WORDS, 1, 0));
    GIVES(WL_ERR_ARGUMENT, wl_game_start(&game, 0, 1, 1, WL_ANY_END));
    GIVES(WL_ERR_ARGUMENT, wl_game_press(&game, 0));
    wl_game copy = game;
    GIVES(WL_ERR_UNINITIALISED, wl_game_press(&copy, WL_KEY_UP));
    GIVES(WL_ERR_UNINITIALISED, wl_game_look(&copy, &view));
}

static void test_dial(void) {
    OK(wl_game_start(&game, id_of(&list, "hot"), id_of(&list, "cog"), 2, WL_NO_SHUNNED));
    GIVES(WL_FAULT_NO_CHANGE, wl_game_press(&game, WL_KEY_CONFIRM));
    GIVES(WL_FAULT_RANK_TOO_LOW, wl_game_play(&game, "sot"));
    CHECK(pressing_shows(WL_KEY_UP, "lot", 0));
    CHECK(pressing_shows(WL_KEY_UP, "dot", 0));
    CHECK(pressing_shows(WL_KEY_DOWN, "lot", 0));
    CHECK(pressing_shows(WL_KEY_LEFT, "hot", 2));
    CHECK(pressing_shows(WL_KEY_UP, "hog", 2));
    CHECK(pressing_shows(WL_KEY_CONFIRM, "hog", 2) && view.steps == 1);
    CHECK(pressing_shows(WL_KEY_RIGHT, "hog", 0));
    CHECK(pressing_shows(WL_KEY_UNDO, "hot", 0) && view.steps == 0);
    GIVES(WL_NONE, wl_game_press(&game, WL_KEY_UNDO));
}

static void test_hint_and_reset(void) {
    OK_IN_SLICES(wl_game_hint(&game, 1, &id));
    CHECK(id == id_of(&list, "dot") && pressing_shows(WL_KEY_CONFIRM, "dot", 0));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_game_save(&game, record, sizeof record - 1, &len));
    CHECK(wl_game_save(&game, record, sizeof record, &len) == WL_OK && len == sizeof record);

    set_up();
    GIVES(WL_ERR_OTHER_DAY, wl_game_resume(&game, record, sizeof record, 7));
    GIVES(WL_ERR_DAMAGED_RECORD, wl_game_resume(&game, record, sizeof record - 1, WL_NO_DAY));
    OK(wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    CHECK(shows("dot", 0) && view.current == view.shown && view.day == WL_NO_DAY);
    CHECK(view.start == id_of(&list, "hot") && view.end == id_of(&list, "cog"));
    CHECK(view.par == 2 && view.steps == 1 && view.hints == 1 && !view.is_finished);
    CHECK(wl_game_steps_left(&game, WL_NO_LIMIT, &steps) == WL_OK && steps == 2);
    OK(wl_game_play(&game, "dog"));
    OK(wl_game_play(&game, "cog"));
    CHECK(wl_game_moves(&game, ids, LEN(ids), &len) == WL_OK && ids_spell(&list, "dot dog cog"));
    CHECK(shows("cog", 0) && view.is_finished);
}

static void test_small_openers(void) {
    const uint32_t layouts[] = {WL_COMPACT, WL_GUIDED, WL_INDEXED};
    uint8_t image[512];
    wl_dictionary opened;

    for (size_t i = 0; i < LEN(layouts); i++) {
        OK(wl_write_image(&list.dictionary, layouts[i], image, sizeof image, &len));
        const wl_status statuses[] = {wl_open_small_compact(&opened, image, len),
                                      wl_open_small_guided(&opened, image, len),
                                      wl_open_small_indexed(&opened, image, len)};
        for (size_t opener = 0; opener < LEN(statuses); opener++)
            GIVES(opener == i ? WL_OK : WL_ERR_OTHER_KIND_OF_IMAGE, statuses[opener]);
        CHECK(wl_id(&opened, "lot", &id) == WL_OK && id == id_of(&list, "lot"));
    }
}

static void test_other_words(void) {
    make_list(&list, "cold cord", WL_COMPACT);
    set_up();
    GIVES(WL_ERR_WRONG_LENGTH, wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    make_list(&list, "hot hog cog", WL_COMPACT);
    set_up();
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
}

static void test_adding_and_removing(void) {
    const char *const words[] = {"car", "cat", "chat", "cheat"};
    wl_arena arena;

    OK(wl_arena_init(&arena, list.storage, sizeof list.storage));
    OK(wl_arena_allow_add_remove(&arena, 5));
    for (size_t i = 0; i < LEN(words); i++)
        OK(wl_arena_push(&arena, words[i], WL_EVERYDAY, NULL));
    GIVES(WL_ERR_NOT_EMPTY, wl_arena_allow_add_remove(&arena, 6));
    OK(wl_arena_seal(&arena, WL_GUIDED, WL_NO_LIMIT, &list.dictionary));
    GIVES(WL_ERR_BUFFER_TOO_SMALL,
          wl_search_init(&list.search, &list.dictionary, scratch, wl_scratch_len(4, 5), &len));
    OK(wl_search_init(&list.search, &list.dictionary, list.scratch, wl_scratch_len(4, 6), NULL));
    CHECK(wl_solve(&list.search, &(wl_query){.start = "cheats", .end = "car"}, &steps) == WL_OK);
    CHECK(steps == 4);
    GIVES(WL_NO_LADDER_TOO_LONG,
          wl_solve(&list.search, &(wl_query){.start = "cheaters", .end = "car"}, &steps));

    set_up();
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    OK(wl_game_start(&game, id_of(&list, "cat"), id_of(&list, "cheat"), 2, 0));
    GIVES(WL_FAULT_MANY_CHANGES, wl_game_play(&game, "cheat"));
    CHECK(pressing_shows(WL_KEY_RIGHT, "cat", 1) && pressing_shows(WL_KEY_UP, "chat", 1));
    OK(wl_game_press(&game, WL_KEY_CONFIRM));
    OK(wl_game_play(&game, "cheat"));
    CHECK(shows("cheat", 1) && view.is_finished);
}

void test_game(void) {
    make_list(&list, "hot dot dog lot log cog -hog !sot", WL_GUIDED);
    test_without_a_puzzle();
    test_dial();
    test_hint_and_reset();
    test_small_openers();
    test_other_words();
    test_adding_and_removing();
}
