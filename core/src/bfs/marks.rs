//! The bitsets of a search, in the caller's scratch.

use super::label::{Label, Side};
use crate::bits::{self, BLOCK_BITS, block_of, blocks_for};

/// How many frontiers can be in use at once. Each keeps its summary in a *slot* of its own: a wave
/// uses the first two, a pair of waves all four, and growing the first three.
const SLOTS: usize = 4;
/// The slot that is sure to be clear when growing gives way to tracing.
pub(super) const SPARE_SLOT: u16 = 3;

/// For each word, a [`Label`] and a *flag* that says it is on a frontier. For each frontier, a
/// *summary* with a bit for each block of words.
///
/// | Level | Side | Flag | The word is |
/// |---|---|---|---|
/// | None | Start | Off | Unvisited |
/// | None | End | Off | Blocked, until the filter is [relaxed](Self::relax_filter) |
/// | None | End | On | Blocked for good. The flag is dropped once the two sides have met |
/// | Some | Either | On | On a frontier |
/// | Some | Either | Off | Visited |
///
/// An ID outside the dictionary, as a damaged image may give, reads as blocked and is never written.
pub(crate) struct Marks<'a> {
    /// The three bitsets of the labels and that of the flags, interleaved so that one bounds check
    /// and one cache line serve a word.
    blocks: &'a mut [[u32; 4]],
    /// The summaries, interleaved likewise.
    summaries: &'a mut [[u32; SLOTS]],
}

impl<'a> Marks<'a> {
    /// The `u32`s of scratch for `words` words.
    pub(crate) const fn len_for(words: usize) -> usize {
        4 * blocks_for(words) + SLOTS * blocks_for(blocks_for(words))
    }

    /// `scratch` must be [`len_for`](Self::len_for) these words.
    pub(crate) fn new(scratch: &'a mut [u32], words: usize) -> Self {
        let (blocks, summaries) =
            scratch.as_chunks_mut().0.split_at_mut_checked(blocks_for(words)).unwrap_or_default();
        Self { blocks, summaries }
    }

    #[inline(always)]
    pub(crate) fn label(&self, id: u32) -> Label {
        let Some(&[low, high, side, _]) = self.blocks.get(block_of(id)) else {
            return Label::BLOCKED;
        };
        Label::from_bits([bits::get(low, id), bits::get(high, id), bits::get(side, id)])
    }

    /// Whether the word has the level of `label`, on either side.
    #[inline(always)]
    pub(crate) fn has_level_of(&self, id: u32, label: Label) -> bool {
        let Some(&[low, high, ..]) = self.blocks.get(block_of(id)) else { return false };
        let [wanted_low, wanted_high, _] = label.bits();
        bits::get(equal(low, wanted_low) & equal(high, wanted_high), id)
    }

    pub(crate) fn is_flagged(&self, id: u32) -> bool {
        self.blocks.get(block_of(id)).is_some_and(|&[.., flags]| bits::get(flags, id))
    }

    /// Changes the side of a word, if it has a level. It must be on no frontier.
    pub(crate) fn set_side(&mut self, id: u32, side: Side) {
        if let Some([low, high, sides, _]) = self.blocks.get_mut(block_of(id))
            && bits::get(*low | *high, id)
        {
            bits::set(sides, id, side == Side::End);
        }
    }

    /// Blocks a word that has no level, for good. Its flag says so, and disturbs no frontier, since
    /// none has the label of a blocked word.
    pub(crate) fn block(&mut self, id: u32) {
        if let Some([_, _, sides, flags]) = self.blocks.get_mut(block_of(id)) {
            bits::set(sides, id, true);
            bits::set(flags, id, true);
        }
    }

    /// Leaves every word unvisited.
    pub(crate) fn clear(&mut self) {
        self.sweep(|_, _| [0; 4]);
    }

    /// Leaves unvisited the words that `allowed` gives for each block, and blocks the others: for
    /// good, unless `allowed_later` gives them.
    pub(crate) fn filter(
        &mut self,
        allowed: impl Fn(usize) -> u32,
        allowed_later: impl Fn(usize) -> u32,
    ) {
        self.sweep(|index, _| [0, 0, !allowed(index), !allowed_later(index)]);
    }

    /// Leaves every word unvisited, but for those that are blocked for good.
    pub(crate) fn relax_filter(&mut self) {
        self.sweep(|_, block| {
            let blocked = block[3] & labelled(&block, Label::BLOCKED);
            [0, 0, blocked, blocked]
        });
    }

    /// Leaves unvisited the words that have a level from the start.
    pub(super) fn forget_start_side(&mut self) {
        self.sweep(|_, [low, high, side, _]| [low & side, high & side, side, 0]);
    }

    /// Undoes what the last job did to a finished search: every word that has a level is on the
    /// end's side again, and no word is flagged.
    pub(crate) fn tidy(&mut self) {
        self.sweep(|_, [low, high, side, _]| [low, high, side | low | high, 0]);
    }

    /// Rewrites every block, and empties every frontier.
    #[inline(always)]
    fn sweep(&mut self, rewrite: impl Fn(usize, [u32; 4]) -> [u32; 4]) {
        for (index, block) in self.blocks.iter_mut().enumerate() {
            *block = rewrite(index, *block);
        }
        self.summaries.as_flattened_mut().fill(0);
    }

    /// The words of a block that have `tag`, flagged or not.
    #[inline(always)]
    pub(super) fn tagged(&self, block: usize, tag: impl Tag) -> u32 {
        self.blocks.get(block).map_or(0, |block| tag.words_in(block))
    }

