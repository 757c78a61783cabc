//! Streams the shortest ladders in lexicographic order. The caller's buffer is the stack: the next
//! ladder replaces the last word that has a larger sibling, then descends again.

use core::task::{Poll, ready};

use super::engine::Engine;
use crate::{Error, WordId, budget::Budget};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    stage: Stage,
    /// The place in the ladder whose word is chosen next.
    position: u32,
    /// A bit for each of the first 32 places whose word has no larger sibling.
    last_siblings: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Fresh,
    Descending,
    Retreating,
    Done,
}

impl Walk {
    pub(crate) const START: Self = Self { stage: Stage::Fresh, position: 0, last_siblings: 0 };
}

/// The part of `buffer` that a ladder of `steps` fills.
pub(crate) fn ladder_room(buffer: &mut [WordId], steps: u32) -> Result<&mut [WordId], Error> {
    let (capacity, needed) = (buffer.len(), steps as usize + 1);
    buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })
}

impl Engine<'_> {
    /// Puts the ends in a new ladder, or checks that one being resumed still has them.
    pub(crate) fn frame(&self, ladder: &mut [WordId], is_new: bool) -> Result<(), Error> {
        let (start, end) = (WordId(self.state.start), WordId(self.state.end));
        match ladder {
            [only] => *only = start,
            [first, .., last] if is_new => (*first, *last) = (start, end),
            [first, .., last] if (*first, *last) == (start, end) => {}
            _ => return Err(Error::BufferChanged),
        }
        Ok(())
    }

    /// Chooses one word for each unit of budget. Ends with whether `ladder` holds another.
    pub(crate) fn advance_walk(
        &mut self,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<bool, Error>> {
        if self.state.walk.stage == Stage::Done {
            return Poll::Ready(Ok(false));
        }
        self.frame(ladder, self.state.walk.stage == Stage::Fresh)?;
        let steps = self.state.meeting.steps;
        loop {
            let walk = &mut self.state.walk;
            match walk.stage {
                Stage::Fresh => (walk.stage, walk.position) = (Stage::Descending, 1),
                Stage::Descending if walk.position >= steps => {
                    (walk.stage, walk.position) = (Stage::Retreating, steps.saturating_sub(1));
                    return Poll::Ready(Ok(true));
                }
                Stage::Retreating if walk.position == 0 => walk.stage = Stage::Done,
                Stage::Retreating if walk.last_siblings & place_bit(walk.position) != 0 => {
                    walk.position -= 1
                }
                Stage::Descending | Stage::Retreating => {
                    ready!(budget.spend());
                    let is_placed = self.place_word(ladder).is_some();
                    let walk = &mut self.state.walk;
                    match (is_placed, walk.stage) {
                        (true, _) => {
                            (walk.stage, walk.position) = (Stage::Descending, walk.position + 1)
                        }
                        (false, Stage::Retreating) => walk.position -= 1,
                        // Only a damaged image has dead ends, and there could be no end of them.
                        (false, _) => walk.stage = Stage::Done,
                    }
                }
                Stage::Done => return Poll::Ready(Ok(false)),
            }
        }
    }

    /// Puts the first word that fits at the walk's position, or when retreating the next one.
    fn place_word(&mut self, ladder: &mut [WordId]) -> Option<()> {
        let walk = &mut self.state.walk;
        let [previous, word] = ladder.get_mut(walk.position as usize - 1..)?.first_chunk_mut()?;
        let label = match walk.position {
            1 => self.state.meeting.first_label,
            _ => self.marks.label(previous.0).nearer(),
        };
        let least = if walk.stage == Stage::Retreating { word.0.saturating_add(1) } else { 0 };
        let mut chosen = None;
        walk.last_siblings |= place_bit(walk.position);
        for id in self.graph.neighbours(previous.0) {
            if id.0 >= least && self.marks.has_label(id.0, label) {
                if chosen.is_some() {
                    walk.last_siblings &= !place_bit(walk.position);
                    break;
                }
                chosen = Some(id);
            }
        }
        *word = chosen?;
        Some(())
    }
}

fn place_bit(position: u32) -> u32 {
    1u32.checked_shl(position).unwrap_or(0)
}
