//! The core's quick tests, through its public API alone.

mod arena;
mod book;
mod formatting;
mod game;
mod game_add_remove;
mod images;
mod longer;
mod mazes;
mod misuse;
mod properties;
mod puzzles;
mod saved;
mod search;
mod slices;
mod swaps;
mod unverified;
mod work;
