// word-ladder: every shortest word ladder, without an allocator. Link with libword_ladder.a.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// A step is one changed letter or, with `pack --add-remove` or wl_arena_allow_add_remove, one added
// or removed. Par is the fewest steps possible. With an image from
// `word-ladder pack --length 4 --format c -o words.h`:
//
//     static wl_dictionary dictionary;
//     static wl_search search;
//     static uint32_t scratch[WORDS_SCRATCH_LEN];
//     wl_query query = {.start = "cold", .end = "warm"};
//     uint32_t par, ladder[32];
//     size_t len;
//     char word[WORDS_WORD_BYTES];
//
//     if (WORDS_OPEN(&dictionary, words_image, WORDS_IMAGE_BYTES) != WL_OK ||
//         wl_search_init(&search, &dictionary, scratch, WORDS_SCRATCH_LEN, NULL) != WL_OK ||
//         wl_solve(&search, &query, &par) != WL_OK)
//         return;
//     while (wl_next_ladder(&search, WL_NO_LIMIT, ladder, 32, &len) == WL_OK)
//         for (size_t i = 0; i < len; i++)
//             if (wl_search_word(&search, ladder[i], word, sizeof word, NULL) == WL_OK)
//                 puts(word);
//
// After the rules come: 1. a game, 2. images and words, 3. solving, 4. setting puzzles, 5. reading
// a saved game, 6. words that arrive at run time, and 7. the statuses.

#ifndef WORD_LADDER_H
#define WORD_LADDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- The rules of every call ----

// Statuses. Compare one with WL_OK: other answers are positive, and errors negative. Results are
// written only on WL_OK. An error spoils nothing: mend the cause and call again.
typedef int32_t wl_status;

// Handles. All memory is the caller's, and nothing needs freeing. Declare a handle anywhere, have
// its _init function set it up, and never write to it yourself. One that was not set up gives
// WL_ERR_UNINITIALISED, unless its memory held such a handle before. Memory that is lent to a handle
// must stay in place and untouched for as long as the handle is used. There is no global state, so
// threads may use separate handles with separate scratch at once.
//
// Pointers. Null and misaligned pointers are refused. Only `needed`, and an array of no elements,
// may be null. Any other pointer must be to as many elements as stated, and what a call writes may
// not overlap its other arguments.
//
// Buffers. Capacities count elements, not bytes. On WL_ERR_BUFFER_TOO_SMALL, `*len` or `*needed` is
// the capacity that would do. For text, that includes the NUL.
//
// Text is NUL-terminated UTF-8. A letter is one code point, compared as it is: lower-case and
// normalise words before they come here.
//
// Budgets. A call does at most `budget` units of work (0 counts as 1), then returns WL_PENDING: call
// again to go on, or never, to drop the job. A unit is at most finding one word's neighbours and a
// pass over the scratch. The results do not depend on the budget, and this one runs to the end:
#define WL_NO_LIMIT 4294967295

// A handle: distinct words, which wl_open or wl_arena_seal sets up. A word's ID is its place in
// code-point order, from 0. No call changes a dictionary, so threads may share one.
typedef struct wl_dictionary {
    uint64_t opaque_head;
    size_t opaque[30];
} wl_dictionary;

// ---- 1. A game ----

// A handle: a puzzle, the moves made in it, a dial for buttons, and hints. It stays where it was set
// up: a copy gives WL_ERR_UNINITIALISED.
typedef struct wl_game {
    uint64_t opaque_head[96];
    size_t opaque[64];
    size_t opaque_dictionary[32];
} wl_game;

#define WL_MAX_MOVES 100

// Sets up a game without a puzzle. The wl_dictionary is copied, and its image and the scratch are lent.
wl_status wl_game_init(wl_game *game, const wl_dictionary *dictionary, uint32_t *scratch,
                       size_t capacity, size_t *needed);

// Numbers the days in order, so that the difference of two is the days between them.
wl_status wl_day_number(uint32_t year, uint32_t month, uint32_t day, uint32_t *number);

