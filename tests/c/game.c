// A whole game in a wl_game.
#include "support.h"

static uint8_t record[WL_GAME_RECORD_BYTES(1, 3)];

static bool shows(const char *word, uint32_t position) {
    OK(wl_game_look(&game, &view));
    return view.shown == id_of(&list, word) && view.position == position;
}

static bool pressing_shows(uint32_t key, const char *word, uint32_t position) {
    return wl_game_press(&game, key) == WL_OK && shows(word, position);
}

static void test_without_a_puzzle(void) {
    wl_game copy = {0};

    GIVES(WL_ERR_UNINITIALISED, wl_game_press(&copy, WL_KEY_UP));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_game_init(&game, &list.dictionary, list.scratch, 1, &len));
    OK(wl_game_init(&game, &list.dictionary, list.scratch, len, NULL));
    CHECK(wl_game_look(&game, &view) == WL_OK && !view.has_puzzle && !view.is_finished);
    GIVES(WL_ERR_ARGUMENT, wl_word(&list.dictionary, view.shown, text, sizeof text, NULL));
    GIVES(WL_ERR_NO_PUZZLE, wl_game_press(&game, WL_KEY_CONFIRM));
    GIVES(WL_ERR_NO_PUZZLE, wl_game_play(&game, "hot"));
    CHECK(wl_book_days(&list.dictionary, &id, &steps) == WL_OK && steps == 0);
    GIVES(WL_ERR_NO_PUZZLE, wl_game_start_day(&game, 0, 0));
    GIVES(WL_ERR_NO_PUZZLE, wl_game_save(&game, record, sizeof record, &len));
    GIVES(WL_NONE, wl_game_hint(&game, WL_NO_LIMIT, &id));
    GIVES(WL_ERR_ARGUMENT, wl_game_start(&game, 0, MOST_WORDS, 1, 0));
    GIVES(WL_ERR_ARGUMENT, wl_game_start(&game, 0, 1, 1, WL_ANY_END));
    GIVES(WL_ERR_ARGUMENT, wl_game_press(&game, 0));
    copy = game;
    GIVES(WL_ERR_UNINITIALISED, wl_game_press(&copy, WL_KEY_UP));
    GIVES(WL_ERR_UNINITIALISED, wl_game_look(&copy, &view));
}

static void test_dial(void) {
    start_game("hot", "cog", 2, WL_NO_SHUNNED);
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
    // The hint makes par, though its word is rare and everyday ones lead to the end too.
    OK_IN_SLICES(wl_game_hint(&game, 1, &id));
    CHECK(id == id_of(&list, "hog") && shows("hog", 2) && view.hints == 1);
    OK(wl_game_save(&game, record, sizeof record, &len));
    make_game(&list);
    OK(wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    OK(wl_game_hint(&game, WL_NO_LIMIT, &id));
    CHECK(shows("hog", 2) && view.hints == 1);

    // A save that fails leaves the last one whole.
    OK(wl_game_play(&game, "dot"));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_game_save(&game, record, sizeof record - 1, &len));
    GIVES(WL_NONE, wl_saved_move(record, sizeof record, 0, text, sizeof text, NULL));
    CHECK(wl_game_save(&game, record, sizeof record, &len) == WL_OK && len == sizeof record);

    make_game(&list);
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
    GIVES(WL_FAULT_FINISHED, wl_game_play(&game, "log"));
}

static void test_no_room_for_a_move(void) {
    start_game("hot", "cog", 2, 0);
    for (size_t move = 0; move < WL_MAX_MOVES; move++)
        OK(wl_game_play(&game, move % 2 ? "hot" : "lot"));
    GIVES(WL_FAULT_TOO_MANY_MOVES, wl_game_play(&game, "lot"));
    GIVES(WL_NONE, wl_game_hint(&game, WL_NO_LIMIT, &id));
    CHECK(shows("hot", 0) && view.hints == 0);
}

static void test_other_words(void) {
    make_list(&list, "cold cord", WL_COMPACT);
    make_game(&list);
    GIVES(WL_ERR_WRONG_LENGTH, wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    make_list(&list, "hot hog dot", WL_COMPACT);
    make_game(&list);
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
    OK(wl_search_init(&list.search, &list.dictionary, list.scratch, WL_SCRATCH_LEN(4, 6), NULL));
    CHECK(wl_solve(&list.search, &(wl_query){.start = "cheats", .end = "car"}, &steps) == WL_OK);
    CHECK(steps == 4);
    GIVES(WL_NO_LADDER_TOO_LONG,
          wl_solve(&list.search, &(wl_query){.start = "cheaters", .end = "car"}, &steps));
    const wl_query too_long = {.start = "car", .end = "cheater", .flags = WL_ANY_END};
    GIVES(WL_FAULT_TOO_LONG, wl_check_move(&list.dictionary, &too_long, "cheate", "cheater"));

    make_game(&list);
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_game_resume(&game, record, sizeof record, WL_NO_DAY));
    start_game("cat", "cheat", 2, 0);
    GIVES(WL_FAULT_MANY_CHANGES, wl_game_play(&game, "cheat"));
    // Past the last letter, there is none to turn.
    CHECK(pressing_shows(WL_KEY_LEFT, "cat", 3) && pressing_shows(WL_KEY_UP, "cat", 3));
    CHECK(pressing_shows(WL_KEY_RIGHT, "cat", 0));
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
    test_no_room_for_a_move();
    test_other_words();
    test_adding_and_removing();
}
