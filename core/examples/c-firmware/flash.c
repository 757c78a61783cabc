// Keeps one record in flash, so that a power cut leaves either the old one or the new.
//
// Pages take turns, which also spreads their wear. After the record, each gets a serial number and
// its complement. A page that is only partly written or erased lacks that pair, and is passed over.
#include "board.h"

#define NVMC(offset) REGISTER(0x4001E000 + (offset))

enum { READY = 0x400, CONFIG = 0x504, ERASEPAGE = 0x508 };
enum { READ_ONLY, WRITABLE, ERASABLE };
// The pages that microbit.ld keeps the program out of.
enum { FIRST_PAGE = 248 * 1024, PAGES = 8, PAGE_BYTES = 1024 };

static uintptr_t page_of(uint32_t serial) {
    return FIRST_PAGE + serial % PAGES * PAGE_BYTES;
}

// 0 if no page is whole.
static uint32_t next_serial(void) {
    uint32_t next = 0;

    for (uint32_t page = 0; page < PAGES; page++) {
        const uint32_t serial = REGISTER(page_of(page) + RECORD_BYTES);
        if (serial == ~REGISTER(page_of(page) + RECORD_BYTES + 4) && serial >= next)
            next = serial + 1;
    }
    return next;
}

static void write(uintptr_t address, uint32_t word) {
    REGISTER(address) = word;
    while (!NVMC(READY)) {
    }
}

const uint8_t *load(void) {
    return (const uint8_t *)page_of(next_serial() - 1);
}

void store(const uint32_t record[RECORD_BYTES / 4]) {
    const uint32_t serial = next_serial();
    const uintptr_t page = page_of(serial), last = page_of(serial - 1);
    bool is_new = false;

    for (size_t at = 0; at < RECORD_BYTES; at += 4)
        is_new |= REGISTER(last + at) != record[at / 4];
    if (!is_new)
        return;
    NVMC(CONFIG) = ERASABLE;
    write((uintptr_t)&NVMC(ERASEPAGE), page);
    NVMC(CONFIG) = WRITABLE;
    for (size_t at = 0; at < RECORD_BYTES; at += 4)
        write(page + at, record[at / 4]);
    write(page + RECORD_BYTES, serial);
    write(page + RECORD_BYTES + 4, ~serial);
    NVMC(CONFIG) = READ_ONLY;
}
