// A daily word ladder on the BBC micro:bit, for its buttons and its serial port.
#include "board.h"
#include "word_ladder.h"
#include "words.h"

static wl_dictionary dictionary;
static wl_game game;
static uint32_t scratch[WORDS_SCRATCH_LEN];
// The board has no calendar, so the player counts the book's days, from 1.
static uint32_t first_day, days;

static bool report(const char *label, wl_status status) {
    const char *const parts[] = {label, wl_status_text(status), ".\n"};
    for (size_t i = 0; i < 3 && status != WL_OK && status != WL_NONE; i++)
        print(parts[i]);
    return status == WL_OK;
}

static void show(const wl_game_view *view) {
    char shown[WORDS_WORD_BYTES] = "", end[WORDS_WORD_BYTES] = "";
    wl_word(&dictionary, view->shown, shown, sizeof shown, NULL);
    wl_word(&dictionary, view->end, end, sizeof end, NULL);
    print(view->is_finished ? "Solved!\n" : "");
    print_number("Day ", view->day - first_day + 1);
    print_number(", par ", view->par);
    print_number(", steps ", view->steps);
    print_number(", hints ", view->hints);
    print(": ");
    print_dial(shown, view->position);
    print(" to ");
    print(end);
    print("> ");
}

static void save(void) {
    static uint8_t record[MAX_RECORD_BYTES];
    size_t len;
    if (report("Not saved: ", wl_game_save(&game, record, sizeof record, &len)))
        store(record, len);
}

// Starts the first day from `day` on that has a puzzle. After the book's last day comes its first.
static wl_status start_from(uint32_t day) {
    wl_status status = WL_ERR_NO_PUZZLE;
    for (uint32_t i = 0; i < days && status != WL_OK; i++)
        status = wl_game_start_day(&game, first_day + (day - first_day + i) % days, WL_NO_SHUNNED);
    return status;
}

static wl_status obey(const wl_game_view *view) {
    const char *word;
    uint32_t day, hint;
    const enum input input = read_input(&word, &day);
    if (input == PRESS_A || input == PRESS_B)
        return wl_game_press(&game, input == PRESS_A ? WL_KEY_RIGHT : WL_KEY_UP);
    if (input == DAY)
        return wl_game_start_day(&game, first_day + day - 1, WL_NO_SHUNNED);
    if (input == A_THEN_B && view->is_finished)
        return start_from(view->day + 1);
    if (input == A_THEN_B && view->shown != view->current)
        return wl_game_press(&game, WL_KEY_CONFIRM);
    if (input == A_THEN_B || input == UNDO)
        return wl_game_press(&game, WL_KEY_UNDO);
    if (input == WORD)
        return wl_game_play(&game, word);
    while (wl_game_hint(&game, 32, &hint) == WL_PENDING) {
        // It turns the dial. Between slices, firmware would feed its watchdog.
    }
    return WL_OK;
}

int main(void) {
    print(help);
    if (!report("No words: ", WORDS_OPEN(&dictionary, words_image, WORDS_IMAGE_BYTES)))
        return 1;
    wl_book_days(&dictionary, &first_day, &days);
    wl_game_init(&game, &dictionary, scratch, WORDS_SCRATCH_LEN, NULL);

    size_t len;
    const uint8_t *record = load(&len);
    const wl_status resumed = wl_game_resume(&game, record, len, WL_NO_DAY);
    if (resumed == WL_ERR_NOT_A_RECORD || !report("The last game is lost: ", resumed))
        start_from(first_day);
    for (;;) {
        wl_game_view view;
        wl_game_look(&game, &view);
        if (view.has_puzzle) {
            save();
            show(&view);
        } else {
            print("No puzzle: pack the words with a book> ");
        }
        report("No: ", obey(&view));
    }
}
