//! The bitsets of a search, in the caller's scratch.

use super::{
    lists::Lists,
    mark::{Level, Mark, Side},
};
use crate::{
    bits::{self, BLOCK_BITS, block_of, blocks_for},
    dictionary::numbers::narrow,
    tuning::FOR_SPEED,
};

/// The bitsets are in the order of a mark's bits: one for each [`Side`], and then these.
const LEVEL_LOW: usize = 2;
const LEVEL_HIGH: usize = 3;

/// The same 32 words in each bitset.
pub(super) type Block = [u32; 4];

/// A [`Mark`] for each word, and the lists.
///
/// An ID outside the dictionary, as a damaged image may give, reads as barred and is never written.
pub(crate) struct Marks<'a> {
    /// A host keeps the four bitsets apart, so that a sweep is vectorised. A chip has them as one run
    /// of [`Block`]s, so that one bounds check serves a word.
    bitsets: [&'a mut [u32]; if FOR_SPEED { 4 } else { 1 }],
    pub(super) lists: Lists<'a>,
}

impl<'a> Marks<'a> {
    /// The `u32`s of scratch for `words` words. A list takes a word of every thousand, so a frontier
    /// that overflows it is large enough to pay for a sweep.
    pub(crate) const fn len_for(words: usize) -> usize {
        4 * blocks_for(words) + 4 * blocks_for(blocks_for(words))
    }

    /// `scratch` must be at least [`len_for`](Self::len_for) these words.
    pub(crate) fn new(mut scratch: &'a mut [u32], words: usize) -> Self {
        let len = if FOR_SPEED { 1 } else { 4 } * blocks_for(words);
        let bitsets = core::array::from_fn(|_| {
            let len = len.min(scratch.len());
            scratch.split_off_mut(..len).unwrap_or_default()
        });
        Self { bitsets, lists: Lists::new(scratch) }
    }

    /// The same marks with these lists, if they are longer. No frontier may be in use then.
    pub(crate) fn with_lists<'b>(&'b mut self, lists: &'b mut [u32]) -> Marks<'b> {
        let (marks, own) = self.split();
        Marks { lists: own.or_longer(lists), ..marks }
    }

    /// The marks without their lists, and the lists.
    pub(super) fn split(&mut self) -> (Marks<'_>, &mut Lists<'a>) {
        let bitsets = self.bitsets.each_mut().map(|bitset| &mut **bitset);
        (Marks { bitsets, lists: Lists::new(&mut []) }, &mut self.lists)
    }

    /// A host's four bitsets, with that of `side` first, and one of the lists.
    pub(super) fn apart(
        &mut self,
        side: Side,
        list: usize,
    ) -> Option<([&mut [u32]; 4], &mut [u32])> {
        let [start, end, low, high] = self.bitsets.as_mut_slice() else { return None };
        let (own, other) = if side == Side::Start { (start, end) } else { (end, start) };
        Some(([own, other, low, high], self.lists.whole(list)))
    }

    fn at(&self, bitset: usize, block: usize) -> Option<u32> {
        match self.bitsets.as_slice() {
            [blocks] => blocks.as_chunks::<4>().0.get(block)?.get(bitset).copied(),
            bitsets => bitsets.get(bitset)?.get(block).copied(),
        }
    }

    fn at_mut(&mut self, bitset: usize, block: usize) -> Option<&mut u32> {
        match self.bitsets.as_mut_slice() {
            [blocks] => blocks.as_chunks_mut::<4>().0.get_mut(block)?.get_mut(bitset),
            bitsets => bitsets.get_mut(bitset)?.get_mut(block),
        }
    }

