//! One file for each command.

pub mod book;
pub mod check;
pub mod completions;
pub mod count;
pub mod generate;
pub mod hint;
pub mod man;
pub mod pack;
pub mod play;
pub mod sheet;
pub mod solve;
pub mod stats;
pub mod words;
