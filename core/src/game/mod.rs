//! What players and setters use. Firmware links only the parts that it calls.

mod attempt;
mod calendar;
mod check;
mod generate;
mod record;
mod saved_game;
mod shuffle;
mod stats;
mod survey;

pub use self::{
    attempt::Attempt,
    calendar::{daily_seed, day_number, seed_for_par},
    check::{Fault, Verdict},
    generate::Generator,
    saved_game::SavedGame,
    stats::Stats,
    survey::Survey,
};
