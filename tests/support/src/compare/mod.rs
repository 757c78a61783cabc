//! Holds each feature of the core against the reference solver, on one [`Case`](crate::case::Case).

mod dictionary;
mod game;
mod playing;
mod setting;
mod solving;

pub use self::{
    dictionary::{survey, words},
    game::{Action, game},
    playing::{single_moves, whole_ladder},
    setting::{Fixed, Setting, book, puzzles},
    solving::{count, hint, links, longer_ladders, rungs, shortest_ladders},
};