    #[inline]
    pub(super) fn block(&self, block: usize) -> Option<Block> {
        Some([self.at(0, block)?, self.at(1, block)?, self.at(2, block)?, self.at(3, block)?])
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(crate) fn get(&self, id: u32) -> Mark {
        let Some([start, end, low, high]) = self.block(block_of(id)) else { return Mark::BARRED };
        let bit = |block| bits::get(block, id);
        Mark::from_bits([bit(start), bit(end), bit(low), bit(high)])
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(crate) fn set(&mut self, id: u32, mark: Mark) {
        let bit = 1 << (id % BLOCK_BITS);
        let mut put = |bitset| {
            let block = self.at_mut(bitset, block_of(id))?;
            *block = if mark.fill(bitset) == 0 { *block & !bit } else { *block | bit };
            Some(())
        };
        put(0).and_then(|()| put(1)).and_then(|()| put(2)).and_then(|()| put(3));
    }

    #[inline]
    pub(crate) fn has_level(&self, id: u32, level: Level) -> bool {
        let differs =
            |bitset| Some(self.at(bitset, block_of(id))? ^ Mark::unvisited(level).fill(bitset));
        differs(LEVEL_LOW)
            .zip(differs(LEVEL_HIGH))
            .is_some_and(|(low, high)| !bits::get(low | high, id))
    }

    /// On a host, a bit for each of up to 64 words that has this level.
    #[inline]
    pub(super) fn which_have_level(&self, ids: &[[u8; 2]], level: Level) -> u64 {
        let [_, _, low, high] = self.bitsets.as_slice() else { return 0 };
        let Some(high) = high.get(..low.len()) else { return 0 };
        let [low_bit, high_bit] = [LEVEL_LOW, LEVEL_HIGH].map(|at| Mark::unvisited(level).fill(at));
        let mut others = u64::MAX;
        for id in ids.iter().rev().map(narrow) {
            let Some((low, high)) = low.get(block_of(id)).zip(high.get(block_of(id))) else {
                return 0;
            };
            others = others << 1 | u64::from(bits::get(low ^ low_bit | high ^ high_bit, id));
        }
        !others
    }

    /// A bit for each of up to 64 words that has not got this seen bit.
    #[inline]
    pub(super) fn which_lack(&self, ids: &[[u8; 2]], side: Side) -> u64 {
        let lacks = |id| u64::from(!self.is_seen(side, narrow(id)));
        ids.iter().rev().fold(0, |found, id| found << 1 | lacks(id))
    }

    #[inline]
    pub(super) fn is_seen(&self, side: Side, id: u32) -> bool {
        self.at(side as usize, block_of(id)).is_some_and(|block| bits::get(block, id))
    }

    /// Lets a side see a word. If that is the first time, says whether the other side has seen it too.
    #[inline]
    pub(super) fn see(&mut self, side: Side, id: u32) -> Option<bool> {
        let block =
            self.at_mut(side as usize, block_of(id)).filter(|block| !bits::get(**block, id))?;
        bits::set(block, id, true);
        Some(self.is_seen(side.other(), id))
    }

    /// Blocks a word for good.
    pub(crate) fn block_word(&mut self, id: u32) {
        self.set(id, Mark::BLOCKED);
    }

    /// From a block on, the first of which `choose` gives any words, and those words.
    #[inline]
    pub(super) fn find(
        &self,
        mut index: usize,
        choose: impl Fn(Block) -> u32,
    ) -> Option<(usize, u32)> {
        loop {
            if let words @ 1.. = choose(self.block(index)?) {
                return Some((index, words));
            }
            index += 1;
        }
    }

    /// Among the words that have this mark, the one after the first `skip`.
    pub(crate) fn nth(&self, mark: Mark, mut skip: u32) -> Option<u32> {
        let mut index = 0;
        loop {
            let words = marked(self.block(index)?, mark);
            match bits::ones(words).nth(skip as usize) {
                Some(word) => return Some(index as u32 * BLOCK_BITS + word),
                None => (skip, index) = (skip - words.count_ones(), index + 1),
            }
        }
    }

    /// Leaves every word unseen.
    pub(crate) fn clear(&mut self) {
        self.bitsets.iter_mut().for_each(|bitset| bitset.fill(0));
    }

    /// Of the two sets that `allowed` gives for each block, leaves unseen the words of the first. It
    /// blocks the others: for good, unless they are in the second.
    pub(crate) fn filter(&mut self, allowed: impl Fn(usize) -> [u32; 2]) {
        self.sweep(|index, _| {
            let [now, later] = allowed(index);
            [!now, !now, !later, !now]
        });
    }

    /// Leaves every word unseen, but for those that are blocked for good.
    pub(crate) fn relax_filter(&mut self) {
        self.sweep(|_, block| {
            let blocked = marked(block, Mark::BLOCKED);
            [blocked, blocked, blocked, blocked]
        });
    }

    /// Marks as [expanding](Mark::EXPANDING) the words that are `waiting`, which has no level.
    #[inline(never)]
    pub(super) fn begin_expanding(&mut self, waiting: Mark) {
        let (start_flip, end_flip) = (!waiting.fill(0), !waiting.fill(1));
        self.sweep(|_, [start, end, low, high]| {
            let words = (start ^ start_flip) & (end ^ end_flip) & !low & !high;
            [start | words, end | words, low | words, high]
        });
    }

    /// Keeps only the levels from the end, and bars the blocked words.
    pub(crate) fn finish_search(&mut self) {
        self.sweep(|_, [start, end, low, high]| {
            let (blocked, from_end) = (start & end & high, end & !start);
            [blocked, blocked, low & from_end, high & from_end]
        });
    }

    /// Undoes what the last wave did to a finished search, but for any levels that it gave.
    pub(crate) fn forget_visits(&mut self) {
        self.sweep(|_, [start, end, low, high]| {
            [start & !(low | high), end & !(low | high), low, high]
        });
    }

    /// Rewrites every block, given its index.
    fn sweep(&mut self, rewrite: impl Fn(usize, Block) -> Block) {
        match self.bitsets.as_mut_slice() {
            [blocks] => {
                for (index, block) in blocks.as_chunks_mut().0.iter_mut().enumerate() {
                    *block = rewrite(index, *block);
                }
            }
            [start, end, low, high] => {
                let blocks = start.iter_mut().zip(&mut **end).zip(&mut **low).zip(&mut **high);
                for (index, (((start, end), low), high)) in blocks.enumerate() {
                    [*start, *end, *low, *high] = rewrite(index, [*start, *end, *low, *high]);
                }
            }
            _ => {}
        }
    }
}

/// The words of a block that have this mark.
#[inline]
pub(super) fn marked([start, end, low, high]: Block, mark: Mark) -> u32 {
    !(start ^ mark.fill(0) | end ^ mark.fill(1) | low ^ mark.fill(2) | high ^ mark.fill(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: Level = Level::at(1);

    fn with_marks(check: impl FnOnce(&mut Marks)) {
        let mut scratch = [0xA5A5_A5A5; Marks::len_for(64)];
        let marks = &mut Marks::new(&mut scratch, 64);
        // Word 34 is blocked for now, and 35 for good.
        marks.filter(|_| [!0b1100, !0b1000]);
        marks.set(32, Mark::seen_from(Side::Start).with(LEVEL));
        marks.set(33, Mark::seen_from(Side::End).with(LEVEL));
        check(marks);
    }

    fn read(marks: &Marks) -> [Mark; 4] {
        [32, 33, 34, 35].map(|id| marks.get(id))
    }

    #[test]
    fn an_id_outside_is_barred_and_never_written() {
        with_marks(|marks| {
            marks.set(64, Mark::UNSEEN);
            marks.see(Side::End, 64);
            assert_eq!(marks.get(64), Mark::BARRED);
            assert!(!marks.has_level(u32::MAX, LEVEL));
        });
    }

    #[test]
    fn a_relaxed_filter_keeps_only_the_words_blocked_for_good() {
        with_marks(|marks| {
            assert!(marks.is_seen(Side::Start, 34) && !marks.is_seen(Side::Start, 36));
            marks.relax_filter();
            assert_eq!(read(marks), [Mark::UNSEEN, Mark::UNSEEN, Mark::UNSEEN, Mark::BLOCKED]);
            assert_eq!(
                [0, 1, 2].map(|skip| marks.nth(Mark::BLOCKED, skip)),
                [Some(3), Some(35), None]
            );
        });
    }

    #[test]
    fn a_finished_search_keeps_its_levels_whatever_is_visited() {
        with_marks(|marks| {
            marks.finish_search();
            let finished = [Mark::UNSEEN, Mark::unvisited(LEVEL), Mark::BARRED, Mark::BARRED];
            assert_eq!(read(marks), finished);
            marks.set(33, Mark::visited(LEVEL));
            assert!(marks.has_level(33, LEVEL) && !marks.has_level(32, LEVEL));
            marks.forget_visits();
            assert_eq!(read(marks), finished);
        });
    }
}
