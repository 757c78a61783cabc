//! Reads files of answers: a ladder a line, or records that have one.

use std::io::{BufRead, BufReader, Read};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use encoding_rs::Encoding;

use crate::graded::write_table;
use crate::ladder::{has_step, opens_with_step, written_ladder};
use crate::lines::Line;
use crate::message::{Warnings, quote};
use crate::options::{Column, FileKind, Options};
use crate::record::{self, Field, Places, Record};
use crate::table::{Row, Separator, Shape, Table, most};
use crate::text::{Text, decode, read_bytes};
use crate::word::{runs_of_letters, trim};
use crate::{json, lines, workbook};

const MAX_LINE_BYTES: usize = 1 << 20;
const NAME_IT: &str = "name the column or key to grade with --answer-column";

#[derive(Debug, Default)]
pub struct Answer {
    /// The words are as they were written, here and in the ends.
    pub ladder: Vec<String>,
    /// If a record is not JSON with a ladder, this says why.
    pub fault: Option<String>,
    /// These are the ends of the puzzle that it claims to solve.
    pub start: Option<String>,
    pub end: Option<String>,
    /// The ID is JSON.
    pub id: Option<String>,
    /// This is the puzzle's own word list, for `read_typed`.
    pub word_list: Option<Rc<str>>,
}

/// Writes what `grade` says of each answer as a line, and before the next line is read.
///
/// With `writes_table`, a table whose column of answers is stated is written with those verdicts.
pub fn read_answers(
    input: impl Read,
    options: &Options,
    writes_table: bool,
    warnings: &mut Warnings,
    mut grade: impl FnMut(Answer) -> Result<String>,
    mut write: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let mut input = BufReader::with_capacity(64 << 10, input);
    let mut head = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut head)?;
    let is_lines = is_lines(&[&head, input.buffer()].concat(), options);
    let (input, column) = (head.chain(input), options.column.as_ref());
    let mut answers = Answers { column, is_first: true };
    let mut report = |answer| write(&(grade(answer)? + "\n"));
    if is_lines {
        return each_line(input, options.encoding, |line| report(answers.of_line(line)?));
    }

    let bytes = read_bytes(input)?;
    let text = Text::new(&bytes, options, warnings)?;
    if is_one_json_text(&text.content, column) {
        return record::each_in_json(&text.content, column, |it| report(answers.of_record(&it)?));
    }
    let Some(table) = table_of(&text, column)? else {
        return each_line(text.content.as_bytes(), None, |line| report(answers.of_line(line)?));
    };
    let places = Places::of(&table.names, column);
    if places.has(Field::Start) != places.has(Field::End) {
        warnings
            .add("one column was taken for the puzzle's start or end; if it is none, rename it");
    }
    let mut answer_in = |row: &Row| {
        let width = table.names.len();
        if row.cells.len() > width && !places.is_ladder(width - 1) {
            warnings.add_at(
                row.line.number,
                "it has more cells than the header; put its answer in quotes",
            );
        }
        answers.of_record(&Record::from_row(row, &places, width))
    };
    if writes_table && column.is_some() {
        let verdict_on =
            |row: &Row| if table.is_data(row) { grade(answer_in(row)?) } else { Ok(String::new()) };
        return write_table(&table, &bytes, verdict_on, write);
    }
    table.data().try_for_each(|row| report(answer_in(&row?)?))?;
    // Only a usual name shows that the row above a numbered column is a header.
    let is_a_guess =
        matches!(column, Some(Column::Number(_))) && !Places::of(&table.names, None).has_ladder();
    table.report_heading(is_a_guess, options, warnings);
    Ok(())
}

/// Whether a file that starts with these bytes can be read a line at a time.
fn is_lines(head: &[u8], options: &Options) -> bool {
    let encoding = Encoding::for_bom(head).map(|(encoding, _)| encoding).or(options.encoding);
    let content = String::from_utf8_lossy(head).replace("\r\n", "\n").replace('\r', "\n");
    let text =
        Text { content: content.into(), is_spreadsheet: options.kind == FileKind::Spreadsheet };
    !workbook::is_workbook(head)
        && encoding.is_none_or(Encoding::is_ascii_compatible)
        && !is_one_json_text(&text.content, options.column.as_ref())
        && matches!(table_of(&text, options.column.as_ref()), Ok(None))
}

/// Whether the text is JSON whose records do not keep to a line each.
fn is_one_json_text(text: &str, column: Option<&Column>) -> bool {
    let first = lines::data(text).next().map_or("", |line| line.text);
    let Some(inner) = first.strip_prefix(['[', '{']) else { return false };
    first.ends_with(['[', '{', ','])
        || first.len() >= MAX_LINE_BYTES
        || inner.trim_start().starts_with(['[', '{'])
        || (first.starts_with('{') && record::unwrapped(first, column).is_some())
}