// Gives the days that an image's book covers: `*count` of them, from the day numbered `*first`.
wl_status wl_book_days(const wl_dictionary *dictionary, uint32_t *first, uint32_t *count);

// These flags say which words may lie between the two ends. With 0, any listed word may.
#define WL_NO_SHUNNED 8    // Any that is not WL_SHUNNED.
#define WL_COMMON_ONLY 2   // Those that are WL_COMMON or WL_EVERYDAY.
#define WL_EVERYDAY_ONLY 4 // Those that are WL_EVERYDAY.

// Drops any game under way, and starts the book's puzzle for a day. If the book has none, the result
// is WL_ERR_NO_PUZZLE and the game is as it was.
wl_status wl_game_start_day(wl_game *game, uint32_t day, uint32_t flags);

// Does the same for a puzzle between two IDs, as wl_next_puzzle gives. `par` is taken on trust.
wl_status wl_game_start(wl_game *game, uint32_t start, uint32_t end, uint32_t par, uint32_t flags);

// The keys turn the dial only to words that the flags allow, and to no shunned one but the two ends.
#define WL_KEY_LEFT 1    // Moves the dial to the letter before, going round, and drops any turn.
#define WL_KEY_RIGHT 2   // Does the same, to the next letter.
#define WL_KEY_UP 3      // Turns the letter to the next that makes a word, and in the end back again.
#define WL_KEY_DOWN 4    // Turns it the other way.
#define WL_KEY_CONFIRM 5 // Plays the word on the dial, or gives a WL_FAULT_ code.
#define WL_KEY_UNDO 6    // Takes back the last move, or gives WL_NONE. Hints stay counted.

wl_status wl_game_press(wl_game *game, uint32_t key);

// Plays a word that was typed, or gives a WL_FAULT_ code. Going back to an earlier word is allowed.
wl_status wl_game_play(wl_game *game, const char *word);

// Gives the next word, turns the dial to it, and counts the hint. Hints lead to the end in the fewest
// steps that the flags allow without shunned words, and out of a dead end they lead back the way that
// the player came. It is WL_NONE, and is not counted, if no move can be made or none leads to the
// end. Any call may come between two slices.
wl_status wl_game_hint(wl_game *game, uint32_t budget, uint32_t *id);

// Gives the steps to the end for a player who follows the hints, or WL_NONE. It is not counted as a
// hint, and after one it takes no time.
wl_status wl_game_steps_left(wl_game *game, uint32_t budget, uint32_t *steps);

// The day of a puzzle that is from no book.
#define WL_NO_DAY 4294967295

// All that a display needs. The words are IDs, for wl_word.
typedef struct wl_game_view {
    uint32_t start;
    uint32_t end;
    uint32_t par;
    uint32_t day;
    uint32_t current;  // The word that the player stands on.
    uint32_t shown;    // The word on the dial.
    uint32_t position; // The dial's letter, from 0. If a step may add one, it can be past the last.
    uint32_t steps;    // The moves that stand, to set against par.
    uint32_t hints;    // To ask again before the next move or undo adds none, even after a reset.
    bool is_finished;  // Whether the player stands on the end of a puzzle.
    bool has_puzzle;   // Until a puzzle is started or resumed, the words are IDs that no word has.
} wl_game_view;

wl_status wl_game_look(const wl_game *game, wl_game_view *view);

// Lists the `*len` words played, without the start.
wl_status wl_game_moves(const wl_game *game, uint32_t *ids, size_t capacity, size_t *len);

// The bytes that hold a game of `moves` moves, where `word_bytes` is as WORDS_WORD_BYTES.
#define WL_GAME_RECORD_BYTES(moves, word_bytes) (30 + ((moves) + 2) * (word_bytes))

// Writes the game as a record of `*len` bytes. Save before showing a hint, and no reset can wipe it
// from the score.
wl_status wl_game_save(const wl_game *game, uint8_t *record, size_t capacity, size_t *len);

