//! The body of a saved game, as bytes. `docs/saved-records.md` defines it.

use super::record::{self, Magic, Writer};
use crate::{error::Error, word::MAX_WORD_LEN};

const MAGIC: Magic = *b"WLG";

// The bits above the least rank, in the byte of the rules.
pub(super) const ANY_END: u8 = 1 << 2;
pub(super) const HAS_SCORE: u8 = 1 << 3;
pub(super) const ADD_REMOVE: u8 = 1 << 4;

/// Ends a word that has fewer letters than the record's length. UTF-8 never has this byte.
const BLANK: u8 = 0xFF;

/// The day, par, the hints taken and the dictionary's fingerprint.
pub(super) type Score = [[u8; 4]; 4];

/// A record has the lowest version that can hold it, so that earlier releases read all they can.
fn version_for(rules: u8) -> u8 {
    if rules & (HAS_SCORE | ADD_REMOVE) == 0 { 1 } else { 2 }
}

pub(super) struct GameRecord<'a> {
    pub(super) rules: u8,
    pub(super) score: Option<&'a Score>,
    /// The start, the end, then each move. They have yet to be checked.
    pub(super) words: Words<'a>,
}

impl<'a> GameRecord<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let (version, body) = record::open(MAGIC, bytes)?;
        // Version 2 with none of its own rules is left for a later release to define.
        let rules = body.first().copied().unwrap_or(0);
        record::check_version(version, if version > 2 { 2 } else { version_for(rules) })?;
        Self::read(body).ok_or(Error::DamagedRecord)
    }

    fn read(body: &'a [u8]) -> Option<Self> {
        let (&[rules, word_len], mut bytes) = body.split_first_chunk()?;
        let mut score = None;
        if rules & HAS_SCORE != 0 {
            score = bytes.split_off(..size_of::<Score>())?.as_chunks().0.first_chunk();
        }
        let words = Words { bytes, word_len, has_blanks: rules & ADD_REMOVE != 0 };
        let is_sound = rules < 2 * ADD_REMOVE && usize::from(word_len) <= MAX_WORD_LEN;
        is_sound.then_some(Self { rules, score, words })
    }
}

/// Gives each word's bytes, and stops short at one that is empty or unfinished.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Words<'a> {
    bytes: &'a [u8],
    pub(super) word_len: u8,
    has_blanks: bool,
}

impl Words<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let (mut len, mut letters) = (0, 0);
        for &byte in self.bytes {
            let starts_letter = byte & 0xC0 != 0x80;
            if byte == BLANK || starts_letter && letters == self.word_len {
                break;
            }
            (len, letters) = (len + 1, letters + u8::from(starts_letter));
        }
        let (word, rest) = self.bytes.split_at_checked(len).filter(|_| letters > 0)?;
        self.bytes = match rest {
            _ if letters == self.word_len => rest,
            [_blank, rest @ ..] if self.has_blanks => rest,
            _ => return None,
        };
        Some(word)
    }
}

/// `put_rest` writes the score, if the rules say that there is one, and the words.
pub(super) fn write<'b>(
    rules: u8,
    word_len: u8,
    buffer: &'b mut [u8],
    put_rest: &dyn Fn(&mut Writer),
) -> Result<&'b [u8], Error> {
    record::write_version(MAGIC, version_for(rules), buffer, &|writer| {
        writer.put(&[rules, word_len]);
        put_rest(writer);
    })
}

pub(super) fn put_word(writer: &mut Writer, word_len: u8, letters: impl Iterator<Item = char>) {
    let mut count = 0;
    for letter in letters {
        writer.put(utf8(letter, &mut [0; 4]));
        count += 1;
    }
    if count < usize::from(word_len) {
        writer.put(&[BLANK]);
    }
}

/// Out of line, so that firmware has one encoder.
#[inline(never)]
pub(super) fn utf8(letter: char, buffer: &mut [u8; 4]) -> &[u8] {
    letter.encode_utf8(buffer).as_bytes()
}
