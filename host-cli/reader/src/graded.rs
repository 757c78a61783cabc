//! Writes a table of answers back, with a last column of verdicts.

use std::borrow::Cow;

use anyhow::{Result, ensure};

use crate::lines;
use crate::table::{MAX_COLUMNS, Row, Separator, Table, csv_cell};

/// Hands `write` the table's text, a row at a time. `file` holds the bytes that it was read from.
pub fn write_table(
    table: &Table,
    file: &[u8],
    mut verdict_on: impl FnMut(&Row) -> Result<String>,
    mut write: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let mut width = 0;
    for row in table.all_rows() {
        let Row { line, cells, .. } = row?;
        width = width.max(cells.len());
        // Every row is padded to the widest, so one stray cell could make the table huge.
        let number = line.number;
        ensure!(
            width <= MAX_COLUMNS,
            "line {number}: it has more than the limit of {MAX_COLUMNS} columns"
        );
    }
    let mark = if let Separator::Mark(mark) = table.separator { mark } else { ',' };
    let line_end = if file.contains(&b'\r') { "\r\n" } else { "\n" };
    // Without the mark, a spreadsheet would take the file for the encoding that it had before.
    if !str::from_utf8(file).is_ok_and(|text| !text.starts_with('\u{feff}')) {
        write("\u{feff}")?;
    }

    let mut next_line = 1;
    for row in table.all_rows().filter(|row| !row.as_ref().is_ok_and(|it| it.line.text.is_empty()))
    {
        let row = row?;
        let mut text = "\n".repeat(row.line.number - next_line);
        next_line = row.line.number + lines::breaks(row.line.text) + 1;
        if row.line.text == format!("sep={mark}") {
            // Excel's note of the separator works only alone on its line.
            text += row.line.text;
        } else {
            for column in 0..width {
                text += &csv_cell(&as_text(row.cells.get(column).unwrap_or_default()));
                text.push(mark);
            }
            let is_header = row.line.number == table.heading_end;
            text += &csv_cell(&if is_header { "verdict".into() } else { verdict_on(&row)? });
        }
        write(&(text + "\n").replace('\n', line_end))?;
    }
    Ok(())
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula. `-3` is a number.
fn as_text(cell: &str) -> Cow<'_, str> {
    let number = cell.trim().trim_end_matches('%').replace(',', ".");
    let is_number = number.parse().is_ok_and(f64::is_finite);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    if is_formula { format!("'{cell}").into() } else { cell.into() }
}
