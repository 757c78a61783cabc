// Saved games, and a generator's saved place.
#include "support.h"

static uint8_t record[64];
static size_t record_len;
static char start[5], end[5];
static wl_query query;

static wl_status read_query(size_t bytes) {
    return wl_saved_query(record, bytes, start, end, sizeof start, NULL, &query);
}

static wl_status resume(const struct list *words, size_t bytes) {
    make_game(words);
    return wl_game_resume(&game, record, bytes, WL_NO_DAY);
}

static bool resumes_with(const struct list *words, const char *moves) {
    OK(resume(words, sizeof record));
    OK(wl_game_moves(&game, ids, LEN(ids), &len));
    OK(wl_game_look(&game, &view));
    return ids_spell(words, moves) && view.hints == 1;
}

static void save(uint32_t flags) {
    make_game(&list);
    start_game("hot", "cóg", 3, flags);
    OK(wl_game_hint(&game, WL_NO_LIMIT, &id));
    OK(wl_game_play(&game, "lot"));
    OK(wl_game_play(&game, "log"));
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_game_save(&game, NULL, 0, &len));
    OK(wl_game_save(&game, record, len, &record_len));
    // One end has a letter of two bytes.
    CHECK(record_len == len && len == WL_GAME_RECORD_BYTES(2, 3) + 1);
}

static void test_rules_and_moves_come_back(void) {
    const uint32_t rules[] = {0, WL_NO_SHUNNED, WL_COMMON_ONLY, WL_EVERYDAY_ONLY};

    for (size_t i = 0; i < LEN(rules); i++) {
        save(rules[i]);
        OK(read_query(sizeof record));
        CHECK(is_same_text(query.start, "hot") && is_same_text(query.end, "cóg"));
        CHECK(query.flags == rules[i] && resumes_with(&list, "lot log"));
    }
    GIVES(WL_ERR_BUFFER_TOO_SMALL, wl_saved_query(record, record_len, start, end, 4, &len, &query));
    CHECK(len == 5);
    OK(wl_saved_move(record, record_len, 1, text, sizeof text, NULL));
    CHECK(is_same_text(text, "log"));
    GIVES(WL_NONE, wl_saved_move(record, record_len, 2, text, sizeof text, NULL));
}

static void test_updated_dictionary(void) {
    save(WL_NO_SHUNNED);
    make_list(&other, "ace hot !lot log cog cóg", WL_COMPACT);
    CHECK(resumes_with(&other, "lot log"));
    make_list(&other, "hot lot cog cóg", WL_COMPACT);
    CHECK(resumes_with(&other, "lot"));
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
        GIVES(error_at(at), resume(&list, at));
        record[at] ^= 0x10;
        GIVES(error_at(at), resume(&list, sizeof record));
        record[at] ^= 0x10;
    }
}

static void test_newer_record(void) {
    const uint8_t newer[] = {'W', 'L', 'G', 2, 12, 0, 0, 0, 0xB7, 0xEC, 0x21, 0x9B};

    GIVES(WL_ERR_NEWER_RECORD, wl_game_resume(&game, newer, sizeof newer, WL_NO_DAY));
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
          wl_generator_restore(&restored, &other.dictionary, record, record_len));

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
