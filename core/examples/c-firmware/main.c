// Solves a ladder, sets a puzzle, plays it by hints and checks the result, on a micro:bit.
#include "board.h"
#include "word_ladder.h"
#include "words.h"

enum { PAR = 5, LADDER_ROOM = 32, BUDGET = 32 };

typedef char word[WORDS_WORD_BYTES];

static wl_dictionary dictionary;
static wl_search search;
static uint32_t scratch[WORDS_SCRATCH_LEN];

static void require(wl_status status) {
    if (status != WL_OK) {
        print("failed: ");
        print(wl_status_text(status));
        print("\n");
        stop(false);
    }
}

static void print_figure(const char *name, uint32_t number) {
    print(name);
    print_number(number);
    print("\n");
}

static void print_every_ladder(const char *start, const char *end) {
    wl_query query = {.start = start, .end = end};
    uint32_t par, ladder[LADDER_ROOM];
    size_t len;
    wl_status status;

    require(wl_solve(&search, &query, &par));
    while ((status = wl_next_ladder(&search, WL_NO_LIMIT, ladder, LADDER_ROOM, &len)) != WL_NONE) {
        require(status);
        print("ladder:");
        for (size_t i = 0; i < len; i++) {
            word text;
            require(wl_search_word(&search, ladder[i], text, sizeof text, NULL));
            print(" ");
            print(text);
        }
        print("\n");
    }
}

static void set_daily_puzzle(word start, word end) {
    wl_generator generator;
    uint64_t seed;
    uint32_t start_id, end_id;
    wl_status status;

    require(wl_daily_seed(2027, 1, 1, &seed));
    require(wl_generator_init(&generator, PAR, seed, 0));
    do {
        // Between slices, firmware would feed its watchdog.
        status = wl_next_puzzle(&generator, &search, BUDGET, &start_id, &end_id);
    } while (status == WL_PENDING);
    require(status);
    require(wl_word(&dictionary, start_id, start, sizeof(word), NULL));
    require(wl_word(&dictionary, end_id, end, sizeof(word), NULL));
}

static void find_hint(const char *current, const char *end, word next) {
    wl_query query = {.start = current, .end = end};
    uint32_t steps_left, id;

    require(wl_solve(&search, &query, &steps_left));
    require(wl_hint(&search, WL_NO_LIMIT, &id));
    require(wl_search_word(&search, id, next, sizeof(word), NULL));
}

static void play_by_hints(void) {
    word words[PAR + 1], end;
    const char *ladder[PAR + 1] = {words[0]};
    wl_query query = {.start = words[0], .end = end};
    wl_attempt attempt;
    uint32_t par;
    size_t fault_index;

    set_daily_puzzle(words[0], end);
    require(wl_attempt_init(&attempt));
    print("hints: ");
    print(words[0]);
    for (size_t step = 1; step <= PAR; step++) {
        find_hint(words[step - 1], end, words[step]);
        require(wl_attempt_play(&attempt, &dictionary, &query, words[step]));
        ladder[step] = words[step];
        print(" ");
        print(words[step]);
    }
    require(wl_check(&search, &query, ladder, PAR + 1, &par, &fault_index));
    print_figure("\nchecked: par ", par);

    ladder[2] = ladder[1];
    print("spoilt: ");
    print(wl_status_text(wl_check(&search, &query, ladder, PAR + 1, &par, &fault_index)));
    print_figure(" at word ", fault_index);
}

int main(void) {
    require(wl_open_verified(&dictionary, words_image, WORDS_IMAGE_BYTES));
    require(wl_search_init(&search, &dictionary, scratch, WORDS_SCRATCH_LEN, NULL));
    print_every_ladder("cold", "warm");
    play_by_hints();
    return 0;
}
