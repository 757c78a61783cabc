//! Files of answers: a ladder a line, or records that have one.

use std::io::{BufRead, BufReader, Cursor, Read};

use anyhow::Result;

use super::{Field, Header, Record, each_in_json};
use crate::decode;
use crate::lines::{self, PUNCTUATION};
use crate::message::Warning;
use crate::options::{Options, name_of};
use crate::table::heading::MAX_HEADING_ROWS;
use crate::word::trim;

const HEAD_BYTES: usize = 64 << 10;

/// Hands over each answer, or why a line is none. Lines are not held, and none waits for the next.
pub fn read_answers(
    input: impl Read,
    options: &Options,
    mut on_answer: impl FnMut(Result<Record, String>) -> Result<()>,
) -> Result<Vec<Warning>> {
    let mut input = BufReader::with_capacity(HEAD_BYTES, decode::narrowed(input, options.encoding));
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES as u64).read_until(b'\n', &mut head)?;
    let top = String::from_utf8_lossy(&[&head, input.buffer()].concat()).replace("\r\n", "\n");
    let (top, input) = (top.replace('\r', "\n"), Cursor::new(head).chain(input));
    let options = Options {
        encoding: options.encoding.filter(|name| name.is_ascii_compatible()),
        ..Options::default()
    };

    let opening = lines::data(&top).next().map_or("", |line| line.text);
    let opening: String = opening.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    if matches!(&*opening, "[" | "{" | "[[" | "[[\"") || opening.starts_with("[{") {
        let (text, warnings) = decode::read_text(input, &options)?;
        return each_in_json(&text, &[], |record| on_answer(Ok(record))).map(|()| warnings);
    }
    let header = lines::data(&top).take(MAX_HEADING_ROWS).find_map(|line| {
        let named = |wanted| Header::of(&line, wanted).filter(|header| header.separator != ' ');
        named(&[Field::Ladder, Field::Start, Field::End]).or(named(&[Field::Ladder, Field::Id]))
    });
    if let Some(header) = header.filter(|_| !opening.starts_with('{')) {
        let (text, mut warnings) = decode::read_text(input, &options)?;
        let first = lines::data(&top).next().filter(|first| first.number < header.line);
        warnings.extend(first.map(|_| {
            format!("the lines above the header on line {} were not graded", header.line)
        }));
        return header.each_row(text, |row| on_answer(Ok(header.record(row)))).map(|()| warnings);
    }

    let mut warnings = Vec::new();
    for (number, line) in (1..).zip(decode::split_lines(input, options.encoding)) {
        let line = line?;
        let record = if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            if warnings.is_empty() {
                warnings.push(format!("line {number} cannot be read as text; if the file is not UTF-8, pass --encoding"));
            }
            Err("the line is not text, or is longer than the limit of 1 MiB".to_owned())
        } else {
            from_line(trim(&line), number)
        };
        on_answer(record)?;
    }
    // `name,game` is a ladder, and `name,answer` a header.
    let cells = || top.lines().take(1).flat_map(|line| line.split(PUNCTUATION)).map(name_of);
    let is_uneven = cells().map(|cell| cell.len()).min() != cells().map(|cell| cell.len()).max();
    if is_uneven && cells().any(|name| ["answer", "ladder", "name"].contains(&&*name)) {
        warnings.push("each line was graded whole; if it is a table, pass --answer-column".into());
    }
    Ok(warnings)
}

fn from_line(text: &str, line: usize) -> Result<Record, String> {
    match text.starts_with(['{', '[']).then(|| Record::from_json(text, line, &[])) {
        Some(Ok(record)) => Ok(record),
        Some(Err(cause)) if text.starts_with('{') => {
            Err(format!("not a JSON object with a ladder: {cause}"))
        }
        _ => Ok(Record::from_cells(line, &vec![(Field::Ladder, 0)], |_| text)),
    }
}
