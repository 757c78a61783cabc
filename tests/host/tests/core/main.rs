//! The core's quick tests, through its public API alone.

mod add_remove;
mod arena;
mod book;
mod formatting;
mod game;
mod image_books;
mod images;
mod longer;
mod mazes;
mod misuse;
mod one_call;
mod properties;
mod puzzles;
mod saved;
mod search;
mod slices;
mod swaps;
mod unverified;
