//! Reads a Hunspell dictionary: its stems, and the forms that its `.aff` file makes of them.

mod affixes;
mod forms;

use std::collections::HashSet;

use affixes::{Affixes, Flags};
use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use forms::each_form;
use word_ladder_core::{MAX_WORD_LEN, Rank};

use crate::lines::{self, Line, SAMPLE};
use crate::list::Entries;
use crate::options::{FileKind, Options};
use crate::text::{decode, encoding_of};

/// A longer line is damaged, and costs only itself.
const MAX_LINE_BYTES: usize = 64 << 10;
const MAX_FORMS: usize = 20_000_000;
/// Most rules are tried and do not fit, so that work has a limit of its own.
const MAX_TRIES: usize = 1_000_000_000;

struct Stem {
    line: usize,
    text: String,
    letters: isize,
    flags: Flags,
}

/// A dictionary has a count on its first line, and `stem/FLAGS` on others.
pub fn fits(text: &str, options: &Options) -> bool {
    let sample: Vec<_> = lines::data(text).take(SAMPLE).map(|line| line.text).collect();
    let has_count = sample.first().is_some_and(|first| first.parse::<u32>().is_ok());
    let has_flags = sample.iter().filter(|line| line.contains('/')).count() * 10 >= sample.len();
    match options.kind {
        FileKind::Hunspell => has_count || has_flags,
        _ => has_count && has_flags,
    }
}

pub fn read(file: &[u8], options: &Options, entries: &mut Entries) -> Result<()> {
    let (affixes, stated) = match &options.affixes {
        Some(affixes) => {
            let stated = affixes::stated_encoding(affixes, options.encoding)?;
            (Affixes::parse(affixes, stated), stated)
        }
        None => {
            entries.warnings.add("no .aff file is beside this Hunspell dictionary, so it gives only stems, and forbidden ones too");
            (Affixes::default(), UTF_8)
        }
    };
    let mut stems = match Encoding::for_bom(file) {
        Some(_) => stems(decode(file, None, 1)?.as_bytes(), UTF_8, &affixes, entries),
        None => stems(file, encoding_of(file, Some(stated)), &affixes, entries),
    };
    stems.retain(|stem| stem.flags.is_forbidden || !stem.flags.is_only_in_compounds);
    let lengths = options.lengths.clone().unwrap_or_else(|| (1..=MAX_WORD_LEN).collect());
    check_work(&stems, &affixes, &lengths)?;

    let mut forbidden = HashSet::new();
    for stem in stems.extract_if(.., |stem| stem.flags.is_forbidden) {
        each_form(&stem, &affixes, &lengths, |(parts, _)| _ = forbidden.insert(parts.concat()));
        forbidden.insert(stem.text);
    }
    for stem in &stems {
        let best = if stem.flags.is_never_suggested { Rank::Shunned } else { Rank::Everyday };
        if !stem.flags.needs_affix && !forbidden.contains(&stem.text) {
            entries.rank = best;
            entries.add(&affixes.as_typed(&stem.text), stem.line)?;
        }
        each_form(stem, &affixes, &lengths, |(parts, used)| {
            let form = parts.concat();
            // French stems need an affix, and an empty one makes the stem itself a word.
            entries.rank = if form == stem.text { best } else { best.min(Rank::Common) };
            if used.iter().flatten().any(|affix| affix.flags.is_never_suggested) {
                entries.rank = Rank::Shunned;
            }
            if !forbidden.contains(&form) && !has_inner_capital(&form) {
                // The forms of a stem such as `x-ray` are no words either, and are not counted.
                _ = entries.add_word(&affixes.as_typed(&form));
            }
        });
    }
    Ok(())
}

/// A form such as `ZaudererIn` or `kHz` would be a misspelling in lower case.
fn has_inner_capital(form: &str) -> bool {
    form.chars().skip_while(|c| !c.is_lowercase()).any(char::is_uppercase)
}

/// Counting forms is far quicker than keeping them, so too many are refused before any is kept.
fn check_work(stems: &[Stem], affixes: &Affixes, lengths: &[usize]) -> Result<()> {
    let (mut forms, mut tries) = (0, 0);
    for stem in stems {
        tries += each_form(stem, affixes, lengths, |_| forms += 1);
        ensure!(
            forms <= MAX_FORMS && tries <= MAX_TRIES,
            "its affixes pass the limit of {MAX_FORMS} forms or {MAX_TRIES} tries; ask for one length, or write those that you need to lists with `word-ladder words --length`"
        );
    }
    Ok(())
}

/// A line is `stem/FLAGS po:noun`, and whatever follows a tab is a note.
fn stems(
    file: &[u8],
    encoding: &'static Encoding,
    affixes: &Affixes,
    entries: &mut Entries,
) -> Vec<Stem> {
    let line_end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut stems = Vec::new();
    for (number, line) in (1..).zip(file.split(|&byte| byte == line_end)) {
        if line.len() > MAX_LINE_BYTES {
            entries
                .warnings
                .add_at(number, "this line is too long, and was skipped with any like it");
            continue;
        }
        let entry = line.split(|&byte| byte == b'\t').next().unwrap_or_default();
        let mut parts = entry.splitn(2, |&byte| byte == b'/');
        let text = encoding.decode_without_bom_handling(parts.next().unwrap_or_default()).0;
        let before_fields = text.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
        let text = lines::before_comment(before_fields.map_or(&*text, |(stem, _)| stem)).trim();
        let is_count = stems.is_empty() && text.starts_with(char::is_numeric);
        if is_count || !(Line { number, text }).is_data() {
            continue;
        }
        let flags = parts.next().and_then(|rest| rest.split(u8::is_ascii_whitespace).next());
        let (letters, flags) = (affixes.letters(text), affixes.flags(flags.unwrap_or_default()));
        stems.push(Stem { line: number, text: text.to_owned(), letters, flags });
    }
    stems
}
