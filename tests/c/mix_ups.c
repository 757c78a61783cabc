// Searches, buffers and dictionaries that are swapped between calls: each must give the right
// result or an error.
#include "support.h"

static const char words[] = "hot dot dog lot log cog cot cat bat bag big dig pig pit sit sat";
static const wl_query hot_cog = {.start = "hot", .end = "cog"};

// The jobs here are interrupted after each number of units up to this.
enum { MOST_UNITS = 200 };

static uint32_t par_between(uint32_t start_id, uint32_t end_id) {
    char start[4], end[4];

    OK(wl_word(&list.dictionary, start_id, start, sizeof start, NULL));
    OK(wl_word(&list.dictionary, end_id, end, sizeof end, NULL));
    OK(wl_solve(&list.search, &(wl_query){.start = start, .end = end}, &steps));
    return steps;
}

static void test_generators_swap_searches(void) {
    wl_generator generator, rival, undisturbed;
    size_t interrupted = 0;

    make_list(&list, words, WL_COMPACT);
    make_list(&other, words, WL_COMPACT);
    for (uint32_t budget = 1; budget < MOST_UNITS; budget++) {
        OK(wl_generator_init(&undisturbed, 4, budget, 0));
        OK(wl_next_puzzle(&undisturbed, &list.search, WL_NO_LIMIT, &ids[0], &ids[1]));
        OK(wl_generator_init(&generator, 4, budget, 0));
        OK(wl_generator_init(&rival, 3, budget + 1, 0));
        wl_next_puzzle(&rival, &other.search, budget % 8, &id, &other_id);
        if (wl_next_puzzle(&generator, &list.search, budget % 8, &id, &other_id) == WL_PENDING) {
            OK(wl_next_puzzle(&generator, &other.search, WL_NO_LIMIT, &id, &other_id));
            interrupted++;
        }
        CHECK(id == ids[0] && other_id == ids[1]);
        CHECK(par_between(id, other_id) == 4);
    }
    CHECK(interrupted > 0);
}

// The only shortest ladder is pig pit sit sat cat.
static void start_game_on_the_scratch_of_the_search(void) {
    OK(wl_game_init(&game, &list.dictionary, list.scratch, LEN(list.scratch), NULL));
    start_game("pig", "cat", 4, 0);
}

static void test_game_and_search_share_scratch(void) {
    size_t interrupted = 0;

    make_list(&list, "hot dot dog lot log cog cot cat pig pit sit sat", WL_COMPACT);
    for (size_t slices = 1; slices < 30; slices++) {
        wl_status status = WL_PENDING;

        start_game_on_the_scratch_of_the_search();
        for (size_t i = 0; i < slices && status == WL_PENDING; i++)
            status = wl_game_hint(&game, 1, &id);
        interrupted += status == WL_PENDING;
        CHECK(wl_solve(&list.search, &hot_cog, &steps) == WL_OK && steps == 2);
        CHECK(wl_game_hint(&game, WL_NO_LIMIT, &id) == WL_OK && id == id_of(&list, "pit"));
        if (status == WL_PENDING)
            GIVES(WL_ERR_INTERRUPTED,
                  wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    }
    CHECK(interrupted > 4);

    start_game_on_the_scratch_of_the_search();
    OK(wl_search_begin(&list.search, &hot_cog));
    OK(wl_game_hint(&game, WL_NO_LIMIT, &id));
    GIVES(WL_ERR_INTERRUPTED, wl_search_run(&list.search, WL_NO_LIMIT, &steps));
}

static void test_hint_and_generator_take_turns(void) {
    wl_generator generator;
    wl_status hinted = WL_PENDING, set = WL_PENDING;
    uint32_t hint;

    OK(wl_generator_init(&generator, 4, 1, 0));
    OK(wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &ids[0], &ids[1]));
    OK(wl_generator_init(&generator, 4, 1, 0));
    start_game_on_the_scratch_of_the_search();
    for (size_t turns = 0; hinted != WL_OK || set != WL_OK; turns++) {
        CHECK(turns < 1000);
        hinted = wl_game_hint(&game, 1, &hint);
        if (set != WL_OK)
            set = wl_next_puzzle(&generator, &list.search, 1, &id, &other_id);
        CHECK(set == WL_OK || set == WL_PENDING || set == WL_ERR_INTERRUPTED);
    }
    CHECK(hint == id_of(&list, "pit") && id == ids[0] && other_id == ids[1]);
}

