//! Takes the entries out of a text file whose layout is known.

use super::cell::Shape;
use super::columns::Selection;
use super::entries::Entries;
use super::error::quote;
use super::fields::{PUNCTUATION, Splitter, tokens};
use super::layout::{Format, Layout, Table};
use super::limits::{MAX_ENTRY_BYTES, MAX_ROW_LINES};
use super::lines::{Line, Lines};
use super::{Error, Fault, Warning};

pub fn read(
    lines: &mut Lines,
    layout: &Layout,
    entries: &mut Entries,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let entry_of: fn(&str) -> &str = match &layout.format {
        Format::Table(table) => {
            return read_table(lines, layout.heading_end, table, entries, warnings);
        }
        Format::OnePerLine => |text| text.trim_end_matches(PUNCTUATION),
        Format::Hunspell => stem,
    };
    let mut line = Line::default();
    while next_data(lines, layout.heading_end, &mut line)? {
        if line.is_cut {
            return Err(Fault::EntryTooLong.at(line.number));
        }
        entries.add(entry_of(line.content()), line.number);
    }
    Ok(())
}

fn next_data(lines: &mut Lines, heading_end: usize, line: &mut Line) -> Result<bool, Error> {
    while lines.next(line)? {
        if line.number > heading_end && !line.is_blank() && !line.is_comment() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A Hunspell entry is `stem/FLAGS po:noun`. A line that opens with a tab is a comment.
fn stem(entry: &str) -> &str {
    let entry = entry.split(['/', '\t']).next().unwrap_or(entry);
    let before_fields = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    before_fields.map_or(entry, |(stem, _)| stem)
}

fn read_table(
    lines: &mut Lines,
    heading_end: usize,
    table: &Table,
    entries: &mut Entries,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let mut splitter = Splitter::new(table.separator);
    let (mut line, mut continuation) = (Line::default(), Line::default());
    let (mut first_spanning, mut total) = (None, None);
    while next_data(lines, heading_end, &mut line)? {
        entries.check_limit()?;
        let number = line.number;
        if line.is_cut && table.selection != Selection::Every {
            return Err(Fault::EntryTooLong.at(number));
        }
        if is_phrase_with_count(table, line.content()) {
            entries.add(line.content(), number);
            continue;
        }
        total = None;
        let mut on_field = |column, field: &str| match &table.selection {
            Selection::Every => {
                field.split(PUNCTUATION).for_each(|entry| entries.add(entry, number))
            }
            Selection::Only(columns) if columns.contains(&column) => {
                if table.counts.is_some() && field.eq_ignore_ascii_case("total") {
                    total = Some(Warning::PossibleTotal { line: number, text: quote(field) });
                }
                entries.add(field.strip_suffix(':').unwrap_or(field), number);
            }
            Selection::Only(_) => {}
        };
        let mut row_lines = 1;
        while splitter.split(line.content(), &mut on_field).is_err() {
            row_lines += 1;
            if row_lines > MAX_ROW_LINES
                || line.text.len() > MAX_ENTRY_BYTES
                || !lines.next(&mut continuation)?
            {
                return Err(Fault::OpenQuote.at(number));
            }
            line.text.extend([" ", &continuation.text]);
            first_spanning.get_or_insert(Warning::RowSpansLines { line: number });
        }
    }
    warnings.extend(first_spanning.into_iter().chain(total));
    Ok(())
}

/// In `ice cream 12`, the count comes late because the entry holds the separator.
fn is_phrase_with_count(table: &Table, row: &str) -> bool {
    let Some(counts) = table.counts.filter(|_| table.separator == ' ') else {
        return false;
    };
    let mut shapes = tokens(row).skip(counts).map(Shape::of);
    shapes.next().is_some_and(Shape::is_word) && shapes.any(|shape| shape == Shape::Number)
}
