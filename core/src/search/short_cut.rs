//! A host's short cut through a whole search, where links are stored.
//!
//! It grows and traces as the [plain search](super::plain) does, but in queues and sets on its own
//! stack, and it leaves the same levels in the marks. If the ends are unlisted or its arrays are too
//! small, it declines, having written nothing.
//!
//! Its speed comes from taking no branch that depends on a single word. The links of a level are lined
//! up in long runs, and a large level is only ORed into a set, so the last and largest is never listed.

use core::ops::Range;

use super::{
    graph::Graph,
    label::{Level, SIDE, Side},
    marks::Marks,
    plain::why_no_ladder,
};
use crate::{error::NoLadder, neighbours::Links, packed::numbers::Numbers};

/// The most levels that a side has room for.
const LEVELS: usize = 127;
/// This many links are copied for each word, whether it has so many or not.
const ROW: usize = 24;
/// The links that are lined up before they are followed.
const LINE: usize = 512;

/// Par or why there is none, as the plain search would end. `None` declines.
pub(super) fn search(graph: &Graph, marks: &mut Marks) -> Option<Result<u32, NoLadder>> {
    let (words, ends) = (graph.dictionary.len(), [graph.start(), graph.end()]);
    let Links { offsets, targets } = *graph.dictionary.links()?;
    if ends.iter().any(|&end| end as usize >= words) {
        return None;
    }
    // The arrays must be cleared for each search, so a small dictionary gets small ones.
    match (targets, words) {
        (Numbers::Narrow(targets), ..=4096) => run::<2, 64, 1024>(offsets, targets, ends, marks),
        (Numbers::Narrow(targets), ..=16_384) => run::<2, 256, 3072>(offsets, targets, ends, marks),
        (Numbers::Narrow(targets), _) => run::<2, 1024, 8192>(offsets, targets, ends, marks),
        (Numbers::Wide(targets), ..=262_144) => run::<4, 4096, 8192>(offsets, targets, ends, marks),
        (Numbers::Wide(_), _) => None,
    }
}

/// A word's ID as links store it: in `N` little-endian bytes.
type Id<const N: usize> = [u8; N];

fn number<const N: usize>(id: Id<N>) -> usize {
    let mut bytes = [0; 4];
    bytes.iter_mut().zip(id).for_each(|(to, from)| *to = from);
    u32::from_le_bytes(bytes) as usize
}

fn id_of<const N: usize>(number: usize) -> Id<N> {
    core::array::from_fn(|at| (number >> (8 * at)) as u8)
}

/// Searches with IDs of `N` bytes, sets of `64 * BLOCKS` words, and `QUEUE` words on each side.
#[inline(never)]
fn run<const N: usize, const BLOCKS: usize, const QUEUE: usize>(
    offsets: Numbers,
    targets: &[Id<N>],
    ends: [u32; 2],
    marks: &mut Marks,
) -> Option<Result<u32, NoLadder>> {
    let line = &mut Line { offsets, targets, links: [[0; N]; LINE + ROW] };
    let (start, end) = (&mut Half::<N, BLOCKS, QUEUE>::new(), &mut Half::new());
    let (reached, used_blocks) = (&mut Set([0; BLOCKS]), marks.blocks.len().div_ceil(2));
    // A blocked word, such as an end, counts as seen by both sides, so neither finds it.
    let (pairs, odd_block) = marks.blocks.as_chunks();
    let pairs = pairs.iter().map(|[low, high]| u64::from(high[SIDE]) << 32 | u64::from(low[SIDE]));
    let blocked = pairs.chain(odd_block.iter().map(|block| block[SIDE].into()));
    blocked.enumerate().try_for_each(|(index, blocked)| {
        (*start.seen.0.get_mut(index)?, *end.seen.0.get_mut(index)?) = (blocked, blocked);
        Some(())
    })?;
    start.begin(ends[0])?;
    end.begin(ends[1])?;

    let mut side = Side::Start;
    loop {
        let (own, other) =
            if side == Side::Start { (&mut *start, &*end) } else { (&mut *end, &*start) };
        if own.grow(line, &other.seen, reached, used_blocks)? {
            break;
        }
        if own.frontier().is_empty() {
            return Some(Err(why_no_ladder(side, own.depth as u32)));
        }
        let is_end_next = end.depth == 0 || end.frontier().len() < start.frontier().len();
        side = if is_end_next { Side::End } else { Side::Start };
    }

    let par = start.depth + end.depth;
    if side == Side::Start {
        end.replace_frontier(start.words_at(start.depth)?)?;
    }
    // The blocked words are in both sets, and none of them may be traced.
    let seen_blocks = start.seen.0.iter_mut().zip(&end.seen.0).take(used_blocks);
    seen_blocks.for_each(|(start, end)| *start &= !end);
    end.trace(line, start)?;
    for depth in 1..par {
        let level = Level::at(depth as u32);
        for &id in end.words_at(depth).unwrap_or_default() {
            marks.give(number(id) as u32, level);
        }
    }
    Some(Ok(par as u32))
}