// Goes on with a saved game of `day`, or with WL_NO_DAY of any day, under its own flags. Bytes after
// the record are ignored. After an update of the words, its hints stay counted and its moves stand up
// to the first word that is no longer listed.
//
// It gives WL_ERR_OTHER_DAY for another day's game, WL_ERR_WRONG_LENGTH for one of another length, and
// WL_ERR_DICTIONARY_CHANGED if these words or this book no longer have its puzzle.
wl_status wl_game_resume(wl_game *game, const uint8_t *record, size_t record_len, uint32_t day);

// ---- 2. Images and words ----

// Opens an image in place, at any alignment, and checks its CRC-32. The image is lent to `dictionary`.
wl_status wl_open(wl_dictionary *dictionary, const uint8_t *image, size_t image_len);

// Each of these opens one layout of up to 65,535 short words, such as English ones of up to five
// letters, and links far less code. In the header that `pack` writes, WORDS_OPEN names the right one.
wl_status wl_open_small_compact(wl_dictionary *dictionary, const uint8_t *image, size_t image_len);
wl_status wl_open_small_guided(wl_dictionary *dictionary, const uint8_t *image, size_t image_len);
wl_status wl_open_small_indexed(wl_dictionary *dictionary, const uint8_t *image, size_t image_len);

// As wl_open, and also checks every word, link and guide. That rules out an image that was forged to
// have a good checksum, which could give wrong answers, though never a crash or a hang.
wl_status wl_open_verified(wl_dictionary *dictionary, const uint8_t *image, size_t image_len);

// Gives the length of the image that `bytes` start with. In a file of several, the next begins there.
wl_status wl_image_len(const uint8_t *bytes, size_t bytes_len, size_t *image_len);

// The layouts.
#define WL_COMPACT 0
#define WL_GUIDED 3
#define WL_INDEXED 1

typedef struct wl_info {
    uint32_t word_count;
    uint32_t word_len; // The letters in the longest word, or 0 if there are no words.
    uint32_t layout;
    uint32_t scratch_len; // The elements of scratch that a game or a search needs.
} wl_info;

wl_status wl_dictionary_info(const wl_dictionary *dictionary, wl_info *info);

// The bytes that hold any word and its NUL. A word of N letters takes at most 4 * N + 1.
#define WL_MAX_WORD_BYTES 257

// Spells a listed word.
wl_status wl_word(const wl_dictionary *dictionary, uint32_t id, char *text, size_t capacity,
                  size_t *needed);

// Finds a word's ID. It is WL_NONE if the word is not listed.
wl_status wl_id(const wl_dictionary *dictionary, const char *word, uint32_t *id);

// Lists the `*len` words one step away from `word`, which need not be listed, in ascending order.
wl_status wl_near(const wl_dictionary *dictionary, const char *word, uint32_t *ids, size_t capacity,
                  size_t *len);

// The ranks, from best to worst.
#define WL_EVERYDAY 0  // The word is fit to be the end of a puzzle.
#define WL_COMMON 128  // It is fit for an answer key.
#define WL_RARE 256    // It is accepted from a player.
#define WL_SHUNNED 512 // It is accepted from a player, and a game does not offer it.

wl_status wl_rank(const wl_dictionary *dictionary, uint32_t id, uint32_t *rank);

// ---- 3. Solving ----

// A handle: a dictionary, scratch for searching it, and the progress or result of one search.
typedef struct wl_search {
    uint64_t opaque_head;
    size_t opaque[94];
} wl_search;

// Sets up `search` for any number of queries, and takes its arguments as wl_game_init does.
//
// Games and searches may share one scratch array. A game then repeats any work that it loses, and a
// search whose work is lost gives WL_ERR_INTERRUPTED until it is begun again.
wl_status wl_search_init(wl_search *search, const wl_dictionary *dictionary, uint32_t *scratch,
                         size_t capacity, size_t *needed);

// A flag for a query, beside those of a game: the end may be a word that is not listed.
#define WL_ANY_END 1

// Two ends, and the rules for the words between them. Zero what you do not need. No call keeps a
// pointer from it.
typedef struct wl_query {
    const char *start;     // It never has to be listed.
    const char *end;       // It has to be listed, unless `flags` has WL_ANY_END.
    const uint32_t *avoid; // The IDs of words that a ladder may not pass through, in any order.
    size_t avoid_len;
    uint32_t flags;
} wl_query;

