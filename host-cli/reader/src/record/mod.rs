//! Gives a row of a table and a JSON object one shape: a record, whose fields are found by name.

mod names;

use std::rc::Rc;

use anyhow::{Context, Result};
pub use names::{Field, Places, WORD_NAMES};
use serde_json::Value;

use crate::ladder::{fill_in, opens_with_step, written_ladder};
use crate::options::{Column, name_of};
use crate::table::{Row, Separator, Table};
use crate::word::{runs_of_letters, trim};
use crate::{json, lines};

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The record starts on this line.
    pub line: usize,
    /// Each value is JSON, and a cell is a JSON string. Records may share a long word list.
    fields: Vec<(Field, Rc<str>)>,
}

impl Record {
    /// Reads an object, an array or a string. `answers` is the key of the ladder, if one is stated.
    pub fn from_json(
        value: &str,
        line: usize,
        answers: Option<&Column>,
    ) -> serde_json::Result<Self> {
        if value.starts_with(['[', '"']) {
            return Ok(Self { line, fields: vec![(Field::Unnamed, value.into())] });
        }
        let mut record = Self::from_object(value, line, answers)?;
        // The ends may have an object of their own, as in `"puzzle": {"start": …, "end": …}`.
        if let Some(puzzle) = record.json(Field::Ends).filter(|puzzle| puzzle.starts_with('{')) {
            let fields = Self::from_object(puzzle, line, None)?.fields.into_iter();
            record
                .fields
                .extend(fields.filter(|(field, _)| matches!(field, Field::Start | Field::End)));
        }
        Ok(record)
    }

    fn from_object(
        object: &str,
        line: usize,
        answers: Option<&Column>,
    ) -> serde_json::Result<Self> {
        let members = json::members(object)?;
        let names: Vec<String> =
            members.iter().map(|(key, _)| name_of(&json::string(key))).collect();
        let places = Places::of(&names, answers).0.into_iter();
        Ok(Self { line, fields: places.map(|(field, at)| (field, members[at].1.into())).collect() })
    }

    /// Reads a row of a table whose header has `width` names.
    pub(crate) fn from_row(row: &Row, places: &Places, width: usize) -> Self {
        let value = |field, at| match field {
            Field::Unnamed => row.line.text.to_owned(),
            // People seldom quote the commas of a ladder or a clue in the last column.
            Field::Ladder | Field::Answer | Field::Clue if at + 1 >= width => row.rest(at),
            _ => row.cell(at).to_owned(),
        };
        let fields = places.0.iter().map(|&(field, at)| (field, as_json(&value(field, at))));
        Self { line: row.line.number, fields: fields.collect() }
    }

    pub(crate) fn from_line(text: &str, line: usize) -> Self {
        Self { line, fields: vec![(Field::Unnamed, as_json(text))] }
    }

    /// Gives each value of a field as JSON, even if it is null or empty.
    pub(crate) fn all(&self, wanted: Field) -> impl Iterator<Item = &Rc<str>> {
        self.fields.iter().filter(move |(field, _)| *field == wanted).map(|(_, value)| value)
    }

    /// Gives a field as JSON, unless it is missing, null or empty.
    pub(crate) fn json(&self, field: Field) -> Option<&str> {
        self.all(field).map(|value| &**value).find(|value| !matches!(*value, "null" | "\"\""))
    }

    /// Gives the text of a string or a cell. Any other value comes as JSON, such as `4` or `true`.
    pub fn get(&self, field: Field) -> Option<String> {
        self.json(field).map(|value| trim(&json::string(value)).to_owned())
    }

    /// Gives the text of each item of a field that is an array, or of each column that holds it.
    pub(crate) fn texts(&self, field: Field) -> Vec<String> {
        let items = self.all(field).flat_map(|value| items_of(value));
        items
            .map(|item| if item == "null" { "".into() } else { json::string(item).into() })
            .collect()
    }

    /// Gives the words under `ladder` itself, as they were written.
    pub fn words_under_ladder(&self) -> Result<Vec<String>> {
        self.json(Field::Ladder).map_or(Ok(Vec::new()), words_of)
    }

    /// Gives the values that may be ladders, the likeliest first.
    pub(crate) fn ladders(&self) -> impl Iterator<Item = &str> {
        // An answer may also be a count, a truth value or an array of numbers.
        let is_text = |value: &&Rc<str>| words_of(value).is_ok();
        let answers = self.all(Field::Answer).filter(is_text);
        let steps = self.all(Field::Steps).filter(|it| it.starts_with('[') || opens_with_step(it));
        let named = self.all(Field::Ladder).chain(answers).chain(steps);
        named.chain(self.all(Field::Unnamed)).map(|value| &**value)
    }

    /// Counts the other values that may be ladders, by their names.
    pub(crate) fn other_answers(&self) -> usize {
        self.all(Field::OtherAnswer).filter(|value| words_of(value).is_ok()).count()
    }

