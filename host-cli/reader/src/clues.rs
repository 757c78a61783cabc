//! Reads tables of words and their clues.

use anyhow::{Result, ensure};

use crate::message::Warnings;
use crate::options::Options;
use crate::record::{self, Field, Places, Record};
use crate::table::{Row, Separator, Table};
use crate::text::Text;
use crate::word::{normalise, unquote};
use crate::{json, lines};

/// Gives each normalised word with its clue. Without names, the word comes first.
pub fn read_clues(
    bytes: &[u8],
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<(String, String)>> {
    let text = Text::new(bytes, options, warnings)?;
    let (mut clues, mut skipped) = (Vec::new(), Vec::new());
    let mut add = |record: Record| {
        let mut unnamed = record.texts(Field::Unnamed).into_iter();
        let [word, clue] = [Field::Word, Field::Clue].map(|it| record.get(it).or(unnamed.next()));
        match (normalise(unquote(&word.unwrap_or_default()).trim_end_matches(':')), clue) {
            (Ok(word), clue) => clues.extend(clue.map(|clue| (word, clue))),
            (Err(cause), _) => skipped.push((record.line, cause)),
        }
        Ok(())
    };
    let content = json::without_comments(&text.content);
    if let Some(members) = keyed_by_word(&content) {
        let mut line_of = lines::numbering(&content);
        for (word, clue) in members {
            add(Record::from_json(&format!("[{word},{clue}]"), line_of(word), None)?)?;
        }
    } else if json::opens(&content) {
        record::each_in_json(&content, None, add)?;
    } else {
        let table = Table::new(&text, |rows, at| is_header(&rows[at]));
        let places = match table.names.is_empty() {
            true => Places(vec![(Field::Word, 0), (Field::Clue, 1)]),
            false => Places::of(&table.names, None),
        };
        record::each_in_table(&table, &places, add)?;
    }
    clues.retain(|(_, clue)| !clue.is_empty());
    ensure!(
        !clues.is_empty(),
        "it has no word with a clue; give a table with the columns word and clue"
    );
    if let Some((line, cause)) = skipped.first() {
        let count = skipped.len();
        warnings.add(format!("skipped {count} of its rows; the first is on line {line}: {cause}"));
    }
    Ok(clues)
}

/// Between spaces, `word with a meaning` is a word and its clue.
fn is_header(row: &Row) -> bool {
    let places = Places::of(&row.names(), None);
    let is_prose = row.separator == Separator::Spaces && row.cells.len() > 2;
    places.has(Field::Word) && places.has(Field::Clue) && !is_prose
}

/// Gives the members of an object like `{"cord": "Thin rope"}`, which is no record and holds none.
fn keyed_by_word(text: &str) -> Option<Vec<(&str, &str)>> {
    let (members, record) = (json::members(text).ok()?, Record::from_json(text, 0, None).ok()?);
    let is_record =
        members.len() <= 3 && record.get(Field::Word).and(record.get(Field::Clue)).is_some();
    (!is_record && record::unwrapped(text, None).is_none()).then_some(members)
}
