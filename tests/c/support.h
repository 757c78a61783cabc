// What the tests of the C interface share.
#include "word_ladder.h"

#include <stdlib.h>
#include <string.h>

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
        CHECK(len == LEN(expected) && memcmp(ids, expected, sizeof expected) == 0);                \
    } while (0)

// Results.
extern uint32_t steps, id, other_id, ids[8];
extern size_t len;
extern char text[WL_MAX_WORD_BYTES];
extern bool flag;

void check(bool holds, const char *condition, const char *file, int line);

enum { MOST_WORDS = 32 };

// A dictionary, a search of it, and the memory that is lent to them.
struct list {
    wl_dictionary dictionary;
    wl_search search;
    uint8_t storage[1024];
    uint32_t scratch[WL_SCRATCH_LEN(MOST_WORDS, 4)];
};

// `words` has spaces between them. A word is everyday, unless it is written +common, -rare or
// !shunned.
void make_list(struct list *list, const char *words, uint32_t layout);
uint32_t id_of(const struct list *list, const char *word);
// Whether `ids` and `len` hold these words, with spaces between them.
bool ids_spell(const struct list *list, const char *words);

void test_ranks(void);
void test_playing(void);
void test_game(void);
void test_saving(void);
void test_mix_ups(void);
