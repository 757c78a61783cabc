//! `size_empty` with a daily game for buttons. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;
#[macro_use]
#[path = "../static_words.rs"]
mod static_words;

use core::hint::black_box;

use word_ladder_core::{Error, Game, Rank, WordId};

static_words!("/daily.img");

/// `black_box` stands for the clock, the flash, the buttons and the display.
#[inline(never)]
fn play(game: &mut Game<&mut [u32], 32>) -> Result<(), Error> {
    let (today, flash): (u32, &mut [u8]) = black_box((0, &mut []));
    if game.resume(flash, Some(today)).is_err() {
        game.start_day(today, Rank::Rare)?;
    }
    while !game.is_finished() {
        show(game.shown());
        show(game.puzzle().end());
        black_box((game.position(), game.moves().len(), game.puzzle().steps(), game.hints()));
        match black_box(0) {
            0 => game.move_left(),
            1 => game.move_right(),
            2 => game.turn_up(),
            3 => game.turn_down(),
            4 => _ = black_box(game.confirm()),
            5 => _ = game.undo(),
            _ => while black_box(game.advance_hint(8)).is_pending() {},
        }
        black_box(game.save(flash)?);
    }
    Ok(())
}

fn show(word: WordId) {
    if let Some(letters) = WORDS.letters(word) {
        letters.for_each(|letter| _ = black_box(letter));
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut scratch = [0; WORDS.scratch_len()];
    black_box(play(&mut Game::new(&WORDS, &mut scratch)).is_ok());
    halt::halt()
}
