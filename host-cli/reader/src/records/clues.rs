//! Tables of words and their clues.

use std::io::Read;

use anyhow::{Result, ensure};

use super::{Field, Header, each_in_json};
use crate::lines::{self, Line, SAMPLE};
use crate::message::Warning;
use crate::options::Options;
use crate::table::heading::MAX_HEADING_ROWS;
use crate::table::rows::find_separator;
use crate::word::{normalise, unquote};
use crate::{decode, json};

const FIELDS: [Field; 2] = [Field::Word, Field::Clue];

/// Hands over each normalised word with its clue. Without names, the word comes first.
pub fn read_clues(
    input: impl Read,
    options: &Options,
    mut on_clue: impl FnMut(String, &str),
) -> Result<Vec<Warning>> {
    let (text, mut warnings) = decode::read_text(input, options)?;
    let (mut read, mut skipped) = (0, Vec::new());
    let mut add = |line: usize, word: &str, clue: &str| {
        match normalise(unquote(word).trim_end_matches(':')) {
            Ok(_) if clue.is_empty() => {}
            Ok(word) => {
                read += 1;
                on_clue(word, clue);
            }
            Err(cause) => skipped.push((line, cause)),
        }
        Ok(())
    };
    let sample: Vec<Line> = lines::data(&text).take(SAMPLE).collect();
    if sample.first().is_some_and(|first| first.text.starts_with(['{', '['])) {
        let is_lone = sample[0].text.starts_with('{') && json::values(&text).nth(1).is_none();
        each_in_json(&text, &FIELDS, |record| match FIELDS.map(|field| record.get(field)) {
            [Some(word), Some(clue)] => add(record.line, &word, &clue),
            // An object with no such names has words for its keys.
            _ => {
                let members = json::members(&record.text).unwrap_or_default();
                let mut clues = members.iter().filter(|(_, clue)| is_lone && clue.starts_with('"'));
                clues.try_for_each(|(word, clue)| {
                    add(record.line, &json::string(word), &json::string(clue))
                })
            }
        })?;
    } else {
        let mut top = sample.iter().take(MAX_HEADING_ROWS);
        let named = top.find_map(|line| Header::of(line, &FIELDS));
        let header = named.unwrap_or_else(|| {
            let separator = find_separator(&sample, options).unwrap_or(' ');
            Header { line: 0, separator, places: FIELDS.into_iter().zip(0..).collect(), width: 2 }
        });
        let place = |wanted| header.places.iter().find(|(field, _)| *field == wanted);
        let [word, clue] = FIELDS.map(|field| place(field).map_or(0, |&(_, at)| at));
        header.each_row(text, |row| {
            if header.separator == ' ' {
                let (word, clue) =
                    row.line.text.split_once([' ', ':']).unwrap_or((row.line.text, ""));
                return add(
                    row.line.number,
                    word,
                    clue.trim_start_matches([' ', ':', '-', '–', '—', '=']),
                );
            }
            // The commas of a clue in the last column are seldom quoted.
            let runs_on = header.separator == ',' && clue + 1 == header.width;
            let cells = row.cells.iter().skip(clue).take(if runs_on { usize::MAX } else { 1 });
            let parts: Vec<&str> = cells.map(str::trim).filter(|cell| !cell.is_empty()).collect();
            add(row.line.number, row.cell(word), &parts.join(", "))
        })?;
    }
    ensure!(read > 0, "it has no word with a clue; give a table with the columns word and clue");
    warnings.extend(skipped.first().map(|(line, cause)| {
        format!("skipped {} of its rows; the first is on line {line}: {cause}", skipped.len())
    }));
    Ok(warnings)
}
