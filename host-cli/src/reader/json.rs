//! Takes the entries out of JSON as it streams past, without building a tree.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::entries::Entries;
use super::error::quote;
use super::header::{WORD_NAMES, name_of};
use super::limits::{MAX_ENTRY_BYTES, MAX_JSON_DEPTH};
use super::lines::{Line, Lines};
use super::{Column, Error, Fault, Options, Warning};

pub fn read(
    lines: &mut Lines,
    options: &Options,
    entries: &mut Entries,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let progress = Progress::default();
    let feed = Feed { lines, line: Line::default(), offset: 0, progress: &progress };
    let mut parser = serde_json::Deserializer::from_reader(feed);
    let mut walk = Walk {
        entries,
        column: options.column.as_ref(),
        progress: &progress,
        read_several_columns: false,
    };
    // JSON Lines is one value after another.
    let outcome = loop {
        if let Err(error) = (Value { walk: &mut walk, depth: 0, wanted: true, is_in_array: false })
            .deserialize(&mut parser)
        {
            break Err(error);
        }
        match parser.end() {
            Err(error) if error.is_syntax() => {}
            outcome => break outcome,
        }
    };
    warnings.extend(walk.read_several_columns.then_some(Warning::AllColumns));
    outcome.map_err(|error| {
        // The parser's own position leaves out the comments and skipped lines.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or(&message);
        progress
            .error
            .take()
            .unwrap_or_else(|| Fault::Json(cause.to_owned()).at(progress.line.get()))
    })
}

/// What the parser's input and its visitor share.
#[derive(Default)]
struct Progress {
    line: Cell<usize>,
    /// The parser holds a whole string in memory, so this is limited.
    bytes_since_value: Cell<usize>,
    /// A typed error, which could not pass through the parser.
    error: Cell<Option<Error>>,
}

impl Progress {
    fn fail<E: de::Error>(&self, fault: Fault) -> E {
        self.error.set(Some(fault.at(self.line.get())));
        E::custom("see Progress::error")
    }
}

/// The decoded lines without their comments, a byte at a time as the parser takes them.
struct Feed<'a, 'input> {
    lines: &'a mut Lines<'input>,
    line: Line,
    offset: usize,
    progress: &'a Progress,
}

impl Feed<'_, '_> {
    fn next_byte(&mut self) -> Result<Option<u8>, Error> {
        while self.offset >= self.line.text.len() {
            let continues = self.line.is_cut;
            if !self.lines.next(&mut self.line)? {
                return Ok(None);
            }
            self.offset = 0;
            self.progress.line.set(self.line.number);
            if !continues && self.line.is_comment() {
                self.line.text.clear();
            } else if !self.line.is_cut {
                self.line.text.push('\n');
            }
        }
        let bytes = &self.progress.bytes_since_value;
        if bytes.replace(bytes.get() + 1) > MAX_ENTRY_BYTES {
            return Err(Fault::EntryTooLong.at(self.line.number));
        }
        self.offset += 1;
        Ok(Some(self.line.text.as_bytes()[self.offset - 1]))
    }
}

impl Read for Feed<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        match self.next_byte() {
            Ok(Some(byte)) => {
                *first = byte;
                Ok(1)
            }
            Ok(None) => Ok(0),
            Err(error) => {
                self.progress.error.set(Some(error));
                Err(io::ErrorKind::InvalidData.into())
            }
        }
    }
}

struct Walk<'a, 'words> {
    entries: &'a mut Entries<'words>,
    column: Option<&'a Column>,
    progress: &'a Progress,
    read_several_columns: bool,
}

/// Visits one value, and tells whether it is a string. Strings are entries where it is `wanted`.
struct Value<'v, 'a, 'words> {
    walk: &'v mut Walk<'a, 'words>,
    depth: usize,
    wanted: bool,
    is_in_array: bool,
}

impl<'a, 'words> Value<'_, 'a, 'words> {
    fn child(&mut self, wanted: bool, is_in_array: bool) -> Value<'_, 'a, 'words> {
        Value { walk: self.walk, depth: self.depth + 1, wanted: self.wanted && wanted, is_in_array }
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_, '_> {
    type Value = bool;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<bool, D::Error> {
        if self.depth > MAX_JSON_DEPTH {
            return Err(self.walk.progress.fail(Fault::TooDeep));
        }
        self.walk.progress.bytes_since_value.set(0);
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_, '_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of words")
    }

    fn visit_str<E: de::Error>(self, entry: &str) -> Result<bool, E> {
        if self.wanted {
            self.walk.entries.add(entry, self.walk.progress.line.get());
        }
        self.walk.entries.check_limit().map_err(|fault| self.walk.progress.fail(fault))?;
        Ok(true)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<bool, A::Error> {
        // An array in an array is a row, in which --column counts.
        let is_row = self.wanted && self.is_in_array;
        let only = match self.walk.column {
            Some(Column::Number(number)) if is_row => Some(number.get()),
            _ => None,
        };
        let (mut position, mut strings) = (1, 0);
        while let Some(is_string) =
            items.next_element_seed(self.child(only.is_none_or(|only| only == position), true))?
        {
            position += 1;
            strings += usize::from(is_string);
        }
        self.walk.read_several_columns |= is_row && only.is_none() && strings > 1;
        Ok(false)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<bool, A::Error> {
        let names = match self.walk.column {
            Some(Column::Name(name)) => &[name.as_str()][..],
            _ => &WORD_NAMES[..2],
        };
        let mut found = false;
        while let Some(key) = members.next_key::<String>()? {
            let holds_words = names.contains(&name_of(&key).as_str());
            found |= holds_words;
            members.next_value_seed(self.child(holds_words, false))?;
        }
        if self.wanted && !found {
            return Err(self.walk.progress.fail(Fault::NoSuchKey(quote(names[0]))));
        }
        Ok(false)
    }

    fn visit_unit<E>(self) -> Result<bool, E> {
        Ok(false)
    }

    fn visit_bool<E>(self, _: bool) -> Result<bool, E> {
        Ok(false)
    }

    fn visit_i64<E>(self, _: i64) -> Result<bool, E> {
        Ok(false)
    }

    fn visit_u64<E>(self, _: u64) -> Result<bool, E> {
        Ok(false)
    }

    fn visit_f64<E>(self, _: f64) -> Result<bool, E> {
        Ok(false)
    }
}
