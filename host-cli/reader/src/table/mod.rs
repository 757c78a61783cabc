//! Splits text into rows, and finds the header above them.

mod heading;
mod rows;
mod separator;
mod shape;

use std::borrow::Cow;

use anyhow::Result;
pub use heading::{has_text_above_numbers, may_be_header};
pub use rows::{MAX_COLUMNS, Row, csv_cell, is_numeric, shapes};
pub use separator::Separator;
pub use shape::{Shape, most};

use crate::lines::{self, Line, SAMPLE};
use crate::message::{Warnings, quote};
use crate::options::Options;
use crate::text::Text;

/// A title or header lies within this many rows of the top.
const MAX_HEADING_ROWS: usize = 20;
/// Rows that start after this many bytes are not sampled, so that long ones do not fill the memory.
const SAMPLE_BYTES: usize = 4 << 20;

pub struct Table<'a> {
    pub text: Cow<'a, str>,
    pub separator: Separator,
    /// These are the header's cells, as `name_of` gives them. There are none without a header.
    pub names: Vec<String>,
    /// The data starts below this line, which is 0 if there is no title and no header.
    pub heading_end: usize,
    /// The lines down to this one read like a title.
    title_end: usize,
}

impl<'a> Table<'a> {
    /// Looks near the top for the row that names the columns. `is_header` is given the top rows, and
    /// the place of the one to judge.
    pub fn new(text: &'a Text, is_header: impl Fn(&[Row], usize) -> bool) -> Self {
        let sample: Vec<Line> = lines::data(&text.content).take(SAMPLE).collect();
        let (title, body) = sample.split_at(heading::title_lines(&sample));
        let separator = Separator::of(body, text.is_spreadsheet);
        let mut table = Self {
            text: rows::tighten(&text.content, separator),
            separator,
            names: Vec::new(),
            heading_end: 0,
            title_end: title.last().map_or(0, |line| line.number),
        };
        let top = table.sample(MAX_HEADING_ROWS);
        if let Some(at) = (0..top.len()).find(|&at| is_header(&top, at)) {
            (table.names, table.heading_end) = (top[at].names(), top[at].line.number);
        }
        table
    }

    /// Passes over a title, and over a header whose names are unknown, if they look unlike the rest.
    pub fn guess_heading(&mut self, is_data: impl Fn(&Row) -> bool) {
        let rows = self.sample(SAMPLE);
        let most = rows.iter().take(MAX_HEADING_ROWS).take_while(|row| !is_data(row)).count();
        let title = rows.iter().take_while(|row| row.line.number <= self.title_end).count();
        let heading = most.min(title + heading::header_rows(&rows[title..]));
        if let Some(last) = rows[..heading].last() {
            let names = if heading > title { last.names() } else { Vec::new() };
            (self.names, self.heading_end) = (names, last.line.number);
        }
    }

    /// Says which lines were not read. A header on the first line is reported only if `is_a_guess`.
    pub fn report_heading(&self, is_a_guess: bool, options: &Options, warnings: &mut Warnings) {
        let Some(first) = lines::data(&self.text).next() else { return };
        let last = self.heading_end;
        if first.number < last || (first.number == last && is_a_guess) {
            let (opening, advice) = (quote(first.text), options.advise_skipping());
            warnings.add(format!(
                "the text down to line {last} was taken for a title or header ({opening}); {advice}"
            ));
        }
    }

    /// Whether a row is below the heading, and is neither blank nor a comment.
    pub fn is_data(&self, row: &Row) -> bool {
        row.line.number > self.heading_end && row.line.is_data()
    }

    pub fn all_rows(&self) -> impl Iterator<Item = Result<Row<'_>>> {
        rows::split(&self.text, self.separator)
    }

    pub fn data(&self) -> impl Iterator<Item = Result<Row<'_>>> {
        self.all_rows().filter(|row| row.as_ref().map_or(true, |row| self.is_data(row)))
    }

    /// Gives the first rows of data, up to any that cannot be read.
    pub fn sample(&self, count: usize) -> Vec<Row<'_>> {
        let is_near_top = |row: &Row| lines::offset_in(&self.text, row.line.text) < SAMPLE_BYTES;
        self.data().map_while(Result::ok).take(count).take_while(is_near_top).collect()
    }
}