/// Gives `None` if the text is no table, so that each line is an answer.
fn table_of<'a>(text: &'a Text, column: Option<&Column>) -> Result<Option<Table<'a>>> {
    if json::opens(&text.content) {
        return Ok(None);
    }
    let mut table = Table::new(text, |rows, at| is_header(rows, at, text.is_spreadsheet, column));
    if table.names.len() == 1 && !matches!(table.separator, Separator::Mark(_)) {
        // The spaces below a header of one name lie within the cells of its column.
        table.separator = Separator::None;
    }
    if !table.names.is_empty() {
        return Ok(Some(table));
    }
    // A ladder has a word in each cell, and a class's table has a whole ladder beside a name.
    let has_ladder_in_cell = |row: &Row| {
        row.cells.iter().skip(1).any(opens_with_step) && !opens_with_step(row.line.text)
    };
    let rows = table.sample(lines::SAMPLE);
    if let (Some(Column::Number(number)), Some(first)) = (column, rows.first())
        && is_like_a_ladder(first.cell(number.get() - 1))
    {
        // A table without a header has columns without names.
        table.names = vec![String::new(); first.cells.len()];
        return Ok(Some(table));
    }
    let names_ends =
        rows.first().is_some_and(|row| is_marked(row) && Places::of(&row.names(), None).has_ends());
    if column.is_some() || names_ends || most(rows.iter().skip(1), has_ladder_in_cell) {
        let first = quote(rows.first().map_or("", |row| row.line.text));
        bail!(
            "the header has no such column as {}: the first row is {first}; {NAME_IT}",
            wanted(column)
        );
    }
    Ok(None)
}

/// Whether a cell is more like an answer, right or wrong, than like the name of a column.
fn is_like_a_ladder(cell: &str) -> bool {
    let words = Vec::from_iter(runs_of_letters(cell));
    let is_even =
        words.len() > 1 && words.is_sorted_by(|a, b| a.chars().count() == b.chars().count());
    // `Your work` is a name.
    (is_even && Shape::of(words[0]) != Shape::Capitalised) || has_step(words.into_iter())
}

fn is_marked(row: &Row) -> bool {
    matches!(row.separator, Separator::Mark(_))
}

fn is_header(rows: &[Row], at: usize, is_spreadsheet: bool, column: Option<&Column>) -> bool {
    let has_cells = |row: &Row| is_marked(row) && row.filled().count() > 1;
    let names_ladder = |row: &Row| Places::of(&row.names(), column).has_ladder();
    // The names are words too: `path,bath` is a ladder, and `name,answer` is a header.
    let is_answer = |row: &Row| match column {
        None => has_step(runs_of_letters(row.line.text)),
        Some(Column::Number(number)) => is_like_a_ladder(row.cell(number.get() - 1)),
        Some(_) => false,
    };
    let is_wide_header =
        |row: &Row| has_cells(row) && names_ladder(row) && !opens_with_step(row.line.text);
    // One name alone may be a title, or a word that was handed in for a ladder.
    let is_lone_name = rows[at].cells.len() == 1
        && (is_spreadsheet || column.is_some())
        && !rows[at..].iter().take(4).any(is_wide_header);
    names_ladder(&rows[at])
        && (has_cells(&rows[at]) || is_lone_name)
        && !rows[..=at].iter().any(is_answer)
}

fn wanted(column: Option<&Column>) -> String {
    match column {
        Some(Column::Name(name)) => quote(name),
        Some(Column::Number(number) | Column::From(number)) => number.to_string(),
        None => "ladder or answer".to_owned(),
    }
}

/// Hands over every line, even an empty one, so that the verdicts line up with the lines.
fn each_line(
    mut input: impl BufRead,
    encoding: Option<&'static Encoding>,
    mut on_line: impl FnMut(Line) -> Result<()>,
) -> Result<()> {
    let (mut number, mut bytes) = (1, Vec::new());
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? > 0 {
        ensure!(
            bytes.len() <= MAX_LINE_BYTES,
            "line {number}: it is longer than the limit of 1 MiB"
        );
        // A file from an old Mac has no \n, so several lines may come at once.
        for text in decode(&bytes, encoding, number)?.lines() {
            on_line(Line { number, text: trim(text) })?;
            number += 1;
        }
        bytes.clear();
    }
    Ok(())
}

/// Turns records into answers, and refuses one that shows the whole file to be misunderstood.
struct Answers<'a> {
    column: Option<&'a Column>,
    is_first: bool,
}

impl Answers<'_> {
    fn of_line(&mut self, line: Line) -> Result<Answer> {
        if !line.text.starts_with('{') && json::items(line.text).is_empty() {
            self.is_first &= !line.is_data();
            return Ok(Answer { ladder: written_ladder(line.text), ..Answer::default() });
        }
        match Record::from_json(line.text, line.number, self.column) {
            Ok(record) => self.of_record(&record),
            Err(cause) => Ok(Answer { fault: Some(cause.to_string()), ..Answer::default() }),
        }
    }

    fn of_record(&mut self, record: &Record) -> Result<Answer> {
        let (line, ladders) = (record.line, record.ladders().count());
        let rivals = ladders + record.other_answers();
        ensure!(
            ladders == 0 || rivals == 1,
            "line {line}: the record has {rivals} ladders, under names such as solution and response, and one may be the key; {NAME_IT}"
        );
        let has_rungs = record.all(Field::Rung).chain(record.all(Field::Ladders)).next().is_some();
        if std::mem::take(&mut self.is_first) && ladders == 0 && !has_rungs {
            bail!(
                "line {line}: the first record has no such key as {}; {NAME_IT}",
                wanted(self.column)
            );
        }
        let ladder = record.ladder();
        Ok(Answer {
            fault: ladder.as_ref().err().map(ToString::to_string),
            ladder: ladder.unwrap_or_default(),
            start: record.get(Field::Start),
            end: record.get(Field::End),
            id: record.json(Field::Id).map(str::to_owned),
            word_list: record.word_list(),
        })
    }
}
