//! What players and setters use. Firmware links only the parts that it calls.

mod attempt;
mod book;
mod calendar;
mod check;
mod game_record;
mod generate;
mod play;
mod record;
mod saved_game;
mod shuffle;
mod stats;
mod survey;

pub use self::{
    attempt::Attempt,
    book::Setter,
    calendar::{daily_seed, day_number, seed_for_par},
    check::{Fault, Verdict, is_one_step},
    generate::Generator,
    play::Game,
    saved_game::SavedGame,
    stats::Stats,
    survey::Survey,
};