    /// Tags and flags those of a block's `words` that are not flagged yet, and returns them.
    #[inline(always)]
    pub(super) fn flag(&mut self, block: usize, words: u32, tag: impl Tag) -> u32 {
        let Some(block) = self.blocks.get_mut(block) else { return 0 };
        let fresh = words & !block[3];
        tag.write(block, fresh);
        block[3] |= fresh;
        fresh
    }

    /// Of the flagged words of a block that have `tag`, unflags those that `choose` picks.
    /// Returns them, and the others.
    #[inline(always)]
    pub(super) fn unflag(
        &mut self,
        block: usize,
        tag: impl Tag,
        choose: impl FnOnce(u32) -> u32,
    ) -> (u32, u32) {
        let Some(block) = self.blocks.get_mut(block) else { return (0, 0) };
        let flagged = block[3] & tag.words_in(block);
        let chosen = flagged & choose(flagged);
        block[3] ^= chosen;
        (chosen, flagged ^ chosen)
    }

    pub(super) fn unflag_all_but(&mut self, tag: impl Tag) {
        for block in self.blocks.iter_mut() {
            block[3] &= tag.words_in(block);
        }
    }

    /// The part of a summary that covers the 32 blocks of one *group*.
    #[inline(always)]
    pub(super) fn summary(&mut self, slot: u16, group: usize) -> Option<&mut u32> {
        self.summaries.get_mut(group)?.get_mut(usize::from(slot) % SLOTS)
    }

    pub(super) fn groups(&self) -> usize {
        self.summaries.len()
    }
}

/// The first block of a group.
pub(super) const fn first_block(group: usize) -> usize {
    group * BLOCK_BITS as usize
}

/// What tells one frontier's flagged words from another's.
pub(crate) trait Tag: Copy {
    fn words_in(self, block: &[u32; 4]) -> u32;
    fn write(self, block: &mut [u32; 4], words: u32);
}

/// The usual tag: a frontier gives its words their level.
impl Tag for Label {
    #[inline(always)]
    fn words_in(self, block: &[u32; 4]) -> u32 {
        labelled(block, self)
    }

    #[inline(always)]
    fn write(self, block: &mut [u32; 4], words: u32) {
        let [low, high, side] = self.bits();
        assign(&mut block[0], words, low);
        assign(&mut block[1], words, high);
        assign(&mut block[2], words, side);
    }
}

/// The tag for a wave that must leave the levels as they are.
impl Tag for Side {
    fn words_in(self, block: &[u32; 4]) -> u32 {
        equal(block[2], self == Side::End)
    }

    fn write(self, block: &mut [u32; 4], words: u32) {
        assign(&mut block[2], words, self == Side::End);
    }
}

#[inline(always)]
fn labelled(block: &[u32; 4], label: Label) -> u32 {
    let [low, high, side] = label.bits();
    equal(block[0], low) & equal(block[1], high) & equal(block[2], side)
}

/// Ones where `block` has `bit`.
#[inline(always)]
fn equal(block: u32, bit: bool) -> u32 {
    block ^ u32::from(bit).wrapping_sub(1)
}

#[inline(always)]
fn assign(block: &mut u32, words: u32, bit: bool) {
    *block = if bit { *block | words } else { *block & !words };
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROM_START: Label = Label::root(Side::Start);
    const FROM_END: Label = Label::root(Side::End);

    fn labels(marks: &Marks) -> [Label; 4] {
        [32, 33, 34, 35].map(|id| marks.label(id))
    }

    /// Words 32 to 35 are from the start, from the end, blocked and unvisited.
    fn with_marks(check: impl FnOnce(&mut Marks)) {
        let mut scratch = [0xA5A5_A5A5; Marks::len_for(64)];
        let marks = &mut Marks::new(&mut scratch, 64);
        marks.clear();
        assert_eq!((marks.flag(1, 0b01, FROM_START), marks.flag(1, 0b11, FROM_END)), (0b01, 0b10));
        marks.block(34);
        assert_eq!(labels(marks), [FROM_START, FROM_END, Label::BLOCKED, Label::UNVISITED]);
        check(marks);
    }

    #[test]
    fn an_id_outside_is_blocked_and_never_written() {
        with_marks(|marks| {
            assert_eq!((marks.flag(2, 1, FROM_END), marks.label(64)), (0, Label::BLOCKED));
            assert!(!marks.has_level_of(64, FROM_END) && !marks.is_flagged(u32::MAX));
        });
    }

    #[test]
    fn a_relaxed_filter_keeps_only_the_words_blocked_for_good() {
        with_marks(|marks| {
            let (unvisited, blocked) = (Label::UNVISITED, Label::BLOCKED);
            marks.filter(|_| !0b1100, |_| !0b1000);
            marks.block(33);
            assert_eq!(labels(marks), [unvisited, blocked, blocked, blocked]);
            marks.flag(1, 0b1, FROM_END);
            marks.relax_filter();
            assert_eq!(labels(marks), [unvisited, blocked, unvisited, blocked]);
        });
    }

    #[test]
    fn a_finished_search_keeps_its_levels_whatever_the_sides() {
        with_marks(|marks| {
            marks.forget_start_side();
            let finished = [Label::UNVISITED, FROM_END, Label::BLOCKED, Label::UNVISITED];
            assert_eq!(labels(marks), finished);
            marks.set_side(33, Side::Start);
            assert!(marks.has_level_of(33, FROM_END) && marks.label(33) == FROM_START);
            marks.tidy();
            assert_eq!(labels(marks), finished);
        });
    }
}
