//! The stems of a Hunspell dictionary. Affixes are not expanded.

use anyhow::Result;
use encoding_rs::UTF_8;
use spellbook::Dictionary;

use crate::entries::Entries;
use crate::lines::{self, SAMPLE};
use crate::message::quote;
use crate::options::{FileKind, Options};

/// A dictionary has a count on its first line, and `stem/FLAGS` on others.
pub fn fits(text: &str, options: &Options) -> bool {
    let sample: Vec<_> = lines::data(text).take(SAMPLE).map(|line| line.text).collect();
    let has_count = sample.first().is_some_and(|first| first.parse::<u32>().is_ok());
    let has_flags = sample.iter().filter(|line| line.contains('/')).count() * 10 >= sample.len();
    match options.kind {
        FileKind::Hunspell => has_count || has_flags || options.affixes.is_some(),
        _ => has_count && has_flags,
    }
}

pub fn read(text: &str, options: &Options, entries: &mut Entries) -> Result<()> {
    entries.warn("a Hunspell dictionary gives stems only, without plurals and other forms");
    // Only a spelling checker can tell which stems are words: French ones need an empty affix.
    let checker = options.affixes.as_ref().ok_or("none is beside it".into()).and_then(|affixes| {
        let affixes = options.affix_encoding().unwrap_or(UTF_8).decode(affixes).0;
        // A forbidden stem must not pass as a compound of two others.
        let affixes = affixes.replace("\nCOMPOUND", "\n#");
        Dictionary::new(&affixes, text.trim_start()).map_err(|error| quote(&error.to_string()))
    });
    if let Err(cause) = &checker {
        entries.warn(format!("no .aff file was used ({cause}), so forbidden stems count as words"));
    }
    let count = lines::data(text).next().filter(|first| first.text.starts_with(char::is_numeric));
    for (line, raw) in lines::all(text).zip(text.split('\n')) {
        // An entry is `stem/FLAGS po:noun`. Whatever follows a tab is a note.
        let entry = lines::before_comment(raw.split(['/', '\t']).next().unwrap_or(raw));
        let before_fields = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
        let stem = before_fields.map_or(entry, |(stem, _)| stem).trim();
        let is_entry = !line.is_comment() && count.is_none_or(|count| count.number != line.number);
        if is_entry && checker.as_ref().map_or(true, |checker| checker.check(stem)) {
            entries.add(stem, line.number)?;
        }
    }
    Ok(())
}