    /// Gives the words of the ladder under any of its names, as they were written.
    pub(crate) fn ladder(&self) -> Result<Vec<String>> {
        for value in self.ladders().chain(self.json(Field::Ladders)) {
            let words = words_of(value)?;
            if !words.is_empty() {
                return Ok(words);
            }
        }
        let mut rungs = written_ladder(&self.texts(Field::Rung).join("\n"));
        fill_in(&mut rungs, self.get(Field::Start), self.get(Field::End));
        Ok(rungs)
    }

    /// Gives the text of the record's own word list. `"dictionary": "English"` only names one.
    pub(crate) fn word_list(&self) -> Option<Rc<str>> {
        self.all(Field::Words).find_map(|value| {
            if value.starts_with('[') {
                return Some(value.clone());
            }
            let text = json::string(value);
            let is_list = text.starts_with('[') || lines::tokens(&text).nth(2).is_some();
            (is_list && !value.starts_with('{')).then(|| text.into())
        })
    }

    /// Whether it is a puzzle, an answer or a clue, and so no mere wrapper of such records.
    fn is_complete(&self) -> bool {
        let has = |field| self.all(field).next().is_some();
        self.ladders().next().is_some()
            || (has(Field::Start) && has(Field::End))
            || (has(Field::Word) && has(Field::Clue))
    }
}

fn as_json(text: &str) -> Rc<str> {
    Value::from(text).to_string().into()
}

/// Any value but an array is its own only item.
fn items_of(value: &str) -> Vec<&str> {
    if value.starts_with('[') { json::items(value) } else { vec![value] }
}

/// A ladder is a string, or an array of strings or of objects with a `word`. Of an array of
/// ladders, the first is taken.
fn words_of(value: &str) -> Result<Vec<String>> {
    let mut parts = items_of(value);
    if let Some(first) = parts.first().filter(|first| first.starts_with('[')) {
        parts = json::items(first);
    }
    let mut words = Vec::new();
    for part in parts.into_iter().filter(|&part| part != "null") {
        let text = match part.as_bytes()[0] {
            b'"' => Some(json::string(part).into_owned()),
            b'{' => Record::from_json(part, 0, None)?.get(Field::Word),
            _ => None,
        };
        words
            .extend(written_ladder(&text.context("a ladder is a string, or an array of strings")?));
    }
    Ok(words)
}

/// Hands over each row of a table's data.
pub fn each_in_table(
    table: &Table,
    places: &Places,
    mut on_record: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    // No word starts with `#`, so such a row has been commented out.
    let is_word = |field| matches!(field, Field::Start | Field::End | Field::Word | Field::Unnamed);
    let opens_with_word = places.0.iter().any(|&(field, at)| at == 0 && is_word(field));
    for row in table.data() {
        let mut row = row?;
        // A pair that was typed in later may have other separators than the header.
        if row.cells.len() == 1 && places.has_ends() {
            row = Row::unquoted(row.line, Separator::Spaces);
        }
        if !(opens_with_word && row.line.text.starts_with('#')) {
            on_record(Record::from_row(&row, places, table.names.len()))?;
        }
    }
    Ok(())
}

/// Hands over each record of JSON Lines, of an array, or of an object that wraps them.
pub fn each_in_json(
    text: &str,
    answers: Option<&Column>,
    mut on_record: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let text = json::without_comments(text);
    let mut line_of = lines::numbering(&text);
    let mut rest = &*text;
    for value in json::values(&text) {
        // The parser names the line on which it gave up, which may be below the record at fault.
        let value = value.with_context(|| format!("line {}", line_of(rest.trim_start())))?;
        rest = &rest.trim_start()[value.len()..];
        let (items, shared_list) = unwrapped(value, answers).unwrap_or((vec![value], None));
        for item in items {
            let line = line_of(item);
            let record = Record::from_json(item, line, answers).ok();
            let mut record =
                record.with_context(|| format!("line {line}: a record is a JSON object"))?;
            record.fields.extend(shared_list.clone().map(|list| (Field::Words, list)));
            on_record(record)?;
        }
    }
    Ok(())
}

/// Gives the records within a value, and any word list that they share. It gives `None` if the
/// value is one record itself.
pub fn unwrapped<'a>(
    value: &'a str,
    answers: Option<&Column>,
) -> Option<(Vec<&'a str>, Option<Rc<str>>)> {
    // An array of words is one record, and so is each string that holds a whole ladder.
    let is_record = |item: &&str| {
        item.starts_with(['[', '{']) || runs_of_letters(&json::string(item)).nth(1).is_some()
    };
    if value.starts_with('[') {
        let items = json::items(value);
        return items.first().is_none_or(is_record).then_some((items, None));
    }
    let wrapper = Record::from_json(value, 0, answers).ok().filter(|it| !it.is_complete())?;
    let arrays = json::members(value).ok()?.into_iter().map(|(_, member)| json::items(member));
    let records: Vec<&str> =
        arrays.filter(|items| items.first().is_some_and(is_record)).flatten().collect();
    (!records.is_empty()).then(|| (records, wrapper.word_list()))
}
