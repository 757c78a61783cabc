//! Keeps one record in flash, so that a power cut leaves either the old one or the new.
//!
//! Pages take turns, which also spreads their wear. After the record, each gets a serial number and
//! its complement. A page that is only partly written or erased lacks that pair, and is passed over.

use nrf51_hal::pac::NVMC;

/// The pages that `memory.x` keeps the program out of.
const FIRST_PAGE: u32 = 248 * 1024;
const PAGES: u32 = 8;
const PAGE_BYTES: u32 = 1024;

const RECORD_BYTES: u32 = 512;
pub type Record = [u8; RECORD_BYTES as usize];
pub const ERASED: Record = [0xFF; RECORD_BYTES as usize];

pub struct Flash(pub NVMC);

impl Flash {
    /// The last record that was stored whole, or [`ERASED`].
    pub fn load(&self) -> Record {
        let Some(page) = newest_serial().map(page_of) else { return ERASED };
        core::array::from_fn(|at| read(page + at as u32))
    }

    /// A record that is there already wears no page.
    pub fn store(&mut self, record: &Record) {
        if *record == self.load() {
            return;
        }
        let serial = newest_serial().map_or(0, |newest| newest + 1);
        let page = page_of(serial);
        self.0.config.write(|config| config.wen().een());
        // SAFETY: the program has nothing in this page.
        self.0.erasepage().write(|address| unsafe { address.bits(page) });
        self.wait();

        self.0.config.write(|config| config.wen().wen());
        let words = record.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        for (address, word) in (page..).step_by(4).zip(words.chain([serial, !serial])) {
            // SAFETY: as above.
            unsafe { (address as *mut u32).write_volatile(word) };
            self.wait();
        }
        self.0.config.write(|config| config.wen().ren());
    }

    fn wait(&self) {
        while self.0.ready.read().ready().is_busy() {}
    }
}

fn page_of(serial: u32) -> u32 {
    FIRST_PAGE + serial % PAGES * PAGE_BYTES
}

fn newest_serial() -> Option<u32> {
    let pairs = (0..PAGES).map(|page| read::<[u32; 2]>(page_of(page) + RECORD_BYTES));
    pairs.filter(|&[serial, complement]| serial == !complement).map(|[serial, _]| serial).max()
}

fn read<Integers>(address: u32) -> Integers {
    // SAFETY: callers read aligned integers from within the pages.
    unsafe { (address as *const Integers).read_volatile() }
}
