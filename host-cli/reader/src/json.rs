//! The entries of JSON and JSON Lines. Values are parsed a level at a time, as a tree of them
//! would take many times the file's size.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use anyhow::{Error, Result, anyhow, bail, ensure};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::entries::Entries;
use crate::lines::{self, Line, MAX_ENTRIES};
use crate::message::{ALL_COLUMNS, check_limit, quote};
use crate::options::{Column, Options, name_of};
use crate::shape::most;
use crate::word::{normalise, unquote};

const MAX_DEPTH: usize = 16;
/// A record has at most this many values of one type.
const MAX_FIELDS: usize = 12;
/// Up to this many keys could be headings, such as the letters of an alphabet.
const MAX_HEADINGS: usize = 64;

pub fn is_valid(text: &str) -> bool {
    values(&without_comments(text)).all(|value| value.is_ok())
}

pub fn read(text: &str, options: &Options, entries: &mut Entries) -> Result<()> {
    let text = without_comments(text);
    let line_of = &mut lines::numbering(&text);
    let mut walk = Walk { entries, column: options.column.as_ref(), line_of };
    let (mut values, mut place) = (values(&text).peekable(), Place::Alone);
    while let Some(value) = values.next().transpose()? {
        if values.peek().is_some() {
            place = Place::Line;
        }
        check_limit(value.matches(',').count(), MAX_ENTRIES, "entries")?;
        walk.value(value, place, 0)?;
    }
    Ok(())
}

/// The text of each value at the top.
pub fn values(text: &str) -> impl Iterator<Item = Result<&str>> {
    Deserializer::from_str(text).into_iter().map(|value| value.map(RawValue::get).map_err(invalid))
}

/// The text of each item of an array.
pub fn items(array: &str) -> serde_json::Result<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(array)?;
    Ok(items.into_iter().map(RawValue::get).collect())
}

/// The text of each key and value of an object.
pub fn members(object: &str) -> serde_json::Result<Vec<(&str, &str)>> {
    let mut parser = Deserializer::from_str(object);
    let members: Vec<(&RawValue, &RawValue)> = tuple_vec_map::deserialize(&mut parser)?;
    parser.end()?;
    Ok(members.into_iter().map(|(key, value)| (key.get(), value.get())).collect())
}

pub fn without_comments<'a>(text: &'a str) -> Cow<'a, str> {
    if !lines::all(text).any(|line| line.is_comment()) {
        return text.trim_end_matches(['\u{1a}', '\n']).into();
    }
    let kept = |line: Line<'a>| if line.is_comment() { "" } else { line.text };
    lines::all(text).flat_map(|line| [kept(line), "\n"]).collect()
}

/// The text of a quoted string. An escape that JSON lacks is left as it is, to be skipped.
pub fn string(quoted: &str) -> Cow<'_, str> {
    let unescaped = quoted.contains('\\').then(|| serde_json::from_str(quoted).ok()).flatten();
    unescaped.map_or(unquote(quoted).into(), Cow::Owned)
}

fn invalid(error: serde_json::Error) -> Error {
    anyhow!("invalid JSON: {error}; mend it, or if that line is a title pass --skip-lines")
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Alone,
    /// One of several values at the top, where an object is a record.
    Line,
    /// In an array, where an object is a record and an array is a row.
    Item,
}

