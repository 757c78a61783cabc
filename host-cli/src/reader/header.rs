//! Finds what stands above the data: a title, and a table's header.

use unicode_normalization::UnicodeNormalization;

use super::cell::{Shape, most};
use super::columns::{Row, is_numeric, shapes};
use super::entries::unquote;
use super::fields::{PUNCTUATION, tokens};
use super::lines::Line;
use super::{Column, FileKind, Options};

/// Usual names of a column of words, likeliest first.
pub const WORD_NAMES: [&str; 9] =
    ["word", "words", "headword", "lemma", "term", "palabra", "mot", "wort", "слово"];
/// Usual names of the columns beside it.
pub const OTHER_NAMES: [&str; 14] = [
    "category",
    "clue",
    "count",
    "definition",
    "description",
    "frequency",
    "id",
    "meaning",
    "note",
    "notes",
    "part of speech",
    "pos",
    "rank",
    "type",
];
/// How far down a title or header can reach.
const MAX_HEADING_ROWS: usize = 20;

/// A header cell in the form in which names are compared.
pub fn name_of(cell: &str) -> String {
    unquote(cell).to_lowercase().nfc().collect()
}

/// How many of the first lines are prose above a list that is not.
pub fn title_lines(sample: &[Line]) -> usize {
    let title = sample.iter().take_while(|line| is_prose(line)).count();
    let title = title.max(usize::from(stands_apart(sample)));
    let body = &sample[title..];
    if title > MAX_HEADING_ROWS || body.is_empty() || most(body, is_prose) { 0 } else { title }
}

/// Whether the first line is words of unequal length above the only blank line.
fn stands_apart(sample: &[Line]) -> bool {
    let [first, body @ ..] = sample else {
        return false;
    };
    let has_gap = |lines: &[Line]| lines.windows(2).any(|pair| pair[0].number + 1 < pair[1].number);
    let lengths: Vec<usize> = tokens(&first.text).map(|word| word.chars().count()).collect();
    body.len() > 1
        && has_gap(sample)
        && !has_gap(body)
        && !first.text.contains(PUNCTUATION)
        && tokens(&first.text).all(|word| Shape::of(word).is_word())
        && lengths.iter().any(|&length| length != lengths[0])
}

/// Ends in a colon, or opens with a capitalised word and goes on with more words.
fn is_prose(line: &Line) -> bool {
    let text = line.content().trim();
    let mut words = tokens(text.split(PUNCTUATION).next().unwrap_or(text));
    let opens = words
        .next()
        .is_some_and(|first| Shape::of(first.trim_end_matches(':')) == Shape::Capitalised);
    text.ends_with(':') || (opens && words.any(|word| Shape::of(word).is_word()))
}

pub enum Header {
    /// This row names the column of words.
    Named(usize),
    /// This row, like any above it, does not look like the data below.
    Unlike(usize),
}

pub fn find(rows: &[Row], options: &Options) -> Option<Header> {
    let mut top = 0..rows.len().min(MAX_HEADING_ROWS);
    if let Some(Column::Name(name)) = &options.column {
        return top.find(|&at| rows[at].names().any(|cell| cell == *name)).map(Header::Named);
    }
    if options.skip_lines.is_some() {
        // The user has said where the table starts. A lone `word` there is a word.
        let is_named = rows[0].cells.len() > 1 && names_the_words(rows, 0, options.kind);
        return is_named.then_some(Header::Named(0));
    }
    if let Some(at) = top.clone().find(|&at| names_the_words(rows, at, options.kind)) {
        return Some(Header::Named(at));
    }
    let above_numbers = top.take_while(|&at| has_text_above_numbers(&rows[at..])).last();
    above_numbers.or(is_unlike_every_column(rows).then_some(0)).map(Header::Unlike)
}

/// `word` is itself a word, so a row that holds it needs more evidence to be a header.
fn names_the_words(rows: &[Row], at: usize, kind: FileKind) -> bool {
    let row = &rows[at];
    let has_one_of = |names: &[&str]| row.names().any(|name| names.contains(&name.as_str()));
    let filled = |row: &Row| row.first_cells().filter(|cell| !cell.is_empty()).count();
    let is_under_short_rows = rows[..at].iter().all(|above| filled(above) < filled(row));
    let opens_a_block = at == 0 || rows[at - 1].line + 1 < row.line;
    let has_evidence = match kind {
        FileKind::Spreadsheet => opens_a_block || (is_under_short_rows && has_one_of(&OTHER_NAMES)),
        _ => is_under_short_rows && has_one_of(&OTHER_NAMES) && at + 1 < rows.len(),
    };
    has_one_of(&WORD_NAMES)
        && row.first_cells().all(|cell| Shape::of(cell) != Shape::Number)
        && (has_evidence || has_text_above_numbers(&rows[at..]))
}

/// Whether the first row has text where the rest have numbers.
pub fn has_text_above_numbers(rows: &[Row]) -> bool {
    const MISSING_NUMBERS: [&str; 7] = ["na", "n/a", "nan", "inf", "infinity", "null", "none"];
    rows[0].names().enumerate().any(|(column, name)| {
        name.contains(char::is_alphabetic)
            && Shape::of(&name) != Shape::Number
            // Spreadsheets write errors as #N/A or #DIV/0!.
            && !name.starts_with('#')
            && !MISSING_NUMBERS.contains(&name.as_str())
            && is_numeric(&rows[1..], column)
    })
}

/// Whether each cell of the first row is written unlike all those below it: `Easy,Hard`.
fn is_unlike_every_column(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else {
        return false;
    };
    let filled = || {
        first.first_cells().map(Shape::of).enumerate().filter(|&(_, shape)| shape != Shape::Empty)
    };
    !body.is_empty()
        && filled().count() > 1
        && filled().all(|(column, shape)| shapes(body, column).all(|below| below != shape))
        // A line of words may simply be in another case than the next.
        && filled().all(|(_, shape)| !matches!(shape, Shape::Upper | Shape::Lower))
}
