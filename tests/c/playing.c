// A game that is played with buttons, by IDs alone.
#include "support.h"

static struct list list;

static void test_turning_letters(void) {
    const wl_dictionary *words = &list.dictionary;
    const uint32_t hot = id_of(&list, "hot"), lot = id_of(&list, "lot"), dot = id_of(&list, "dot");

    CHECK(wl_next_at(words, hot, 0, &id) == WL_OK && id == lot);
    CHECK(wl_next_at(words, lot, 0, &id) == WL_OK && id == dot);
    CHECK(wl_previous_at(words, hot, 0, &id) == WL_OK && id == dot);
    GIVES(WL_NONE, wl_next_at(words, hot, 1, &id));
    GIVES(WL_ERR_ARGUMENT, wl_next_at(words, hot, 3, &id));
    GIVES(WL_ERR_ARGUMENT, wl_previous_at(words, WL_ID_START, 0, &id));
}

static void test_query_by_id(void) {
    wl_query query = wl_query_between(0, id_of(&list, "hot"));

    CHECK(wl_solve(&list.search, &query, &steps) == WL_OK && steps == 2);
    query.flags = WL_COMMON_ONLY;
    CHECK(wl_solve(&list.search, &query, &steps) == WL_OK && steps == 3);
    query.start = "log";
    GIVES(WL_ERR_ARGUMENT, wl_solve(&list.search, &query, &steps));
    query = wl_query_between(0, WL_ID_END);
    GIVES(WL_ERR_ARGUMENT, wl_solve(&list.search, &query, &steps));
    query = wl_query_between(WL_ID_END, WL_ID_END);
    GIVES(WL_ERR_ARGUMENT, wl_solve(&list.search, &query, &steps));
}

static void test_moves_and_hints(void) {
    const wl_query query = wl_query_between(id_of(&list, "hot"), id_of(&list, "cog"));
    const wl_query unlisted = {.start = "hit", .end = "cog"};
    wl_attempt attempt;
#define PLAY(id) wl_attempt_play_id(&attempt, &list.dictionary, &query, id)

    OK(wl_attempt_init(&attempt));
    OK(wl_attempt_current_id(&attempt, &list.dictionary, &unlisted, &id));
    CHECK(id == WL_ID_START);
    GIVES(WL_FAULT_MANY_CHANGES, PLAY(id_of(&list, "cog")));
    GIVES(WL_FAULT_NOT_A_WORD, PLAY(MOST_WORDS));
    for (len = 0, flag = false; !flag; len++) {
        OK(wl_search_begin_hint(&list.search, &query, &attempt));
        CHECK(wl_search_run(&list.search, WL_NO_LIMIT, &steps) == WL_OK && steps == 3 - len);
        OK(wl_hint(&list.search, WL_NO_LIMIT, &id));
        OK(PLAY(id));
        OK(wl_attempt_current_id(&attempt, &list.dictionary, &query, &ids[len]));
        OK(wl_attempt_progress(&attempt, &list.dictionary, &query, &steps, &flag));
    }
    CHECK(ids_spell(&list, "dot dog cog"));
}

void test_playing(void) {
    make_list(&list, "hot dot dog lot log cog -hog", WL_GUIDED);
    test_turning_letters();
    test_query_by_id();
    test_moves_and_hints();
}
