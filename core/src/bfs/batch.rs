//! A host's inner loop: it expands a whole level at once, with no branch on what it finds.
//!
//! The level's links are lined up in a buffer. If they fit a list, each is tested and set. If not,
//! they are only ORed into the side's bitset, and the meeting is found by ANDing the two sides.

use super::{
    grow::{Next, Reach},
    mark::{Mark, Side},
    marks::{Marks, marked, sweep_apart},
};
use crate::{
    bits::{self, BLOCK_BITS, block_of},
    budget::Budget,
    dictionary::{
        Dictionary, Index, Links,
        numbers::{Numbers, narrow},
    },
    tuning::FOR_SPEED,
};

/// Links are lined up this many at a time, wanted or not. Few words have more.
const STRIDE: usize = 24;
const LINE_LEN: usize = if FOR_SPEED { 512 } else { 0 };
/// The blocks whose words are taken out of the bitsets together.
const GROUP: usize = 128;

pub(super) struct Batch<'a> {
    offsets: Numbers<'a>,
    targets: &'a [[u8; 2]],
    words: u32,
    line: [[u8; 2]; LINE_LEN + if FOR_SPEED { STRIDE } else { 0 }],
}

/// The links of a level that are in the line, and those that have already been ORed in.
#[derive(Clone, Copy, Default)]
struct Tally {
    lined_up: usize,
    merged: usize,
}

impl<'a> Batch<'a> {
    /// `None` on a chip, or without stored links of 16 bits.
    #[inline]
    pub(super) fn new(dictionary: &Dictionary<'a>) -> Option<Self> {
        match *dictionary.index() {
            Index::Links(Links { offsets, targets: Numbers::Narrow(targets) }) if FOR_SPEED => {
                let line = core::array::from_fn(|_| [0; 2]);
                Some(Self { offsets, targets, words: dictionary.len() as u32, line })
            }
            _ => None,
        }
    }

