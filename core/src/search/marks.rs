//! The bitsets of a search: for each word three bits of [`Label`], and a flag for "on a frontier".
//!
//! A block holds all four planes of 32 words, so one bounds check and one cache line serve a word.
//! `bitvec` reads single bits; whole blocks are swept as integers.

use bitvec::{order::Lsb0, view::BitView};

use super::label::Label;
use crate::dictionary::CommonBits;

pub(super) const BLOCK_WORDS: u32 = u32::BITS;

/// The words that a bit for each of 32 blocks covers.
pub(super) const SUMMARY_WORDS: u32 = BLOCK_WORDS * u32::BITS;

/// The label's three planes, then the flags.
pub(super) type Block = [u32; 4];
const SIDE: usize = 2;
pub(super) const FLAG: usize = 3;

pub(crate) struct Marks<'a> {
    blocks: &'a mut [Block],
    /// For each of four [levels](super::level), a bit for each block that holds some of it.
    pub(super) summaries: &'a mut [[u32; 4]],
    /// A level's region is 2 to this power summaries.
    pub(super) region_shift: u32,
}

const fn blocks_len(words: usize) -> usize {
    words.div_ceil(BLOCK_WORDS as usize)
}

const fn summaries_len(words: usize) -> usize {
    words.div_ceil(SUMMARY_WORDS as usize)
}

impl<'a> Marks<'a> {
    pub(crate) const fn len_for(words: usize) -> usize {
        4 * (blocks_len(words) + summaries_len(words))
    }

    /// `scratch` must be [`len_for`](Self::len_for) these words.
    pub(crate) fn new(scratch: &'a mut [u32], words: usize) -> Self {
        let (blocks, summaries) =
            scratch.as_chunks_mut().0.split_at_mut_checked(blocks_len(words)).unwrap_or_default();
        let mut region_shift = 0;
        while (u32::BITS as usize) << region_shift < summaries.len() {
            region_shift += 1;
        }
        Self { blocks, summaries, region_shift }
    }

    /// Leaves every word unvisited, but blocks those that are rare by `common`.
    pub(crate) fn reset(&mut self, common: CommonBits) {
        if cfg!(target_pointer_width = "64") && common.all_common() {
            return self.clear();
        }
        // One loop, which no compiler turns into a call to `memset`, is the least code.
        let mut common = common.blocks();
        for part in [&mut *self.blocks, &mut *self.summaries] {
            part.iter_mut().for_each(|block| *block = [0, 0, !common.next().unwrap_or(!0), 0]);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.as_flattened_mut().fill(0);
        self.summaries.as_flattened_mut().fill(0);
    }

    /// Empties every level, and keeps the labels.
    pub(crate) fn clear_flags(&mut self) {
        self.blocks.iter_mut().for_each(|block| block[FLAG] = 0);
        self.summaries.as_flattened_mut().fill(0);
    }

    /// An ID outside the dictionary counts as blocked.
    #[inline(always)]
    pub(crate) fn label(&self, id: u32) -> Label {
        let Some(&[low, high, side, _]) = self.block(id) else { return Label::BLOCKED };
        Label(
            u8::from(get_bit(low, id))
                + 2 * u8::from(get_bit(high, id))
                + 4 * u8::from(get_bit(side, id)),
        )
    }

    /// The same as comparing [`label`](Self::label), in fewer instructions.
    #[inline(always)]
    pub(crate) fn has_label(&self, id: u32, label: Label) -> bool {
        self.block(id).is_some_and(|block| get_bit(labelled(block, label), id))
    }

    /// `old` must be the word's label.
    #[inline(always)]
    pub(crate) fn relabel(&mut self, id: u32, old: Label, new: Label) {
        if let Some([low, high, side, _]) = self.block_mut(id) {
            let changes = Label(old.0 ^ new.0).planes();
            *low ^= changes[0] & bit_of(id);
            *high ^= changes[1] & bit_of(id);
            *side ^= changes[SIDE] & bit_of(id);
        }
    }

    /// Blocks a word that is unvisited, or already blocked.
    #[inline(never)]
    pub(crate) fn block_word(&mut self, id: u32) {
        if let Some(block) = self.block_mut(id) {
            block[SIDE] |= bit_of(id);
        }
    }

    pub(crate) fn is_flagged(&self, id: u32) -> bool {
        self.block(id).is_some_and(|block| get_bit(block[FLAG], id))
    }

    #[inline(always)]
    pub(crate) fn set_flag(&mut self, id: u32, is_flagged: bool) {
        if let Some(block) = self.block_mut(id) {
            block[FLAG] = block[FLAG] & !bit_of(id) | if is_flagged { bit_of(id) } else { 0 };
        }
    }

    #[inline(always)]
    fn block(&self, id: u32) -> Option<&Block> {
        self.blocks.get((id / BLOCK_WORDS) as usize)
    }

    #[inline(always)]
    pub(super) fn block_mut(&mut self, id: u32) -> Option<&mut Block> {
        self.blocks.get_mut((id / BLOCK_WORDS) as usize)
    }
}

/// The words of a block that have `label`.
#[inline(always)]
pub(super) fn labelled(block: &Block, label: Label) -> u32 {
    let [low, high, side] = label.planes();
    !(block[0] ^ low | block[1] ^ high | block[SIDE] ^ side)
}

#[inline(always)]
pub(super) fn bit_of(index: u32) -> u32 {
    1 << (index % u32::BITS)
}

#[inline(always)]
fn get_bit(plane: u32, id: u32) -> bool {
    plane.view_bits::<Lsb0>().get((id % BLOCK_WORDS) as usize).is_some_and(|bit| *bit)
}
