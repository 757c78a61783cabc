//! Reads word lists. The kind of a file is decided once, and the module for it finds the entries.

mod code;
mod columns;
mod entries;
mod nested;
mod rows;

use anyhow::{Result, ensure};
pub use entries::{Case, Entries, Word};

use crate::message::Warnings;
use crate::options::Options;
use crate::text::Text;
use crate::{hunspell, json, lines};

const EMPTY: &str =
    "it is empty, or holds only comments and skipped lines; give a list with words in it";
const LIKE_CODE: &str = "it looks like source code or markup with no plain list of quoted words in brackets, so keywords may be read as words; give the words alone";

/// Hands each word of a list to `on_word`, in the list's order, repeats included.
pub fn read_list(
    bytes: &[u8],
    options: &Options,
    warnings: &mut Warnings,
    on_word: &mut dyn FnMut(Word<'_>),
) -> Result<()> {
    let mut entries = Entries::new(options, warnings, on_word);
    if options.affixes.is_some() {
        hunspell::read(bytes, options, &mut entries)?;
        return entries.finish("give a dictionary with stems in it");
    }
    let text = Text::new(bytes, options, entries.warnings)?;
    let content = &*text.content;
    ensure!(options.may_be_empty || lines::data(content).next().is_some(), EMPTY);
    entries.gather(content, |entries| {
        if is_json(content) {
            nested::read(content, options.column.as_ref(), entries)
        } else if hunspell::fits(content, options) {
            hunspell::read(content.as_bytes(), options, entries)
        } else if let Some(lists) = code::lists_in(content) {
            code::read(content, &lists, entries)
        } else {
            let mut lines = lines::data(content).map(|line| line.text).peekable();
            if lines.peek().is_some_and(|first| first.ends_with(['{', '['])) || code::is_code(lines)
            {
                entries.warnings.add(LIKE_CODE);
            }
            rows::read(&text, options, entries)
        }
    })?;
    entries.finish("if the words are in one column, name it with --column")
}

/// Reads a list that was typed or pasted on the command line, which has no title, header or columns.
pub fn read_typed(
    list: &str,
    options: &Options,
    warnings: &mut Warnings,
    on_word: &mut dyn FnMut(Word<'_>),
) -> Result<()> {
    let mut entries = Entries::new(options, warnings, on_word);
    entries.gather(list, |entries| {
        if is_json(list) && list.contains('"') {
            nested::read(list, None, entries)
        } else if let Some(lists) = code::lists_in(list) {
            code::read(list, &lists, entries)
        } else {
            let words = within_brackets(list).unwrap_or(list);
            lines::tokens(words).try_for_each(|entry| entries.add(entry, 1))
        }
    })?;
    entries.finish("give words with commas or spaces between them")
}

/// A shell strips the quotes from a pasted array, and leaves `[hot,dot]` or `list = [hot,dot];`.
fn within_brackets(list: &str) -> Option<&str> {
    let opened = list.trim_end_matches([' ', ';']).strip_suffix([']', '}'])?;
    let (name, words) = opened.split_once(['[', '{'])?;
    (name.trim().is_empty() || name.contains('=')).then_some(words)
}

/// Text that opens with a bracket is JSON, valid or not, unless it is another language's array.
fn is_json(text: &str) -> bool {
    let is_valid = || json::values(&json::without_comments(text)).all(|value| value.is_ok());
    json::opens(text) && (is_valid() || !code::is_bare_list(text))
}
