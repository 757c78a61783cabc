//! The rows of a table, and their cells.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use csv::{ReaderBuilder, StringRecord};

use super::separator::split_definition;
use super::{Separator, Shape, most};
use crate::lines::{self, Line, MARKS, before_comment, tokens};
use crate::options::name_of;
use crate::word::{trim, unquote};

/// Only this many columns have names or count as evidence, since a row may hold a whole list.
pub const MAX_COLUMNS: usize = 1000;
const MAX_ROW_LINES: usize = 1000;

pub struct Row<'a> {
    /// This is all of the row's text, with the number of its first line.
    pub line: Line<'a>,
    /// The cells keep their spaces. Empty ones at the end are left out.
    pub cells: StringRecord,
    pub separator: Separator,
}

impl<'a> Row<'a> {
    /// Splits a line in which nothing is quoted as in CSV.
    pub fn unquoted(line: Line<'a>, separator: Separator) -> Self {
        let mut cells = StringRecord::with_capacity(line.text.len(), 2);
        match separator {
            Separator::Spaces => cells.extend(tokens(before_comment(line.text))),
            Separator::Definition => {
                cells.extend(split_definition(line.text).unwrap_or([line.text, ""]));
            }
            _ => cells.push_field(unquote(line.text)),
        }
        Self::new(line, cells, separator)
    }

    fn new(line: Line<'a>, mut cells: StringRecord, separator: Separator) -> Self {
        let empty = cells.iter().rev().take_while(|cell| trim(cell).is_empty()).count();
        cells.truncate(cells.len() - empty);
        Self { line, cells, separator }
    }

    /// Gives a trimmed cell, which is empty if the row is shorter.
    pub fn cell(&self, column: usize) -> &str {
        trim(self.cells.get(column).unwrap_or_default())
    }

    /// Gives a cell and all after it, for a last column whose separators were not put in quotes.
    pub fn rest(&self, column: usize) -> String {
        let cells = || self.cells.iter().skip(column).collect::<Vec<_>>();
        match self.separator {
            Separator::Mark(mark @ (',' | ';')) => cells().join(&mark.to_string()),
            Separator::Spaces => {
                let text = self.line.text;
                let start = tokens(text).nth(column).map(|cell| lines::offset_in(text, cell));
                text[start.unwrap_or(text.len())..].to_owned()
            }
            _ => self.cell(column).to_owned(),
        }
    }

    pub fn shape(&self, column: usize) -> Shape {
        Shape::of(before_comment(self.cell(column)))
    }

    /// Gives the columns in which this row has something.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len().min(MAX_COLUMNS)).filter(|&column| !self.cell(column).is_empty())
    }

    pub fn names(&self) -> Vec<String> {
        self.cells.iter().take(MAX_COLUMNS).map(name_of).collect()
    }
}

/// Gives the shapes of a column's filled cells.
pub fn shapes(rows: &[Row], column: usize) -> impl Iterator<Item = Shape> {
    rows.iter().map(move |row| row.shape(column)).filter(|&shape| shape != Shape::Empty)
}

pub fn is_numeric(rows: &[Row], column: usize) -> bool {
    most(shapes(rows, column), |shape| shape == Shape::Number)
}

/// Puts a cell in quotes if it needs them, whichever mark separates the cells.
pub fn csv_cell(text: &str) -> Cow<'_, str> {
    if !text.contains(MARKS) && !text.contains(['"', '\n']) {
        return text.into();
    }
    format!("\"{}\"", text.replace('"', "\"\"")).into()
}

/// Removes the spaces before a cell's opening quote, which would hide the quote from the parser.
pub fn tighten(text: &str, separator: Separator) -> Cow<'_, str> {
    let (Separator::Mark(mark), true) = (separator, text.contains(" \"")) else {
        return text.into();
    };
    let (mut tight, mut is_quoted) = (String::new(), false);
    for c in text.chars() {
        if c == '"' {
            let before = tight.trim_end_matches(' ');
            if !is_quoted && (before.is_empty() || before.ends_with([mark, '\n'])) {
                tight.truncate(before.len());
                is_quoted = true;
            } else {
                // A doubled quote closes the cell and opens it again.
                is_quoted = !is_quoted && tight.ends_with('"');
            }
        }
        tight.push(c);
    }
    tight.into()
}

pub fn split(text: &str, separator: Separator) -> Box<dyn Iterator<Item = Result<Row<'_>>> + '_> {
    let Separator::Mark(mark) = separator else {
        return Box::new(lines::all(text).map(move |line| Ok(Row::unquoted(line, separator))));
    };
    let mut parser =
        ReaderBuilder::new().delimiter(mark as u8).flexible(true).from_reader(text.as_bytes());
    // Left to itself, the parser keeps two more copies of the first row, which may be a whole list.
    parser.set_headers(StringRecord::new());
    let mut line_of = lines::numbering(text);
    let mut next_row = move || {
        let start = parser.position().byte() as usize;
        // Most rows fit, and so need not grow.
        let mut cells = StringRecord::with_capacity(64, 4);
        if !parser.read_record(&mut cells)? {
            return Ok(None);
        }
        let text = trim(&text[start..parser.position().byte() as usize]);
        let number = line_of(text);
        // The parser lets a quote that is never closed take the rest of the file.
        let is_closed =
            || lines::breaks(text) < MAX_ROW_LINES && text.matches('"').count().is_multiple_of(2);
        ensure!(
            !cells.as_slice().contains('\n') || is_closed(),
            "line {number}: a quote is not closed within {MAX_ROW_LINES} lines"
        );
        Ok(Some(Row::new(Line { number, text }, cells, separator)))
    };
    Box::new(std::iter::from_fn(move || next_row().transpose()))
}
