// What the tests of the C interface share. They need no C library, so they also run on a board.
#include "word_ladder.h"

#define LEN(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define GIVES(status, call) CHECK((call) == (status))
#define OK(call) GIVES(WL_OK, call)
// Repeats a call that must take more than one slice.
#define OK_IN_SLICES(call)                                                                         \
    do {                                                                                           \
        wl_status status;                                                                          \
        GIVES(WL_PENDING, call);                                                                   \
        while ((status = (call)) == WL_PENDING) {                                                  \
        }                                                                                          \
        OK(status);                                                                                \
    } while (0)
#define CHECK_IDS(...)                                                                             \
    do {                                                                                           \
        const uint32_t expected[] = {__VA_ARGS__};                                                 \
        CHECK(ids_are(expected, LEN(expected)));                                                   \
    } while (0)

enum { MOST_WORDS = 32 };

// A dictionary, a search of it, and the memory that is lent to them.
struct list {
    wl_dictionary dictionary;
    wl_search search;
    uint8_t storage[1024];
    uint32_t scratch[WL_SCRATCH_LEN(MOST_WORDS, 4)];
};

// The tests share these, since a board has little RAM.
extern struct list list, other;
extern wl_game game;
extern wl_game_view view;
extern uint32_t steps, id, other_id, ids[8];
extern size_t len;
extern char text[WL_MAX_WORD_BYTES];

// host.c and on_board.c each define this, and it ends the run unless the condition holds.
void check(bool holds, const char *condition, const char *file, int line);

// `words` has spaces between them. A word is everyday, unless it is written +common, -rare or
// !shunned.
void make_list(struct list *made, const char *words, uint32_t layout);
// Sets `game` up on a list's words, with scratch of its own.
void make_game(const struct list *words);
void start_game(const char *start, const char *end, uint32_t par, uint32_t flags);
uint32_t id_of(const struct list *words, const char *word);
bool is_same_text(const char *left, const char *right);
// These say whether `ids` and `len` hold certain IDs, or certain words with spaces between them.
bool ids_are(const uint32_t *expected, size_t expected_len);
bool ids_spell(const struct list *words, const char *expected);

void test_words(void);
void test_solving(void);
void test_game(void);
void test_saving(void);
void test_mix_ups(void);
void test_all(void);
