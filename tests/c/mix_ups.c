// Searches, buffers and dictionaries that are swapped between calls: each must give the right
// result or an error.
#include "support.h"

static const char words[] = "hot dot dog lot log cog cot cat bat bag big dig pig pit sit sat";
static const wl_query hot_cog = {.start = "hot", .end = "cog"};
static struct list one, other;

// More than any job here takes, so that a survey is interrupted at every point.
enum { MOST_UNITS = 200 };

static void test_generators_swap_searches(void) {
    wl_generator generator, rival, undisturbed;
    size_t interrupted = 0;

    make_list(&one, words, WL_COMPACT);
    make_list(&other, words, WL_COMPACT);
    for (uint32_t budget = 1; budget < MOST_UNITS; budget++) {
        OK(wl_generator_init(&undisturbed, 4, budget, 0));
        OK(wl_next_puzzle(&undisturbed, &one.search, WL_NO_LIMIT, &ids[0], &ids[1]));
        OK(wl_generator_init(&generator, 4, budget, 0));
        OK(wl_generator_init(&rival, 3, budget + 1, 0));
        wl_next_puzzle(&rival, &other.search, budget % 8, &id, &other_id);
        if (wl_next_puzzle(&generator, &one.search, budget % 8, &id, &other_id) == WL_PENDING) {
            OK(wl_next_puzzle(&generator, &other.search, WL_NO_LIMIT, &id, &other_id));
            interrupted++;
        }
        CHECK(id == ids[0] && other_id == ids[1]);
        wl_query query = wl_query_between(id, other_id);
        CHECK(wl_solve(&one.search, &query, &steps) == WL_OK && steps == 4);
    }
    CHECK(interrupted > 0);
}

static void test_survey_loses_its_search(void) {
    wl_survey survey, rival;
    wl_stats expected, stats;

    OK(wl_survey_init(&survey, WL_DIAMETER));
    OK(wl_survey_run(&survey, &one.search, WL_NO_LIMIT, &expected));
    for (uint32_t budget = 1; budget < MOST_UNITS; budget++) {
        OK(wl_survey_init(&survey, WL_DIAMETER));
        OK(wl_survey_init(&rival, WL_DIAMETER));
        wl_survey_run(&survey, &one.search, budget, &stats);
        wl_survey_run(&rival, &other.search, MOST_UNITS - budget, &stats);
        OK(wl_survey_run(&rival, &one.search, WL_NO_LIMIT, &stats));
        CHECK(memcmp(&stats, &expected, sizeof stats) == 0);

        OK(wl_search_init(&one.search, &one.dictionary, one.scratch, LEN(one.scratch), NULL));
        OK(wl_survey_init(&survey, WL_DIAMETER));
        CHECK(wl_survey_run(&survey, &one.search, budget, &stats) == WL_PENDING || budget > 32);
        OK(wl_search_init(&one.search, &one.dictionary, one.scratch, LEN(one.scratch), NULL));
        OK(wl_solve(&one.search, &hot_cog, &steps));
        OK(wl_survey_run(&survey, &one.search, WL_NO_LIMIT, &stats));
        CHECK(memcmp(&stats, &expected, sizeof stats) == 0);
    }
}

// A wl_search holds its dictionary, so the only way to change that also ends its search.
static void test_dictionary_is_swapped(const char *others) {
    wl_generator generator;
    wl_survey survey;
    wl_stats stats;

    make_list(&one, "hot dot dog lot log cog", WL_COMPACT);
    make_list(&other, others, WL_COMPACT);
    OK(wl_generator_init(&generator, 3, 0, 0));
    GIVES(WL_PENDING, wl_next_puzzle(&generator, &one.search, 1, &id, &other_id));
    OK(wl_survey_init(&survey, 0));
    GIVES(WL_PENDING, wl_survey_run(&survey, &one.search, 1, &stats));
    OK(wl_search_begin(&one.search, &hot_cog));
    GIVES(WL_PENDING, wl_search_run(&one.search, 1, &steps));

    OK(wl_search_init(&one.search, &other.dictionary, one.scratch, LEN(one.scratch), NULL));
    GIVES(WL_ERR_NO_SEARCH, wl_search_run(&one.search, WL_NO_LIMIT, &steps));
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_next_puzzle(&generator, &one.search, 1, &id, &other_id));
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_survey_run(&survey, &one.search, 1, &stats));
}

