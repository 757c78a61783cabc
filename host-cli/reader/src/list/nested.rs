//! Finds the entries of a list in JSON, where they may lie within records and groups.

use anyhow::{Result, bail, ensure};

use super::Entries;
use super::columns::ALL_COLUMNS;
use crate::message::quote;
use crate::options::{Column, name_of};
use crate::table::most;
use crate::word::normalise;
use crate::{json, lines};

const MAX_DEPTH: usize = 16;
/// An object with more keys than this has words for its keys, and not the names of groups or fields.
const MAX_GROUPS: usize = 12;
/// `easy` and `hard` are surely groups. With more such keys, they may be a short list of words.
const MAX_UNREMARKED_GROUPS: usize = 2;
const USUAL_KEYS: [&str; 5] = ["word", "words", "wordlist", "dict", "dictionary"];

pub fn read(text: &str, column: Option<&Column>, entries: &mut Entries) -> Result<()> {
    let text = json::without_comments(text);
    let values = json::values(&text).collect::<Result<Vec<_>>>()?;
    let mut walk = Walk { entries, column, line_of: &mut lines::numbering(&text) };
    values.iter().try_for_each(|value| match values.len() {
        2.. if value.starts_with('{') => walk.record(value, 0),
        _ => walk.value(value, 0),
    })
}

struct Walk<'a, 'words> {
    entries: &'a mut Entries<'words>,
    column: Option<&'a Column>,
    line_of: &'a mut dyn FnMut(&str) -> usize,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &str, depth: usize) -> Result<()> {
        ensure!(depth <= MAX_DEPTH, "JSON is nested deeper than the limit of {MAX_DEPTH} levels");
        match value.as_bytes()[0] {
            b'"' => self.entries.add(&json::string(value), (self.line_of)(value)),
            b'{' => self.object(value, depth + 1),
            b'[' => json::items(value).iter().try_for_each(|item| match item.as_bytes()[0] {
                b'{' => self.record(item, depth + 1),
                b'[' => self.row(&json::items(item), depth + 1),
                _ => self.value(item, depth),
            }),
            _ => Ok(()),
        }
    }

    /// An array in an array is a row of a table.
    fn row(&mut self, cells: &[&str], depth: usize) -> Result<()> {
        let (first, count) = match self.column {
            Some(Column::Number(number)) => (number.get() - 1, 1),
            Some(Column::From(number)) => (number.get() - 1, cells.len()),
            _ => (0, cells.len()),
        };
        if self.column.is_none() && cells.iter().filter(|cell| cell.starts_with('"')).count() > 1 {
            self.entries.warnings.add(ALL_COLUMNS);
        }
        cells.iter().skip(first).take(count).try_for_each(|cell| self.value(cell, depth + 1))
    }

    /// An object among others is a record, which must name its words.
    fn record(&mut self, object: &str, depth: usize) -> Result<()> {
        let members = json::members(object)?;
        let named = self.named(&members);
        if named.is_empty() {
            let wanted = quote(self.column.and_then(Column::name).unwrap_or("word"));
            bail!(
                "line {}: a JSON object has no key {wanted}, but has [{}]; name the key that holds the words with --column, or give an array of words",
                (self.line_of)(object),
                first_keys(&members)
            );
        }
        named.iter().try_for_each(|value| self.value(value, depth + 1))
    }

    /// An object alone names its words, holds groups of them, or has them for its keys.
    fn object(&mut self, object: &str, depth: usize) -> Result<()> {
        let members = json::members(object)?;
        let values = || members.iter().map(|&(_, value)| value);
        let is_word = |key: &str| normalise(&json::string(key)).is_ok_and(|word| word.len() > 1);
        let has_few_keys = members.len() <= MAX_GROUPS;
        let mut named = self.named(&members);
        // A long list may well have `word` among its keys, with a value like any other.
        let is_unique = |one: &str| values().filter(|value| value[..1] == one[..1]).count() == 1;
        named.retain(|one| one.starts_with(['"', '[', '{']) && (has_few_keys || is_unique(one)));
        let groups: Vec<&str> = values().filter(|value| is_group(value, depth)).collect();
        let has_groups =
            !groups.is_empty() && (has_few_keys || !most(&members, |(key, _)| is_word(key)));

        match self.column {
            Some(Column::Name(_)) if depth == 1 && !groups.iter().any(|it| it.contains('{')) => {
                self.record(object, depth)
            }
            // As a table, an object has its keys in the first column and its values in the second.
            Some(Column::Number(_) | Column::From(_)) if named.is_empty() => {
                members.iter().try_for_each(|&(key, value)| self.row(&[key, value], depth))
            }
            _ if !named.is_empty() => {
                let is_plain = members.len() == 1 || (has_few_keys && named.iter().any(is_nested));
                if self.column.is_none() && !is_plain {
                    let keys = first_keys(&members);
                    self.entries.warnings.add(format!("of the JSON keys {keys}, only the value of the one that names a word was read; if the keys are the words, give them as an array"));
                }
                named.iter().try_for_each(|value| self.value(value, depth))
            }
            _ if has_groups => {
                let keys_are_words = members.iter().all(|(key, _)| is_word(key));
                if keys_are_words && members.len() > MAX_UNREMARKED_GROUPS {
                    let keys = first_keys(&members);
                    self.entries.warnings.add(format!("the JSON keys were taken for the names of groups ({keys}), and not read; if they are the words, pass --column 1"));
                }
                groups.iter().try_for_each(|group| self.value(group, depth))
            }
            _ => {
                if values().any(|value| value.starts_with(['"', '[', '{'])) {
                    let keys = first_keys(&members);
                    self.entries.warnings.add(format!("the JSON keys were read as the words ({keys}), and not their values; --column 1 says so, --column 2- reads the values, and --column KEY those under one key"));
                }
                members.iter().try_for_each(|(key, _)| self.value(key, depth))
            }
        }
    }

    /// Gives the values under the key that `--column` names, or else under the usual keys.
    fn named<'v>(&self, members: &[(&str, &'v str)]) -> Vec<&'v str> {
        let is_named = |key: &str, value: &str| match self.column.and_then(Column::name) {
            Some(name) => key == name,
            // `"dictionary": "English"` is the name of a list.
            None => USUAL_KEYS.contains(&key) && (key.starts_with("word") || is_nested(&value)),
        };
        let named =
            members.iter().filter(|(key, value)| is_named(&name_of(&json::string(key)), value));
        named.map(|&(_, value)| value).collect()
    }
}

fn is_nested(value: &&str) -> bool {
    value.starts_with(['[', '{'])
}

/// A group is an array, or an object that holds a group.
fn is_group(value: &str, depth: usize) -> bool {
    let inner = || json::members(value).unwrap_or_default();
    value.starts_with('[')
        || (value.starts_with('{')
            && (depth > MAX_DEPTH || inner().iter().any(|(_, value)| is_group(value, depth + 1))))
}

fn first_keys(members: &[(&str, &str)]) -> String {
    let keys = members.iter().take(MAX_GROUPS).map(|(key, _)| quote(&json::string(key)));
    keys.collect::<Vec<_>>().join(", ")
}
