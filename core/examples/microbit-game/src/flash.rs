//! Keeps the latest record in flash, so that a power cut leaves either the old one or the new.
//!
//! Erasing a page halts the CPU for some 22 ms, so records are appended to a page until it is full,
//! and only then is the next one erased. Pages take turns, which spreads their wear.
//!
//! A page starts with its serial number, and each record with its length. Each of these *marks* is
//! followed by its complement, and is written after what it vouches for. So whatever is only partly
//! written or erased has no mark, and is passed over.

use nrf51_hal::pac::NVMC;

/// The pages that `memory.x` keeps the program out of.
const FIRST_PAGE: usize = 248 * 1024;
const PAGES: usize = 8;
const PAGE_BYTES: usize = 1024;

const MARK_BYTES: usize = 8;
const ERASED: u8 = 0xFF;

/// The longest record that fits in a page.
pub const MAX_RECORD_BYTES: usize = PAGE_BYTES - 2 * MARK_BYTES;

pub struct Flash(pub NVMC);

impl Flash {
    /// The last record that was stored whole, which is empty if there is none.
    pub fn load(&self) -> &[u8] {
        self.newest_serial().map_or(&[], |serial| self.read_page(serial).0)
    }

    /// Stores a record of up to [`MAX_RECORD_BYTES`], unless it is there already.
    pub fn store(&mut self, record: &[u8]) {
        if record == self.load() {
            return;
        }
        let newest = self.newest_serial();
        let room = newest.map_or(&[][..], |serial| self.read_page(serial).1);
        // After a power cut, the room can hold part of a record.
        if let Some(entry) = room.get(..entry_bytes(record.len()))
            && entry.iter().all(|&byte| byte == ERASED)
        {
            return self.write_entry(entry.as_ptr().addr(), record);
        }
        let serial = newest.map_or(0, |serial| serial + 1);
        self.erase(address_of(serial));
        self.write_entry(address_of(serial) + MARK_BYTES, record);
        self.write_mark(address_of(serial), serial);
    }

    fn newest_serial(&self) -> Option<usize> {
        (0..PAGES).filter_map(|page| mark_in(self.page(page))).max()
    }

    /// A page's last whole record, and the room after it.
    fn read_page(&self, serial: usize) -> (&[u8], &[u8]) {
        let (mut record, mut rest) = (&[][..], &self.page(serial)[MARK_BYTES..]);
        while let Some(len) = mark_in(rest)
            && len <= rest.len() - MARK_BYTES
        {
            record = &rest[MARK_BYTES..][..len];
            rest = &rest[entry_bytes(len)..];
        }
        (record, rest)
    }

    fn page(&self, serial: usize) -> &[u8] {
        // SAFETY: the page is mapped, and only methods that take `&mut self` change it.
        unsafe { core::slice::from_raw_parts(address_of(serial) as *const u8, PAGE_BYTES) }
    }

    fn write_entry(&mut self, address: usize, record: &[u8]) {
        for (index, bytes) in record.chunks(4).enumerate() {
            let mut word = [ERASED; 4];
            word[..bytes.len()].copy_from_slice(bytes);
            self.write(address + MARK_BYTES + 4 * index, u32::from_le_bytes(word));
        }
        self.write_mark(address, record.len());
    }

    fn write_mark(&mut self, address: usize, number: usize) {
        self.write(address, number as u32);
        self.write(address + 4, !number as u32);
    }

    fn write(&mut self, address: usize, word: u32) {
        self.0.config.write(|config| config.wen().wen());
        // SAFETY: the address is in one of the pages, where the program has nothing.
        unsafe { (address as *mut u32).write_volatile(word) };
        self.finish();
    }

    fn erase(&mut self, page: usize) {
        self.0.config.write(|config| config.wen().een());
        // SAFETY: the program has nothing in this page.
        self.0.erasepage().write(|address| unsafe { address.bits(page as u32) });
        self.finish();
    }

    fn finish(&mut self) {
        while self.0.ready.read().ready().is_busy() {}
        self.0.config.write(|config| config.wen().ren());
        // The compiler cannot see that the flash has changed, so it must not reuse what it read before.
        cortex_m::asm::dsb();
    }
}

fn address_of(serial: usize) -> usize {
    FIRST_PAGE + serial % PAGES * PAGE_BYTES
}

/// The bytes of a record with its mark. Flash is written in whole words.
fn entry_bytes(record_len: usize) -> usize {
    MARK_BYTES + record_len.next_multiple_of(4)
}

/// The number in the mark that `bytes` start with, if that is whole.
fn mark_in(bytes: &[u8]) -> Option<usize> {
    let [number, complement] = bytes.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
    (number == !complement).then_some(number as usize)
}