static void test_fresh_cells(void) {
    wl_count_cell cells[8];
    uint64_t count;
    wl_status counted;

    make_list(&one, "hot dot dog lot log cog", WL_COMPACT);
    OK(wl_solve(&one.search, &hot_cog, &steps));
    do {
        memset(cells, 0, sizeof cells);
        counted = wl_count(&one.search, 1, cells, LEN(cells), NULL, &count);
    } while (counted == WL_PENDING);
    GIVES(WL_ERR_BUFFER_CHANGED, counted);
}

static void test_buffers_in_turn(void) {
    const char *ladders[] = {"aaa aab abb bbb", "aaa aab bab bbb", "aaa aba abb bbb",
                             "aaa aba bba bbb", "aaa baa bab bbb", "aaa baa bba bbb"};
    uint32_t buffers[2][LEN(ids)] = {{0}};

    make_list(&one, "aaa aab aba baa abb bab bba bbb", WL_COMPACT);
    OK(wl_solve(&one.search, &(wl_query){.start = "aaa", .end = "bbb"}, &steps));
    for (size_t i = 0; i < LEN(ladders); i++) {
        uint32_t *buffer = buffers[i % 2];
        wl_status walked = wl_next_ladder(&one.search, WL_NO_LIMIT, buffer, LEN(ids), &len);
        if (walked == WL_ERR_BUFFER_CHANGED) {
            memcpy(buffer, ids, sizeof ids);
            walked = wl_next_ladder(&one.search, WL_NO_LIMIT, buffer, LEN(ids), &len);
        }
        memcpy(ids, buffer, sizeof ids);
        CHECK(walked == WL_OK && ids_spell(&one, ladders[i]));
    }
}

static void test_attempt_on_other_words(void) {
    const wl_query query = {.start = "cold", .end = "warm"};
    const wl_dictionary *fewer = &other.dictionary;
    const wl_status changed = WL_ERR_DICTIONARY_CHANGED;
    uint8_t record[64];
    wl_attempt attempt;

    make_list(&one, "bold card cold cord ward warm", WL_COMPACT);
    make_list(&other, "card cold cord ward warm", WL_COMPACT);
    OK(wl_attempt_init(&attempt));
    OK(wl_attempt_play(&attempt, &one.dictionary, &query, "cord"));
    GIVES(changed, wl_attempt_play(&attempt, fewer, &query, "warm"));
    GIVES(changed, wl_attempt_play_id(&attempt, fewer, &query, id_of(&other, "warm")));
    GIVES(changed, wl_attempt_progress(&attempt, fewer, &query, &steps, &flag));
    GIVES(changed, wl_attempt_current(&attempt, fewer, &query, text, sizeof text, NULL));
    GIVES(changed, wl_attempt_current_id(&attempt, fewer, &query, &id));
    GIVES(changed, wl_attempt_save(&attempt, fewer, &query, record, sizeof record, &len));
    GIVES(changed, wl_search_begin_hint(&other.search, &query, &attempt));
    OK(wl_attempt_play(&attempt, &one.dictionary, &query, "card"));
}

void test_mix_ups(void) {
    test_generators_swap_searches();
    test_survey_loses_its_search();
    test_dictionary_is_swapped("hox dox dog lox log cog");
    test_dictionary_is_swapped("hot -dot dog lot log cog");
    test_fresh_cells();
    test_buffers_in_turn();
    test_attempt_on_other_words();
}