/// One side of the search.
struct Half<const N: usize, const BLOCKS: usize, const QUEUE: usize> {
    seen: Set<BLOCKS>,
    /// The words of all its levels, end to end.
    queue: [Id<N>; QUEUE],
    /// Where each level starts in the queue, and then where the last one ends.
    bounds: [u16; LEVELS + 1],
    depth: usize,
}

impl<const N: usize, const BLOCKS: usize, const QUEUE: usize> Half<N, BLOCKS, QUEUE> {
    #[inline(always)]
    fn new() -> Self {
        Self { seen: Set([0; BLOCKS]), queue: [[0; N]; QUEUE], bounds: [0; LEVELS + 1], depth: 0 }
    }

    fn begin(&mut self, end: u32) -> Option<()> {
        *self.queue.first_mut()? = id_of(end as usize);
        self.bounds[1] = 1;
        Some(())
    }

    fn span(&self, depth: usize) -> Range<usize> {
        let bound = |depth| self.bounds.get(depth).map_or(0, |&bound| usize::from(bound));
        bound(depth)..bound(depth + 1)
    }

    fn frontier(&self) -> Range<usize> {
        self.span(self.depth)
    }

    fn words_at(&self, depth: usize) -> Option<&[Id<N>]> {
        self.queue.get(self.span(depth))
    }

    /// Makes a level of the `len` words that follow the frontier in the queue.
    fn add_level(&mut self, len: usize) -> Option<()> {
        *self.bounds.get_mut(self.depth + 2)? = (self.frontier().end + len) as u16;
        self.depth += 1;
        Some(())
    }

    fn replace_frontier(&mut self, words: &[Id<N>]) -> Option<()> {
        let first = self.frontier().start;
        let room = self.queue.get_mut(first..first + words.len())?;
        room.iter_mut().zip(words).for_each(|(to, from)| *to = *from);
        *self.bounds.get_mut(self.depth + 1)? = (first + words.len()) as u16;
        Some(())
    }

    /// Adds a level, and says whether the sides have met. If so, the level has just the words that
    /// `other` has seen, and this side does not count it as seen. `reached` is empty before and after.
    fn grow(
        &mut self,
        line: &mut Line<N>,
        other: &Set<BLOCKS>,
        reached: &mut Set<BLOCKS>,
        used_blocks: usize,
    ) -> Option<bool> {
        let frontier = self.frontier();
        let (done, next) = self.queue.split_at_mut_checked(frontier.end)?;
        let words = done.get(frontier)?;
        let (mut len, has_met);
        if 4 * words.len() < used_blocks {
            len = 0;
            line.follow(words, |links| self.seen.flip::<N, true>(links, next, &mut len))?;
            let found = next.get_mut(..len)?;
            has_met = found.iter().fold(false, |has_met, &id| has_met | other.has(id));
            if has_met {
                self.seen.remove_all(found);
                len = other.keep_members(found);
            }
        } else {
            line.follow(words, |links| {
                reached.insert_all(links);
                Some(())
            })?;
            let reached = reached.0.get_mut(..used_blocks)?;
            let mut met = 0;
            for ((reached, own), other) in reached.iter_mut().zip(&self.seen.0).zip(&other.0) {
                *reached &= !own;
                met |= *reached & other;
            }
            has_met = met != 0;
            if has_met {
                reached.iter_mut().zip(&other.0).for_each(|(reached, other)| *reached &= other);
            } else {
                reached.iter().zip(&mut self.seen.0).for_each(|(reached, own)| *own |= reached);
            }
            len = drain(reached, next)?;
        }
        self.add_level(len).map(|()| has_met)
    }

    /// Carries the end's levels on through the start's side. The frontier must be the words that have
    /// met, which are on the start's last level.
    fn trace(&mut self, line: &mut Line<N>, start: &mut Self) -> Option<()> {
        for depth in (2..=start.depth).rev() {
            // With this level gone from the set, a neighbour that is still in it is a level nearer.
            let same_level = start.queue.get(start.span(depth))?;
            start.seen.remove_all(same_level);
            let (frontier, mut len) = (self.frontier(), 0);
            let (done, next) = self.queue.split_at_mut_checked(frontier.end)?;
            let words = done.get(frontier)?;
            line.follow(words, |links| start.seen.flip::<N, false>(links, next, &mut len))?;
            self.add_level(len)?;
        }
        Some(())
    }
}

