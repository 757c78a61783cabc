//! Makes the forms of a stem: those with one prefix, one suffix or both.

use super::Stem;
use super::affixes::{Affix, Affixes, Classes, Flag};

/// A form is two parts end to end, and these are the affixes that made it.
pub type Form<'a> = ([&'a str; 2], [Option<&'a Affix>; 2]);

/// Hands over each form whose length is among `lengths`, and returns how many rules it tried.
pub fn each_form(
    stem: &Stem,
    affixes: &Affixes,
    lengths: &[usize],
    mut on_form: impl FnMut(Form),
) -> usize {
    let longest = lengths.iter().max().map_or(0, |&length| length as isize);
    let own_prefixes = || named(&affixes.prefixes, &stem.flags.all);
    let mut tries = own_prefixes().count();
    let shrinking = own_prefixes().map(|prefix| prefix.growth).fold(0, isize::min);
    let own_suffixes = named(&affixes.suffixes, &stem.flags.all).map(|it| (Some(it), None));
    // A prefix may allow suffixes that the stem alone does not, which then go only with it.
    let allowed_suffixes = own_prefixes().flat_map(|prefix| {
        named(&affixes.suffixes, &prefix.flags.all).map(move |it| (Some(it), Some(prefix)))
    });
    for (suffix, only_prefix) in own_suffixes.chain(allowed_suffixes).chain([(None, None)]) {
        tries += 1;
        let letters = stem.letters + suffix.map_or(0, |suffix| suffix.growth);
        if letters + shrinking > longest {
            continue;
        }
        let Some(base) = with_suffix(&stem.text, suffix, affixes.may_strip_all) else { continue };
        // A suffix may allow prefixes that the stem alone does not.
        let allowed = named(&affixes.prefixes, suffix.map_or(&[], |suffix| &suffix.flags.all));
        let others = own_prefixes().chain(allowed).take_while(|_| only_prefix.is_none());
        for prefix in others.map(Some).chain([only_prefix]) {
            tries += 1;
            let letters = letters + prefix.map_or(0, |prefix| prefix.growth);
            if go_together(prefix, suffix)
                && lengths.contains(&(letters as usize))
                && let Some(parts) = with_prefix(&base, prefix)
            {
                on_form((parts, [prefix, suffix]));
            }
        }
    }
    tries
}

/// Gives the affixes of the classes that these flags name.
fn named<'a>(classes: &'a Classes, flags: &'a [Flag]) -> impl Iterator<Item = &'a Affix> {
    flags.iter().filter_map(|flag| classes.get(flag)).flatten()
}

/// Whether a stem with just these affixes is a form of it.
fn go_together(prefix: Option<&Affix>, suffix: Option<&Affix>) -> bool {
    match (prefix, suffix) {
        (None, None) => false,
        (Some(only), None) | (None, Some(only)) => {
            !only.flags.needs_affix && !only.flags.is_circumfix
        }
        (Some(prefix), Some(suffix)) => {
            prefix.combines
                && suffix.combines
                && prefix.flags.is_circumfix == suffix.flags.is_circumfix
                && !(prefix.flags.needs_affix && suffix.flags.needs_affix)
        }
    }
}

fn with_suffix(word: &str, suffix: Option<&Affix>, may_strip_all: bool) -> Option<String> {
    let Some(suffix) = suffix else { return Some(word.to_owned()) };
    let kept = word.strip_suffix(&suffix.strip).filter(|kept| may_strip_all || !kept.is_empty())?;
    fits(suffix.condition.iter().rev(), word.chars().rev()).then(|| [kept, &suffix.add].concat())
}

fn with_prefix<'a>(word: &'a str, prefix: Option<&'a Affix>) -> Option<[&'a str; 2]> {
    let Some(prefix) = prefix else { return Some(["", word]) };
    let kept = word.strip_prefix(&prefix.strip)?;
    fits(prefix.condition.iter(), word.chars()).then_some([&prefix.add, kept])
}

/// Each test of a condition is a set of letters, which a leading `^` negates.
fn fits<'a>(
    mut tests: impl Iterator<Item = &'a String>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    tests.all(|set| word.next().is_some_and(|letter| set.contains(letter) != set.starts_with('^')))
}
