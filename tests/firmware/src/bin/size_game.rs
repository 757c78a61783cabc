//! `size_empty` with a game added. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;

use core::hint::black_box;

use word_ladder_core::{Dictionary, Error, Game, Generator, Rank};

/// Verifies an image, sets puzzles, checks typed moves and gives hints. `black_box` stands for the
/// display and the keyboard.
fn play(image: &[u8], scratch: &mut [u32]) -> Result<(), Error> {
    let dictionary = Dictionary::open_verified(image)?;
    let mut game = Game::<_, 32>::new(&dictionary, scratch);
    let mut generator = Generator::new(black_box(5), black_box(0));
    while let Some(puzzle) = generator.next_puzzle(game.search(), &dictionary)? {
        game.start(puzzle, Rank::Rare)?;
        black_box([puzzle.start(), puzzle.end()].map(|id| dictionary.word(id)));
        while !game.is_finished() {
            match black_box(None) {
                Some(typed) => _ = black_box(game.play(typed)),
                None => _ = black_box(game.hint().and_then(|id| dictionary.word(id))),
            }
        }
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some((image, scratch)) = black_box(None) {
        let _ = black_box(play(image, scratch));
    }
    halt::halt()
}
