//! Why a file is refused. The caller adds the file's name.

use std::{fmt, io};

use super::Column;
use super::limits::*;
use super::normalise::NotAWord;

#[derive(Debug)]
pub struct Error {
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is empty, or holds only comments and skipped lines; give a list with words in it")]
    Empty,
    #[error("no entry is a word ({0}); if the words are in one column, name it with --column")]
    NoWords(String),
    #[error(
        "this is binary data, not text (it holds NUL or control bytes); save the list as plain text or CSV, or if it is UTF-16 pass --encoding utf-16le"
    )]
    Binary,
    #[error(
        "UTF-8 is mixed with another encoding; save the file in one, or name it with --encoding"
    )]
    MixedEncodings,
    #[error("it is larger than the limit of {} GiB; split it into smaller files", MAX_FILE_BYTES >> 30)]
    TooLarge,
    #[error(
        "it has more than the limit of {MAX_ENTRIES} lines or entries; split it into smaller files"
    )]
    TooManyEntries,
    #[error("it has more than the limit of {MAX_PAIRS} pairs; split it into smaller files")]
    TooManyPairs,
    #[error("an entry or row is longer than the limit of {} MiB; put one word on each line", MAX_ENTRY_BYTES >> 20)]
    EntryTooLong,
    #[error("a quote is not closed within {MAX_ROW_LINES} lines; close or remove it")]
    OpenQuote,
    #[error(
        "there is no column {wanted}: the first row is {first_row}; give --column one of these, or its number"
    )]
    NoSuchColumn { wanted: Column, first_row: String },
    #[error("invalid JSON: {0}; mend it, or if this line is a title pass --skip-lines")]
    Json(String),
    #[error(
        "JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels; give a flat array of words"
    )]
    TooDeep,
    #[error(
        "a JSON object has no key {0}; name the key that holds the words with --column, or give an array of words"
    )]
    NoSuchKey(String),
    #[error("a pair needs two words; write START and END with a space, tab or comma between them")]
    HalfAPair,
    #[error("{0}; each line must begin with two words")]
    BadPair(NotAWord),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Error {
        Error { line: Some(line), fault: self }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Fault::TooLarge.into(),
            _ => Fault::Io(error).into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

/// Makes text safe to print: control and invisible characters become escapes such as `\u{1b}`.
pub fn escape(text: &str) -> String {
    use unicode_properties::{GeneralCategory::*, UnicodeGeneralCategory};
    let mut safe = String::new();
    for c in text.chars() {
        match c.general_category() {
            Control | Format | LineSeparator | ParagraphSeparator => {
                safe.extend(c.escape_default())
            }
            _ => safe.push(c),
        }
    }
    safe
}

/// The start of a text from a file, escaped and in quotes.
pub(super) fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("\"{}...\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(text)),
    }
}
