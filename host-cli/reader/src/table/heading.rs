//! Tells a title, or a header whose names are unknown, by how it differs from the data.

use super::{MAX_HEADING_ROWS, Row, Shape, is_numeric, most, shapes};
use crate::lines::{Line, MARKS, before_comment, tokens};

/// Counts the first lines that are a title.
pub fn title_lines(sample: &[Line]) -> usize {
    let prose = sample.iter().take_while(|line| is_prose(line)).count();
    let title = prose.max(usize::from(stands_apart(sample)));
    let body = &sample[title..];
    if title > MAX_HEADING_ROWS || body.is_empty() || most(body, is_prose) { 0 } else { title }
}

/// Prose ends in a colon, or opens with a capitalised word and goes on with more words.
fn is_prose(line: &Line) -> bool {
    let text = before_comment(line.text);
    let words = tokens(text.split(MARKS).next().unwrap_or(text));
    let mut shapes = words.map(|word| Shape::of(word.trim_end_matches(':')));
    text.ends_with(':') || (shapes.next() == Some(Shape::Capitalised) && shapes.any(Shape::is_word))
}

/// Whether the first line is words of unequal length above the only blank line.
fn stands_apart(sample: &[Line]) -> bool {
    let [first, second, _, ..] = sample else { return false };
    let lengths = || tokens(first.text).map(|word| word.chars().count());
    first.number + 1 < second.number
        && sample[1..].windows(2).all(|pair| pair[0].number + 1 == pair[1].number)
        && !first.text.contains(MARKS)
        && tokens(first.text).all(|word| Shape::of(word).is_word())
        && lengths().min() != lengths().max()
}

/// Counts the first rows that look like a header.
pub fn header_rows(rows: &[Row]) -> usize {
    let top = 0..rows.len().min(MAX_HEADING_ROWS);
    let above_numbers = top.take_while(|&at| has_text_above_numbers(&rows[at..])).count();
    let is_unlike = is_unlike_in_case(rows) && (is_unlike_in_length(rows) || has_labels(&rows[0]));
    above_numbers.max(usize::from(is_unlike))
}

/// Whether a first row that was taken for data could as well be a header, or a row of units.
pub fn may_be_header(rows: &[Row], is_expected: bool) -> bool {
    let [first, _, ..] = rows else { return false };
    let is_text = first.filled().all(|column| first.shape(column) != Shape::Number);
    let is_like_one = first.cells.len() > 1 || is_unlike_in_case(rows);
    has_text_above_numbers(rows) || (is_expected && is_text && is_like_one)
}

/// Whether the first row has text where the rest have numbers.
pub fn has_text_above_numbers(rows: &[Row]) -> bool {
    const MISSING_NUMBERS: [&str; 6] = ["na", "n/a", "nan", "inf", "null", "none"];
    rows[0].filled().any(|column| {
        let cell = rows[0].cell(column).to_lowercase();
        // Spreadsheets write their errors as #N/A or #DIV/0!.
        let is_error = cell.starts_with('#') || MISSING_NUMBERS.contains(&cell.as_str());
        let is_text = cell.contains(char::is_alphabetic) && rows[0].shape(column) != Shape::Number;
        (cell == "#" || (is_text && !is_error)) && is_numeric(&rows[1..], column)
    })
}

/// Whether the words of each column are written in one way, and the first row in another.
fn is_unlike_in_case(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_unlike = |column| {
        let words = || shapes(below, column).filter(|shape| shape.is_word());
        let usual = words().next();
        words().all(|shape| Some(shape) == usual)
            && shapes(below, column).all(|shape| shape != first.shape(column))
    };
    !below.is_empty() && first.filled().all(is_unlike)
}

/// Whether the first row is words, of lengths that no cell below them has.
fn is_unlike_in_length(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_unlike = |column| {
        let length = |row: &Row| row.cell(column).chars().count();
        // `A` and `I` are words that are written as capitals.
        let is_name = first.shape(column).is_word() && length(first) > 1;
        is_name && below.iter().all(|row| length(row) != length(first))
    };
    below.len() > 1 && first.filled().all(is_unlike)
}

/// `Easy,Hard` is a row of labels, while `COG,DOG` may be words that were typed in another case.
fn has_labels(row: &Row) -> bool {
    let is_label = |column| !matches!(row.shape(column), Shape::Upper | Shape::Lower);
    row.filled().count() > 1 && row.filled().all(is_label)
}
