// The clock, the serial port at 115,200 baud, the buttons and an LED.
#include "board.h"

#define CLOCK(offset) REGISTER(0x40000000 + (offset))
#define UART(offset) REGISTER(0x40002000 + (offset))
#define TIMER(offset) REGISTER(0x40008000 + (offset))
#define GPIO(offset) REGISTER(0x50000000 + (offset))
#define PIN_CNF(pin) GPIO(0x700 + 4 * (pin))
#define NVIC_ENABLE REGISTER(0xE000E100)
#define NVIC_UNPEND REGISTER(0xE000E280)
#define AIRCR REGISTER(0xE000ED0C)

enum { HFCLKSTART = 0x000, HFCLKSTARTED = 0x100 };
enum { STARTRX = 0x000, STARTTX = 0x008, RXDRDY = 0x108, TXDRDY = 0x11C, INTENSET = 0x304 };
enum { ENABLE = 0x500, PSELTXD = 0x50C, PSELRXD = 0x514, RXD = 0x518, TXD = 0x51C, BAUD = 0x524 };
enum { START = 0x000, COMPARE0 = 0x140, SHORTS = 0x200, PRESCALER = 0x510, CC0 = 0x540 };
enum { OUTSET = 0x508, OUTCLR = 0x50C, IN = 0x510, AS_INPUT = 0, AS_OUTPUT = 3, PULLED_UP = 12 };
enum { LED_COLUMN = 4, LED_ROW = 13, BUTTON_A = 17, TX_PIN = 24, RX_PIN = 25, BUTTON_B = 26 };
enum { UART_AND_TIMER = 1 << 2 | 1 << 8 };

void start_board(void) {
    // Without the 16 MHz crystal, the baud rate drifts.
    CLOCK(HFCLKSTART) = 1;
    while (!CLOCK(HFCLKSTARTED)) {
    }
    GPIO(OUTSET) = 1 << TX_PIN;
    PIN_CNF(TX_PIN) = AS_OUTPUT;
    PIN_CNF(RX_PIN) = AS_INPUT;
    PIN_CNF(LED_COLUMN) = AS_OUTPUT;
    PIN_CNF(LED_ROW) = AS_OUTPUT;
    PIN_CNF(BUTTON_A) = PULLED_UP;
    PIN_CNF(BUTTON_B) = PULLED_UP;

    UART(PSELTXD) = TX_PIN;
    UART(PSELRXD) = RX_PIN;
    UART(BAUD) = 0x01D7E000;
    UART(ENABLE) = 4;
    UART(INTENSET) = 1 << 2;
    UART(STARTTX) = 1;
    UART(STARTRX) = 1;

    // Every 20 ms, which is longer than a button bounces.
    TIMER(PRESCALER) = 4;
    TIMER(CC0) = 20000;
    TIMER(SHORTS) = 1;
    TIMER(INTENSET) = 1 << 16;
    TIMER(START) = 1;

    // A masked interrupt still ends `wfi`, so the game can sleep without a handler.
    __asm__ volatile("cpsid i");
    NVIC_ENABLE = UART_AND_TIMER;
}

void send(char byte) {
    UART(TXD) = (uint8_t)byte;
    while (!UART(TXDRDY)) {
    }
    UART(TXDRDY) = 0;
}

// Gives 0 until both are up again. An LED is lit while just one is down.
static int scan_buttons(void) {
    static int press;
    const bool a = !(GPIO(IN) >> BUTTON_A & 1), b = !(GPIO(IN) >> BUTTON_B & 1);
    const int so_far = press;

    GPIO(a != b ? OUTSET : OUTCLR) = 1 << LED_ROW;
    if (!a && !b) {
        press = 0;
        return so_far;
    }
    if (!press)
        press = a ? PRESS_A : PRESS_B;
    if (press == PRESS_A && b)
        press = A_THEN_B;
    if (press == PRESS_B && a)
        press = B_THEN_A;
    return 0;
}

int wait_for_event(void) {
    while (!UART(RXDRDY)) {
        if (TIMER(COMPARE0)) {
            const int press = scan_buttons();
            TIMER(COMPARE0) = 0;
            if (press)
                return press;
        }
        __asm__ volatile("wfi");
        NVIC_UNPEND = UART_AND_TIMER;
    }
    UART(RXDRDY) = 0;
    return (uint8_t)UART(RXD);
}

void restart(void) {
    for (;;)
        AIRCR = 0x05FA0004;
}
