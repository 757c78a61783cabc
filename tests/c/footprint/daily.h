// A daily game with buttons. It presses each key and then follows hints, with a reset after every
// press, and prints the word on the dial each time.
static wl_dictionary dictionary;
static wl_game game;
static uint32_t scratch[WORDS_SCRATCH_LEN];
static uint8_t flash[WL_GAME_RECORD_BYTES(32, WORDS_WORD_BYTES)];
static const volatile uint8_t keys[] = {WL_KEY_RIGHT, WL_KEY_LEFT, WL_KEY_UP,
                                        WL_KEY_DOWN,  0,           WL_KEY_UNDO};
uint32_t today, days, hint;
wl_game_view view;
size_t len, presses = 0;
char word[WORDS_WORD_BYTES];

if (WORDS_OPEN(&dictionary, words_image, WORDS_IMAGE_BYTES) != WL_OK ||
    wl_book_days(&dictionary, &today, &days) != WL_OK)
    return;
do {
    const uint32_t key = presses < sizeof keys ? keys[presses++] : 0;

    if (wl_game_init(&game, &dictionary, scratch, WORDS_SCRATCH_LEN, NULL) != WL_OK ||
        (wl_game_resume(&game, flash, sizeof flash, today) != WL_OK &&
         wl_game_start_day(&game, today, WL_NO_SHUNNED) != WL_OK))
        return;
    while (!key && wl_game_hint(&game, 8, &hint) == WL_PENDING) {
    }
    wl_game_press(&game, key ? key : WL_KEY_CONFIRM);
    wl_game_save(&game, flash, sizeof flash, &len);
    wl_game_look(&game, &view);
    if (wl_word(&dictionary, view.shown, word, sizeof word, NULL) == WL_OK)
        puts(word);
} while (!view.is_finished);
