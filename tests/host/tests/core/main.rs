//! The core's quick tests, through its public API alone.

mod arena;
mod formatting;
mod images;
mod properties;
mod puzzles;
mod search;
mod slices;
