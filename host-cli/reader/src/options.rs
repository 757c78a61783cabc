//! What the user and the file's name can tell the reader.

use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use crate::word::unquote;

/// How to read one file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub kind: FileKind,
    pub column: Option<Column>,
    pub encoding: Option<&'static Encoding>,
    /// When given, even as 0, no line is guessed to be a title or header.
    pub skip_lines: Option<usize>,
    /// Cut each entry at its first character that is not a letter.
    pub strip_marks: bool,
    /// A file with no entry is no error.
    pub may_be_empty: bool,
    /// The `.aff` file beside a Hunspell dictionary.
    pub affixes: Option<Vec<u8>>,
}

impl Options {
    /// The encoding that the affix file names.
    pub(crate) fn affix_encoding(&self) -> Option<&'static Encoding> {
        let affixes = encoding_rs::UTF_8.decode(self.affixes.as_ref()?).0;
        let name = affixes.lines().find_map(|line| line.strip_prefix("SET"))?;
        parse_encoding(name.trim().trim_start_matches("microsoft-")).ok()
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
    /// This column and all after it: `2-`.
    From(NonZeroUsize),
    /// A header cell or a JSON key, in lower case.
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
            Err(_) if text.trim().is_empty() => Err("give a column's number or name"),
            Err(_) => Ok(Self::Name(name_of(text))),
        }
    }
}

impl Column {
    /// The index from which every column is wanted.
    pub(crate) fn first_of_rest(&self) -> Option<usize> {
        if let Self::From(number) = self { Some(number.get() - 1) } else { None }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

/// A header cell or a key in the form in which names are compared.
pub fn name_of(cell: &str) -> String {
    unquote(cell).to_lowercase().nfc().collect()
}

/// Parses the value of `--encoding`: a label of the WHATWG Encoding Standard.
pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    // People also write `latin-1` and `utf_8`, which the standard spells otherwise.
    [label.to_owned(), label.replace('_', "-"), label.replace(['-', '_'], "")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or("unknown encoding; try utf-8, utf-16le, windows-1252, windows-1251 or iso-8859-2")
}
