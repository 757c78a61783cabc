//! Takes JSON apart a level at a time, since a tree of its values would take many times the file's
//! size. Each value stays the text that it was written as, so its first byte tells its type.

use std::borrow::Cow;

use anyhow::{Result, anyhow};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::lines;
use crate::word::unquote;

/// Whether the text opens as an array or an object does.
pub fn opens(text: &str) -> bool {
    lines::data(text).next().is_some_and(|first| first.text.starts_with(['[', '{']))
}

/// Empties the lines that are comments, which JSON does not allow.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    if !lines::all(text).any(|line| line.is_comment()) {
        return text.trim_end_matches(['\u{1a}', '\n']).into();
    }
    let kept = lines::all(text).map(|line| if line.is_comment() { "" } else { line.text });
    kept.flat_map(|line| [line, "\n"]).collect()
}

/// Gives each value at the top of the text. JSON Lines has several.
pub fn values(text: &str) -> impl Iterator<Item = Result<&str>> {
    let invalid = |error| anyhow!("invalid JSON: {error}; mend it, or remove a title above it");
    Deserializer::from_str(text).into_iter().map(move |raw| raw.map(RawValue::get).map_err(invalid))
}

/// Gives the items of an array. Any other value has none.
pub fn items(value: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// Gives the keys and values of an object, in their order.
pub fn members(object: &str) -> serde_json::Result<Vec<(&str, &str)>> {
    let mut parser = Deserializer::from_str(object);
    let members: Vec<(&RawValue, &RawValue)> = tuple_vec_map::deserialize(&mut parser)?;
    parser.end()?;
    Ok(members.into_iter().map(|(key, value)| (key.get(), value.get())).collect())
}

/// Gives the text of a quoted string. An escape that JSON lacks is left as it is.
pub fn string(quoted: &str) -> Cow<'_, str> {
    let unescaped = quoted.contains('\\').then(|| serde_json::from_str(quoted).ok()).flatten();
    unescaped.map_or(unquote(quoted).into(), Cow::Owned)
}
