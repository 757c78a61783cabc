//! A table of answers that is written back. Unlike a list, it keeps its spaces and line ends.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, StringRecord};
use serde_json::Value;

use super::{Field, Record, has, places};
use crate::message::{Warning, quote};
use crate::options::{Column, Options, name_of};
use crate::table::heading::MAX_HEADING_ROWS;
use crate::word::trim;
use crate::{decode, lines};

/// Writes a table again as it was, with a last column of what `grade` says of each row.
pub fn add_verdicts(
    input: impl Read,
    options: &Options,
    column: &Column,
    mut grade: impl FnMut(Record) -> Result<String>,
    mut write: impl FnMut(&str) -> Result<()>,
) -> Result<Vec<Warning>> {
    let (text, mut warnings, is_plain_utf8) = decode::decode(input, options)?;
    let (separator, header_at, header, at) = find_header(&text, column).with_context(|| {
        let first = quote(text.lines().next().unwrap_or_default());
        format!("the header has no such column: the first row is {first}; give --answer-column a name or number from a CSV table's header")
    })?;
    let mut width = 0;
    for (raw, cells) in rows(&text, separator) {
        let is_closed =
            !cells.as_slice().contains(['\r', '\n']) || raw.matches('"').count() % 2 == 0;
        ensure!(
            is_closed,
            "line {}: a quote is not closed",
            lines::numbering(&text)(raw.trim_start())
        );
        width = width.max(cells.len());
    }
    let mut places = places(&header);
    places.retain(|&(field, place)| field != Field::Ladder && place != at);
    if has(&places, &[Field::Start]) != has(&places, &[Field::End]) {
        warnings.push(
            "one column was taken for the puzzle's start or end; if it is none, rename it".into(),
        );
    }
    let (mut line_of, mut too_wide) = (lines::numbering(&text), None);
    // Without the mark, a spreadsheet would not take it for UTF-8.
    write(if is_plain_utf8 { "" } else { "\u{feff}" })?;
    for (index, (raw, cells)) in rows(&text, separator).enumerate() {
        let (row, line) = (raw.trim_end_matches(['\r', '\n']), line_of(raw.trim_start()));
        let verdict = if index <= header_at || cells.iter().all(|cell| trim(cell).is_empty()) {
            if index == header_at { "verdict" } else { "" }.to_owned()
        } else {
            // The commas of a ladder in the last column are not always quoted.
            let runs_on = at + 1 == header.len();
            if !runs_on && cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
                too_wide.get_or_insert(line);
            }
            let ladder =
                Vec::from_iter(cells.iter().skip(at).take(if runs_on { width } else { 1 }));
            let mut record = Record::from_cells(line, &places, |at| cells.get(at).unwrap_or(""));
            record.fields.push((Field::Ladder, Value::from(ladder).to_string()));
            format!("\"{}\"", grade(record)?.replace('"', "\"\""))
        };
        // Excel's note of the separator works only alone on its line.
        let added =
            if index < header_at && row.starts_with("sep=") { 0 } else { width + 1 - cells.len() };
        write(&[row, &separator.to_string().repeat(added), &verdict, &raw[row.len()..]].concat())?;
    }
    write(if text.ends_with(['\r', '\n']) { "" } else { "\n" })?;
    warnings.extend(too_wide.map(|line| {
        format!("line {line} has more cells than the header; put its answer in quotes, with no space before them")
    }));
    Ok(warnings)
}

/// The separator, which row is the header, its cells, and which of them is the column.
fn find_header(text: &str, column: &Column) -> Option<(char, usize, StringRecord, usize)> {
    let candidates = [',', ';', '\t'].into_iter().flat_map(|separator| {
        let top = rows(text, separator).take(MAX_HEADING_ROWS).enumerate();
        top.filter_map(move |(index, (_, cells))| {
            let at = match column {
                Column::Name(name) => cells.iter().position(|cell| name_of(cell) == *name)?,
                Column::Number(number) => Some(number.get() - 1).filter(|&at| at < cells.len())?,
                Column::From(_) => return None,
            };
            Some((separator, index, cells, at))
        })
    });
    // A title fills one cell.
    let filled = |cells: &StringRecord| cells.iter().filter(|cell| !cell.is_empty()).count();
    candidates
        .min_by_key(|(_, index, cells, _)| (filled(cells) < 2, *index, usize::MAX - cells.len()))
}

/// The cells of each row, with all the text that the parser took for it.
fn rows(text: &str, separator: char) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let (mut parser, mut start) = (builder.from_reader(text.as_bytes()), 0);
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        // Text in memory, in rows of any width, gives the parser no cause to fail.
        parser.read_record(&mut cells).ok().filter(|&is_row| is_row)?;
        let end = parser.position().byte() as usize;
        // The parser leaves the LF of a CRLF, and blank lines, to the next row.
        let end = text.len() - text[end..].trim_start_matches(['\r', '\n']).len();
        Some((&text[std::mem::replace(&mut start, end)..end], cells))
    })
}
