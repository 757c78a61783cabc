//! Reads word lists, puzzles and answers as people have them, for the `word-ladder` command.
//!
//! A file becomes text, its kind is decided once, and the module for that kind finds the entries.
//! Nothing here prints: warnings and errors are returned, and the caller adds the file's name.

mod code;
mod decode;
mod entries;
mod hunspell;
mod json;
mod lines;
mod message;
mod options;
mod records;
mod shape;
mod table;
mod word;

use std::io::Read;

use anyhow::Result;
pub use decode::{check_size, read_bytes, read_lines};
pub use encoding_rs::Encoding;
use entries::Entries;
pub use entries::Word;
pub use message::{Warning, escape, is_unprintable};
pub use options::{Column, FileKind, Options, parse_encoding};
pub use records::answers::read_answers;
pub use records::clues::read_clues;
pub use records::pairs::{Pair, read_pairs};
pub use records::verdicts::add_verdicts;
pub use records::{Field, Record};
pub use word::{NotAWord, fold_accents, normalise, runs_of_letters};

/// Hands each word of a list to `on_word`, in the list's order, repeats included.
pub fn read_list(
    input: impl Read,
    options: &Options,
    mut on_word: impl FnMut(Word<'_>),
) -> Result<Vec<Warning>> {
    let mut entries = Entries::new(options, &mut on_word);
    let (text, guess) = decode::read_text(input, options)?;
    entries.warnings.extend(guess);
    if lines::data(&text).next().is_none() {
        return Ok(entries.warnings);
    } else if is_json(&text) {
        json::read(&text, options, &mut entries)?;
    } else if hunspell::fits(&text, options) {
        hunspell::read(&text, options, &mut entries)?;
    } else if code::holds_list(&text) {
        code::read(&text, &mut entries)?;
    } else {
        table::read(text, options, &mut entries)?;
    }
    entries.finish("if the words are in one column, name it with --column")
}

/// Reads a list typed or pasted on the command line, which has no title, header or columns.
pub fn read_typed(
    list: &str,
    options: &Options,
    mut on_word: impl FnMut(Word<'_>),
) -> Result<Vec<Warning>> {
    let mut entries = Entries::new(options, &mut on_word);
    if is_json(list) && list.contains('"') {
        json::read(list, &Options::default(), &mut entries)?;
    } else if code::holds_list(list) {
        code::read(list, &mut entries)?;
    } else {
        // A shell strips the quotes from a pasted array and leaves the brackets.
        let bare = list.trim_end_matches([' ', ';']).strip_suffix([']', '}']);
        let bare = bare.and_then(|rest| rest.split_once(['[', '{']));
        let bare = bare.filter(|(name, _)| name.trim().is_empty() || name.contains('='));
        let list = bare.map_or(list, |(_, words)| words);
        code::warn_if_code(list, &mut entries);
        lines::tokens(list).try_for_each(|entry| entries.add(entry, 1))?;
    }
    entries.finish("give words with commas or spaces between them")
}

/// Text that opens with a bracket is JSON, valid or not, unless it is another language's array.
fn is_json(text: &str) -> bool {
    lines::data(text).next().is_some_and(|first| first.text.starts_with(['[', '{']))
        && (json::is_valid(text) || !code::is_bare_list(text))
}
