//! `size_empty` with a game added. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;

use core::hint::black_box;

use word_ladder_core::{Attempt, Dictionary, Error, Generator, Search};

/// Verifies an image, sets puzzles, checks moves and gives hints. `black_box` stands for the
/// display and the keyboard.
fn play(image: &[u8], search: &mut Search<&mut [u32]>) -> Result<(), Error> {
    let dictionary = Dictionary::open_verified(image)?;
    let mut generator = Generator::new(black_box(5), black_box(0));
    while let Some(puzzle) = generator.next_puzzle(search, &dictionary)? {
        let (query, mut attempt) = (puzzle.query(), Attempt::<32>::new());
        black_box([puzzle.start(), puzzle.end()].map(|id| dictionary.word(id)));
        while !attempt.is_finished(&dictionary, &query) {
            if let Some(typed) = black_box(None) {
                let _ = black_box(attempt.play(&dictionary, &query, typed));
            } else {
                let remaining = attempt.remaining(&query).prefer_common(true);
                let hint = search.solve(&dictionary, &remaining)?.hint();
                black_box(hint.and_then(|id| dictionary.word(id)));
            }
        }
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some((image, search)) = black_box(None) {
        let _ = black_box(play(image, search));
    }
    halt::halt()
}
