//! `size_empty` with a query by text on a `static` dictionary. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;
#[macro_use]
#[path = "../static_words.rs"]
mod static_words;

use core::hint::black_box;

use word_ladder_core::{Error, Query, Search, WordId};

static_words!("/four-letters.img");

/// `black_box` stands for the keyboard and the display.
fn spell_every_ladder() -> Result<(), Error> {
    let mut search = Search::new([0; WORDS.scratch_len()]);
    let mut solution = search.solve(&WORDS, &Query::new(black_box(""), black_box("")))?;
    let mut buffer = [WordId::default(); 32];
    while let Some(ladder) = solution.next_ladder(&mut buffer)? {
        solution.words(ladder).for_each(|word| _ = black_box(&*word));
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let _ = black_box(spell_every_ladder());
    halt::halt()
}
