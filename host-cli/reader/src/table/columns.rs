//! Decides which columns of a table hold the words.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::heading::OTHER_NAMES;
use super::rows::{Row, WORD_NAMES, is_numeric, shapes};
use crate::entries::Entries;
use crate::message::{ALL_COLUMNS, quote};
use crate::options::{Column, name_of};
use crate::shape::{Shape, most};

/// The columns that `--column` names.
pub fn stated(column: &Column, header: Option<&Row>, rows: &[Row]) -> Result<Vec<usize>> {
    let wanted = match (column, header) {
        (Column::From(_), _) => return Ok(Vec::new()),
        (Column::Name(name), Some(header)) => return Ok(named(header, name)),
        (Column::Number(number), _) if rows.iter().any(|row| row.cells.len() >= number.get()) => {
            return Ok(vec![number.get() - 1]);
        }
        (Column::Name(name), _) => quote(name),
        (Column::Number(number), _) => number.to_string(),
    };
    let (line, first) = (rows[0].line.number, quote(rows[0].line.text));
    bail!(
        "line {line}: there is no column {wanted}: the first row is {first}; give --column one of these, or its number"
    )
}

fn named(header: &Row, name: &str) -> Vec<usize> {
    header.names().enumerate().filter(|(_, cell)| cell == name).map(|(column, _)| column).collect()
}

/// The columns that seem to hold the words, or none if every cell is an entry.
pub fn guess(header: Option<&Row>, body: &[Row], gap: char, entries: &mut Entries) -> Vec<usize> {
    let mut usual = WORD_NAMES.iter().filter_map(|name| Some(named(header?, name)));
    if let Some(columns) = usual.find(|columns| !columns.is_empty()) {
        return columns;
    }
    let width = body.iter().map(|row| row.shapes().count()).max().unwrap_or(0);
    let is_other = |at| header.is_some_and(|row| OTHER_NAMES.contains(&&*name_of(row.cell(at))));
    let chosen = match header {
        None if body.len() == 1 => Vec::new(),
        _ => by_content(body, gap, width, is_other, entries),
    };
    let has_text =
        |at| shapes(body, at).any(|shape| shape != Shape::Number) && !is_numeric(body, at);
    if let Some(first) = chosen.first().map(|first| first + 1)
        && let Some(dropped) =
            (0..width).find(|&at| !chosen.contains(&at) && !is_other(at) && has_text(at))
    {
        entries.warn(format!(
            "the text beside the words was taken for definitions or labels, and not read; --column {first} says so, and --column {}- reads every column from that one on", dropped + 1
        ));
    }
    chosen
}

fn by_content(
    body: &[Row],
    gap: char,
    width: usize,
    is_other: impl Fn(usize) -> bool,
    entries: &mut Entries,
) -> Vec<usize> {
    let after_index = usize::from(is_numeric(body, 0));
    if gap == ' ' && most(body, |row| row.is_definition(after_index)) {
        return vec![after_index];
    }
    let has_others = (0..width).any(|at| is_numeric(body, at) || is_other(at));
    let is_entry = |shape: Shape| shape.is_word() || shape == Shape::Marked;
    let mut words: Vec<_> = (0..width).filter(|&at| most(shapes(body, at), is_entry)).collect();
    words.retain(|&at| !is_other(at));
    // Beside numbers, sparse columns after a space hold only the ends of phrases.
    let is_sparse = |&at: &usize| shapes(body, at).count() * 2 < body.len();
    if gap == ' ' && has_others && words.get(1).is_some_and(is_sparse) {
        words.truncate(1);
    }
    let Some(&first) = words.first() else {
        return vec![after_index];
    };
    if (first + 1..width).any(|column| is_notes(body, column, first)) {
        return vec![first];
    }
    if words.len() > 1 && (has_others || !is_one_list(body)) {
        entries.warn(ALL_COLUMNS);
    }
    if has_others { words } else { Vec::new() }
}

/// Whether a column is about the words: definitions, or a few labels such as `noun` over and over.
fn is_notes(rows: &[Row], column: usize, words: usize) -> bool {
    let repeats = |column| {
        let distinct: HashSet<&str> = rows.iter().map(|row| row.cell(column)).chain([""]).collect();
        (shapes(rows, column).count() + 1).saturating_sub(distinct.len())
    };
    let phrases = shapes(rows, column).filter(|&shape| shape == Shape::Phrase).count();
    // A list that was pasted twice repeats in its column of words too.
    let is_labels = repeats(column).saturating_sub(repeats(words)) * 2 >= rows.len();
    phrases * 4 > rows.len() || (is_labels && most(shapes(rows, column), Shape::is_word))
}

/// Words in order or of one length are a list wrapped into lines, not words and their meanings.
fn is_one_list(rows: &[Row]) -> bool {
    let words: Vec<String> =
        rows.iter().flat_map(Row::names).filter(|name| !name.is_empty()).collect();
    words.is_sorted() || words.is_sorted_by(|a, b| a.chars().count() == b.chars().count())
}
