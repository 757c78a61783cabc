//! The alphabet of an arena that is being filled.
//!
//! Entries lie at the top of the storage, sorted by letter. A new letter must not change the codes
//! already written, so each entry's spare fourth byte holds a provisional code, counted
//! from 1 in order of arrival.

use crate::packed::numbers::wide;

/// A letter in its three lower bytes, and its provisional code in the fourth.
pub(super) type Entry = [u8; 4];

pub(super) const CODE_BYTE: usize = 3;

pub(super) fn letter_of(entry: &Entry) -> u32 {
    wide(entry) & 0x00FF_FFFF
}

/// The provisional code of a letter that has an entry.
pub(super) fn code(entries: &[Entry], letter: char) -> Option<u8> {
    Some(entries.get(find(entries, letter).ok()?)?[CODE_BYTE])
}

fn find(entries: &[Entry], letter: char) -> Result<usize, usize> {
    entries.binary_search_by_key(&letter.into(), letter_of)
}

/// How many distinct letters of `word` have no entry.
pub(super) fn count_new(entries: &[Entry], word: &str) -> usize {
    let is_first =
        |&(at, letter): &(usize, char)| word.chars().take(at).all(|other| other != letter);
    let is_new = |&(_, letter): &(usize, char)| find(entries, letter).is_err();
    word.chars().enumerate().filter(is_new).filter(is_first).count()
}

/// Gives each new letter of `word` an entry. The first `free` of `entries` are the room for them.
pub(super) fn add_new(entries: &mut [Entry], mut free: usize, word: &str) -> Option<()> {
    for letter in word.chars() {
        let used = entries.get(free..)?;
        let Err(smaller) = find(used, letter) else { continue };
        let mut entry = u32::from(letter).to_le_bytes();
        entry[CODE_BYTE] = used.len() as u8 + 1;
        free = free.checked_sub(1)?;
        // The smaller letters each move down one place, and the new one takes the place they leave.
        for slot in entries.get_mut(free..=free + smaller)?.iter_mut().rev() {
            entry = core::mem::replace(slot, entry);
        }
    }
    Some(())
}

/// For each provisional code, the final one: the letter's place in the alphabet, after any blank.
pub(super) fn final_codes(entries: &[Entry], has_blank: bool) -> [u8; 256] {
    let mut codes = [0; 256];
    for (place, entry) in entries.iter().enumerate() {
        if let Some(code) = codes.get_mut(usize::from(entry[CODE_BYTE])) {
            *code = place as u8 + u8::from(has_blank);
        }
    }
    codes
}

/// Leaves the entries as a dictionary's alphabet.
pub(super) fn drop_provisional_codes(entries: &mut [Entry]) {
    for entry in entries {
        entry[CODE_BYTE] = 0;
    }
}
