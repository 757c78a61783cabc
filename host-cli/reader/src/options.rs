//! What the user and the file's name can tell the reader.

use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use crate::word::is_mark;

/// How to read one file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub kind: FileKind,
    /// This column holds the words of a list, or the ladders of a file of answers.
    pub column: Option<Column>,
    pub encoding: Option<&'static Encoding>,
    /// When this is given, even as 0, no line is guessed to be a title or header.
    pub skip_lines: Option<usize>,
    /// `--skip-lines` does not apply to this file, so no message may advise it.
    pub cannot_skip_lines: bool,
    /// Each entry is cut at its first character that is not a letter.
    pub strip_marks: bool,
    /// A list with no entry is no error.
    pub may_be_empty: bool,
    /// This is the content of the `.aff` file beside a Hunspell dictionary.
    pub affixes: Option<Vec<u8>>,
    /// Hunspell's forms are made only at these lengths. `None` stands for every length.
    pub lengths: Option<Vec<usize>>,
}

impl Options {
    /// Tells the user how to say where the data starts.
    pub(crate) fn advise_skipping(&self) -> &'static str {
        match self.cannot_skip_lines {
            true => "edit this file if that is wrong",
            false => "--skip-lines N says where the data starts",
        }
    }
}

/// What a file's extension suggests. The content decides wherever it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileKind {
    #[default]
    Other,
    Spreadsheet,
    Hunspell,
}

impl FileKind {
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("csv" | "tsv") => Self::Spreadsheet,
            Some("dic") => Self::Hunspell,
            _ => Self::Other,
        }
    }
}

/// The value of `--column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Number(NonZeroUsize),
    /// `2-` is that column and all after it.
    From(NonZeroUsize),
    /// A header cell or a JSON key is held as `name_of` gives it.
    Name(String),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(Ok(number)) = text.trim().strip_suffix('-').map(str::parse) {
            return Ok(Self::From(number));
        }
        match text.trim().parse::<usize>() {
            Ok(number) => {
                NonZeroUsize::new(number).map(Self::Number).ok_or("the first column is 1")
            }
            Err(_) if name_of(text).is_empty() => Err("give a column's number or name"),
            Err(_) => Ok(Self::Name(name_of(text))),
        }
    }
}

impl Column {
    pub(crate) fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

/// Gives a header cell or a key the form in which names are compared: `Start word` is `startword`.
pub fn name_of(cell: &str) -> String {
    cell.to_lowercase().nfc().filter(|&c| c.is_alphanumeric() || is_mark(c)).collect()
}

/// Parses the value of `--encoding`: a label of the WHATWG Encoding Standard.
pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    // People also write `latin-1` and `utf_8`, which the standard spells otherwise.
    [label.to_owned(), label.replace('_', "-"), label.replace(['-', '_'], "")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or("unknown encoding; try utf-8, utf-16le, windows-1252, windows-1251 or iso-8859-2")
}