// Gives par in `*steps`, or a WL_NO_LADDER_ reason. A shortest ladder has one word more than par.
wl_status wl_solve(wl_search *search, const wl_query *query, uint32_t *steps);

// These are wl_solve in slices: begin once, then run until it is no longer WL_PENDING.
wl_status wl_search_begin(wl_search *search, const wl_query *query);
wl_status wl_search_run(wl_search *search, uint32_t budget, uint32_t *steps);

// The next five calls read a finished search, in any order.

// Writes the next shortest ladder as `*len` IDs, both ends included, in lexicographic order. It is
// WL_NONE when there are no more. One ladder leads to the next, so pass the same buffer, unchanged.
wl_status wl_next_ladder(wl_search *search, uint32_t budget, uint32_t *ladder, size_t capacity,
                         size_t *len);

// In a ladder, these stand for a start and an end that are not listed.
#define WL_ID_START 4294967294
#define WL_ID_END 4294967295

// Spells an ID from a ladder, which may be one of those two.
wl_status wl_search_word(wl_search *search, uint32_t id, char *text, size_t capacity,
                         size_t *needed);

// Gives the word after the start, on a shortest ladder whose worst word between the ends ranks best.
// It is WL_NONE if there is no ladder, or if the start is the end.
wl_status wl_hint(wl_search *search, uint32_t budget, uint32_t *id);

// Writes the ladder that following wl_hint gives, which is the one for an answer key, or gives
// WL_NONE. Pass the same buffer to each slice.
wl_status wl_easiest_ladder(wl_search *search, uint32_t budget, uint32_t *ladder, size_t capacity,
                            size_t *len);

// Counts the shortest ladders without walking them. It needs a cell for each word of any two
// successive levels of the ladders: on English lists, 100 is rarely too few.
wl_status wl_count(wl_search *search, uint64_t *cells, size_t capacity, size_t *needed,
                   uint64_t *count);

// Gives WL_OK if a query's rules allow the move, or else a WL_FAULT_ code. With this and wl_hint, a
// program can keep a game of its own, with unlisted ends or words to avoid.
wl_status wl_check_move(const wl_dictionary *dictionary, const wl_query *query, const char *from,
                        const char *to);

// ---- 4. Setting puzzles ----

// A handle: gives every fair puzzle of one par, once each, in an order that a seed fixes.
//
// In a fair puzzle, par is true on the whole dictionary, both ends are everyday words, and some
// shortest ladder uses common words only. The same words, ranks and seed give the same puzzles on
// every platform, in every layout, and in every release.
typedef struct wl_generator {
    uint64_t opaque[16];
} wl_generator;

// A flag for a generator: each puzzle must have exactly one shortest ladder.
#define WL_UNIQUE 65536

// Sets up a generator of puzzles whose par is `steps`.
wl_status wl_generator_init(wl_generator *generator, uint32_t steps, uint64_t seed, uint32_t flags);

// Gives the IDs of the next puzzle's ends, or WL_NONE when there are no more. It works in `search`,
// and ends any search there.
//
// If another job uses that scratch between two slices, the generator repeats the work that it lost.
// If that happens again, it gives way with WL_ERR_INTERRUPTED so that the other job can finish, and
// it goes on at the first call that finds the scratch left alone.
wl_status wl_next_puzzle(wl_generator *generator, wl_search *search, uint32_t budget,
                         uint32_t *start, uint32_t *end);

#define WL_SAVED_GENERATOR_BYTES 44

// Writes a generator's settings and place as a record of `*len` bytes, so that a device can go on
// after a reset and never repeat a puzzle. It reads all of the dictionary's words.
wl_status wl_generator_save(const wl_generator *generator, const wl_dictionary *dictionary,
                            uint8_t *record, size_t capacity, size_t *len);

