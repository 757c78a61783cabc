//! Breadth-first movement over the marks: hand out one level's words while gathering the next.
//!
//! There is no queue. A frontier is the words that have its label and their frontier bit, found
//! through two tiers of summary bits. Every job in this crate is a rule for what a wave takes.

use super::{
    label::Label,
    marks::{BLOCK_WORDS, FRONTIER, Marks, bit_of, labelled, summary_len},
};

/// The words that one element of a summary covers.
const SUMMARY_WORDS: u32 = BLOCK_WORDS * u32::BITS;

#[derive(Clone, Copy)]
pub(crate) struct Frontier {
    pub(crate) label: Label,
    pub(crate) size: u32,
    /// Where its summary starts in [`Marks::summaries`].
    summary: u32,
    /// A bit for each 32nd of the summary that has any bit set.
    regions: u32,
}

impl Frontier {
    /// An empty frontier that uses the summary in `slot`, which must be clear.
    pub(crate) const fn new(label: Label, slot: usize, words: usize) -> Self {
        Self { label, size: 0, summary: (slot * summary_len(words)) as u32, regions: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Wave {
    pub(crate) current: Frontier,
    pub(crate) next: Frontier,
    /// Words of `current` taken from their block, as bits above an ID.
    words_in_hand: u32,
    first_word: u32,
    /// Blocks of `current` taken from the summary element before `summary_next`.
    blocks_in_hand: u32,
    summary_next: u32,
    summary_end: u32,
    summary_len: u32,
    /// A region is 2 to this power summary elements.
    region_shift: u8,
}

impl Wave {
    pub(crate) const IDLE: Self = Self::idle(Label::UNVISITED, Label::UNVISITED, 0);

    const fn idle(current: Label, next: Label, words: usize) -> Self {
        let summary_len = summary_len(words) as u32;
        let mut region_shift = 0;
        while u32::BITS << region_shift < summary_len {
            region_shift += 1;
        }
        Self {
            current: Frontier::new(current, 0, words),
            next: Frontier::new(next, 1, words),
            words_in_hand: 0,
            first_word: 0,
            blocks_in_hand: 0,
            summary_next: 0,
            summary_end: 0,
            summary_len,
            region_shift,
        }
    }

    /// A wave whose first level is `root` alone. It uses summaries 0 and 1, which must be clear.
    pub(crate) fn new(root: u32, root_label: Label, next_label: Label, words: usize) -> Self {
        let mut wave = Self::idle(root_label, next_label, words);
        wave.hand(root);
        wave
    }

    /// Adds a word, listed or not, to the level that is about to be handed out.
    pub(crate) fn hand(&mut self, word: u32) {
        (self.first_word, self.words_in_hand) = (word, 1);
    }

    /// The current level's next word, in ID order.
    #[inline(always)]
    pub(crate) fn pop(&mut self, marks: &mut Marks) -> Option<u32> {
        if self.words_in_hand == 0 {
            self.take_block(marks)?;
        }
        Some(self.first_word + take_lowest(&mut self.words_in_hand))
    }

    /// Undoes the last [`pop`](Self::pop).
    pub(crate) fn put_back(&mut self, word: u32) {
        self.words_in_hand |= bit_of(word - self.first_word);
    }

    #[inline]
    fn take_block(&mut self, marks: &mut Marks) -> Option<()> {
        while self.words_in_hand == 0 {
            while self.blocks_in_hand == 0 {
                if self.summary_next >= self.summary_end {
                    if self.current.regions == 0 {
                        return None;
                    }
                    self.summary_next = take_lowest(&mut self.current.regions) << self.region_shift;
                    self.summary_end =
                        self.summary_len.min(self.summary_next + (1 << self.region_shift));
                }
                let summary =
                    marks.summaries.get_mut((self.current.summary + self.summary_next) as usize)?;
                self.blocks_in_hand = core::mem::take(summary);
                self.summary_next += 1;
            }
            self.first_word = (self.summary_next - 1) * SUMMARY_WORDS
                + take_lowest(&mut self.blocks_in_hand) * BLOCK_WORDS;
            let block = marks.block_mut(self.first_word)?;
            self.words_in_hand = block[FRONTIER] & labelled(block, self.current.label);
            block[FRONTIER] ^= self.words_in_hand;
        }
        Some(())
    }

    /// Puts a word in the next level, whatever its label was.
    pub(crate) fn take(&mut self, marks: &mut Marks, id: u32) {
        let is_new = !marks.is_on_frontier(id);
        marks.set_label(id, self.next.label);
        marks.set_on_frontier(id, true);
        self.next.size += u32::from(is_new);
        self.summarise(marks, id, 1);
    }

    /// Puts the unvisited words among `ids` in the next level.
    /// Returns whether any of the others has been reached from the other side.
    ///
    /// This is the loop in which a search spends its time.
    #[inline(always)]
    pub(crate) fn take_unvisited(
        &mut self,
        marks: &mut Marks,
        ids: impl Iterator<Item = u32>,
    ) -> bool {
        let [new_low, new_high, new_side] = self.next.label.planes();
        let mut met = 0;
        for id in ids {
            let Some([low, high, side, frontier]) = marks.block_mut(id) else { continue };
            let (bit, visited) = (bit_of(id), *low | *high);
            met |= bit & visited & (*side ^ new_side);
            let fresh = bit & !(visited | *side);
            // On a desktop processor the test below would often be mispredicted, and costs more
            // than OR-ing in nothing. A microcontroller is better off skipping.
            if cfg!(not(target_pointer_width = "64")) && fresh == 0 {
                continue;
            }
            *low |= fresh & new_low;
            *high |= fresh & new_high;
            *side |= fresh & new_side;
            *frontier |= fresh;
            self.next.size += u32::from(fresh != 0);
            self.summarise(marks, id, u32::from(fresh != 0));
        }
        met != 0
    }

    /// Notes that the next level has a word in `id`'s block, if `is_in` is 1.
    #[inline(always)]
    fn summarise(&mut self, marks: &mut Marks, id: u32, is_in: u32) {
        let element = id / SUMMARY_WORDS;
        if let Some(summary) = marks.summaries.get_mut((self.next.summary + element) as usize) {
            *summary |= is_in << (id / BLOCK_WORDS % u32::BITS);
            self.next.regions |= is_in << ((element >> self.region_shift) % u32::BITS);
        }
    }

    /// Moves on to the gathered level, once the current one is used up.
    /// Words taken from now on get `next_label`.
    pub(crate) fn turn(&mut self, next_label: Label) {
        let spent = core::mem::replace(&mut self.current, self.next);
        self.next = Frontier { label: next_label, size: 0, regions: 0, ..spent };
    }

    /// [Turns](Self::turn) away from the root.
    pub(crate) fn turn_outward(&mut self) {
        self.turn(self.next.label.farther());
    }

    /// Forgets the gathered level. Its words keep their labels and frontier bits.
    pub(crate) fn restart_next(&mut self, marks: &mut Marks, label: Label) {
        let summary = self.next.summary as usize..(self.next.summary + self.summary_len) as usize;
        marks.summaries.get_mut(summary).unwrap_or_default().fill(0);
        self.next = Frontier { label, size: 0, regions: 0, ..self.next };
    }
}

/// Clears the lowest set bit, of which there must be one, and returns its index.
#[inline(always)]
fn take_lowest(bits: &mut u32) -> u32 {
    let index = bits.trailing_zeros();
    *bits &= bits.wrapping_sub(1);
    index
}
