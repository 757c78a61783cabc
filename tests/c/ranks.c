// Ranks: in arenas and images, in queries, and in what a setter is given.
#include "support.h"

static struct list list;

static void test_room_and_images(void) {
    const char *words[] = {"bat", "cat", "hat", "mat"};
    const uint32_t ranks[] = {WL_EVERYDAY, WL_COMMON, WL_RARE, WL_SHUNNED};
    const size_t room = wl_arena_bytes(4, 3, 6) + WL_RANK_BYTES(4);
    uint8_t image[128];
    wl_arena arena;
    wl_dictionary opened;
    wl_info info;
    uint32_t rank;

    OK(wl_arena_init(&arena, list.storage, room - 1));
    for (size_t i = 0; i < 3; i++)
        OK(wl_arena_push(&arena, words[i], ranks[i], NULL));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_arena_push(&arena, words[3], ranks[3], &len));
    CHECK(len == room);
    GIVES(WL_ERR_ARGUMENT, wl_arena_push(&arena, "bat", WL_COMMON | WL_RARE, NULL));
    GIVES(WL_ERR_ARGUMENT, wl_arena_push(&arena, "bat", WL_COMMON_ONLY, NULL));

    OK(wl_arena_init(&arena, list.storage, room + WL_GUIDE_BYTES(4)));
    for (size_t i = 0; i < LEN(words); i++)
        OK(wl_arena_push(&arena, words[i], ranks[i], NULL));
    OK_IN_SLICES(wl_arena_seal(&arena, WL_GUIDED, 1, &list.dictionary));
    CHECK(wl_dictionary_info(&list.dictionary, &info) == WL_OK && info.layout == WL_GUIDED);
    OK(wl_write_image(&list.dictionary, WL_COMPACT, image, sizeof image, &len));
    OK(wl_open_verified(&opened, image, len));
    for (uint32_t i = 0; i < LEN(words); i++) {
        CHECK(wl_rank(&opened, i, &rank) == WL_OK && rank == ranks[i]);
        CHECK(wl_is_common(&opened, i, &flag) == WL_OK && flag == (rank <= WL_COMMON));
    }
    GIVES(WL_ERR_ARGUMENT, wl_rank(&opened, LEN(words), &rank));
}

static bool easiest_is(uint32_t flags, const char *ladder) {
    OK(wl_solve(&list.search, &(wl_query){.start = "aa", .end = "bb", .flags = flags}, &steps));
    OK(wl_easiest_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    return ids_spell(&list, ladder);
}

static bool hints_lead(const char *ladder) {
    wl_attempt attempt;

    OK(wl_attempt_init(&attempt));
    OK(wl_search_begin_hint(&list.search, &(wl_query){.start = "aa", .end = "bb"}, &attempt));
    OK(wl_search_run(&list.search, WL_NO_LIMIT, &steps));
    OK(wl_easiest_ladder(&list.search, WL_NO_LIMIT, ids, LEN(ids), &len));
    return ids_spell(&list, ladder);
}

// From aa to bb, the better the words, the longer the way.
static void test_least_rank(void) {
    const char *shunned = "aa ab bb", *rare = "aa ac bc bb", *common = "aa ad dd db bb";
    const char *everyday = "aa ae ee ef bf bb";
    wl_query query = {.start = "aa", .end = "bb", .flags = WL_NO_SHUNNED};
    wl_attempt attempt;

    make_list(&list, "aa bb !ab -ac -bc +ad +dd +db ae ee ef bf", WL_GUIDED);
    CHECK(easiest_is(0, shunned));
    CHECK(easiest_is(WL_NO_SHUNNED, rare));
    CHECK(easiest_is(WL_COMMON_ONLY, common));
    CHECK(hints_lead(common));
    CHECK(easiest_is(WL_EVERYDAY_ONLY, everyday));
    CHECK(easiest_is(WL_NO_SHUNNED | WL_COMMON_ONLY | WL_EVERYDAY_ONLY, everyday));
    OK(wl_attempt_init(&attempt));
    GIVES(WL_FAULT_RANK_TOO_LOW, wl_attempt_play(&attempt, &list.dictionary, &query, "ab"));

    make_list(&list, "aa bb !ab -ac -bc", WL_INDEXED);
    CHECK(hints_lead(rare));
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

static void test_fixed_ends(void) {
    wl_generator generator;
#define NEXT wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id)

    make_list(&list, "-hot dot dog lot log cog", WL_COMPACT);
    OK(wl_generator_init(&generator, 3, 1, 0));
    GIVES(WL_NONE, NEXT);
    OK(wl_generator_start_at(&generator, id_of(&list, "hot")));
    CHECK(NEXT == WL_OK && id == id_of(&list, "hot") && other_id == id_of(&list, "cog"));
    GIVES(WL_NONE, NEXT);
    OK(wl_generator_end_at(&generator, id_of(&list, "hot")));
    CHECK(NEXT == WL_OK && id == id_of(&list, "cog") && other_id == id_of(&list, "hot"));
    OK(wl_generator_end_at(&generator, MOST_WORDS));
    GIVES(WL_ERR_ARGUMENT, NEXT);
}

static void test_calendars(void) {
    uint32_t first, last;

    OK(wl_day_number(2028, 1, 1, &first));
    CHECK(wl_day_number(2029, 1, 1, &last) == WL_OK && last - first == 366);
    GIVES(WL_ERR_ARGUMENT, wl_day_number(2027, 2, 29, &first));
    GIVES(WL_ERR_ARGUMENT, wl_day_number(65536 + 2028, 1, 1, &first));
    CHECK(wl_seed_for_par(2027, 4) != wl_seed_for_par(2027, 7));
    CHECK(wl_seed_for_par(2027, 4) != wl_seed_for_par(2027 + (UINT64_C(1) << 32), 4));
}

void test_ranks(void) {
    test_room_and_images();
    test_least_rank();
    test_easiest_ladder();
    test_fixed_ends();
    test_calendars();
}
