//! `size_empty` with one query added. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../query.rs"]
mod query;

use core::hint::black_box;

use cortex_m as _;
use word_ladder_core::Search;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut search = Search::new(black_box::<&mut [u32]>(&mut []));
    let _ = black_box(query::query(&[], ["", ""], &mut search, black_box(&mut [])));
    halt()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
