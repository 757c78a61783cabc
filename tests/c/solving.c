// Searches and generators, first on a dictionary in which "dot" is rare and "año" has no neighbour:
//
//     hot - dot - dog - cog
//        \   |     |   /
//         - lot - log -
#include "support.h"

enum { ANO, COG, DOG, DOT, HOT, LOG, LOT, WORDS };

static const wl_query hit_cog = {.start = "hit", .end = "cog"};

static void test_ladders(void) {
    OK(wl_search_begin(&list.search, &hit_cog));
    GIVES(WL_ERR_NO_SEARCH, wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK_IN_SLICES(wl_search_run(&list.search, 0, &steps));
    CHECK(steps == 4);

    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_next_ladder(&list.search, WL_NO_LIMIT, ids, 4, &len));
    OK(wl_next_ladder(&list.search, WL_NO_LIMIT, ids, len, &len));
    CHECK_IDS(WL_ID_START, HOT, DOT, DOG, COG);
    OK_IN_SLICES(wl_next_ladder(&list.search, 1, ids, LEN(ids), &len));
    CHECK_IDS(WL_ID_START, HOT, LOT, LOG, COG);
    GIVES(WL_NONE, wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK(wl_solve(&list.search, &hit_cog, &steps));
    OK(wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    OK(wl_search_word(&list.search, ids[0], text, sizeof text, NULL));
    CHECK(is_same_text(text, "hit"));
    ids[1] = LOT;
    GIVES(WL_ERR_BUFFER_CHANGED, wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
}

static void test_queries(void) {
    const uint32_t avoid[] = {LOT};
    wl_query query = {.start = "hit", .end = "bog"};

    GIVES(WL_NO_LADDER_END_NOT_LISTED, wl_solve(&list.search, &query, &steps));
    query.flags = WL_ANY_END | WL_COMMON_ONLY;
    OK(wl_solve(&list.search, &query, &steps));
    OK(wl_next_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    CHECK_IDS(WL_ID_START, HOT, LOT, LOG, WL_ID_END);
    query.avoid = avoid;
    query.avoid_len = LEN(avoid);
    GIVES(WL_NO_LADDER_NOT_CONNECTED, wl_solve(&list.search, &query, &steps));
    GIVES(WL_NONE, wl_hint(&list.search, WL_NO_LIMIT, &id));
    query.avoid = (const uint32_t[]){WORDS};
    GIVES(WL_ERR_ARGUMENT, wl_solve(&list.search, &query, &steps));
    query.avoid = avoid;
    query.flags = WL_UNIQUE;
    GIVES(WL_ERR_ARGUMENT, wl_solve(&list.search, &query, &steps));

    GIVES(WL_NO_LADDER_START_ISOLATED,
          wl_solve(&list.search, &(wl_query){.start = "año", .end = "cog"}, &steps));
    GIVES(WL_NO_LADDER_END_ISOLATED,
          wl_solve(&list.search, &(wl_query){.start = "cog", .end = "año"}, &steps));
    GIVES(WL_ERR_WRONG_LENGTH,
          wl_solve(&list.search, &(wl_query){.start = "cold", .end = "cog"}, &steps));
}

static void test_count_and_hint(void) {
    uint64_t cells[4], count;

    OK(wl_solve(&list.search, &(wl_query){.start = "hot", .end = "cog"}, &steps));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_count(&list.search, cells, 1, &len, &count));
    CHECK(len == LEN(cells));
    CHECK(wl_count(&list.search, cells, len, NULL, &count) == WL_OK && count == 2);
    OK_IN_SLICES(wl_hint(&list.search, 1, &id));
    CHECK(id == LOT);
}

static void test_check_move(void) {
    const uint32_t avoid[] = {DOG};
    wl_query query = {.start = "hit", .end = "bog", .avoid = avoid, .avoid_len = 1};
#define MOVE(from, to) wl_check_move(&list.dictionary, &query, from, to)

    OK(MOVE("hit", "hot"));
    GIVES(WL_FAULT_WRONG_LENGTH, MOVE("hot", "hots"));
    GIVES(WL_FAULT_NO_CHANGE, MOVE("hot", "hot"));
    GIVES(WL_FAULT_MANY_CHANGES, MOVE("hot", "cog"));
    GIVES(WL_FAULT_AVOIDED, MOVE("log", "dog"));
    GIVES(WL_FAULT_NOT_A_WORD, MOVE("log", "bog"));
    query.flags = WL_ANY_END | WL_COMMON_ONLY;
    OK(MOVE("log", "bog"));
    GIVES(WL_FAULT_NOT_COMMON, MOVE("hot", "dot"));
    GIVES(WL_ERR_UTF8, MOVE("hot", "\xFF"));
    GIVES(WL_ERR_NULL, MOVE(NULL, "hot"));
}

static void test_generator(void) {
    wl_generator generator;
    const uint64_t seed = 20280229;

    OK(wl_generator_init(&generator, 3, seed, 0));
    OK_IN_SLICES(wl_next_puzzle(&generator, &list.search, 1, &id, &other_id));
    CHECK((id == HOT && other_id == COG) || (id == COG && other_id == HOT));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id));
    GIVES(WL_ERR_NO_SEARCH, wl_hint(&list.search, WL_NO_LIMIT, &id));
    GIVES(WL_ERR_ARGUMENT, wl_generator_init(&generator, 3, seed, WL_RARE));
    OK(wl_generator_init(&generator, 3, seed, WL_UNIQUE));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id));
}

