//! The body of a saved game, as bytes. `docs/saved-records.md` defines it.

use super::record::{self, Magic, Writer};
use crate::{
    dictionary::Dictionary,
    error::Error,
    word::{MAX_WORD_LEN, Rank},
};

pub(super) const MAGIC: Magic = *b"WLG";

// The bits above the least rank, in the byte of the rules.
pub(super) const ANY_END: u8 = 1 << 2;
pub(super) const HAS_SCORE: u8 = 1 << 3;
const ADD_REMOVE: u8 = 1 << 4;

/// Ends each word, where words differ in length. UTF-8 never has this byte.
const END_OF_WORD: u8 = 0xFF;

/// The day, par, the hints taken and the dictionary's fingerprint.
pub(super) type Score = [[u8; 4]; 4];

/// The part of the rules that every saved game has.
pub(super) fn rules_of(dictionary: &Dictionary, min_rank: Rank) -> u8 {
    min_rank as u8 | if dictionary.adds_and_removes() { ADD_REMOVE } else { 0 }
}

/// A record has the lowest version that can hold it, so that earlier releases read all they can.
pub(super) fn version_for(rules: u8) -> u8 {
    if rules & (HAS_SCORE | ADD_REMOVE) == 0 { 1 } else { 2 }
}

pub(super) fn end_word(writer: &mut Writer, rules: u8) {
    if rules & ADD_REMOVE != 0 {
        writer.put(&[END_OF_WORD]);
    }
}

pub(super) struct GameRecord<'a> {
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
        let is_sound = rules < 2 * ADD_REMOVE && usize::from(word_len) <= MAX_WORD_LEN;
        is_sound.then_some(Self { score, words: Words { bytes, rules, word_len } })
    }
}

/// Gives each word's bytes, and stops short at one that is empty or unfinished.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Words<'a> {
    bytes: &'a [u8],
    pub(super) rules: u8,
    pub(super) word_len: u8,
}

impl Words<'_> {
    pub(super) fn adds_and_removes(&self) -> bool {
        self.rules & ADD_REMOVE != 0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let is_separated = self.adds_and_removes();
        let (mut len, mut letters) = (0, 0);
        for &byte in self.bytes {
            let is_full = !is_separated && letters == usize::from(self.word_len);
            if byte == END_OF_WORD || is_full && starts_letter(byte) {
                break;
            }
            (len, letters) = (len + 1, letters + usize::from(starts_letter(byte)));
        }
        if letters == 0 || !is_separated && letters != usize::from(self.word_len) {
            return None;
        }
        let word = self.bytes.get(..len)?;
        self.bytes = self.bytes.get(len + usize::from(is_separated)..)?;
        Some(word)
    }
}

/// Whether a byte of UTF-8 is the first of its letter.
pub(super) fn starts_letter(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}
