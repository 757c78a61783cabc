//! Lines of text, and what is ignored in them.

use crate::word::{trim, unquote};

/// This many lines or rows decide how a file is read.
pub const SAMPLE: usize = 1000;
/// These marks can separate the cells of a table.
pub const MARKS: [char; 4] = ['\t', ';', ',', '|'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// The text is trimmed.
    pub text: &'a str,
}

impl Line<'_> {
    /// A Markdown code fence and Excel's note of the separator count as comments too.
    pub fn is_comment(&self) -> bool {
        // `#1 hit,song` and `# of legs,four` are rows, and `# one, two` is prose.
        let is_prose = |(cell, next): (&str, &str)| cell.starts_with("# ") && next.starts_with(' ');
        ["//", "```", "sep="].iter().any(|start| self.text.starts_with(start))
            || (self.text.starts_with('#') && self.text.split_once(MARKS).is_none_or(is_prose))
    }

    /// A row of empty cells is no data, and nor is the underlining of a title.
    pub fn is_data(&self) -> bool {
        let is_blank = self.text.chars().all(|c| c.is_whitespace() || ",;:|\"-=".contains(c));
        !is_blank && !self.is_comment()
    }
}

pub fn all(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n').zip(1..).map(|(text, number)| Line { number, text: trim(text) })
}

/// Gives the lines that are neither blank nor comments.
pub fn data(text: &str) -> impl Iterator<Item = Line<'_>> {
    all(text).filter(Line::is_data)
}

pub fn breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Says where a slice of `text` starts in it.
pub fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// Gives the line numbers of slices of a text, which must be asked for in order.
pub fn numbering(text: &str) -> impl FnMut(&str) -> usize {
    let (mut counted, mut line) = (0, 1);
    move |slice| {
        let start = offset_in(text, slice);
        line += breaks(&text[counted..start]);
        counted = start;
        line
    }
}

/// Cuts any ` # comment` off the end of a text.
pub fn before_comment(text: &str) -> &str {
    match text.find('#') {
        Some(at) if text[..at].ends_with(' ') || text.starts_with("# ") => text[..at].trim_end(),
        _ => text,
    }
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || MARKS.contains(&c)
}

/// Gives the text between separators of any kind, without the arrows.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(unquote).filter(|token| !["", "->", "→"].contains(token))
}
