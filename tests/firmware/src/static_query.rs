//! A query by text on the program's `static` dictionary, which spells its ladders.

use core::hint::black_box;

use word_ladder_core::{Error, Query, Search, WordId};

use crate::WORDS;

/// `black_box` stands for the keyboard and the display.
fn spell_every_ladder() -> Result<(), Error> {
    let mut search = Search::new([0; WORDS.scratch_len()]);
    let mut solution = search.solve(&WORDS, &Query::new(black_box(""), black_box("")))?;
    let mut buffer = [WordId::default(); 32];
    while let Some(ladder) = solution.next_ladder(&mut buffer)? {
        for letters in ladder.iter().filter_map(|&id| solution.letters(id)) {
            letters.for_each(|letter| _ = black_box(letter));
        }
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let _ = black_box(spell_every_ladder());
    crate::halt::halt()
}
