// Saved games, and a generator's saved place.
#include "support.h"

static struct list list, updated;
static uint8_t record[64];
static size_t record_len;
static char start[5], end[5];
static wl_query query;
static wl_attempt attempt;

static wl_status read_query(size_t bytes) {
    return wl_saved_query(record, bytes, start, end, sizeof start, NULL, &query);
}

static wl_status restore(const struct list *words, size_t bytes) {
    return wl_attempt_restore(&attempt, &words->dictionary, &query, record, bytes);
}

static void save(uint32_t flags) {
    wl_query played = wl_query_between(id_of(&list, "hot"), id_of(&list, "cóg"));

    played.flags = flags;
    OK(wl_attempt_init(&attempt));
    OK(wl_attempt_play(&attempt, &list.dictionary, &played, "lot"));
    OK(wl_attempt_play(&attempt, &list.dictionary, &played, "log"));
    memset(record, 0xFF, sizeof record);
    GIVES(WL_ERR_BUFFER_TOO_SMALL,
          wl_attempt_save(&attempt, &list.dictionary, &played, NULL, 0, &len));
    OK(wl_attempt_save(&attempt, &list.dictionary, &played, record, len, &record_len));
    // One end has a letter of two bytes.
    CHECK(record_len == len && len == WL_SAVED_GAME_BYTES(2, 3) + 1);
    OK(wl_attempt_init(&attempt));
}

static void test_rules_and_moves_come_back(void) {
    const uint32_t rules[] = {0, WL_NO_SHUNNED, WL_COMMON_ONLY | WL_ANY_END, WL_EVERYDAY_ONLY};

    for (size_t i = 0; i < LEN(rules); i++) {
        save(rules[i]);
        OK(read_query(sizeof record));
        CHECK(!strcmp(query.start, "hot") && !strcmp(query.end, "cóg") && query.flags == rules[i]);
        OK(restore(&list, sizeof record));
        OK(wl_attempt_moves(&attempt, ids, LEN(ids), &len));
        CHECK(ids_spell(&list, "lot log"));
    }
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_saved_query(record, record_len, start, end, 4, &len, &query));
    CHECK(len == 5);
}

static void test_updated_dictionary(void) {
    save(0);
    OK(read_query(record_len));
    make_list(&updated, "ace hot lot log cog cóg", WL_COMPACT);
    OK(restore(&updated, record_len));
    OK(wl_attempt_moves(&attempt, ids, LEN(ids), &len));
    CHECK(ids_spell(&updated, "lot log"));

    make_list(&updated, "hot lot cog cóg", WL_COMPACT);
    GIVES(WL_FAULT_NOT_A_WORD, restore(&updated, record_len));
    OK(wl_attempt_progress(&attempt, &updated.dictionary, &query, &steps, &flag));
    OK(wl_saved_move(record, record_len, steps, text, sizeof text, NULL));
    CHECK(strcmp(text, "log") == 0);
    GIVES(WL_NONE, wl_saved_move(record, record_len, 2, text, sizeof text, NULL));
    query.end = "cog";
    GIVES(WL_FAULT_WRONG_END, restore(&updated, record_len));
}

// The first three bytes say what kind of record it is.
static wl_status error_at(size_t byte) {
    return byte < 3 ? WL_ERR_NOT_A_RECORD : WL_ERR_DAMAGED_RECORD;
}

static void test_torn_game(void) {
    save(0);
    OK(read_query(record_len));
    for (size_t at = 0; at < record_len; at++) {
        GIVES(error_at(at), read_query(at));
        GIVES(error_at(at), restore(&list, at));
        record[at] ^= 0x10;
        GIVES(error_at(at), restore(&list, sizeof record));
        record[at] ^= 0x10;
    }
}

static void test_newer_record(void) {
    const uint8_t newer[] = {'W', 'L', 'G', 2, 12, 0, 0, 0, 0xB7, 0xEC, 0x21, 0x9B};

    memcpy(record, newer, sizeof newer);
    GIVES(WL_ERR_NEWER_RECORD, read_query(sizeof newer));
}

static void test_generator(void) {
    wl_generator generator, restored;

    OK(wl_generator_init(&generator, 1, 7, 0));
    OK(wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_generator_save(&generator, &list.dictionary, NULL, 0, &len));
    CHECK(len == WL_SAVED_GENERATOR_BYTES);
    OK(wl_generator_save(&generator, &list.dictionary, record, len, &record_len));
    for (size_t at = 0; at < record_len; at++)
        GIVES(error_at(at), wl_generator_restore(&restored, &list.dictionary, record, at));
    GIVES(WL_ERR_NOT_A_RECORD, read_query(record_len));
    GIVES(WL_ERR_DICTIONARY_CHANGED,
          wl_generator_restore(&restored, &updated.dictionary, record, record_len));

    OK(wl_generator_restore(&restored, &list.dictionary, record, sizeof record));
    // There are four links, and so three puzzles left.
    for (size_t left = 3; left > 0; left--) {
        OK(wl_next_puzzle(&generator, &list.search, WL_NO_LIMIT, &id, &other_id));
        OK(wl_next_puzzle(&restored, &list.search, WL_NO_LIMIT, &ids[0], &ids[1]));
        CHECK(ids[0] == id && ids[1] == other_id);
    }
    GIVES(WL_NONE, wl_next_puzzle(&restored, &list.search, WL_NO_LIMIT, &id, &other_id));
}

void test_saving(void) {
    make_list(&list, "hot lot log cog cóg", WL_COMPACT);
    test_rules_and_moves_come_back();
    test_updated_dictionary();
    test_torn_game();
    test_newer_record();
    test_generator();
}
