//! Finds what stands above the data: a title, and a table's header.

use super::rows::{Row, WORD_NAMES, is_numeric, shapes};
use crate::lines::{Line, PUNCTUATION, tokens};
use crate::message::{Warning, quote};
use crate::options::{Column, FileKind, Options};
use crate::shape::{Shape, most};

/// Usual names of the columns beside the words.
#[rustfmt::skip]
pub const OTHER_NAMES: [&str; 14] = [
    "category", "clue", "count", "definition", "description", "frequency", "id",
    "meaning", "note", "notes", "part of speech", "pos", "rank", "type",
];
/// How far down a title or header can reach.
pub const MAX_HEADING_ROWS: usize = 20;

/// How many of the first lines are prose above a list that is not.
pub fn title_lines(sample: &[Line]) -> usize {
    let title = sample.iter().take_while(|line| is_prose(line)).count();
    let title = title.max(usize::from(stands_apart(sample)));
    let body = &sample[title..];
    if title > MAX_HEADING_ROWS || body.is_empty() || most(body, is_prose) { 0 } else { title }
}

/// Ends in a colon, or opens with a capitalised word and goes on with more words.
fn is_prose(line: &Line) -> bool {
    let text = line.content();
    let words = tokens(text.split(PUNCTUATION).next().unwrap_or(text));
    let mut shapes = words.map(|word| Shape::of(word.trim_end_matches(':')));
    text.ends_with(':') || (shapes.next() == Some(Shape::Capitalised) && shapes.any(Shape::is_word))
}

/// Whether the first line is words of unequal length above the only blank line.
fn stands_apart(sample: &[Line]) -> bool {
    let [first, second, _, ..] = sample else {
        return false;
    };
    let lengths = || tokens(first.text).map(|word| word.chars().count());
    first.number + 1 < second.number
        && sample[1..].windows(2).all(|pair| pair[0].number + 1 == pair[1].number)
        && !first.text.contains(PUNCTUATION)
        && tokens(first.text).all(|word| Shape::of(word).is_word())
        && lengths().min() != lengths().max()
}

/// The row that names the column of words.
pub fn named_header(rows: &[Row], options: &Options) -> Option<usize> {
    let mut top = 0..rows.len().min(MAX_HEADING_ROWS);
    match (options.column.as_ref().and_then(Column::name), options.skip_lines) {
        (Some(name), _) => top.find(|&at| rows[at].has_name(&[name])),
        // The user has said where the table starts. A lone `word` there is a word.
        (None, Some(_)) => {
            top.take(1).find(|&at| rows[at].width > 1 && names_the_words(rows, at, options.kind))
        }
        (None, None) => top.find(|&at| names_the_words(rows, at, options.kind)),
    }
}

/// The last of the rows at the top that do not look like the data below.
pub fn unlike_header(rows: &[Row], options: &Options) -> Option<usize> {
    if options.skip_lines.is_some() || matches!(options.column, Some(Column::Name(_))) {
        return None;
    }
    let top = 0..rows.len().min(MAX_HEADING_ROWS);
    let above_numbers = top.take_while(|&at| has_text_above_numbers(&rows[at..])).last();
    let filled = || rows[0].shapes().enumerate().filter(|&(_, shape)| shape != Shape::Empty);
    // `Easy,Hard` is a header, but a line of words may simply be in another case than the next.
    let is_unlike = |(column, shape)| {
        !matches!(shape, Shape::Upper | Shape::Lower)
            && shapes(&rows[1..], column).all(|below| below != shape)
    };
    above_numbers
        .or((rows.len() > 1 && filled().count() > 1 && filled().all(is_unlike)).then_some(0))
}

/// Warns if the first row of data could as well be a title, a header or a row of units.
pub fn doubt(
    header: Option<&Row>,
    body: &[Row],
    reads_all: bool,
    options: &Options,
) -> Option<Warning> {
    let ([first, second, ..], None) = (body, options.skip_lines) else {
        return None;
    };
    let stands_apart = first.line.number + 1 < second.line.number && first.width > 1;
    let is_text = first.shapes().all(|shape| shape != Shape::Number);
    let has_names = first.has_name(&WORD_NAMES) || first.has_name(&OTHER_NAMES) && !reads_all;
    let is_odd = (stands_apart && reads_all)
        || first.line.text.ends_with(':')
        || (is_text && (has_names || options.kind == FileKind::Spreadsheet));
    let (line, text) = (first.line.number, quote(first.line.text));
    let warning = format!(
        "line {line} ({text}) was read as words; if it is a title or header pass --skip-lines {line}"
    );
    (has_text_above_numbers(body) || header.is_none() && is_odd).then_some(warning)
}

/// `word` is itself a word, so a row that holds it needs more evidence to be a header.
fn names_the_words(rows: &[Row], at: usize, kind: FileKind) -> bool {
    let row = &rows[at];
    let filled = |row: &Row| row.shapes().filter(|&shape| shape != Shape::Empty).count();
    let is_widest = rows[..at].iter().all(|above| filled(above) < filled(row));
    let opens_a_block = at == 0 || rows[at - 1].line.number + 1 < row.line.number;
    let heads_a_column = |(column, name): (usize, String)| {
        WORD_NAMES.contains(&name.as_str())
            && (kind == FileKind::Spreadsheet
                || shapes(&rows[at..], column).count() * 2 >= rows.len() - at)
    };
    row.names().enumerate().any(heads_a_column)
        && row.shapes().all(|shape| shape != Shape::Number)
        && ((kind == FileKind::Spreadsheet && opens_a_block)
            || (is_widest && row.has_name(&OTHER_NAMES) && at + 1 < rows.len())
            || has_text_above_numbers(&rows[at..]))
}

/// Whether the first row has text where the rest have numbers.
fn has_text_above_numbers(rows: &[Row]) -> bool {
    const MISSING_NUMBERS: [&str; 7] = ["na", "n/a", "nan", "inf", "infinity", "null", "none"];
    rows[0].names().enumerate().any(|(column, name)| {
        // Spreadsheets write errors as #N/A or #DIV/0!.
        let is_error = name.starts_with('#') || MISSING_NUMBERS.contains(&name.as_str());
        let is_text = name.contains(char::is_alphabetic) && Shape::of(&name) != Shape::Number;
        (name == "#" || is_text && !is_error) && is_numeric(&rows[1..], column)
    })
}
