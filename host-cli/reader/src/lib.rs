//! Reads word lists, puzzles, answers and clues as people have them, for the `word-ladder` command.
//!
//! A file is read in three stages:
//!
//! 1. `text` turns its bytes into text. A workbook becomes the text of a CSV file.
//! 2. `table` splits text into rows below a header. `record` names the values of a row, or of a
//!    JSON object, so that both look alike.
//! 3. `list`, `puzzles`, `answers` and `clues` each take what they need from those rows.
//!
//! Nothing here prints. Warnings and errors are returned, and the caller adds the file's name.

mod answers;
mod clues;
mod graded;
mod hunspell;
mod json;
mod ladder;
mod lines;
mod list;
mod message;
mod options;
mod puzzles;
mod record;
mod table;
mod text;
mod word;
mod workbook;

pub use answers::{Answer, read_answers};
pub use clues::read_clues;
pub use encoding_rs::Encoding;
pub use ladder::{fill_in, written_ladder};
pub use list::{Case, Word, read_list, read_typed};
pub use message::{Warnings, escape, is_unprintable};
pub use options::{Column, FileKind, Options, parse_encoding};
pub use puzzles::{Puzzle, read_puzzles};
pub use record::{Field, Record};
pub use text::{check_size, decode, read_bytes};
pub use word::{NotAWord, fold_accents, normalise, runs_of_letters};
