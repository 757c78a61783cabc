//! Records of puzzles, answers and clues, whose fields are found by name in JSON or in a table.

pub mod answers;
pub mod clues;
pub mod pairs;
pub mod verdicts;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use crate::json;
use crate::lines::{self, Line, PUNCTUATION, tokens};
use crate::options::name_of;
use crate::table::rows::{self, Row, WORD_NAMES};
use crate::word::{runs_of_letters, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Start,
    End,
    Date,
    Steps,
    Ladder,
    Pinned,
    Id,
    Word,
    Clue,
}

/// If a record has several names of a field, the earliest here wins.
const NAMES: [(Field, &[&str]); 9] = [
    (Field::Start, &["start", "word1", "begin", "from", "source"]),
    (Field::End, &["end", "word2", "finish", "goal", "target", "to"]),
    (Field::Date, &["date"]),
    (Field::Steps, &["steps", "par"]),
    (Field::Ladder, &["ladder"]),
    (Field::Pinned, &["pinned"]),
    (Field::Id, &["id"]),
    (Field::Word, &WORD_NAMES),
    (Field::Clue, &["clue", "definition", "hint", "meaning", "description"]),
];

/// Which of a record's values is each field.
type Places = Vec<(Field, usize)>;

fn places(names: impl IntoIterator<Item = impl AsRef<str>>) -> Places {
    let bare = |name: &str| name_of(name).replace(|c: char| !c.is_alphanumeric(), "");
    let names: Vec<String> = names.into_iter().map(|name| bare(name.as_ref())).collect();
    let place = |usual: &[&str], suffix| {
        let is = |name: &String, usual| name.strip_suffix(suffix) == Some(usual);
        usual.iter().find_map(|&usual| names.iter().position(|name| is(name, usual)))
    };
    // Beside `start_word`, `start` is more likely a time.
    let found = |&(field, usual): &_| Some((field, place(usual, "word").or(place(usual, ""))?));
    NAMES.iter().filter_map(found).collect()
}

fn has(places: &Places, wanted: &[Field]) -> bool {
    wanted.iter().all(|wanted| places.iter().any(|(field, _)| field == wanted))
}

/// A JSON object, or a row of a table.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The line on which it starts.
    pub line: usize,
    /// A JSON record as it was written. It is empty for a row.
    pub text: String,
    /// Each value is JSON.
    fields: Vec<(Field, String)>,
}

impl Record {
    /// An array has no names: its items are the fields of `unnamed`, and all of it is the ladder.
    pub fn from_json(text: &str, line: usize, unnamed: &[Field]) -> serde_json::Result<Self> {
        let fields = if text.starts_with(['[', '"']) {
            let items = if text.starts_with('[') { json::items(text)? } else { Vec::new() };
            let fields = unnamed.iter().copied().zip(items);
            let fields = fields.chain(unnamed.is_empty().then_some((Field::Ladder, text)));
            fields.map(|(field, value)| (field, value.to_owned())).collect()
        } else {
            let members = json::members(text)?;
            let places = places(members.iter().map(|(key, _)| json::string(key)));
            places.into_iter().map(|(field, at)| (field, members[at].1.to_owned())).collect()
        };
        Ok(Self { line, text: text.to_owned(), fields })
    }

    fn from_cells<'a>(line: usize, places: &Places, cell: impl Fn(usize) -> &'a str) -> Self {
        let fields = places.iter().map(|&(field, at)| (field, Value::from(cell(at)).to_string()));
        Self { line, text: String::new(), fields: fields.collect() }
    }

    /// A field as JSON, unless it is missing, null or empty.
    pub fn json(&self, wanted: Field) -> Option<&str> {
        let (_, value) = self.fields.iter().find(|(field, _)| *field == wanted)?;
        Some(value.as_str()).filter(|value| !matches!(*value, "null" | "\"\""))
    }

    /// The text of a string or a cell. Any other value comes as JSON: `4`, `true`.
    pub fn get(&self, field: Field) -> Option<String> {
        self.json(field).map(|value| trim(&json::string(value)).to_owned())
    }

    /// The words of the ladder as they were written.
    pub fn ladder(&self) -> Result<Option<Vec<String>>> {
        let Some(value) = self.json(Field::Ladder) else { return Ok(None) };
        let parts = serde_json::from_str(value).map(|text| vec![text]);
        let parts: Vec<String> = (parts.or_else(|_| serde_json::from_str(value)).ok())
            .context("\"ladder\" must be a string, or an array of strings")?;
        Ok(Some(parts.iter().flat_map(|part| runs_of_letters(part)).map(str::to_owned).collect()))
    }
}

