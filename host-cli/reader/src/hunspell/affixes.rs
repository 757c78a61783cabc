//! Parses a Hunspell `.aff` file. It is taken apart as bytes, since flags need not be text: the
//! Hungarian file is in UTF-8, and its flags are raw bytes.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::message::is_joiner;
use crate::options::parse_encoding;
use crate::text::encoding_of;
use crate::word::{is_letter, is_mark};

/// A flag names a class of affixes, or a property of a stem or an affix.
pub type Flag = u32;
pub type Classes = HashMap<Flag, Vec<Affix>>;

/// An alias is copied for each stem that uses it, so it may not be endless.
const MAX_FLAGS: usize = 1000;

#[derive(Default)]
pub struct Affixes {
    pub prefixes: Classes,
    pub suffixes: Classes,
    /// `FULLSTRIP` lets a suffix replace the whole of a stem.
    pub may_strip_all: bool,
    /// `FLAG` says how flags are written: `long`, `num`, `UTF-8`, or else a byte each.
    notation: Vec<u8>,
    /// If there are `AF` lines, a number stands for the flags of one. The first line is their count.
    aliases: Vec<Vec<Flag>>,
    /// This holds the flag that each keyword, such as `NOSUGGEST`, names.
    keywords: HashMap<Vec<u8>, Flag>,
    /// `OCONV` turns what is stored into what is typed.
    conversions: Vec<(String, String)>,
}

/// The flags of a stem or an affix, with what the keywords make of them.
pub struct Flags {
    pub all: Vec<Flag>,
    pub is_forbidden: bool,
    pub is_only_in_compounds: bool,
    pub needs_affix: bool,
    /// Such a prefix and such a suffix go only together.
    pub is_circumfix: bool,
    pub is_never_suggested: bool,
}

pub struct Affix {
    pub strip: String,
    pub add: String,
    /// A word has this many more letters with the affix.
    pub growth: isize,
    /// Whether a word may have an affix at its other end too.
    pub combines: bool,
    pub flags: Flags,
    /// These sets of letters must fit a word's first letters, or for a suffix its last.
    pub condition: Vec<String>,
}

/// Gives the encoding of a dictionary that is not UTF-8. `--encoding` may be meant for another file,
/// so one that the `.aff` states comes first. Hunspell's default is ISO 8859-1.
pub fn stated_encoding(
    file: &[u8],
    option: Option<&'static Encoding>,
) -> Result<&'static Encoding> {
    let name = fields_by_line(file).find_map(|fields| match fields[..] {
        [b"SET", name, ..] => str::from_utf8(name).ok(),
        _ => None,
    });
    let Some(name) = name else { return Ok(option.unwrap_or(WINDOWS_1252)) };
    match parse_encoding(name.trim_start_matches("microsoft-")) {
        Ok(stated) if stated == UTF_8 => Ok(option.unwrap_or(stated)),
        Ok(stated) => Ok(stated),
        Err(_) => option.context("its .aff file states an unknown encoding; pass --encoding"),
    }
}

fn fields_by_line(file: &[u8]) -> impl Iterator<Item = Vec<&[u8]>> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let lines = file.split(|byte| b"\r\n".contains(byte));
    lines.map(|line| line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).collect())
}

