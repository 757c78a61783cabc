// Keeps the latest record in flash, so that a power cut leaves either the old one or the new.
//
// Erasing a page halts the CPU for some 22 ms, so records are appended to a page until it is full,
// and only then is the next one erased. Pages take turns, which spreads their wear.
//
// A page starts with its serial number, and each record with its length. Each of these marks is
// followed by its complement, and is written after what it vouches for. So whatever is only partly
// written or erased has no mark, and is passed over.
#include "board.h"

#define NVMC(offset) REGISTER(0x4001E000 + (offset))

enum { READY = 0x400, CONFIG = 0x504, ERASEPAGE = 0x508 };
enum { READ_ONLY, WRITABLE, ERASABLE };
// The pages that microbit.ld keeps the program out of.
enum { FIRST_PAGE = 248 * 1024, PAGES = 8, PAGE_BYTES = 1024 };
enum { MARK_BYTES = 8, ERASED = 0xFF };

// What the newest page holds. If no page is whole, it is all zeros.
struct log {
    uint32_t next_serial;
    const uint8_t *record;
    size_t record_len;
    // The room after that record.
    uintptr_t room, end;
};

static uintptr_t address_of(uint32_t serial) {
    return FIRST_PAGE + serial % PAGES * PAGE_BYTES;
}

// The bytes of a record with its mark. Flash is written in whole words.
static size_t entry_bytes(size_t record_len) {
    return MARK_BYTES + (record_len + 3) / 4 * 4;
}

static bool has_mark(uintptr_t address) {
    return REGISTER(address) == ~REGISTER(address + 4);
}

static struct log read_log(void) {
    struct log log = {0};

    for (uint32_t page = 0; page < PAGES; page++)
        if (has_mark(address_of(page)) && REGISTER(address_of(page)) >= log.next_serial)
            log.next_serial = REGISTER(address_of(page)) + 1;
    if (log.next_serial == 0)
        return log;

    log.room = address_of(log.next_serial - 1) + MARK_BYTES;
    log.end = address_of(log.next_serial - 1) + PAGE_BYTES;
    while (log.room + MARK_BYTES <= log.end && has_mark(log.room) &&
           REGISTER(log.room) <= log.end - log.room - MARK_BYTES) {
        log.record = (const uint8_t *)(log.room + MARK_BYTES);
        log.record_len = REGISTER(log.room);
        log.room += entry_bytes(log.record_len);
    }
    return log;
}

static bool is_stored(const struct log *log, const uint8_t *record, size_t len) {
    if (len != log->record_len)
        return false;
    for (size_t at = 0; at < len; at++)
        if (record[at] != log->record[at])
            return false;
    return true;
}

// After a power cut, the room can hold part of a record.
static bool has_room(const struct log *log, size_t bytes) {
    if (bytes > log->end - log->room)
        return false;
    for (size_t at = 0; at < bytes; at += 4)
        if (REGISTER(log->room + at) != UINT32_MAX)
            return false;
    return true;
}

static void write_in_mode(uint32_t mode, uintptr_t address, uint32_t word) {
    NVMC(CONFIG) = mode;
    REGISTER(address) = word;
    while (!NVMC(READY)) {
    }
    NVMC(CONFIG) = READ_ONLY;
}

static void write_mark(uintptr_t address, uint32_t number) {
    write_in_mode(WRITABLE, address, number);
    write_in_mode(WRITABLE, address + 4, ~number);
}

static void write_entry(uintptr_t address, const uint8_t *record, size_t len) {
    for (size_t at = 0; at < len; at += 4) {
        uint32_t word = 0;
        for (size_t byte = 0; byte < 4; byte++)
            word |= (uint32_t)(at + byte < len ? record[at + byte] : ERASED) << 8 * byte;
        write_in_mode(WRITABLE, address + MARK_BYTES + at, word);
    }
    write_mark(address, len);
}

const uint8_t *load(size_t *len) {
    const struct log log = read_log();

    *len = log.record_len;
    return log.record;
}

void store(const uint8_t *record, size_t len) {
    const struct log log = read_log();
    const uintptr_t next_page = address_of(log.next_serial);

    if (is_stored(&log, record, len))
        return;
    if (has_room(&log, entry_bytes(len))) {
        write_entry(log.room, record, len);
        return;
    }
    write_in_mode(ERASABLE, (uintptr_t)&NVMC(ERASEPAGE), next_page);
    write_entry(next_page + MARK_BYTES, record, len);
    write_mark(next_page, log.next_serial);
}