static void test_empty_dictionary(void) {
    wl_arena arena;
    wl_generator generator;

    OK(wl_arena_init(&arena, NULL, 0));
    OK(wl_arena_seal(&arena, WL_COMPACT, WL_NO_LIMIT, &other.dictionary));
    OK(wl_search_init(&other.search, &other.dictionary, other.scratch, LEN(other.scratch), NULL));
    GIVES(WL_NO_LADDER_END_NOT_LISTED, wl_solve(&other.search, &hit_cog, &steps));
    OK(wl_generator_init(&generator, 3, 0, 0));
    GIVES(WL_NONE, wl_next_puzzle(&generator, &other.search, WL_NO_LIMIT, &id, &other_id));
    GIVES(WL_ERR_DICTIONARY_CHANGED, wl_next_puzzle(&generator, &list.search, 1, &id, &other_id));
}

static bool easiest_is(uint32_t flags, const char *ladder) {
    OK(wl_solve(&list.search, &(wl_query){.start = "aa", .end = "bb", .flags = flags}, &steps));
    OK(wl_easiest_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    return ids_spell(&list, ladder);
}

// From aa to bb, the better the words, the longer the way.
static void test_least_rank(void) {
    const char *everyday = "aa ae ee ef bf bb";

    make_list(&list, "aa bb !ab -ac -bc +ad +dd +db ae ee ef bf", WL_GUIDED);
    CHECK(easiest_is(0, "aa ab bb"));
    CHECK(easiest_is(WL_NO_SHUNNED, "aa ac bc bb"));
    CHECK(easiest_is(WL_COMMON_ONLY, "aa ad dd db bb"));
    CHECK(easiest_is(WL_EVERYDAY_ONLY, everyday));
    CHECK(easiest_is(WL_NO_SHUNNED | WL_COMMON_ONLY | WL_EVERYDAY_ONLY, everyday));
}

static void test_easiest_ladder(void) {
    make_list(&list, "hot +dot dog lot log cog pun", WL_COMPACT);
    OK(wl_solve(&list.search, &(wl_query){.start = "hot", .end = "cog"}, &steps));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_easiest_ladder(&list.search, WL_NO_LIMIT, ids, 3, &len));
    OK_IN_SLICES(wl_easiest_ladder(&list.search, 1, ids, 4, &len));
    CHECK(ids_spell(&list, "hot lot log cog"));
    GIVES(WL_NO_LADDER_END_ISOLATED,
          wl_solve(&list.search, &(wl_query){.start = "hot", .end = "pun"}, &steps));
    GIVES(WL_NONE, wl_easiest_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
}

void test_solving(void) {
    make_list(&list, "hot -dot dog lot log cog año", WL_INDEXED);
    test_ladders();
    test_queries();
    test_count_and_hint();
    test_check_move();
    test_generator();
    test_empty_dictionary();
    test_least_rank();
    test_easiest_ladder();
}
