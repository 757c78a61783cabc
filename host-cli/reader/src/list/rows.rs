//! Takes the entries of a list out of the rows of a table.

use anyhow::Result;
use word_ladder_core::MAX_WORD_LEN;

use super::Entries;
use super::columns::{self, Columns};
use crate::lines::{Line, MARKS, SAMPLE, before_comment};
use crate::message::quote;
use crate::options::{Column, Options};
use crate::table::{Row, Separator, Table, may_be_header, most};
use crate::text::Text;
use crate::word::trim;

/// This many rows show whether a table is a grid of words.
const GRID_ROWS: usize = 20;
const MULTI_LINE: &str = "a quoted field runs over several lines, which were read as one row; if they are not, remove the quote";
const TOTAL: &str = "\"Total\" was read as a word; if it is a row of totals, remove it";

pub fn read(text: &Text, options: &Options, entries: &mut Entries) -> Result<()> {
    let mut table =
        Table::new(text, |rows, at| columns::is_header(rows, at, text.is_spreadsheet, options));
    let is_named = match options.column {
        Some(_) => !table.names.is_empty(),
        None => table.names.len() > 1 && !opens_a_grid(&table),
    };
    if table.names.is_empty() && options.skip_lines.is_none() {
        table.guess_heading(|_| false);
    }
    table.report_heading(!is_named, options, entries.warnings);
    // The words after a label, as in `easy: cat dog`, look like a definition.
    if table.separator == Separator::Definition && matches!(options.column, Some(Column::From(_))) {
        table.separator = Separator::Spaces;
    }

    let sample = table.sample(SAMPLE).into_iter().map(|row| without_comment(row, &table));
    let sample: Vec<Row> = sample.collect();
    let columns = match &options.column {
        Some(column) => columns::stated(column, &table, &sample, entries.warnings)?,
        None => columns::guess(&table, &sample, entries.warnings),
    };
    let expects_header = text.is_spreadsheet || sample.first().is_some_and(columns::has_usual_name);
    if options.skip_lines.is_none()
        && may_be_header(&sample, expects_header && table.names.is_empty())
    {
        let (text, advice) = (quote(sample[0].line.text), options.advise_skipping());
        let warning = format!("{text} may be a header, and was read as words; {advice}");
        entries.warnings.add_at(sample[0].line.number, &warning);
    }
    match table.separator {
        Separator::None => read_lines(&table, entries),
        _ => read_rows(&table, &sample, &columns, entries),
    }
}

/// Whether the header could as well be the first row of a grid of words.
fn opens_a_grid(table: &Table) -> bool {
    let rows = table.all_rows().map_while(Result::ok).filter(|row| row.line.is_data());
    let from_header = rows.skip_while(|row| row.line.number < table.heading_end);
    columns::is_grid(&Vec::from_iter(from_header.take(GRID_ROWS)))
}

/// Reads a list that has an entry a line.
fn read_lines(table: &Table, entries: &mut Entries) -> Result<()> {
    let mut rest = table.text.splitn(table.heading_end + 1, '\n').nth(table.heading_end);
    let mut number = table.heading_end;
    while let Some(text) = rest {
        number += 1;
        // Most lines of a long list are a to z alone, which need no other test.
        let mut end = text.bytes().take_while(u8::is_ascii_lowercase).count();
        if (1..=MAX_WORD_LEN).contains(&end) && text.as_bytes().get(end) == Some(&b'\n') {
            entries.add_plain(&text[..end]);
        } else {
            end = text.find('\n').unwrap_or(text.len());
            let line = Line { number, text: trim(&text[..end]) };
            if line.is_data() {
                entries.add(before_comment(line.text).trim_end_matches(MARKS), number)?;
            }
        }
        rest = text.get(end + 1..);
    }
    Ok(())
}

fn read_rows(
    table: &Table,
    sample: &[Row],
    columns: &Columns,
    entries: &mut Entries,
) -> Result<()> {
    // Between spaces, a phrase such as `sea lion` makes its row wider than most.
    let narrowest = sample.iter().map(|row| row.cells.len()).min().unwrap_or(0);
    let is_even = most(sample, |row| row.cells.len() == narrowest);
    let may_have_phrases = table.separator == Separator::Spaces && is_even;
    let mut total = None;
    for row in table.data() {
        let row = without_comment(row?, table);
        let line = row.line.number;
        if row.line.text.contains('\n') {
            entries.warnings.add_at(line, MULTI_LINE);
        }
        let is_wide = may_have_phrases && row.cells.len() > narrowest;
        let entry = |column| before_comment(row.cell(column)).trim_end_matches([':', ' ']);
        match columns {
            Columns::These(chosen) => {
                for &column in chosen {
                    let word = entry(column);
                    if !word.is_empty() {
                        total = word.eq_ignore_ascii_case("total").then_some(line);
                    }
                    if is_wide && row.shape(column + 1).is_word() {
                        entries.add(&format!("{word} {}", entry(column + 1)), line)?;
                    } else {
                        entries.add(word, line)?;
                    }
                }
            }
            Columns::From(first) => {
                for column in *first..row.cells.len() {
                    entry(column).split(MARKS).try_for_each(|word| entries.add(word, line))?;
                }
            }
        }
    }
    if let Some(line) = total {
        entries.warnings.add_at(line, TOTAL);
    }
    Ok(())
}

/// In a table without a header, ` # ` starts a comment, whose commas separate no cells.
fn without_comment<'a>(mut row: Row<'a>, table: &Table) -> Row<'a> {
    let is_prose = |at: usize| row.cells.get(at).is_some_and(|cell| cell.starts_with(' '));
    if table.names.is_empty()
        && row.line.text.contains('#')
        && let Some(last) = row.cells.iter().position(|cell| cell.contains(" # "))
        && is_prose(last + 1)
    {
        row.cells.truncate(last + 1);
    }
    row
}
