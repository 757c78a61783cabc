//! A daily word ladder on the BBC micro:bit, for its buttons and its serial port. `./play` runs it.

#![no_std]
#![no_main]

mod board;
mod flash;
mod terminal;

use board::{Board, Press};
use terminal::{HELP, Input, say};
use word_ladder_core::{Dictionary, Error, Game, Rank};

static WORDS: Dictionary = match Dictionary::open(include_bytes!(env!("WORDS_IMAGE"))) {
    Ok(dictionary) => dictionary,
    Err(_) => panic!("WORDS_IMAGE is not a whole image"),
};

type Daily<'a> = Game<'static, &'a mut [u32], 50>;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut scratch = [0; WORDS.scratch_len()];
    let (board, game) = (&mut Board::take(), &mut Daily::new(&WORDS, &mut scratch));
    say!(board, "{HELP}");
    if let Err(error) = game.resume(board.flash.load(), None) {
        if error != Error::NotARecord {
            say!(board, "The last game is lost: {error}.");
        }
        start_next(game);
    }
    loop {
        if game.has_puzzle() {
            save(board, game);
            show(board, game);
        } else {
            write!(board, "No puzzle: pack the words with a book> ");
        }
        let mut played = Ok(());
        match terminal::read(board) {
            Input::Press(Press::A) => game.move_right(),
            Input::Press(Press::B) => game.turn_up(),
            Input::Press(Press::AThenB) if game.is_finished() => start_next(game),
            Input::Press(Press::AThenB) if game.shown() != game.current() => {
                played = game.confirm()
            }
            Input::Press(Press::AThenB) | Input::Undo => _ = game.undo(),
            // It turns the dial. Between slices, firmware would feed its watchdog.
            Input::Press(Press::BThenA) | Input::Hint => {
                while game.advance_hint(32).is_pending() {}
            }
            Input::Word(word) => played = game.play(&word),
            Input::Day(day) => {
                let day = WORDS.book_days().start.saturating_add(day - 1);
                game.start_day(day, Rank::Rare).unwrap_or_else(|error| say!(board, "No: {error}."));
            }
        }
        played.unwrap_or_else(|fault| say!(board, "No: {fault}."));
    }
}

/// Starts the next day that has a puzzle. After the book's last day, that is its first again.
fn start_next(game: &mut Daily) {
    let days = WORDS.book_days();
    let next = game.day().map_or(days.start, |day| day + 1);
    for day in (next..days.end).chain(days.start..next) {
        if game.start_day(day, Rank::Rare).is_ok() {
            return;
        }
    }
}

fn save(board: &mut Board, game: &Daily) {
    match game.save(&mut [0; flash::MAX_RECORD_BYTES]) {
        Ok(record) => board.flash.store(record),
        Err(error) => say!(board, "Not saved: {error}."),
    }
}

fn show(board: &mut Board, game: &Daily) {
    // The board has no calendar, so the player counts the book's days, from 1.
    let day = game.day().map_or(0, |day| day - WORDS.book_days().start + 1);
    let (par, steps, hints) = (game.puzzle().steps(), game.moves().len(), game.hints());
    let spell = |id| WORDS.word(id).unwrap_or_default();
    if game.is_finished() {
        say!(board, "Solved!");
    }
    write!(board, "Day {day}, par {par}, steps {steps}, hints {hints}: ");
    terminal::write_dial(board, &spell(game.shown()), game.position());
    write!(board, " to {}> ", spell(game.puzzle().end()));
}
