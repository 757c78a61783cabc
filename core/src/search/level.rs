//! A set of words at one distance, without a queue: the flagged words that have its label.
//!
//! A *summary* has a bit for each block that holds any, and one integer has a bit for each *region*,
//! a 32nd of the summary. So a level costs time in proportion to its size, not the dictionary's.

use super::{
    label::Label,
    marks::{BLOCK_WORDS, FLAG, Marks, SUMMARY_WORDS, bit_of, labelled},
};

#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) label: Label,
    /// Which of the four summaries is this level's.
    slot: u8,
    pub(crate) size: u32,
    regions: u32,
}

impl Level {
    /// An empty level. The summary in `slot` must be clear.
    pub(crate) const fn new(label: Label, slot: u8) -> Self {
        Self { label, slot, size: 0, regions: 0 }
    }

    /// Adds a word, whose label changes from `old` to the level's.
    #[inline(always)]
    pub(crate) fn add(&mut self, marks: &mut Marks, id: u32, old: Label) {
        marks.relabel(id, old, self.label);
        marks.set_flag(id, true);
        self.include(marks, id / SUMMARY_WORDS, bit_of(id / BLOCK_WORDS), 1);
    }

    /// Takes note of `words` that have been marked, in `blocks` under the summary at `index`.
    #[inline(always)]
    pub(super) fn include(&mut self, marks: &mut Marks, index: u32, blocks: u32, words: u32) {
        self.size += words;
        self.regions |= bit_of(index >> marks.region_shift);
        if let Some(summary) = self.summary(marks, index) {
            *summary |= blocks;
        }
    }

    /// Takes out the words of the lowest block, as its first ID and a bit for each. There may be none.
    #[inline(always)]
    pub(super) fn pop_block(&mut self, marks: &mut Marks) -> Option<(u32, u32)> {
        while self.regions != 0 {
            let region = lowest(self.regions);
            for index in region << marks.region_shift..(region + 1) << marks.region_shift {
                if let Some(blocks) = self.summary(marks, index).filter(|blocks| **blocks != 0) {
                    let first = index * SUMMARY_WORDS + lowest(*blocks) * BLOCK_WORDS;
                    *blocks = without_lowest(*blocks);
                    return Some((first, self.take_words(marks, first)));
                }
            }
            self.regions = without_lowest(self.regions);
        }
        None
    }

    /// Takes out every word, faster than block by block.
    #[cfg(target_pointer_width = "64")]
    #[inline(always)]
    pub(super) fn drain(&mut self, marks: &mut Marks, mut visit: impl FnMut(u32)) {
        (self.regions, self.size) = (0, 0);
        for index in 0..marks.summaries.len() as u32 {
            for block in ones(self.summary(marks, index).map_or(0, core::mem::take)) {
                let first = index * SUMMARY_WORDS + block * BLOCK_WORDS;
                ones(self.take_words(marks, first)).for_each(|word| visit(first + word));
            }
        }
    }

    /// The blocks under the summary at `index` that may hold any of the level.
    #[cfg(target_pointer_width = "64")]
    pub(super) fn blocks(&self, marks: &mut Marks, index: u32) -> u32 {
        self.summary(marks, index).map_or(0, |blocks| *blocks)
    }

    #[inline(always)]
    fn take_words(&self, marks: &mut Marks, first: u32) -> u32 {
        marks.block_mut(first).map_or(0, |block| {
            let words = block[FLAG] & labelled(block, self.label);
            block[FLAG] ^= words;
            words
        })
    }

    #[inline(always)]
    fn summary<'m>(&self, marks: &'m mut Marks, index: u32) -> Option<&'m mut u32> {
        marks.summaries.get_mut(index as usize)?.get_mut(usize::from(self.slot % 4))
    }
}

/// The indexes of the set bits.
#[cfg(target_pointer_width = "64")]
pub(super) fn ones(mut bits: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let index = (bits != 0).then(|| lowest(bits));
        bits = without_lowest(bits);
        index
    })
}

/// Out of line on a Cortex-M0, which has no such instruction.
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(super) fn lowest(bits: u32) -> u32 {
    bits.trailing_zeros()
}

pub(super) fn without_lowest(bits: u32) -> u32 {
    bits & bits.wrapping_sub(1)
}
