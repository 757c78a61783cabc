//! A word ladder game on the BBC micro:bit's serial port, at 115,200 baud. `./play` runs it in QEMU.

#![no_std]
#![no_main]

mod board;
mod flash;
mod game;
mod slices;
mod terminal;

use word_ladder_core::{Dictionary, Error, Verifier};

use crate::{board::Board, game::Game, slices::in_slices, terminal::say};

const PAR: u32 = 5;

static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.img"));
const SCRATCH_LEN: usize = match Dictionary::open(IMAGE) {
    Ok(dictionary) => dictionary.scratch_len(),
    Err(_) => panic!("words.img is not a whole image"),
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = &mut Board::take().expect("this is the only call");
    match play_every_puzzle(board) {
        Ok(()) => say!(board, "There are no more puzzles of par {PAR}."),
        Err(error) => say!(board, "Error: {error}."),
    }
    say!(board, "Press a key to restart.");
    board.receive();
    board::reset()
}

fn play_every_puzzle(board: &mut Board) -> Result<(), Error> {
    let mut verifier = Verifier::new(IMAGE);
    let dictionary = in_slices(board, |budget| verifier.advance(budget))?;
    say!(board, "Word ladder, with {} words.\r\n{}", dictionary.len(), game::HELP);
    Game::new(board, &dictionary).run()
}

#[panic_handler]
fn restart(_: &core::panic::PanicInfo) -> ! {
    board::reset()
}
