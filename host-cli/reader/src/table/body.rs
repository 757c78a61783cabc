//! Takes the entries out of a table whose columns have been chosen.

use anyhow::Result;

use super::rows::{self, Row};
use crate::entries::Entries;
use crate::lines::{PUNCTUATION, before_comment};
use crate::shape::{Shape, most};

const TAKEN_FOR_ROW: &str =
    "a line that starts with # was taken for a row; start a comment with //";
const TAKEN_FOR_COMMENT: &str =
    "a line that starts with # was taken for a comment; put a row's first cell in quotes";
const AFTER_HASH: &str = "what follows # was taken for a comment; if it is cells, pass --column";
const TOTAL: &str = "\"Total\" was read as a word; if it is a row of totals, remove it";

/// What the first rows showed.
pub struct Body {
    separator: char,
    /// Empty if every cell is an entry.
    columns: Vec<usize>,
    /// The cells before it are no entries, even then.
    first_column: usize,
    first_line: usize,
    usual_width: usize,
    ends_in_count: bool,
    has_word_after: bool,
    /// Rows start with a number, so `#7` may be one that is commented out.
    is_numbered: bool,
}

impl Body {
    pub fn new(
        header: Option<&Row>,
        sample: &[Row],
        separator: char,
        columns: Vec<usize>,
        first_column: usize,
    ) -> Self {
        let mut widths: Vec<usize> = sample.iter().map(|row| row.width).collect();
        widths.sort_unstable();
        let median = widths.get(widths.len().saturating_sub(1) / 2).copied();
        let usual_width = median.or(header.map(|row| row.width)).unwrap_or(1);
        let after = columns.last().map_or(0, |last| last + 1);
        Self {
            ends_in_count: after < usual_width && rows::is_numeric(sample, usual_width - 1),
            has_word_after: most(sample, |row| row.shape(after).is_word()),
            is_numbered: most(sample, |row| row.line.text.starts_with(char::is_numeric)),
            first_line: header.or(sample.first()).map_or(0, |row| row.line.number),
            separator,
            columns,
            first_column,
            usual_width,
        }
    }

    pub fn read(&self, text: &str, heading_end: usize, entries: &mut Entries) -> Result<()> {
        let mut total = None;
        for row in rows::split(text, Some(self.separator)) {
            let row = row?;
            let line = row.line.number;
            if row.line.text.contains('\n') {
                entries.warn_at(line, "a quoted field runs over several lines, which were read as one row; if they are not, remove the quote");
            }
            if line <= heading_end || (row.line.is_comment() && !self.takes(&row, entries)) {
                continue;
            }
            if self.is_numbered && row.line.text.starts_with('#') {
                entries.warn_at(line, TAKEN_FOR_ROW);
            }
            let word =
                row.cell(self.columns.first().map_or(0, |&first| first)).trim_end_matches(':');
            if Shape::of(word).is_word() {
                total = word.eq_ignore_ascii_case("total").then_some(line);
            }
            self.add(&row, entries)?;
        }
        if let Some(line) = total {
            entries.warn_at(line, TOTAL);
        }
        Ok(())
    }

    /// Whether a line that starts like a comment is a row, as `# of players,team` is.
    fn takes(&self, row: &Row, entries: &mut Entries) -> bool {
        let word = self.columns.first().filter(|&&at| at > 0).and_then(|&at| row.cells.get(at));
        let fits = self.separator != ' '
            && row.line.text.starts_with('#')
            && row.cells.len() == self.usual_width
            && word.is_some_and(|word| Shape::of(word).is_word());
        let is_prose = row.width == 1 && row.line.text.starts_with("# ");
        let is_row = fits && !is_prose && row.line.number > self.first_line;
        if fits {
            let taken = if is_row { TAKEN_FOR_ROW } else { TAKEN_FOR_COMMENT };
            entries.warn_at(row.line.number, taken);
        }
        is_row
    }

    fn add(&self, row: &Row, entries: &mut Entries) -> Result<()> {
        let line = row.line.number;
        if self.columns.is_empty() && self.separator != ' ' && row.width < row.cells.len() {
            entries.warn_at(line, AFTER_HASH);
        }
        let cell = |column| {
            before_comment(row.cells.get(column).unwrap_or_default()).trim_end_matches([':', ' '])
        };
        match self.columns[..] {
            [] => {
                let mut cells =
                    (self.first_column..row.width).flat_map(|at| row.cell(at).split(PUNCTUATION));
                cells.try_for_each(|entry| entries.add(entry, line))
            }
            [only] if self.separator == ' ' && self.is_phrase(row, only) => {
                entries.add(&format!("{} {}", cell(only), cell(only + 1)), line)
            }
            _ => self.columns.iter().try_for_each(|&column| entries.add(cell(column), line)),
        }
    }

    /// Where spaces separate the cells, a phrase runs on into the next.
    fn is_phrase(&self, row: &Row, column: usize) -> bool {
        let next = row.cell(column + 1);
        let is_odd = if self.ends_in_count {
            row.width > self.usual_width
        } else {
            !self.has_word_after || next.ends_with(':')
        };
        is_odd
            && !row.cell(column).ends_with(':')
            && Shape::of(next.trim_end_matches(':')).is_word()
    }
}
