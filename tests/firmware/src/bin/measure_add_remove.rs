//! Prints the instructions of queries where a step may also add or remove a letter: those of a book
//! of par 5, on the built-in words of up to four letters, guided.

#![no_std]
#![no_main]

#[path = "../query.rs"]
mod query;
#[macro_use]
#[path = "../static_words.rs"]
mod static_words;

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{Search, WordId};
use word_ladder_firmware_tests::{meter, workload::new_search};

static_words!("/add-remove.img");
static SEARCH: ConstStaticCell<Search<[u32; WORDS.scratch_len()]>> =
    ConstStaticCell::new(new_search());

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::start_timer();
    let search = SEARCH.take();
    for puzzle in WORDS.book_days().map(|day| unwrap!(WORDS.puzzle_of(day))) {
        let [start, end] = [puzzle.start(), puzzle.end()].map(|id| unwrap!(WORDS.word(id)));
        let mut buffer = [WordId::default(); 6];
        let (instructions, ladders) =
            meter::instructions(|| query::query(&WORDS, &[&start, &end], search, &mut buffer));
        defmt::assert!(unwrap!(ladders) > 0 && buffer[5] == puzzle.end());
        defmt::println!("query {=u32}", instructions);
    }
    semihosting::process::exit(0)
}
