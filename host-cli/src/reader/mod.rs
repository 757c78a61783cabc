//! Reads word lists as people have them, by the rules in `docs/word-lists.md`.
//!
//! Data flows one way: bytes → [`decode`] → [`lines`] → entries ([`json`], or [`layout`] and then
//! [`text`]) → [`mod@normalise`] → the caller's callback. Memory does not grow with the list.
//!
//! Nothing here prints or names the rest of the crate, so the fuzz target can include this folder.

mod cell;
mod columns;
mod decode;
mod entries;
mod error;
mod fields;
mod header;
mod json;
mod layout;
pub mod limits;
mod lines;
mod normalise;
mod options;
mod pairs;
#[cfg(test)]
mod tests;
mod text;
mod warning;

use std::io::Read;

use entries::Entries;
pub use entries::Word;
pub use error::{Error, Fault, escape};
use lines::Lines;
pub use normalise::normalise;
pub use options::{Column, FileKind, Options, parse_encoding};
pub use pairs::{Pair, read_pairs};
pub use warning::Warning;

/// Hands each word of a list to `on_word`, in the list's order, repeats included.
pub fn read_list(
    input: impl Read,
    options: &Options,
    mut on_word: impl FnMut(Word<'_>),
) -> Result<Vec<Warning>, Error> {
    let mut lines = Lines::open(input, options)?;
    let mut entries = Entries::new(&mut on_word);
    let mut warnings = Vec::new();
    let sample = lines.sample()?;
    match sample.first() {
        None => return Err(Fault::Empty.into()),
        Some(first) if first.text.trim_start().starts_with(['[', '{']) => {
            json::read(&mut lines, options, &mut entries, &mut warnings)?;
        }
        Some(_) => {
            let layout = layout::detect(&sample, options, &mut warnings)?;
            text::read(&mut lines, &layout, &mut entries, &mut warnings)?;
        }
    }
    let skipped = entries.finish()?;
    Ok(lines.warning().into_iter().chain(warnings).chain(skipped).collect())
}

/// Reads a list typed on the command line, which has no title, header or columns.
pub fn read_typed(list: &str, mut on_word: impl FnMut(Word<'_>)) -> Result<Vec<Warning>, Error> {
    let list = list.trim();
    if list.starts_with('[') && list.contains('"') {
        return read_list(list.as_bytes(), &Options::default(), on_word);
    }
    // A shell strips the quotes from a pasted array and leaves the brackets.
    let bare = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let mut entries = Entries::new(&mut on_word);
    for entry in fields::tokens(bare.unwrap_or(list)) {
        entries.add(entry, 1);
    }
    Ok(entries.finish()?.into_iter().collect())
}
