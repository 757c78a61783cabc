//! Plain lists and tables. The first rows show where the words are, and then all rows are read.

mod body;
mod columns;
pub mod heading;
pub mod rows;

use anyhow::{Result, ensure};
use word_ladder_core::MAX_WORD_LEN;

use crate::code;
use crate::entries::Entries;
use crate::lines::{self, Line, MAX_ENTRIES, PUNCTUATION, SAMPLE};
use crate::message::{check_limit, heading_skipped, quote};
use crate::options::{Column, Options};
use crate::word::trim;

pub fn read(mut text: String, options: &Options, entries: &mut Entries) -> Result<()> {
    let long = lines::all(if text.len() > MAX_ENTRIES { &text } else { "" });
    for Line { number, text } in long.filter(|line| line.text.len() > MAX_ENTRIES) {
        ensure!(text.len() <= 128 << 20, "line {number}: it is longer than the limit of 128 MiB");
        check_limit(text.matches(PUNCTUATION).count(), MAX_ENTRIES, "entries")?;
    }
    code::warn_if_code(&text, entries);
    let sample: Vec<Line> = lines::data(&text).take(SAMPLE).collect();
    let title = if options.skip_lines.is_some() { 0 } else { heading::title_lines(&sample) };
    let title_end = sample[..title].last().map_or(0, |line| line.number);
    let opening = quote(sample[0].text);
    let separator = rows::find_separator(&sample[title..], options);
    lines::clear_top(&mut text, title_end);
    if let Some(separator) = separator {
        rows::tighten(&mut text, separator);
    }

    let rows = rows::sample(&text, separator)?;
    ensure!(!rows.is_empty(), lines::EMPTY);
    let named = heading::named_header(&rows, options);
    let header_at = named.or_else(|| heading::unlike_header(&rows, options));
    let (header, body) = (header_at.map(|at| &rows[at]), &rows[header_at.map_or(0, |at| at + 1)..]);
    let heading_end = header.map_or(title_end, |row| row.line.number);
    let is_plain_header = named == Some(0) && (separator.is_some() || options.column.is_some());
    if title > 0 || (header.is_some() && !is_plain_header) {
        entries.warn(heading_skipped(heading_end, &opening));
    }

    let stated = options.column.as_ref().map(|column| columns::stated(column, header, &rows));
    let Some(separator) = separator else {
        if stated.is_some_and(|columns| columns.is_err()) {
            entries.warn("it has only one column, which was read in spite of --column");
        }
        lines::clear_top(&mut text, heading_end);
        return read_column(&text, entries);
    };
    let chosen = stated.unwrap_or_else(|| Ok(columns::guess(header, body, separator, entries)))?;
    entries.warnings.extend(heading::doubt(header, body, chosen.is_empty(), options));
    let first = options.column.as_ref().and_then(Column::first_of_rest).unwrap_or(0);
    body::Body::new(header, body, separator, chosen, first).read(&text, heading_end, entries)
}

/// An entry a line.
fn read_column(mut rest: &str, entries: &mut Entries) -> Result<()> {
    for number in 1.. {
        // Most lines of a long list are a to z alone, which need no other test.
        let mut end = rest.bytes().take_while(u8::is_ascii_lowercase).count();
        if (1..=MAX_WORD_LEN).contains(&end) && rest.as_bytes().get(end) == Some(&b'\n') {
            entries.add_plain(&rest[..end]);
        } else {
            end = rest.find('\n').unwrap_or(rest.len());
            let line = Line { number, text: trim(&rest[..end]) };
            if !line.is_blank() && !line.is_comment() {
                entries.add(line.content().trim_end_matches(PUNCTUATION), number)?;
            }
        }
        let Some(after) = rest.get(end + 1..) else { break };
        rest = after;
    }
    Ok(())
}
