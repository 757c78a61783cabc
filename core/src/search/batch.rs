//! Growing a large level, rearranged for processors with stack to spare and costly branches.
//!
//! Rather than test each link's label, it ORs all of the level's links into one more bit plane, and
//! then sorts them out 32 words at a time, without a branch on what it finds.

use super::{
    engine::Engine,
    label::Label,
    level::ones,
    marks::{BLOCK_WORDS, SUMMARY_WORDS, bit_of, labelled},
    meet::Phase,
};
use crate::{
    budget::Budget,
    dictionary::numbers::{Numbers, narrow, wide},
};

/// A smaller level is not worth a sweep of the plane.
const LEAST_WORDS: u32 = 6;

/// Links are lined up this many at a time, wanted or not, so that no branch depends on how many
/// a word has. Few words have more.
const STRIDE: usize = 24;

const GROUPS: usize = 64;

/// A bit for every 16-bit ID, in groups of 32 blocks. It is clear before each level.
pub(super) type Touched = [[u32; 32]; GROUPS];

impl Engine<'_> {
    /// Visits the whole current level at once, if it has stored 16-bit links and the budget allows.
    pub(super) fn visit_level(&mut self, touched: &mut Option<Touched>, budget: &mut Budget) {
        let size = self.state.wave.current.size;
        if size >= LEAST_WORDS
            && self.state.meeting.phase == Phase::Growing
            && let Numbers::Narrow(targets @ [_, ..]) = self.graph.dictionary.link_targets()
            && budget.spend_if_spare(size)
        {
            let touched = touched.get_or_insert_with(|| [[0; 32]; GROUPS]);
            // A loop for each width, so that neither tests it.
            match self.graph.dictionary.link_offsets() {
                Numbers::Narrow(offsets) => self.touch_links(offsets, narrow, targets, touched),
                Numbers::Wide(offsets) => self.touch_links(offsets, wide, targets, touched),
            }
            self.merge(touched);
        }
    }

    #[inline(never)]
    fn touch_links<Offset>(
        &mut self,
        offsets: &[Offset],
        read: impl Fn(&Offset) -> u32,
        targets: &[[u8; 2]],
        touched: &mut Touched,
    ) {
        let (mut lined_up, mut len) = ([[0; 2]; 256], 0);
        self.state.wave.current.drain(
            &mut self.marks,
            #[inline(always)]
            |word| {
                let Some([start, end]) = offsets.get(word as usize..word as usize + 2) else {
                    return;
                };
                let span = read(start) as usize..read(end) as usize;
                if len > lined_up.len() - STRIDE {
                    touch(touched, lined_up.get(..core::mem::take(&mut len)));
                }
                let from = targets.get(span.start..).and_then(<[_]>::first_chunk::<STRIDE>);
                let count = span.end.wrapping_sub(span.start);
                match (from, lined_up.get_mut(len..).and_then(<[_]>::first_chunk_mut)) {
                    (Some(from), Some(to)) if count <= STRIDE => (*to, len) = (*from, len + count),
                    _ => touch(touched, targets.get(span)),
                }
            },
        );
        touch(touched, lined_up.get(..len));
    }

    /// Looks for a meeting first, since that makes the rest of the level of no use.
    #[inline(never)]
    fn merge(&mut self, touched: &mut Touched) {
        let groups = 0..self.marks.summaries.len() as u32;
        let mut summaries = [0; GROUPS];
        for ((group, blocks), summary) in groups.clone().zip(&*touched).zip(&mut summaries) {
            *summary = in_use(blocks);
            self.reach_waiting(group, blocks, *summary);
        }
        if self.state.meeting.phase == Phase::Growing {
            for ((group, blocks), summary) in groups.zip(touched).zip(summaries) {
                self.take_unvisited(group, blocks, summary);
                *blocks = [0; 32];
            }
        }
    }

    /// Passes on a group's touched words that are on the waiting side's frontier.
    #[inline(always)]
    fn reach_waiting(&mut self, group: u32, touched: &[u32; 32], summary: u32) {
        let waiting = self.state.meeting.waiting;
        for at in ones(summary & waiting.blocks(&mut self.marks, group)) {
            let first = group * SUMMARY_WORDS + at * BLOCK_WORDS;
            let (Some(block), Some(words)) =
                (self.marks.block_mut(first), touched.get(at as usize))
            else {
                break;
            };
            ones(words & labelled(block, waiting.label)).for_each(|word| self.reach(first + word));
        }
    }

    /// Puts a group's touched words in the next level if they are unvisited.
    #[inline(always)]
    fn take_unvisited(&mut self, group: u32, touched: &mut [u32; 32], summary: u32) {
        let next = &mut self.state.wave.next;
        let [low, high, side] = next.label.planes();
        for at in ones(summary) {
            let first = group * SUMMARY_WORDS + at * BLOCK_WORDS;
            let (Some(block), Some(words)) =
                (self.marks.block_mut(first), touched.get_mut(at as usize))
            else {
                break;
            };
            let fresh = *words & labelled(block, Label::UNVISITED);
            block
                .iter_mut()
                .zip([low, high, side, !0])
                .for_each(|(plane, bits)| *plane |= fresh & bits);
            *words = fresh;
        }
        // A level's summary may name blocks that hold none of it.
        next.include(&mut self.marks, group, summary, count_ones(touched));
    }
}

/// Two blocks at a time, which is cheaper for a processor that has no instruction for it.
#[inline(always)]
fn count_ones(blocks: &[u32; 32]) -> u32 {
    let pairs =
        blocks.as_chunks().0.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low));
    pairs.map(|pair| u64::from(pair.count_ones())).sum::<u64>() as u32
}

#[inline(never)]
fn touch(touched: &mut Touched, ids: Option<&[[u8; 2]]>) {
    for id in ids.unwrap_or_default().iter().map(narrow) {
        if let Some(block) = touched.as_flattened_mut().get_mut((id / BLOCK_WORDS) as usize) {
            *block |= bit_of(id);
        }
    }
}

/// A bit for each block that has any word. Only out of line does it become a few vector instructions.
#[inline(never)]
fn in_use(blocks: &[u32; 32]) -> u32 {
    (0..)
        .zip(blocks)
        .fold(0, |in_use, (at, &words)| in_use | if words == 0 { 0 } else { bit_of(at) })
}
