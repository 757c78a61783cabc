// What the player types or presses, and text over the serial port.
#include "board.h"

enum { LINE_BYTES = 16, ESCAPE = 0x1B, DELETE = 0x7F };

const char help[] =
    "Type a word that is one step on, or /hint, /undo, /day N or /quit.\n"
    "Button A picks a letter, and B turns it. Hold B and press A for a hint.\n"
    "Hold A and press B to play the word, to undo if it is not turned, or for the next day.\n";

void print(const char *text) {
    for (; *text; text++) {
        if (*text == '\n')
            send('\r');
        send(*text);
    }
}

void print_number(const char *label, uint32_t number) {
    char digits[sizeof "4294967295"] = {0};
    char *first = &digits[sizeof digits - 1];

    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    print(label);
    print(first);
}

// Sends up to `count` letters of UTF-8, and gives the rest.
static const char *send_letters(const char *text, uint32_t count) {
    while (*text && ((*text & 0xC0) == 0x80 || count-- > 0))
        send(*text++);
    return text;
}

void print_dial(const char *word, uint32_t position) {
    word = send_letters(word, position);
    send('[');
    word = send_letters(word, 1);
    send(']');
    print(word);
}

// Arrow keys and the like must type no letters.
static void skip_escape_sequence(void) {
    const int kind = wait_for_event();

    while ((kind == '[' || kind == 'O') && wait_for_event() < '@') {
    }
}

// Waits for a line that is not empty, so CR, LF and both together all end one, or for a button.
// The line is ASCII, in lower case as the dictionary is.
static enum input read_line(char line[LINE_BYTES + 1]) {
    for (size_t len = 0;;) {
        const int event = wait_for_event();

        line[len] = '\0';
        if (event >= PRESS_A)
            return (enum input)event;
        if ((event == '\r' || event == '\n') && len > 0)
            return WORD;
        if (event == ESCAPE) {
            skip_escape_sequence();
        } else if ((event == '\b' || event == DELETE) && len > 0) {
            len--;
            print("\b \b");
        } else if (event >= ' ' && event <= '~' && len < LINE_BYTES) {
            line[len++] = (char)(event >= 'A' && event <= 'Z' ? event - 'A' + 'a' : event);
            send((char)event);
        }
    }
}

// What follows `start` in `line`, or null.
static const char *after(const char *line, const char *start) {
    while (*start)
        if (*line++ != *start++)
            return NULL;
    return line;
}

static bool is(const char *line, const char *command) {
    return after(line, command) && after(command, line);
}

// 0 unless the text is a number of up to nine digits.
static uint32_t number_in(const char *text) {
    uint32_t number = 0;

    for (; text && *text; text++) {
        if (*text < '0' || *text > '9' || number > 99999999)
            return 0;
        number = 10 * number + (uint32_t)(*text - '0');
    }
    return number;
}

enum input read_input(const char **word, uint32_t *day) {
    static char line[LINE_BYTES + 1];

    for (*word = line;; print("> ")) {
        const enum input input = read_line(line);

        print("\n");
        if (input != WORD || *line != '/')
            return input;
        if ((*day = number_in(after(line, "/day "))) > 0)
            return DAY;
        if (is(line, "/hint"))
            return HINT;
        if (is(line, "/undo"))
            return UNDO;
        if (is(line, "/quit"))
            restart();
        print(help);
    }
}
