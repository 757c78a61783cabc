//! Decides which columns of a table hold the words.

use std::collections::HashSet;

use anyhow::{Result, bail};

use crate::lines;
use crate::message::{Warnings, quote};
use crate::options::{Column, Options};
use crate::record::WORD_NAMES;
use crate::table::{
    MAX_COLUMNS, Row, Separator, Shape, Table, has_text_above_numbers, is_numeric, most, shapes,
};

/// These are the usual names of the columns beside the words.
#[rustfmt::skip]
const OTHER_NAMES: [&str; 15] = [
    "category", "clue", "count", "definition", "description", "frequency", "hint", "id",
    "meaning", "note", "notes", "partofspeech", "pos", "rank", "type",
];
pub const ALL_COLUMNS: &str =
    "several columns hold words and all were read; to read only one pass --column";

pub enum Columns {
    These(Vec<usize>),
    /// Every cell is an entry, from this column on.
    From(usize),
}

fn has_name(row: &Row, among: &[&str]) -> bool {
    row.names().iter().any(|name| among.contains(&name.as_str()))
}

pub fn has_usual_name(row: &Row) -> bool {
    has_name(row, &WORD_NAMES) || has_name(row, &OTHER_NAMES)
}

/// `word` is itself a word, so a row that holds it needs more evidence to be a header.
pub fn is_header(rows: &[Row], at: usize, is_spreadsheet: bool, options: &Options) -> bool {
    let row = &rows[at];
    if let Some(Column::Name(name)) = &options.column {
        return row.names().contains(name);
    }
    let width = row.filled().count();
    let is_allowed = options.skip_lines.is_none() || (at == 0 && width > 1);
    let opens_a_block = at == 0 || rows[at - 1].line.number + 1 < row.line.number;
    let is_widest = rows[..at].iter().all(|above| above.filled().count() < width);
    let is_beside_another = is_widest && has_name(row, &OTHER_NAMES) && at + 1 < rows.len();
    let is_as_wide_as_next =
        rows.get(at + 1).is_some_and(|next| next.cells.len() == row.cells.len());
    let is_likely = (is_spreadsheet && opens_a_block)
        || is_beside_another
        || (is_as_wide_as_next && has_text_above_numbers(&rows[at..]));
    let has_number = row.filled().any(|column| row.shape(column) == Shape::Number);
    let is_data = has_number || is_grid(&rows[at..]) && have_one_length(&rows[at..]);
    is_allowed && is_likely && has_name(row, &WORD_NAMES) && !is_data
}

/// Whether rows are three or more words each, and the first is written as the others are.
pub fn is_grid(rows: &[Row]) -> bool {
    let [first, _, ..] = rows else { return false };
    let is_alike = |row: &Row| row.filled().all(|column| row.shape(column) == first.shape(0));
    first.filled().count() > 2
        && first.shape(0).is_word()
        && !has_name(first, &OTHER_NAMES)
        && rows.iter().all(is_alike)
}

fn have_one_length(rows: &[Row]) -> bool {
    let words = rows.iter().flat_map(Row::names).filter(|name| !name.is_empty());
    words.is_sorted_by(|a, b| a.chars().count() == b.chars().count())
}

/// Finds the columns that `--column` names.
pub fn stated(
    column: &Column,
    table: &Table,
    rows: &[Row],
    warnings: &mut Warnings,
) -> Result<Columns> {
    let width = rows.iter().map(|row| row.cells.len()).fold(table.names.len(), usize::max);
    match column {
        Column::From(number) => Ok(Columns::From(number.get() - 1)),
        Column::Name(name) if table.names.contains(name) => Ok(named(table, name)),
        Column::Number(number) if number.get() <= width => {
            Ok(Columns::These(vec![number.get() - 1]))
        }
        // One `--column` serves every list of a command, and some of them may be plain.
        _ if width <= 1 || table.separator == Separator::None => {
            warnings.add("it has only one column, which was read in spite of --column");
            Ok(Columns::From(0))
        }
        _ => {
            let first = quote(lines::data(&table.text).next().map_or("", |line| line.text));
            bail!(
                "there is no column that --column names: the first row is {first}; give one of these, or its number"
            )
        }
    }
}

fn named(table: &Table, name: &str) -> Columns {
    Columns::These((0..table.names.len()).filter(|&at| table.names[at] == name).collect())
}

/// Finds the columns with a usual name, or else those that seem to hold the words.
pub fn guess(table: &Table, rows: &[Row], warnings: &mut Warnings) -> Columns {
    if let Some(name) = WORD_NAMES.iter().find(|&name| table.names.iter().any(|own| own == name)) {
        return named(table, name);
    }
    let is_definitions = table.separator == Separator::Definition;
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    if width <= 1 || (table.names.is_empty() && rows.len() == 1 && !is_definitions) {
        return Columns::From(0);
    }
    let name = |at| table.names.get(at).map_or("", String::as_str);
    let is_other = |&at: &usize| is_numeric(rows, at) || OTHER_NAMES.contains(&name(at));
    let filled = (0..width).filter(|&at| shapes(rows, at).next().is_some());
    let (others, texts): (Vec<usize>, Vec<usize>) = filled.partition(is_other);
    let is_entry = |shape: Shape| shape.is_word() || shape == Shape::Marked;
    let mut words = texts.clone();
    words.retain(|&at| most(shapes(rows, at), is_entry));
    if table.separator == Separator::Spaces && !others.is_empty() {
        // Beside numbers, a sparse column holds only the ends of phrases.
        words.retain(|&at| shapes(rows, at).count() * 2 >= rows.len());
    }

    let first = words.first().or(texts.first()).copied().unwrap_or(0);
    if is_definitions || words.is_empty() || (first + 1..width).any(|at| is_notes(rows, at, first))
    {
        words = vec![first];
    } else {
        if words.len() > 1 && (!others.is_empty() || !is_one_list(rows)) {
            warnings.add(ALL_COLUMNS);
        }
        if others.is_empty() {
            return Columns::From(0);
        }
    }
    if let Some(dropped) = texts.iter().find(|at| !words.contains(at)) {
        let (first, dropped) = (first + 1, dropped + 1);
        warnings.add(format!("the text beside the words was taken for definitions or labels, and not read; --column {first} says so, and --column {dropped}- reads every column from that one on"));
    }
    Columns::These(words)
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
    let words = rows.iter().flat_map(Row::names).filter(|name| !name.is_empty());
    words.is_sorted() || have_one_length(rows)
}
