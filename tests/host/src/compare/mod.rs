//! Holds each feature of the core against the reference solver, on one [`Case`](crate::case::Case).

mod dictionary;
mod playing;
mod solving;

pub use self::{
    dictionary::{puzzles, survey, words},
    playing::{attempt, whole_ladder},
    solving::{count, hint, links, longer_ladders, shortest_ladders},
};
