//! A host's short cut through pushing, for the usual word: one of a length that has been seen, in
//! ASCII letters that have been seen, with ample room left. It declines any other word.

use super::{
    contents::Contents,
    letters::{CODE_BYTE, letter_of},
};
use crate::{
    packed::{BLANK, ranks::demoted_bit},
    tuning::{FOR_SPEED, unrolled},
    word::{MAX_LETTERS, MAX_WORDS, Rank},
};

/// The table has a place for any byte, which spares a test. In a build for size it is empty.
const TABLE_LEN: usize = if FOR_SPEED { 256 } else { 0 };

/// The provisional code of each ASCII letter in the arena's alphabet. Any other byte has 0.
pub(super) struct AsciiCodes {
    codes: [u8; TABLE_LEN],
    /// The size that the alphabet had when the table was last brought up to date.
    letters: u8,
}

impl AsciiCodes {
    pub(super) const EMPTY: Self = Self { codes: [0; TABLE_LEN], letters: 0 };

    /// Pushes `words` as [`records::push`](super::records::push) would, and returns the first that it
    /// declines.
    #[inline]
    pub(super) fn push_usual<W: AsRef<str>>(
        &mut self,
        storage: &mut [u8],
        contents: &mut Contents,
        words: &mut impl Iterator<Item = W>,
        rank: Rank,
    ) -> Option<W> {
        // The first word sets the length, and the first common or shunned one reserves the demoted bits.
        if contents.count == 0 || demoted_bit(rank) && !contents.has_demoted_words {
            return words.next();
        }
        if self.letters != contents.letters {
            self.learn(storage, *contents);
        }
        let ample = ample_words(contents, storage.len());
        let shortest = if contents.has_blank { 1 } else { contents.word_len };
        let lengths = usize::from(shortest)..=usize::from(contents.longest);
        let mut count = contents.count;
        let declined = unrolled(
            contents.word_len.into(),
            #[inline(always)]
            |word_len| {
                let room = storage.get_mut(count * (word_len + 1)..ample * (word_len + 1));
                for record in room.unwrap_or_default().chunks_exact_mut(word_len + 1) {
                    let word = words.next()?;
                    let bytes = word.as_ref().as_bytes();
                    // The usual length has a call of its own, in which the loop is unrolled.
                    let is_written = match bytes.len() {
                        len if !lengths.contains(&len) => false,
                        len if len == word_len => self.write(record, bytes, rank),
                        _ => self.write(record, bytes, rank),
                    };
                    if !is_written {
                        return Some(word);
                    }
                    count += 1;
                }
                words.next()
            },
        );
        contents.count = count;
        declined
    }

    #[inline(never)]
    fn learn(&mut self, storage: &mut [u8], contents: Contents) {
        for entry in contents.split(storage).1.iter().filter(|entry| letter_of(entry) < 128) {
            if let Some(code) = self.codes.get_mut(letter_of(entry) as usize) {
                *code = entry[CODE_BYTE];
            }
        }
        self.letters = contents.letters;
    }

    /// Fills a record, and returns whether every byte of the word had a code.
    #[inline(always)]
    fn write(&self, record: &mut [u8], word: &[u8], rank: Rank) -> bool {
        let [rank_byte, codes @ ..] = record else { return false };
        *rank_byte = rank as u8;
        for (at, code) in codes.iter_mut().enumerate() {
            *code = match word.get(at).map(|&byte| self.codes.get(usize::from(byte))) {
                None => BLANK,
                Some(Some(&known @ 1..)) => known,
                Some(_) => return false,
            };
        }
        true
    }
}

/// How many words are sure to fit, whatever their letters and ranks. Beside its record, a word takes
/// under 3 bytes for the table and the ranks.
fn ample_words(contents: &Contents, capacity: usize) -> usize {
    let room = capacity.saturating_sub(MAX_LETTERS * size_of::<char>() + 16);
    (room / (contents.record_width() + 3)).min(MAX_WORDS)
}
