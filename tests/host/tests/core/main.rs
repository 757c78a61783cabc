//! The core's quick tests, through its public API alone.

mod arena;
mod formatting;
mod images;
mod longer;
mod misuse;
mod properties;
mod puzzles;
mod search;
mod slices;
mod unverified;
mod work;