/// Stored links, and a buffer in which those of many words are lined up.
struct Line<'a, const N: usize> {
    offsets: Numbers<'a>,
    targets: &'a [Id<N>],
    links: [Id<N>; LINE + ROW],
}

impl<const N: usize> Line<'_, N> {
    /// Hands the links of `words` to `take`, in long runs.
    #[inline(always)]
    fn follow(
        &mut self,
        words: &[Id<N>],
        mut take: impl FnMut(&[Id<N>]) -> Option<()>,
    ) -> Option<()> {
        let mut len = 0;
        for &word in words {
            let span = self.offsets.span(number(word) as u32)?;
            let count = span.end.wrapping_sub(span.start);
            match self.targets.get(span.start..)?.first_chunk::<ROW>() {
                Some(row) if count <= ROW => {
                    *self.links.get_mut(len..)?.first_chunk_mut()? = *row;
                    len += count;
                }
                _ => take(self.targets.get(span)?)?,
            }
            if len > LINE {
                take(self.links.get(..len)?)?;
                len = 0;
            }
        }
        take(self.links.get(..len)?)
    }
}

/// A set of words. Its size is a power of two and IDs wrap round in it, which spares a bounds check.
struct Set<const BLOCKS: usize>([u64; BLOCKS]);

#[expect(clippy::indexing_slicing, reason = "a remainder is in bounds")]
impl<const BLOCKS: usize> Set<BLOCKS> {
    fn has<const N: usize>(&self, id: Id<N>) -> bool {
        self.0[number(id) / 64 % BLOCKS] >> (number(id) % 64) & 1 != 0
    }

    fn set<const N: usize>(&mut self, id: Id<N>, is_member: bool) {
        let (block, bit) = (&mut self.0[number(id) / 64 % BLOCKS], 1 << (number(id) % 64));
        *block = if is_member { *block | bit } else { *block & !bit };
    }

    #[inline(never)]
    fn insert_all<const N: usize>(&mut self, words: &[Id<N>]) {
        // A word's links often share a block, and each would wait for the last to be stored.
        let (front, back) = words.split_at(words.len() / 2);
        for (&early, &late) in front.iter().zip(back) {
            self.set(early, true);
            self.set(late, true);
        }
        back.last().into_iter().for_each(|&id| self.set(id, true));
    }

    fn remove_all<const N: usize>(&mut self, words: &[Id<N>]) {
        words.iter().for_each(|&id| self.set(id, false));
    }

    /// Moves the words that are in the set to the front, and returns their number.
    fn keep_members<const N: usize>(&self, words: &mut [Id<N>]) -> usize {
        let mut kept = 0;
        for at in 0..words.len() {
            if self.has(words[at]) && kept <= at {
                words[kept] = words[at];
                kept += 1;
            }
        }
        kept
    }

    /// Puts the words in the set or takes them out, and appends to `queue[..*len]` those that this
    /// changes.
    #[inline(never)]
    fn flip<const N: usize, const IS_MEMBER: bool>(
        &mut self,
        words: &[Id<N>],
        queue: &mut [Id<N>],
        len: &mut usize,
    ) -> Option<()> {
        for words in words.chunks(64) {
            // Listing comes second, or each test would wait to learn where the last word was written.
            let mut changed = 0_u64;
            for &id in words.iter().rev() {
                changed = 2 * changed + u64::from(self.has(id) != IS_MEMBER);
                self.set(id, IS_MEMBER);
            }
            while let Some(&id) = words.get(changed.trailing_zeros() as usize) {
                *queue.get_mut(*len)? = id;
                *len += 1;
                changed &= changed - 1;
            }
        }
        Some(())
    }
}

/// Empties a set's blocks into `queue`, and returns the number of words. Each round takes one word
/// from every block that has any left, so no branch depends on how many a block has.
#[inline(never)]
fn drain<const N: usize>(blocks: &mut [u64], queue: &mut [Id<N>]) -> Option<usize> {
    let mut len = 0;
    for (group, blocks) in blocks.chunks_mut(64).enumerate() {
        let mut nonempty =
            blocks.iter().rfold(0_u64, |bits, &block| 2 * bits + u64::from(block != 0));
        while nonempty != 0 {
            let mut round = nonempty;
            while let Some(block) = blocks.get_mut(round.trailing_zeros() as usize) {
                let index = round.trailing_zeros() as usize;
                let word = 64 * (64 * group + index) + block.trailing_zeros() as usize;
                *queue.get_mut(len)? = id_of(word);
                len += 1;
                *block &= block.wrapping_sub(1);
                nonempty ^= u64::from(*block == 0) << index;
                round &= round - 1;
            }
        }
    }
    Some(len)
}
