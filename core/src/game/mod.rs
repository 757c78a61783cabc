//! Playing a puzzle: the check of a move, and a whole [`Game`] with its dial, hints and record.

mod fault;

mod check;
mod ladder;
mod saved_game;

mod dial;
mod way;

mod play;

pub use self::{
    check::Verdict,
    fault::Fault,
    play::Game,
    saved_game::{SavedGame, game_record_bytes},
};
