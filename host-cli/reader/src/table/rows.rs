//! Finds a table's separator, and splits it into rows.

use anyhow::{Result, ensure};
use csv::{ReaderBuilder, StringRecord};

use crate::lines::{self, Line, PUNCTUATION, SAMPLE, before_comment, is_separator, tokens};
use crate::options::{Column, FileKind, Options, name_of};
use crate::shape::{Shape, most};
use crate::word::trim;

/// Usual names of a column of words, likeliest first.
pub const WORD_NAMES: [&str; 9] =
    ["word", "words", "headword", "lemma", "term", "palabra", "mot", "wort", "слово"];
/// Columns past this are not evidence: a line may hold a whole list.
const MAX_COLUMNS_JUDGED: usize = 256;
const MAX_ROW_LINES: usize = 100;

pub struct Row<'a> {
    /// All of its text, with the number of its first line.
    pub line: Line<'a>,
    pub cells: StringRecord,
    /// How many cells there are, if a `#` that only prose follows starts a comment.
    pub width: usize,
}

impl<'a> Row<'a> {
    fn new(line: Line<'a>, cells: StringRecord) -> Self {
        // Only after a `#` does `tighten` leave a space before a cell.
        let prose = cells.iter().rev().take_while(|cell| cell.starts_with(' ')).count();
        Self { line, width: cells.len() - prose, cells }
    }

    /// Empty if the row is shorter.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).filter(|_| column < self.width).unwrap_or_default();
        trim(if column + 1 == self.width { before_comment(cell) } else { cell })
    }

    pub fn shape(&self, column: usize) -> Shape {
        Shape::of(self.cell(column))
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        (0..self.width.min(MAX_COLUMNS_JUDGED)).map(|column| self.shape(column))
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        (0..self.width.min(MAX_COLUMNS_JUDGED)).map(|column| name_of(self.cell(column)))
    }

    /// `COG a gear`, `cog: a gear`, `cog - a gear` or `cog (n) a gear`.
    pub fn is_definition(&self, word: usize) -> bool {
        let next = self.cell(word + 1);
        (self.cell(word).ends_with(':') && !next.is_empty())
            || next.starts_with(['-', '–', '—', '=', ':', '(', '['])
            || (self.shape(word) == Shape::Upper
                && self.shapes().skip(word).any(|shape| shape == Shape::Lower))
    }

    pub fn has_name(&self, among: &[&str]) -> bool {
        self.names().any(|name| among.contains(&name.as_str()))
    }
}

/// The shapes of a column's filled cells.
pub fn shapes(rows: &[Row], column: usize) -> impl Iterator<Item = Shape> {
    rows.iter().map(move |row| row.shape(column)).filter(|&shape| shape != Shape::Empty)
}

pub fn is_numeric(rows: &[Row], column: usize) -> bool {
    most(shapes(rows, column), |shape| shape == Shape::Number)
}

/// `None` for one entry a line. A space stands for any run of separators.
pub fn find_separator(sample: &[Line], options: &Options) -> Option<char> {
    let is_common = |separator: char| most(sample, |line| line.text.contains(separator));
    let heads_words = |separator: char| {
        let cells = sample.iter().take(1).flat_map(|first| first.text.split(separator));
        let mut cells = cells.take(MAX_COLUMNS_JUDGED);
        cells.any(|cell| WORD_NAMES.contains(&name_of(cell).as_str()))
    };
    let plain = PUNCTUATION.into_iter().find(|&c| is_common(c) && (c == '\t' || heads_words(c)));
    // Definitions and decimal commas hold separators too, so only that by the first word counts.
    let votes: Vec<char> = sample.iter().filter_map(|line| by_first_word(line.content())).collect();
    let count = |separator| votes.iter().filter(|&&vote| vote == separator).count();
    let likeliest = PUNCTUATION.into_iter().rev().max_by_key(|&separator| count(separator))?;
    let voted = ((votes.len() - count(' ')) * 2 >= sample.len()).then_some(likeliest);
    // The commas of a definition are no columns, though `--column` names the word before it.
    let defines = |line: &Line, word| {
        split(line.text, Some(' ')).flatten().any(|row| row.is_definition(word))
    };
    let has_columns = match options.column {
        Some(Column::Number(number)) => !most(sample, |line| defines(line, number.get() - 1)),
        Some(Column::From(_)) | None => false,
        Some(Column::Name(_)) => true,
    };
    // Where there are known to be columns, less evidence is enough.
    let expected = [likeliest].into_iter().chain(PUNCTUATION).find(|&c| match options.kind {
        FileKind::Spreadsheet => sample.iter().any(|line| line.content().contains(c)),
        _ => has_columns && is_common(c),
    });
    plain.or(voted).or(expected).or((votes.len() * 2 > sample.len()).then_some(' '))
}

