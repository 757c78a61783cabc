//! The plain way to fill and seal an arena, which needs no room to spare.
//!
//! A pushed word is a *record*: a byte for its rank, and one for each letter's code. Sealing sorts the
//! records where they lie, and packs each into a tail, which is never longer and so overwrites only
//! what has been read.

use core::{cmp::Ordering, ops::Range};

use super::{
    contents::Contents,
    letters,
    sections::{RankSet, Sections, merge_ranks},
};
use crate::{
    error::Error,
    packed::{BLANK, Shape, ranks::demoted_bit},
    word::{Rank, checked_len},
};

/// Adds a record for a word, and returns the new contents. An error changes nothing.
#[inline(never)]
pub(super) fn push(
    storage: &mut [u8],
    mut contents: Contents,
    word: &str,
    rank: Rank,
) -> Result<Contents, Error> {
    let limit = usize::from(contents.word_len);
    let len = checked_len(word, if contents.has_blank { 0 } else { limit })?;
    if contents.has_blank && len > limit {
        return Err(Error::WordTooLong { limit, needed: len });
    }
    contents.longest = contents.longest.max(len as u8);
    contents.word_len = contents.word_len.max(len as u8);
    contents.has_demoted_words |= demoted_bit(rank);
    let new_letters = letters::count_new(contents.split(storage).1, word);
    contents.check_room(new_letters, storage.len())?;

    contents.letters += new_letters as u8;
    let (bytes, alphabet) = contents.split(storage);
    if new_letters > 0 {
        letters::add_new(alphabet, new_letters, word);
    }
    let mut records = Records { bytes, width: contents.record_width() };
    if let [rank_byte, codes @ ..] = records.get_mut(contents.count) {
        *rank_byte = rank as u8;
        let mut known = word.chars().filter_map(|letter| letters::code(alphabet, letter));
        codes.iter_mut().for_each(|code| *code = known.next().unwrap_or(BLANK));
    }
    contents.count += 1;
    Ok(contents)
}

/// Sorts and packs the records. `final_codes` has the final code for each provisional one.
pub(super) fn seal(storage: &mut [u8], contents: Contents, final_codes: &[u8; 256]) -> Sections {
    let (count, width) = (contents.count, contents.record_width());
    let mut records = Records { bytes: storage, width };
    for index in 0..count {
        for code in records.get_mut(index).iter_mut().skip(1) {
            *code = final_codes.get(usize::from(*code)).copied().unwrap_or(BLANK);
        }
    }
    if !(1..count).all(|index| records.compare(index - 1, index).is_le()) {
        records.heap_sort(count);
    }
    let (words, ranks) = records.merge_repeats(count);
    let sections = Sections::new(contents, words, ranks);
    sections.write(storage, |bytes, id| Records { bytes, width }.pack(&sections.shape, id));
    sections
}

struct Records<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl Records<'_> {
    fn span(&self, index: usize) -> Range<usize> {
        index * self.width..(index + 1) * self.width
    }

    fn get_mut(&mut self, index: usize) -> &mut [u8] {
        let span = self.span(index);
        self.bytes.get_mut(span).unwrap_or_default()
    }

    fn rank(&self, index: usize) -> Rank {
        Rank::from_bits(self.bytes.get(self.span(index).start).copied().unwrap_or(0))
    }

    /// Compares the words of two records, whatever their ranks.
    fn compare(&self, a: usize, b: usize) -> Ordering {
        let codes = |index| self.bytes.get(self.span(index)).unwrap_or_default().iter().skip(1);
        codes(a).cmp(codes(b))
    }

    /// Swaps two records, if `low` is below `high`.
    fn swap(&mut self, low: usize, high: usize) -> Option<()> {
        let (low, high) = (self.span(low), self.span(high));
        let (below, above) = self.bytes.split_at_mut_checked(high.start)?;
        below.get_mut(low)?.iter_mut().zip(above).for_each(|(a, b)| core::mem::swap(a, b));
        Some(())
    }

    /// `sort_unstable` recurses and can panic, and it needs a width that is known when compiling.
    fn heap_sort(&mut self, count: usize) {
        for parent in (0..count / 2).rev() {
            self.sift_down(parent, count);
        }
        for heap_len in (1..count).rev() {
            self.swap(0, heap_len);
            self.sift_down(0, heap_len);
        }
    }

    fn sift_down(&mut self, mut parent: usize, heap_len: usize) {
        loop {
            let mut largest = parent;
            for child in 2 * parent + 1..heap_len.min(2 * parent + 3) {
                if self.compare(child, largest).is_gt() {
                    largest = child;
                }
            }
            if largest == parent {
                return;
            }
            self.swap(parent, largest);
            parent = largest;
        }
    }

    /// Keeps one record for each word at the front, and returns their number and their ranks.
    fn merge_repeats(&mut self, count: usize) -> (usize, RankSet) {
        let (mut kept, mut ranks) = (0, RankSet::default());
        for index in 0..count {
            if index + 1 < count && self.compare(index, index + 1).is_eq() {
                let merged = merge_ranks(self.rank(index), self.rank(index + 1));
                if let [rank_byte, ..] = self.get_mut(index + 1) {
                    *rank_byte = merged as u8;
                }
            } else {
                ranks.insert(self.rank(index));
                self.swap(kept, index);
                kept += 1;
            }
        }
        (kept, ranks)
    }

    /// Writes the tail of the word `id` from its record, and returns its head and its rank.
    fn pack(&mut self, shape: &Shape, id: usize) -> Option<(u32, Rank)> {
        let (rank, first_limb) = (self.rank(id), id * usize::from(shape.limbs));
        let (mut head, mut part) = (0, 0);
        let mut places = shape.places().zip(self.span(id).skip(1)).peekable();
        while let Some((place, at)) = places.next() {
            part |= u32::from(*self.bytes.get(at)?) << place.shift;
            if places.peek().is_some_and(|(next, _)| next.part == place.part) {
                continue;
            }
            match place.part.checked_sub(1) {
                None => head = part,
                Some(limb) => {
                    *self.bytes.as_chunks_mut().0.get_mut(first_limb + limb)? =
                        (part as u16).to_le_bytes();
                }
            }
            part = 0;
        }
        Some((head, rank))
    }
}