/// Hands over each record of JSON Lines, or of an array, which may be all that an object wraps.
fn each_in_json(
    text: &str,
    unnamed: &[Field],
    mut on_record: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let text = json::without_comments(text);
    let (mut line_of, mut rest) = (lines::numbering(&text), &*text);
    let records_in = |value| {
        // An array of words is one record, and so is each string that holds a whole ladder.
        let is_record = |item: &&str| {
            item.starts_with(['[', '{']) || runs_of_letters(&json::string(item)).nth(1).is_some()
        };
        json::items(value).ok().filter(|items| items.first().is_none_or(is_record))
    };
    for value in json::values(&text) {
        let value = value.with_context(|| format!("line {}", line_of(rest.trim_start())))?;
        rest = &rest.trim_start()[value.len()..];
        let wrapped = || {
            let members = json::members(value).ok()?;
            let names = places(members.iter().map(|(key, _)| json::string(key)));
            let mut arrays = members.iter().filter_map(|(_, value)| records_in(value));
            let is_record = has(&names, &[Field::Ladder])
                || has(&names, &[Field::Start, Field::End])
                || has(&names, &[Field::Word, Field::Clue]);
            arrays.next().filter(|_| !is_record && arrays.next().is_none())
        };
        for item in records_in(value).or_else(wrapped).unwrap_or(vec![value]) {
            let line = line_of(item);
            let record = Record::from_json(item, line, unnamed);
            on_record(record.map_err(|_| anyhow!("line {line}: a record is a JSON object"))?)?;
        }
    }
    Ok(())
}

/// The row that names a table's columns.
struct Header {
    line: usize,
    separator: char,
    places: Places,
    width: usize,
}

impl Header {
    /// A line is one if some separator makes it name all the wanted fields.
    fn of(line: &Line, wanted: &[Field]) -> Option<Self> {
        PUNCTUATION.into_iter().chain([' ']).find_map(|separator| {
            let names: Vec<String> = if separator == ' ' {
                loose_cells(line).map(name_of).filter(|name| name != "word").collect()
            } else {
                let mut text = line.text.to_owned();
                rows::tighten(&mut text, separator);
                rows::split(&text, Some(separator)).next()?.ok()?.names().collect()
            };
            let (places, width) = (places(&names), names.len());
            has(&places, wanted).then_some(Self { line: line.number, separator, places, width })
        })
    }

    /// Hands over each row below it.
    fn each_row(&self, mut text: String, mut on_row: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        lines::clear_top(&mut text, self.line);
        if self.separator != ' ' {
            rows::tighten(&mut text, self.separator);
        }
        rows::split(&text, Some(self.separator))
            .filter(|row| !row.as_ref().is_ok_and(|row| row.line.is_comment()))
            .try_for_each(|row| on_row(&row?))
    }

    fn record(&self, row: &Row) -> Record {
        // A row that was typed in later may have other separators than the header.
        if self.separator == ' ' || row.width == 1 {
            let cells: Vec<&str> = loose_cells(&row.line).collect();
            let cell = |at| cells.get(at).copied().unwrap_or_default();
            return Record::from_cells(row.line.number, &self.places, cell);
        }
        Record::from_cells(row.line.number, &self.places, |at| row.cell(at))
    }
}

/// What lies between separators of any kind, without arrows.
fn loose_cells<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    tokens(line.content()).filter(|&cell| !matches!(cell, "->" | "→"))
}