/// The separator after the first word of a line or, if nothing follows that word, before it.
fn by_first_word(text: &str) -> Option<char> {
    let (before, rest) = text.split_at(text.find(char::is_alphabetic)?);
    let gap = match rest.find(is_separator) {
        Some(end) => rest[end..].split(|c| !is_separator(c)).next(),
        None => before.rsplit(|c| !is_separator(c)).find(|gap| !gap.is_empty()),
    }?;
    let punctuation = PUNCTUATION.into_iter().find(|&separator| gap.contains(separator));
    punctuation.or(tokens(text).nth(1).map(|_| ' '))
}

/// Removes the spaces at the start of each cell, which would hide an opening quote from the parser.
/// Those after a `#` stay, as the sign of prose.
pub fn tighten(text: &mut String, separator: char) {
    let (mut previous, mut is_comment, mut is_quoted) = ('\n', false, false);
    text.retain(|c| {
        let opens_cell = previous == separator || previous == '\n';
        is_comment = c == '#' || (is_comment && c != '\n');
        is_quoted ^= c == '"' && (is_quoted || opens_cell || previous == '"');
        let keep = c != ' ' || is_comment || is_quoted || !opens_cell;
        previous = if keep { c } else { previous };
        keep
    });
    text.reserve_exact(1);
    text.push('\n');
}

/// The first rows that are not comments.
pub fn sample(text: &str, separator: Option<char>) -> Result<Vec<Row<'_>>> {
    let mut bytes = 0;
    let rows =
        split(text, separator).filter(|row| !row.as_ref().is_ok_and(|row| row.line.is_comment()));
    let has_room = |row: &Result<Row>| {
        let size = row.as_ref().map_or(0, |row| row.line.text.len());
        bytes += size;
        bytes - size < 256 << 10
    };
    rows.take(SAMPLE).take_while(has_room).collect()
}

/// The rows that are not blank, comments included.
pub fn split(text: &str, separator: Option<char>) -> impl Iterator<Item = Result<Row<'_>>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator.unwrap_or(' ') as u8).flexible(true);
    let (mut parser, mut line_of) = (builder.from_reader(text.as_bytes()), lines::numbering(text));
    // Left to itself, the parser keeps two more copies of the first row, which may be a whole list.
    parser.set_headers(StringRecord::new());
    let mut lines = lines::all(text);
    let mut next = move || match separator {
        None => Ok(lines.next().map(|line| Row::new(line, vec![line.text].into()))),
        Some(' ') => Ok(lines.next().map(|line| Row {
            line,
            cells: tokens(line.text).collect(),
            width: tokens(line.content()).count(),
        })),
        Some(_) => {
            let (start, mut cells) = (parser.position().byte() as usize, StringRecord::new());
            let is_row = parser.read_record(&mut cells)?;
            let text = trim(&text[start..parser.position().byte() as usize]);
            let (number, breaks) = (line_of(text), lines::breaks(cells.as_slice()));
            // The parser lets a quote that is never closed take the rest of the file.
            let is_closed = breaks == 0
                || (breaks < MAX_ROW_LINES && text.matches('"').count().is_multiple_of(2));
            ensure!(is_closed, "line {number}: a quote is not closed within {MAX_ROW_LINES} lines");
            Ok(is_row.then_some(Row::new(Line { number, text }, cells)))
        }
    };
    std::iter::from_fn(move || next().transpose())
        .filter(|row| !row.as_ref().is_ok_and(|row| row.line.is_blank()))
}