struct Walk<'a, 'words> {
    entries: &'a mut Entries<'words>,
    column: Option<&'a Column>,
    line_of: &'a mut dyn FnMut(&str) -> usize,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &str, place: Place, depth: usize) -> Result<()> {
        ensure!(depth <= MAX_DEPTH, "JSON is nested deeper than the limit of {MAX_DEPTH} levels");
        match value.as_bytes()[0] {
            b'"' => self.entries.add(&string(value), (self.line_of)(value)),
            b'[' => self.array(value, place == Place::Item, depth + 1),
            b'{' => self.object(value, place, depth + 1),
            _ => Ok(()),
        }
    }

    fn array(&mut self, array: &str, is_row: bool, depth: usize) -> Result<()> {
        let mut items = items(array).map_err(invalid)?;
        match self.column.filter(|_| is_row) {
            Some(Column::Number(number)) => {
                items = Vec::from_iter(items.get(number.get() - 1).copied())
            }
            Some(Column::From(number)) => {
                items = items.split_off(items.len().min(number.get() - 1))
            }
            _ if is_row && items.iter().filter(|item| item.starts_with('"')).count() > 1 => {
                self.entries.warn(ALL_COLUMNS);
            }
            _ => {}
        }
        items.iter().try_for_each(|item| self.value(item, Place::Item, depth))
    }

    /// A record has its words under one key. Otherwise the keys are the words.
    fn object(&mut self, object: &str, place: Place, depth: usize) -> Result<()> {
        let members = members(object).map_err(invalid)?;
        let keys = || members.iter().map(|(key, _)| string(key));
        let shown =
            || keys().take(MAX_FIELDS).map(|key| quote(&key)).collect::<Vec<_>>().join(", ");
        let stated = self.column.and_then(Column::name);
        let names = stated.as_ref().map_or(&["word", "words"][..], std::slice::from_ref);
        let mut named = members.iter().filter(|(key, _)| names.contains(&&*name_of(&string(key))));
        // A value's first byte tells its type.
        let kind = named.clone().next().map(|(_, value)| value.as_bytes()[0]);
        let count = |kind| members.iter().filter(|(_, value)| value.as_bytes()[0] == kind).count();
        let may_be_keyed = place == Place::Alone
            && stated.is_none()
            && most(keys(), |key| key.starts_with(char::is_alphabetic));

        let is_word = |key: &str| normalise(&string(key)).is_ok();
        let arrays = || members.iter().filter(|(_, value)| value.starts_with('['));
        let is_grouped = || {
            arrays().next().is_some()
                && !arrays().any(|(key, _)| is_word(key))
                && !most(&members, |(key, _)| is_word(key))
        };

        // As a table, an object has its keys in the first column and its values in the second.
        match self.column.filter(|_| may_be_keyed) {
            Some(Column::From(first)) => {
                let mut cells = members
                    .iter()
                    .flat_map(|&(key, value)| [key, value].into_iter().skip(first.get() - 1));
                return cells.try_for_each(|cell| self.value(cell, Place::Line, depth));
            }
            _ if place == Place::Alone && stated.is_none() && kind.is_none() && is_grouped() => {
                return arrays().try_for_each(|(_, array)| self.value(array, Place::Line, depth));
            }
            _ => {}
        }
        match kind.map(|kind| (kind, count(kind))) {
            Some(_) if !may_be_keyed => {}
            None if members.is_empty() && place == Place::Alone => {}
            Some((b'[' | b'{', 1)) if members.len() <= MAX_FIELDS => {}
            Some((b'"', _)) if members.len() == 1 => {}
            Some((b'[' | b'"', ..=MAX_FIELDS) | (b'{', 1)) if members.len() <= MAX_HEADINGS => self.entries.warn(format!(
                "of the JSON keys {}, only the value of \"word\" or \"words\" was read; --column settles it, or if the keys are the words, give them as an array", shown()
            )),
            _ if may_be_keyed && (members.len() > 4 || count(b'[') + count(b'{') != 1) => {
                let is_stated = matches!(self.column, Some(Column::Number(NonZeroUsize::MIN)));
                if !is_stated && count(b'"') + count(b'[') + count(b'{') > 0 {
                    self.entries.warn(format!("the JSON keys were read as the words ({}), and not their values; --column 1 says so, --column 2- reads the values, and --column KEY those under one key", shown()));
                }
                let mut keys = members.iter().map(|&(key, _)| key);
                return keys.try_for_each(|key| self.value(key, place, depth));
            }
            _ => {
                let (line, wanted, keys) = ((self.line_of)(object), quote(names[0]), shown());
                bail!("line {line}: a JSON object has no key {wanted}, but has [{keys}]; name the key that holds the words with --column, or give an array of words");
            }
        }
        let place = if place == Place::Item { Place::Line } else { place };
        named.try_for_each(|(_, value)| self.value(value, place, depth))
    }
}