// Sets up the generator that was saved. It gives WL_ERR_DICTIONARY_CHANGED if the words or ranks are
// others, since they have other puzzles.
wl_status wl_generator_restore(wl_generator *generator, const wl_dictionary *dictionary,
                               const uint8_t *record, size_t record_len);

// ---- 5. Reading a saved game without a dictionary ----

// Gives its query. The ends are spelt into `start` and `end`, each of `capacity`, and the query points
// to them.
wl_status wl_saved_query(const uint8_t *record, size_t record_len, char *start, char *end,
                         size_t capacity, size_t *needed, wl_query *query);

// Spells its move at `index`, from 0. It is WL_NONE if there are not that many.
wl_status wl_saved_move(const uint8_t *record, size_t record_len, size_t index, char *text,
                        size_t capacity, size_t *needed);

// ---- 6. Words that arrive at run time ----

// A handle: takes words, and seals them into a dictionary.
typedef struct wl_arena {
    uint64_t opaque_head;
    size_t opaque[62];
} wl_arena;

#define WL_MAX_WORDS 16777216
#define WL_MAX_WORD_LEN 64 // The letters in one word.
#define WL_MAX_LETTERS 255 // The distinct letters in all the words.

// The bytes of storage for `words` pushes, repeats included, from an alphabet of up to `letters`.
#define WL_ARENA_BYTES(words, word_len, letters) \
    ((words) * ((word_len) + ((words) > 65535 ? 3 : 2)) + (words) / 8 + 4 * (letters) + 12)

// The further bytes for WL_COMMON and WL_SHUNNED words, for WL_GUIDED, and for WL_INDEXED with `links`
// pairs of neighbours. English words of five letters have about 2.5 links each, and of four, 6.
#define WL_RANK_BYTES(words) (((words) + 31) / 32 * 4)
#define WL_GUIDE_BYTES(words) (2 * (words))
#define WL_LINK_BYTES(words, links) (4 * ((words) + 1) + (links) * ((words) > 65535 ? 8 : 4))

// The elements of scratch with which to search those words.
#define WL_SCRATCH_LEN(words, word_len) (4 * ((words) / 32 + (words) / 1024 + 2) + 2 * (word_len))

// Sets up an empty arena, or empties one. The storage is lent to it.
wl_status wl_arena_init(wl_arena *arena, uint8_t *storage, size_t capacity);

// Lets a step also add or remove a letter, and the words have any length up to `longest`. Call it
// before the first push. Size the storage by `longest`, and the scratch by one letter more.
wl_status wl_arena_allow_add_remove(wl_arena *arena, size_t longest);

// Copies a word in. Words come in any order, and the first sets the length. One that is pushed again
// keeps its best rank, unless it is ever shunned. If the storage is full, `*needed` is the size that
// would hold this word too.
wl_status wl_arena_push(wl_arena *arena, const char *word, uint32_t rank, size_t *needed);

// Sets up `dictionary`, to which the storage is then lent. Sorting and packing all the words is one
// unit of the budget, and each word's links or guide is another. Without room for those, the layout is
// WL_COMPACT, as wl_dictionary_info tells.
//
// Sealing again can add guides or links. That, like wl_arena_init, takes the storage back from the
// earlier dictionary, and from the games and searches that were set up with it.
wl_status wl_arena_seal(wl_arena *arena, uint32_t layout, uint32_t budget,
                        wl_dictionary *dictionary);

// ---- 7. The statuses ----

// Gives a short English phrase, never null. Later releases may reword these, and add statuses.
const char *wl_status_text(wl_status status);

#define WL_OK 0
#define WL_PENDING 1 // The budget ran out: call again to go on.
#define WL_NONE 2    // There is no such thing, or there are no more.

// Why there is no ladder.
#define WL_NO_LADDER_END_NOT_LISTED 10 // The end is not listed, and the query lacks WL_ANY_END.
#define WL_NO_LADDER_START_ISOLATED 11 // The start has no neighbour that a ladder may use.
#define WL_NO_LADDER_END_ISOLATED 12   // The end has none.
#define WL_NO_LADDER_NOT_CONNECTED 13  // Both have neighbours, but no chain of them joins the two.
#define WL_NO_LADDER_TOO_LONG 14       // An end is two or more letters longer than any listed word.

