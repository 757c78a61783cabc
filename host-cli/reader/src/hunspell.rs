//! The stems of a Hunspell dictionary. Affixes are not expanded.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU16;

use anyhow::Result;
use encoding_rs::UTF_8;
use spellbook::Dictionary;

use crate::entries::Entries;
use crate::lines::{self, SAMPLE};
use crate::message::quote;
use crate::options::{FileKind, Options};

/// The most that the spelling checker takes.
const MAX_LINE_BYTES: usize = u16::MAX as usize;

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
    let encoding = options.affix_encoding().unwrap_or(UTF_8);
    let affixes = options.affixes.as_ref().map(|affixes| encoding.decode(affixes).0);
    let mut rules = affixes
        .as_deref()
        .ok_or("none is beside it".into())
        .and_then(|affixes| Rules::new(affixes, entries));
    if let Err(cause) = &rules {
        entries.warn(format!("no .aff file was used ({cause}), so forbidden stems count as words"));
    }
    let count = lines::data(text).next().filter(|first| first.text.starts_with(char::is_numeric));
    let mut stems = Vec::new();
    for (line, raw) in lines::all(text).zip(text.split('\n')) {
        // An entry is `stem/FLAGS po:noun`. Whatever follows a tab is a note.
        let entry = lines::before_comment(raw.split(['/', '\t']).next().unwrap_or(raw));
        let before_fields = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
        let stem = before_fields.map_or(entry, |(stem, _)| stem).trim();
        if stem.is_empty()
            || line.is_comment()
            || count.is_some_and(|count| count.number == line.number)
        {
            continue;
        }
        let flags = raw.split('\t').next().and_then(|entry| entry.split_once('/'));
        let flags = flags.and_then(|(_, rest)| rest.split(' ').next()).unwrap_or_default();
        if raw.len() >= MAX_LINE_BYTES {
            entries.warn_at(line.number, "this line is too long, and was skipped with any like it");
            continue;
        }
        let mut flags = Cow::Borrowed(flags);
        if let Ok(Rules { checker, .. }) = &mut rules
            && checker.add(&format!("{stem}/{flags}")).is_err()
        {
            entries.warn_at(line.number, "some flags cannot be read, and were skipped");
            let sound = flags.split(',').filter(|flag| flag.parse::<NonZeroU16>().is_ok());
            flags = Vec::from_iter(sound).join(",").into();
            _ = checker.add(&format!("{stem}/{flags}"));
        }
        stems.push((line.number, stem, flags));
    }
    for (line, stem, flags) in stems {
        match &mut rules {
            Err(_) => entries.add(stem, line)?,
            Ok(rules) if rules.checker.check(stem) => {
                entries.is_shunning = rules.is_never_suggested(flags);
                entries.add(&rules.as_typed(stem), line)?;
            }
            Ok(_) => {}
        }
    }
    Ok(())
}

/// What an `.aff` file says about stems.
struct Rules<'a> {
    /// Only a spelling checker can tell which stems are words: French ones need an empty affix.
    checker: Dictionary,
    /// The checker does not tell a stem's flags, so this one forbids what has `NOSUGGEST`.
    probe: Dictionary,
    probed: HashMap<Cow<'a, str>, bool>,
    conversions: BTreeMap<&'a str, &'a str>,
}

impl<'a> Rules<'a> {
    fn new(affixes: &'a str, entries: &mut Entries) -> Result<Self, String> {
        let [mut flags, mut bans, mut others, mut shunned] = [const { String::new() }; 4];
        let mut conversions = BTreeMap::new();
        for line in affixes.split(['\r', '\n']) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG" | "AF", ..] => flags.extend([line, "\n"]),
                ["FORBIDDENWORD" | "ONLYINCOMPOUND", ..] => bans.extend([line, "\n"]),
                ["NOSUGGEST", flag, ..] => shunned.extend(["FORBIDDENWORD ", flag, "\n"]),
                ["OCONV", stored, typed, ..] => _ = conversions.insert(stored, typed),
                // Stems are not input, and a forbidden one must not pass as a compound of two others.
                [key, ..] if key.ends_with("CONV") || key.starts_with("COMPOUND") => {}
                [] => {}
                _ => others.extend([line, "\n"]),
            }
        }
        let parse = |rules: &str| {
            Dictionary::new(&(flags.clone() + rules), "0")
                .map_err(|error| quote(&error.kind.to_string()))
        };
        let checker = parse(&(bans.clone() + &others)).or_else(|cause| {
            entries.warn(format!("the affixes in the .aff file cannot be read ({cause}), so stems that need one count as words"));
            parse(&bans)
        })?;
        Ok(Self { checker, probe: parse(&shunned)?, probed: HashMap::new(), conversions })
    }

    fn is_never_suggested(&mut self, flags: Cow<'a, str>) -> bool {
        let number = self.probed.len();
        *self.probed.entry(flags).or_insert_with_key(|flags| {
            let stem = format!("x{number}");
            self.probe.add(&format!("{stem}/{flags}")).is_ok() && !self.probe.check(&stem)
        })
    }

    /// Applies `OCONV`, where the longest pattern wins.
    fn as_typed(&self, mut stem: &str) -> String {
        let mut typed = String::new();
        while let Some(first) = stem.chars().next() {
            let letter = &stem[..first.len_utf8()];
            let mut patterns = self.conversions.range::<&str, _>(letter..=stem).rev();
            let found = patterns.find(|(stored, _)| stem.starts_with(**stored));
            let (stored, replacement) = found.unwrap_or((&letter, &letter));
            typed.push_str(replacement);
            stem = &stem[stored.len()..];
        }
        typed
    }
}