    /// Expands the rest of a level, unless it is an end, has found words already, or might be over budget.
    pub(super) fn expand(
        &mut self,
        reach: &Reach,
        next: &Next,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Option<Next> {
        let (Reach { side, frontier, .. }, has_overflowed) =
            (*reach, reach.frontier.has_overflowed(marks));
        let most_words = if has_overflowed { self.words } else { frontier.len() as u32 };
        let is_fresh = reach.depth > 0 && next.frontier.len() == 0 && !frontier.is_being_swept();
        if !is_fresh || !budget.spend_if_spare(most_words) {
            return None;
        }
        let mark = Mark::seen_from(side).with(reach.level);
        let tally = if has_overflowed {
            marks.begin_expanding([side; 2]);
            self.line_up_marked(marks.apart(frontier.list())?.0, side, mark)?
        } else {
            let (bitsets, list) = marks.apart(frontier.list())?;
            self.line_up_listed(bitsets, list.get(..frontier.len())?, side, mark)?
        };

        let (bitsets, list) = marks.apart(next.frontier.list())?;
        let ([own, other, low, high], line) =
            (own_first(bitsets, side), self.line.get(..tally.lined_up)?);
        let (len, has_met) = if tally.merged == 0
            && line.len() <= list.len().min(own.len().max(128))
        {
            let len = sift(line, own, list);
            let found = list.get_mut(..len)?;
            let has_met = found.iter().fold(false, |has_met, &id| has_met | contains(other, id));
            (if has_met { keep_met(found, other) } else { len }, has_met)
        } else {
            merge(line, own);
            let blocks = own.iter().zip(&*other).zip(&*low).zip(&*high);
            let met = blocks.fold(0, |met, (((&a, &b), &low), &high)| {
                met | marked([a, b, low, high], Mark::MET)
            });
            // The count only chooses a side, so an estimate does. It must say that the list has overflowed.
            (((tally.merged + line.len()) * 3 / 8).max(list.len() + 1), met != 0)
        };
        Some(Next { frontier: next.frontier.refilled(len), has_met })
    }

    /// Gives the words their mark, and lines up their links.
    fn line_up_listed(
        &mut self,
        bitsets: [&mut [u32]; 4],
        words: &[u32],
        side: Side,
        mark: Mark,
    ) -> Option<Tally> {
        let ([own, _, low, high], mut tally) = (own_first(bitsets, side), Tally::default());
        for &word in words {
            let bit = 1 << (word % BLOCK_BITS);
            *low.get_mut(block_of(word))? |= bit & mark.fill(2);
            *high.get_mut(block_of(word))? |= bit & mark.fill(3);
            tally = self.line_up(word, tally, own);
        }
        Some(tally)
    }

    /// The same for the words that are marked as expanding.
    fn line_up_marked(
        &mut self,
        mut bitsets: [&mut [u32]; 4],
        side: Side,
        mark: Mark,
    ) -> Option<Tally> {
        let (mut tally, mut ring) = (Tally::default(), [(0, 0); GROUP]);
        for first in (0..bitsets[0].len()).step_by(GROUP) {
            let mut blocks = [0; GROUP];
            let group = bitsets.each_mut().map(|bitset| {
                let end = bitset.len().min(first + GROUP);
                bitset.get_mut(first..end).unwrap_or_default()
            });
            sweep_apart(group, |index, block @ [start, end, low, high]| {
                let words = marked(block, Mark::EXPANDING);
                *blocks.get_mut(index).unwrap_or(&mut 0) = words;
                let put = |block: u32, bitset| block & !words | words & mark.fill(bitset);
                [put(start, 0), put(end, 1), put(low, 2), put(high, 3)]
            });
            // A pair of blocks gives one word, and goes to the back of the ring if it has more.
            let (mut front, mut back) = (0, 0);
            for (pair, &[low, high]) in blocks.as_chunks().0.iter().enumerate() {
                let words = u64::from(high) << BLOCK_BITS | u64::from(low);
                *ring.get_mut(back % GROUP)? = (words, (first + 2 * pair) as u32 * BLOCK_BITS);
                back += usize::from(words != 0);
            }
            let own = bitsets.get_mut(side as usize)?;
            while front < back {
                let (words, first_id) = *ring.get(front % GROUP)?;
                let rest = words & words.wrapping_sub(1);
                *ring.get_mut(back % GROUP)? = (rest, first_id);
                (front, back) = (front + 1, back + usize::from(rest != 0));
                tally = self.line_up(first_id + words.trailing_zeros(), tally, own);
            }
        }
        Some(tally)
    }

    #[inline(always)]
    fn line_up(&mut self, word: u32, tally: Tally, seen: &mut [u32]) -> Tally {
        let span = self.offsets.span(word).unwrap_or_default();
        let count = span.end.wrapping_sub(span.start);
        let from = self.targets.get(span.start..).and_then(<[_]>::first_chunk::<STRIDE>);
        let to = self.line.get_mut(tally.lined_up..).and_then(<[_]>::first_chunk_mut);
        if let (Some(from), Some(to), ..=STRIDE) = (from, to, count) {
            *to = *from;
            return Tally { lined_up: tally.lined_up + count, ..tally };
        }
        self.line_up_slowly(self.targets.get(span).unwrap_or_default(), tally, seen)
    }

    /// For a word with many links, or a line that is full.
    #[cold]
    fn line_up_slowly(&mut self, links: &[[u8; 2]], tally: Tally, seen: &mut [u32]) -> Tally {
        let end = tally.lined_up + links.len();
        if let Some(to) = self.line.get_mut(tally.lined_up..end).filter(|_| end <= LINE_LEN) {
            to.iter_mut().zip(links).for_each(|(to, from)| *to = *from);
            return Tally { lined_up: end, ..tally };
        }
        merge(self.line.get(..tally.lined_up).unwrap_or_default(), seen);
        merge(links, seen);
        Tally { lined_up: 0, merged: tally.merged + end }
    }
}

fn own_first([start, end, low, high]: [&mut [u32]; 4], side: Side) -> [&mut [u32]; 4] {
    if side == Side::Start { [start, end, low, high] } else { [end, start, low, high] }
}

fn contains(bitset: &[u32], id: u32) -> bool {
    bitset.get(block_of(id)).is_some_and(|&block| bits::get(block, id))
}

#[inline(never)]
fn merge(ids: &[[u8; 2]], seen: &mut [u32]) {
    for id in ids.iter().map(narrow) {
        if let Some(block) = seen.get_mut(block_of(id)) {
            bits::set(block, id, true);
        }
    }
}

/// Marks the words as seen, lists those that were not, and says how many they are.
#[inline(never)]
fn sift(ids: &[[u8; 2]], seen: &mut [u32], list: &mut [u32]) -> usize {
    let mut len = 0;
    for id in ids.iter().map(narrow) {
        let (Some(block), Some(slot)) = (seen.get_mut(block_of(id)), list.get_mut(len)) else {
            break;
        };
        *slot = id;
        len += usize::from(!bits::get(*block, id));
        bits::set(block, id, true);
    }
    len
}

/// Moves to the front the words that the other side has seen, and says how many they are.
fn keep_met(ids: &mut [u32], other: &[u32]) -> usize {
    let mut len = 0;
    for at in 0..ids.len() {
        if let Some(&id) = ids.get(at)
            && let Some(slot) = ids.get_mut(len)
        {
            *slot = id;
            len += usize::from(contains(other, id));
        }
    }
    len
}
