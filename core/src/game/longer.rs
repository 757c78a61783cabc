//! Streams every ladder within a number of steps that repeats no word.
//!
//! First the end's levels are spread as far as such a ladder can stray. Then, for each length in
//! turn, a depth-first walk tries only words from which the end is still within reach. Flags
//! mark the words on the ladder so far.

use core::task::{Poll, ready};

use super::Task;
use crate::{
    Error, Solution, WordId,
    budget::{Budget, finish},
    search::{
        engine::Engine,
        label::{Label, Side},
        walk::ladder_room,
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Roaming {
    stage: Stage,
    max_steps: u32,
    /// The length of the ladders being walked.
    steps: u32,
    /// The last place in the ladder that is filled.
    position: u32,
    /// The steps from the word there to the end, at least. While spreading, the level reached.
    distance: u32,
    /// The least ID that may fill the next place.
    least: u32,
    /// Whether a word was passed over as too far. If none was, no longer ladder exists.
    was_cut_short: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Spreading,
    NewLength,
    Extending,
    Retreating,
    Done,
}

impl Solution<'_> {
    /// Like [`next_ladder`](Self::next_ladder), for every ladder of at most `max_steps` that repeats
    /// no word: fewest steps first, then in lexicographic order.
    ///
    /// This walk has dead ends, so the time to the next ladder has no useful bound. Firmware should
    /// use [`advance_ladder_within`](Self::advance_ladder_within).
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::{Query, WordId};
    /// let mut solution = search.solve(&dictionary, &Query::new("hot", "dot"))?;
    /// let mut buffer = [WordId::default(); 3];
    /// assert_eq!(solution.next_ladder_within(2, &mut buffer)?.unwrap().len(), 2);
    /// let longer = solution.next_ladder_within(2, &mut buffer)?.unwrap();
    /// assert!(solution.words(longer).eq(["hot", "lot", "dot"]));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] on coming to a length that does not fit; the walk goes on from there
    /// with any larger buffer. [`Error::BufferChanged`].
    pub fn next_ladder_within<'b>(
        &mut self,
        max_steps: u32,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        let len = finish(|budget| self.roam(max_steps, buffer, budget))?;
        Ok(len.and_then(|len| buffer.get(..len)))
    }

    /// One [slice](crate#bounded-slices) of [`next_ladder_within`](Self::next_ladder_within).
    ///
    /// # Errors
    /// As for [`next_ladder_within`](Self::next_ladder_within).
    pub fn advance_ladder_within<'b>(
        &mut self,
        max_steps: u32,
        buffer: &'b mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<&'b [WordId]>, Error>> {
        let len = ready!(self.roam(max_steps, buffer, budget))?;
        Poll::Ready(Ok(len.and_then(|len| buffer.get(..len))))
    }

    /// Ends with the length of the ladder now in `buffer`.
    fn roam(
        &mut self,
        max_steps: u32,
        buffer: &mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<usize>, Error>> {
        let mut roaming = match (self.0.state.task, self.steps()) {
            (Task::Longer(roaming), _) if roaming.max_steps == max_steps => roaming,
            (_, Ok(steps)) if steps <= max_steps => {
                self.0.start_wave_at_end();
                let stage = if steps == 0 { Stage::NewLength } else { Stage::Spreading };
                Roaming {
                    stage,
                    max_steps,
                    steps,
                    position: 0,
                    distance: 0,
                    least: 0,
                    was_cut_short: false,
                }
            }
            _ => return Poll::Ready(Ok(None)),
        };
        let result = roaming.advance(&mut self.0, buffer, &mut Budget::new(budget));
        self.0.state.task = Task::Longer(roaming);
        result
    }
}

impl Roaming {
    fn advance(
        &mut self,
        engine: &mut Engine,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        while self.stage == Stage::Spreading {
            ready!(budget.spend());
            self.spread(engine);
        }
        while self.stage != Stage::Done {
            let ladder = ladder_room(buffer, self.steps)?;
            engine.frame(ladder, self.stage == Stage::NewLength)?;
            ready!(budget.spend());
            match self.stage {
                Stage::NewLength => {
                    (self.distance, self.least) = (engine.state.meeting.steps, 0);
                    (self.stage, self.was_cut_short) = (Stage::Extending, false);
                }
                Stage::Extending if self.position + 1 >= self.steps => {
                    // Equal ends have no ladder but the empty one.
                    (self.stage, self.was_cut_short) = (Stage::Retreating, self.steps > 0);
                    return Poll::Ready(Ok(Some(ladder.len())));
                }
                Stage::Extending => {
                    if self.extend(engine, ladder).is_none() {
                        self.stage = Stage::Retreating;
                    }
                }
                _ => {
                    if self.retreat(engine, ladder).is_none() {
                        self.next_length(engine);
                    }
                }
            }
        }
        Poll::Ready(Ok(None))
    }

    /// Labels the neighbours of one more word with their level from the end.
    fn spread(&mut self, engine: &mut Engine) {
        let par = engine.state.meeting.steps;
        let Some(word) = engine.pop() else {
            engine.state.wave.turn_outward();
            self.distance += 1;
            let is_exhausted = engine.state.wave.current.size == 0 && self.distance > par;
            if is_exhausted || self.distance + 1 >= self.max_steps {
                engine.marks.clear_flags();
                self.stage = Stage::NewLength;
            } else if self.distance == par {
                // The start must count as a word, or its neighbours' levels could be any way apart.
                engine.state.wave.hand(engine.state.start);
            }
            return;
        };
        let here = engine.state.wave.current.label;
        for id in engine.graph.neighbours(word) {
            let label = engine.marks.label(id.0);
            if label != Label::BLOCKED && label != here && label != here.nearer() {
                engine.take(id.0);
            }
        }
    }

    /// Fills the next place with the first word, from `least` on, that can still reach the end.
    fn extend(&mut self, engine: &mut Engine, ladder: &mut [WordId]) -> Option<()> {
        let [last, next] = ladder.get_mut(self.position as usize..)?.first_chunk_mut()?;
        let steps_left = self.steps - self.position - 1;
        for id in engine.graph.neighbours(last.0) {
            let label = engine.marks.label(id.0);
            if id.0 < self.least || label == Label::BLOCKED || engine.marks.is_flagged(id.0) {
                continue;
            }
            match self.distance_with(label) {
                Some(distance) if distance <= steps_left => {
                    engine.marks.set_flag(id.0, true);
                    (*next, self.distance, self.least) = (id, distance, 0);
                    self.position += 1;
                    return Some(());
                }
                _ => self.was_cut_short = true,
            }
        }
        None
    }

    /// Takes the last word off the ladder. `None` if only the start is left.
    fn retreat(&mut self, engine: &mut Engine, ladder: &[WordId]) -> Option<()> {
        self.position = self.position.checked_sub(1)?;
        let [last, dropped] = ladder.get(self.position as usize..)?.first_chunk()?;
        engine.marks.set_flag(dropped.0, false);
        // The start has no level.
        let distance = self.distance_with(engine.marks.label(last.0));
        self.distance = distance.unwrap_or(engine.state.meeting.steps);
        (self.stage, self.least) = (Stage::Extending, dropped.0.saturating_add(1));
        Some(())
    }

    fn next_length(&mut self, engine: &Engine) {
        let most_steps = self.max_steps.min(engine.graph.dictionary.words.shape.words + 1);
        if self.was_cut_short && self.steps < most_steps {
            (self.stage, self.steps) = (Stage::NewLength, self.steps + 1);
        } else {
            self.stage = Stage::Done;
        }
    }

    /// The distance of a neighbour of the last word, from its label. `None` if spreading did not reach it.
    fn distance_with(&self, label: Label) -> Option<u32> {
        let here = (0..self.distance % 3).fold(Label::root(Side::End), |label, _| label.farther());
        if label == here {
            Some(self.distance)
        } else if label == here.farther() {
            Some(self.distance + 1)
        } else {
            self.distance.checked_sub(1).filter(|_| label == here.nearer())
        }
    }
}
