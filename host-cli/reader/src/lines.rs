//! Lines of text, and what is ignored in them.

use crate::word::{trim, unquote};

/// Lines in a file, and entries.
pub const MAX_ENTRIES: usize = 50_000_000;
pub const MAX_ENTRY_BYTES: usize = 1 << 20;
/// How many lines or rows decide how a file is read.
pub const SAMPLE: usize = 1000;
/// The separators other than white space, strongest first.
pub const PUNCTUATION: [char; 4] = ['\t', ';', ',', '|'];
pub const EMPTY: &str =
    "it is empty, or holds only comments and skipped lines; give a list with words in it";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Trimmed.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// A comment, a Markdown code fence, or Excel's note of the separator.
    pub fn is_comment(&self) -> bool {
        match self.text.strip_prefix('#') {
            // `#1 hit,song`, `#,word` and a spreadsheet's `#N/A,word` are rows of a table.
            Some(rest) => !rest.split_once(PUNCTUATION).is_some_and(|(cell, next)| {
                let is_header = cell.is_empty() && !(rest.starts_with('\t') && next.contains(' '));
                let is_error =
                    ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"].contains(&cell);
                (is_header || is_error || cell.starts_with(char::is_numeric))
                    && !next.starts_with(' ')
            }),
            None => ["//", "```", "sep="].iter().any(|start| self.text.starts_with(start)),
        }
    }

    /// Nothing but empty cells or the underlining of a title.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || ",;:|\"-=".contains(c))
    }

    pub fn content(&self) -> &'a str {
        before_comment(self.text)
    }
}

pub fn all(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n').zip(1..).map(|(text, number)| Line { number, text: trim(text) })
}

/// The lines that are neither blank nor comments.
pub fn data(text: &str) -> impl Iterator<Item = Line<'_>> {
    all(text).filter(|line| !line.is_blank() && !line.is_comment())
}

pub fn breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Empties the first `count` lines.
pub fn clear_top(text: &mut String, count: usize) {
    let end = text.split_inclusive('\n').take(count).map(str::len).sum();
    text.replace_range(..end, &"\n".repeat(breaks(&text[..end])));
}

/// Gives the line numbers of slices of a text, which must be asked for in order.
pub fn numbering(text: &str) -> impl FnMut(&str) -> usize {
    let (mut counted, mut line) = (0, 1);
    move |slice| {
        let start = slice.as_ptr().addr() - text.as_ptr().addr();
        line += breaks(&text[counted..start]);
        counted = start;
        line
    }
}

/// The text before any ` # comment` at its end.
pub fn before_comment(text: &str) -> &str {
    match text.bytes().position(|byte| byte == b'#') {
        Some(at) if text[..at].ends_with(' ') || text.starts_with("# ") => text[..at].trim_end(),
        _ => text,
    }
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || PUNCTUATION.contains(&c)
}

/// The text between separators of any kind.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(unquote).filter(|token| !token.is_empty())
}
