// The drivers for a micro:bit v1 (an nRF51822). To port the game, replace board.c and flash.c.
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

// One button, one that is held while the other is pressed, or a line that was typed. No byte has
// these values.
enum input { PRESS_A = 256, PRESS_B, A_THEN_B, B_THEN_A, WORD, HINT, UNDO, DAY };

// board.c
void start_board(void);
void send(char byte);
// Sleeps until a byte comes, or the buttons are pressed and let go.
int wait_for_event(void);
__attribute__((noreturn)) void restart(void);

// flash.c
enum { MAX_RECORD_BYTES = 1008 };
// Gives the last record that was stored whole. If there is none, `*len` is 0.
const uint8_t *load(size_t *len);
// Stores a record of up to MAX_RECORD_BYTES, unless it is there already.
void store(const uint8_t *record, size_t len);

// terminal.c
extern const char help[];
void print(const char *text);
void print_number(const char *label, uint32_t number);
// With brackets round one letter, or after the last.
void print_dial(const char *word, uint32_t position);
// A WORD is in `*word`, and a DAY, from 1, in `*day`.
enum input read_input(const char **word, uint32_t *day);

#endif