impl Affixes {
    pub fn parse(file: &[u8], stated: &'static Encoding) -> Self {
        let encoding = encoding_of(file, Some(stated));
        let text = |bytes| encoding.decode_without_bom_handling(bytes).0.into_owned();
        let mut affixes = Self::default();
        // The keywords may come anywhere in the file, and the affixes depend on them.
        for fields in fields_by_line(file) {
            match fields[..] {
                [b"FULLSTRIP", ..] => affixes.may_strip_all = true,
                [b"FLAG", notation, ..] => affixes.notation = notation.to_vec(),
                [b"AF", flags, ..] => affixes.aliases.push(affixes.split_flags(flags)),
                [b"OCONV", stored, typed, ..] => {
                    affixes.conversions.push((text(stored), text(typed)))
                }
                [keyword, flag, ..] => {
                    let flag = affixes.split_flags(flag).first().copied();
                    affixes.keywords.extend(flag.map(|flag| (keyword.to_vec(), flag)));
                }
                _ => {}
            }
        }
        affixes.conversions.sort_by_key(|(stored, _)| Reverse(stored.len()));

        let mut combines = false;
        for fields in fields_by_line(file) {
            let [kind @ (b"PFX" | b"SFX"), class, strip, add, ref rest @ ..] = fields[..] else {
                continue;
            };
            // A class opens with a line such as `SFX S Y 2`, which counts its rules.
            if matches!(strip, b"Y" | b"N") && add.iter().all(u8::is_ascii_digit) && add != b"0" {
                combines = strip == b"Y";
                continue;
            }
            let mut parts = add.splitn(2, |&byte| byte == b'/');
            let [strip, add] = [strip, parts.next().unwrap_or_default()]
                .map(|part| if part == b"0" { String::new() } else { text(part) });
            let flags = affixes.flags(parts.next().unwrap_or_default());
            // An affix such as `'s` makes no word.
            let is_letters =
                affixes.as_typed(&add).chars().all(|c| is_letter(c) || is_mark(c) || is_joiner(c));
            if !is_letters || flags.is_forbidden || flags.is_only_in_compounds {
                continue;
            }
            let growth = affixes.letters(&add) - affixes.letters(&strip);
            let condition = letter_sets(&text(rest.first().copied().unwrap_or_default()));
            let Some(&class) = affixes.split_flags(class).first() else { continue };
            let classes =
                if kind == b"PFX" { &mut affixes.prefixes } else { &mut affixes.suffixes };
            let affix = Affix { strip, add, growth, combines, flags, condition };
            classes.entry(class).or_default().push(affix);
        }
        affixes
    }

    /// Reads what follows the `/` of a stem or an affix.
    pub fn flags(&self, written: &[u8]) -> Flags {
        let mut all = if self.aliases.is_empty() {
            self.split_flags(written)
        } else {
            let alias = number(written).and_then(|number| self.aliases.get(number as usize));
            alias.cloned().unwrap_or_default()
        };
        all.sort_unstable();
        all.dedup();
        let has = |keyword: &[u8]| self.keywords.get(keyword).is_some_and(|it| all.contains(it));
        Flags {
            is_forbidden: has(b"FORBIDDENWORD"),
            is_only_in_compounds: has(b"ONLYINCOMPOUND"),
            needs_affix: has(b"NEEDAFFIX") || has(b"PSEUDOROOT"),
            is_circumfix: has(b"CIRCUMFIX"),
            is_never_suggested: has(b"NOSUGGEST"),
            all,
        }
    }

    fn split_flags(&self, written: &[u8]) -> Vec<Flag> {
        let joined =
            |bytes: &[u8]| bytes.iter().fold(0, |flag, &byte| flag << 8 | Flag::from(byte));
        let mut flags: Vec<Flag> = match &self.notation[..] {
            b"long" => written.chunks(2).map(joined).collect(),
            b"num" => written.split(|&byte| byte == b',').filter_map(number).collect(),
            b"UTF-8" => String::from_utf8_lossy(written).chars().map(Flag::from).collect(),
            _ => written.chunks(1).map(joined).collect(),
        };
        flags.truncate(MAX_FLAGS);
        flags
    }

    /// Applies the conversions, the longest first.
    pub fn as_typed<'a>(&self, stored: &'a str) -> Cow<'a, str> {
        let mut word = Cow::from(stored);
        for (stored, typed) in &self.conversions {
            if word.contains(stored) {
                word = word.replace(stored, typed).into();
            }
        }
        word
    }

    /// Counts the letters of a stem or an affix as it is typed.
    pub fn letters(&self, stored: &str) -> isize {
        self.as_typed(stored).nfc().count() as isize
    }
}

fn number(digits: &[u8]) -> Option<Flag> {
    str::from_utf8(digits).ok()?.parse().ok()
}

/// Splits a condition such as `[^aeiou]y` into `^aeiou` and `y`. `.` is any letter, and so `^`.
fn letter_sets(mut condition: &str) -> Vec<String> {
    let mut sets = Vec::new();
    while let Some(first) = condition.chars().next() {
        let bracketed = condition.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (set, rest) = bracketed.unwrap_or(condition.split_at(first.len_utf8()));
        sets.push(if first == '.' { "^" } else { set }.to_owned());
        condition = rest;
    }
    sets
}