// Without a limit, a generator that was giving way sets its puzzle.
static void test_generator_without_a_limit(void) {
    wl_generator generator;
    wl_status status;

    OK(wl_generator_init(&generator, 4, 1, 0));
    do {
        status = wl_next_puzzle(&generator, &list.search, 1, &id, &other_id);
        OK(wl_solve(&list.search, &hot_cog, &steps));
    } while (status == WL_PENDING);
    GIVES(WL_ERR_INTERRUPTED, status);
    OK(wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id));
    CHECK(par_between(id, other_id) == 4);
}

static void test_no_handle_passes_for_another(void) {
    wl_generator generator;
    wl_arena arena;
    void *handles[] = {&list.dictionary, &game, &list.search, &generator, &arena};

    OK(wl_generator_init(&generator, 4, 1, 0));
    OK(wl_arena_init(&arena, NULL, 0));
    for (size_t i = 0; i < LEN(handles); i++) {
        const wl_status statuses[] = {
            wl_id(handles[i], "hot", &id),
            wl_game_look(handles[i], &view),
            wl_search_begin(handles[i], &hot_cog),
            wl_generator_save(handles[i], &list.dictionary, (uint8_t *)text, sizeof text, &len),
            wl_arena_allow_add_remove(handles[i], 3),
        };
        for (size_t call = 0; call < LEN(statuses); call++)
            CHECK((statuses[call] == WL_ERR_UNINITIALISED) == (call != i));
    }
}

// A wl_search holds its dictionary, so the only way to change that also ends its search.
static void test_dictionary_is_swapped(const char *others) {
    wl_generator generator;

    make_list(&list, "hot dot dog lot log cog", WL_COMPACT);
    make_list(&other, others, WL_COMPACT);
    OK(wl_generator_init(&generator, 3, 0, 0));
    GIVES(WL_PENDING, wl_next_puzzle(&generator, &list.search, 1, &id, &other_id));
    OK(wl_search_begin(&list.search, &hot_cog));
    GIVES(WL_PENDING, wl_search_run(&list.search, 1, &steps));

    OK(wl_search_init(&list.search, &other.dictionary, list.scratch, LEN(list.scratch), NULL));
    GIVES(WL_ERR_NO_SEARCH, wl_search_run(&list.search, WL_NO_LIMIT, &steps));
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_next_puzzle(&generator, &list.search, 1, &id, &other_id));
}

static void copy_ids(uint32_t *to, const uint32_t *from) {
    for (size_t i = 0; i < LEN(ids); i++)
        to[i] = from[i];
}

static void test_buffers_in_turn(void) {
    const char *ladders[] = {"aaa aab abb bbb", "aaa aab bab bbb", "aaa aba abb bbb",
                             "aaa aba bba bbb", "aaa baa bab bbb", "aaa baa bba bbb"};
    uint32_t buffers[2][LEN(ids)] = {{0}};

    make_list(&list, "aaa aab aba baa abb bab bba bbb", WL_COMPACT);
    OK(wl_solve(&list.search, &(wl_query){.start = "aaa", .end = "bbb"}, &steps));
    for (size_t i = 0; i < LEN(ladders); i++) {
        uint32_t *buffer = buffers[i % 2];
        wl_status walked = wl_next_ladder(&list.search, WL_NO_LIMIT, buffer, LEN(ids), &len);
        if (walked == WL_ERR_BUFFER_CHANGED) {
            copy_ids(buffer, ids);
            walked = wl_next_ladder(&list.search, WL_NO_LIMIT, buffer, LEN(ids), &len);
        }
        copy_ids(ids, buffer);
        CHECK(walked == WL_OK && ids_spell(&list, ladders[i]));
    }
}

void test_mix_ups(void) {
    test_generators_swap_searches();
    test_game_and_search_share_scratch();
    test_hint_and_generator_take_turns();
    test_generator_without_a_limit();
    test_no_handle_passes_for_another();
    test_buffers_in_turn();
    test_dictionary_is_swapped("hox dox dog lox log cog");
    test_dictionary_is_swapped("hot -dot dog lot log cog");
}
