//! The bitsets of a search: for each word three bits of [`Label`] and one that says "on a frontier".
//!
//! A block holds all four planes of 32 words, so one bounds check and one cache line serve a word.
//! Whole blocks are combined as integers; `bitvec` addresses single bits.

use bitvec::{order::Lsb0, view::BitView};

use super::label::Label;
use crate::dictionary::CommonBits;

pub(crate) const BLOCK_WORDS: u32 = u32::BITS;

/// The label's three planes, then the frontier's.
pub(crate) type Block = [u32; 4];
const SIDE: usize = 2;
pub(crate) const FRONTIER: usize = 3;

/// Two frontiers wait while a third is being found.
pub(crate) const FRONTIERS: usize = 3;

pub(crate) struct Marks<'a> {
    pub(crate) blocks: &'a mut [Block],
    /// For each frontier, a bit for each block that holds some of it, so that a level costs time
    /// in proportion to its size and not to the dictionary's.
    pub(crate) summaries: &'a mut [u32],
}

/// The elements of one frontier's summary.
pub(crate) const fn summary_len(words: usize) -> usize {
    words.div_ceil((BLOCK_WORDS * u32::BITS) as usize)
}

const fn blocks_len(words: usize) -> usize {
    words.div_ceil(BLOCK_WORDS as usize) * 4
}

impl<'a> Marks<'a> {
    pub(crate) const fn len_for(words: usize) -> usize {
        blocks_len(words) + FRONTIERS * summary_len(words)
    }

    /// Takes the room for `words` from the front of `scratch`.
    pub(crate) fn split_off(scratch: &mut &'a mut [u32], words: usize) -> Option<Self> {
        let blocks = scratch.split_off_mut(..blocks_len(words))?.as_chunks_mut().0;
        Some(Self { blocks, summaries: scratch.split_off_mut(..FRONTIERS * summary_len(words))? })
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.as_flattened_mut().fill(0);
        self.summaries.fill(0);
    }

    /// Empties every frontier and keeps the labels.
    pub(crate) fn clear_frontiers(&mut self) {
        self.blocks.iter_mut().for_each(|block| block[FRONTIER] = 0);
        self.summaries.fill(0);
    }

    /// Blocks the rare words. The marks must be clear.
    pub(crate) fn block_rare(&mut self, common: CommonBits) {
        for (block, common) in self.blocks.iter_mut().zip(common.blocks()) {
            block[SIDE] = !common;
        }
    }

    /// An ID outside the dictionary counts as blocked.
    pub(crate) fn label(&self, id: u32) -> Label {
        let Some(&[low, high, side, _]) = self.block(id) else { return Label::BLOCKED };
        Label::from_planes([get_bit(low, id), get_bit(high, id), get_bit(side, id)])
    }

    /// The same as comparing [`label`](Self::label), for loops.
    #[inline(always)]
    pub(crate) fn has_label(&self, id: u32, label: Label) -> bool {
        self.block(id).is_some_and(|block| labelled(block, label) & bit_of(id) != 0)
    }

    pub(crate) fn set_label(&mut self, id: u32, label: Label) {
        if let Some(block) = self.block_mut(id) {
            for (plane, wanted) in block.iter_mut().zip(label.planes()) {
                *plane ^= (*plane ^ wanted) & bit_of(id);
            }
        }
    }

    pub(crate) fn is_on_frontier(&self, id: u32) -> bool {
        self.block(id).is_some_and(|block| get_bit(block[FRONTIER], id))
    }

    pub(crate) fn set_on_frontier(&mut self, id: u32, is_on: bool) {
        if let Some(block) = self.block_mut(id) {
            block[FRONTIER] = block[FRONTIER] & !bit_of(id) | if is_on { bit_of(id) } else { 0 };
        }
    }

    #[inline(always)]
    fn block(&self, id: u32) -> Option<&Block> {
        self.blocks.get((id / BLOCK_WORDS) as usize)
    }

    #[inline(always)]
    pub(crate) fn block_mut(&mut self, id: u32) -> Option<&mut Block> {
        self.blocks.get_mut((id / BLOCK_WORDS) as usize)
    }
}

/// The words of a block that have `label`.
#[inline(always)]
pub(crate) fn labelled(block: &Block, label: Label) -> u32 {
    let [low, high, side] = label.planes();
    !(block[0] ^ low | block[1] ^ high | block[SIDE] ^ side)
}

#[inline(always)]
pub(crate) fn bit_of(index: u32) -> u32 {
    1 << (index % u32::BITS)
}

#[inline(always)]
fn get_bit(plane: u32, id: u32) -> bool {
    plane.view_bits::<Lsb0>().get((id % BLOCK_WORDS) as usize).is_some_and(|bit| *bit)
}
