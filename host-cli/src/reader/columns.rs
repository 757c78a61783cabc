//! Decides which columns of a table hold the words.

use std::collections::HashSet;

use super::Warning;
use super::cell::{Shape, most};
use super::header::{OTHER_NAMES, WORD_NAMES, name_of};

/// Columns past this are not evidence: a line may hold a whole list.
const MAX_COLUMNS_JUDGED: usize = 256;

/// A sampled line, split into cells.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn first_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().take(MAX_COLUMNS_JUDGED).map(String::as_str)
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.first_cells().map(name_of)
    }
}

#[derive(Debug, PartialEq)]
pub enum Selection {
    Every,
    Only(Vec<usize>),
}

fn filled_cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .filter_map(move |row| row.cells.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

pub fn shapes(rows: &[Row], column: usize) -> impl Iterator<Item = Shape> {
    filled_cells(rows, column).map(Shape::of)
}

pub fn is_numeric(rows: &[Row], column: usize) -> bool {
    most(shapes(rows, column), |shape| shape == Shape::Number)
}

/// The columns that a header calls `name`.
pub fn named(header: &Row, name: &str) -> Vec<usize> {
    header.names().enumerate().filter(|(_, cell)| cell == name).map(|(column, _)| column).collect()
}

pub fn select(
    header: Option<&Row>,
    body: &[Row],
    separator: char,
    warnings: &mut Vec<Warning>,
) -> Selection {
    let names: Vec<String> = header.into_iter().flat_map(Row::names).collect();
    if let Some(header) = header
        && let Some(name) = WORD_NAMES.iter().find(|&name| names.iter().any(|cell| cell == name))
    {
        return Selection::Only(named(header, name));
    }
    if header.is_none() && body.len() == 1 {
        return Selection::Every;
    }
    let width = body.iter().map(|row| row.first_cells().count()).max().unwrap_or(0);
    let is_named_otherwise =
        |column: usize| names.get(column).is_some_and(|name| OTHER_NAMES.contains(&name.as_str()));
    let holds_words =
        |&column: &usize| !is_named_otherwise(column) && most(shapes(body, column), Shape::is_word);
    let after_index = usize::from(is_numeric(body, 0));
    if separator == ' ' && most(body, |row| row.cells.get(after_index..).is_some_and(is_definition))
    {
        return Selection::Only(vec![after_index]);
    }
    let Some(first) = (0..width).find(holds_words) else {
        return Selection::Only(vec![after_index]);
    };

    // With definitions or labels, a row is about one word rather than a run of words.
    let has_notes =
        (first + 1..width).any(|column| is_text(body, column) || is_labels(body, column, first));
    let mut words: Vec<usize> = (first..width).filter(holds_words).collect();
    if has_notes {
        if let Some(left_out) = words.get(1) {
            warnings.push(Warning::ColumnLeftOut { left_out: left_out + 1 });
        }
        words.truncate(1);
        return Selection::Only(words);
    }
    let has_other_columns =
        (0..width).any(|column| is_numeric(body, column) || is_named_otherwise(column));
    if words.len() > 1 && (has_other_columns || !is_one_list(body)) {
        warnings.push(Warning::AllColumns);
    }
    if has_other_columns { Selection::Only(words) } else { Selection::Every }
}

/// `COG a gear`, `cog: a gear`, `cog - a gear` or `cog (n) a gear`.
fn is_definition(tokens: &[String]) -> bool {
    let [word, rest @ ..] = tokens else {
        return false;
    };
    let Some(next) = rest.first() else {
        return false;
    };
    let has_lower_case = || rest.iter().any(|token| Shape::of(token) == Shape::Lower);
    word.ends_with(':')
        || next.starts_with(['-', '–', '—', '=', ':', '(', '['])
        || (Shape::of(word) == Shape::Upper && has_lower_case())
}

/// Definitions, of which many may be a single word.
fn is_text(rows: &[Row], column: usize) -> bool {
    let phrases = shapes(rows, column).filter(|&shape| shape == Shape::Phrase).count();
    phrases * 4 > rows.len()
}

/// A few values over and over, such as parts of speech.
fn is_labels(rows: &[Row], column: usize, words: usize) -> bool {
    let repeats = |column| {
        filled_cells(rows, column).count()
            - filled_cells(rows, column).collect::<HashSet<_>>().len()
    };
    // A list that was pasted twice repeats in its column of words too.
    repeats(column).saturating_sub(repeats(words)) * 2 >= rows.len()
        && most(shapes(rows, column), Shape::is_word)
}

/// Words in order or of one length are a list wrapped into lines, not words and their meanings.
fn is_one_list(rows: &[Row]) -> bool {
    let words: Vec<String> =
        rows.iter().flat_map(Row::names).filter(|name| !name.is_empty()).collect();
    words.is_sorted()
        || words.windows(2).all(|pair| pair[0].chars().count() == pair[1].chars().count())
}