// Why a move is refused.
#define WL_FAULT_WRONG_LENGTH 30   // The word's length differs, and no step may change that.
#define WL_FAULT_NO_CHANGE 31      // It is the same as the word before.
#define WL_FAULT_MANY_CHANGES 32   // More than one letter is changed, added or removed.
#define WL_FAULT_NOT_A_WORD 33     // It is not listed.
#define WL_FAULT_AVOIDED 34        // The query avoids it.
#define WL_FAULT_NOT_COMMON 35     // Its rank is too low for WL_COMMON_ONLY.
#define WL_FAULT_FINISHED 38       // The game has already reached the end.
#define WL_FAULT_TOO_MANY_MOVES 39 // The game already holds WL_MAX_MOVES.
#define WL_FAULT_RANK_TOO_LOW 40   // Its rank is too low for WL_EVERYDAY_ONLY or WL_NO_SHUNNED.
#define WL_FAULT_TOO_LONG 41       // It is the end of a query that gives WL_NO_LADDER_TOO_LONG.

// Errors in a call.
#define WL_ERR_NULL -1                // A pointer that is required is null.
#define WL_ERR_MISALIGNED -2          // A pointer is not aligned for its type.
#define WL_ERR_UNINITIALISED -3       // A handle was never set up, or is of another type.
#define WL_ERR_ARGUMENT -4            // There is no such flag, key, rank, layout, ID, date or length.
#define WL_ERR_UTF8 -5                // A string is not UTF-8.
#define WL_ERR_BUFFER_TOO_SMALL -6    // A buffer, the scratch or an arena's storage is too small.
#define WL_ERR_BUFFER_CHANGED -7      // A ladder's buffer is not as the last call left it.
#define WL_ERR_NO_SEARCH -8           // No search has begun or finished, or a generator has ended it.
#define WL_ERR_COUNT_OVERFLOW -9      // There are more than UINT64_MAX ladders.
#define WL_ERR_DICTIONARY_CHANGED -21 // A generator or a saved game began with other words.
#define WL_ERR_OTHER -22              // The error has no code of its own.
#define WL_ERR_NO_PUZZLE -27          // The book has no puzzle for the day, or the game has none.
#define WL_ERR_INTERRUPTED -30        // Another job has used the scratch.

// Errors in words.
#define WL_ERR_EMPTY_WORD -10       // A word has no letters.
#define WL_ERR_WRONG_LENGTH -11     // A word has more or fewer letters than the others.
#define WL_ERR_WORD_TOO_LONG -12    // A word has more than WL_MAX_WORD_LEN letters.
#define WL_ERR_TOO_MANY_LETTERS -13 // The words would use more than WL_MAX_LETTERS.
#define WL_ERR_TOO_MANY_WORDS -14   // The arena would hold more than WL_MAX_WORDS.
#define WL_ERR_SEALED -15           // A word was pushed after sealing began.
#define WL_ERR_NOT_EMPTY -29        // An arena's rule was changed after its first word.

// Errors in images and saved records.
#define WL_ERR_NOT_AN_IMAGE -16        // The bytes do not start as an image does.
#define WL_ERR_TRUNCATED_IMAGE -17     // The image is shorter than its header says.
#define WL_ERR_NEWER_IMAGE -18         // It is in a format newer than this library.
#define WL_ERR_DAMAGED_IMAGE -19       // Its bytes are not those that were written.
#define WL_ERR_OTHER_KIND_OF_IMAGE -26 // It is not one that this wl_open_small_ function opens.
#define WL_ERR_NOT_A_RECORD -23        // The bytes are no record of this kind. Erased flash is none.
#define WL_ERR_DAMAGED_RECORD -24      // The record is cut short, or its bytes have changed.
#define WL_ERR_NEWER_RECORD -25        // It is in a format newer than this library.
#define WL_ERR_OTHER_DAY -28           // The saved game is not that of the day that was asked for.

#ifdef __cplusplus
}
#endif

#endif
