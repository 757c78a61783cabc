//! Picks the next word for a player, looking ahead for a way to the end among common words.

use core::task::{Poll, ready};

use super::Task;
use crate::{
    Solution, WordId,
    budget::{Budget, finish},
    search::engine::Engine,
};

#[derive(Clone, Copy)]
pub(crate) struct Hinting {
    /// How many more levels the common words must be followed, from the end back to the start.
    levels_left: u32,
}

impl Solution<'_> {
    /// The next word on a shortest ladder: on one with only common words between its ends, if there
    /// is one. `None` if there is no ladder, or the start is the end.
    ///
    /// For a player who has wandered, solve what [remains](crate::Attempt::remaining).
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let mut solution = search.solve(&dictionary, &word_ladder_core::Query::new("lot", "cog"))?;
    /// assert_eq!(solution.hint(), dictionary.id("log"));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub fn hint(&mut self) -> Option<WordId> {
        finish(|budget| self.advance_hint(budget))
    }

    /// One [slice](crate#bounded-slices) of [`hint`](Self::hint).
    pub fn advance_hint(&mut self, budget: u32) -> Poll<Option<WordId>> {
        let steps = match self.steps() {
            Err(_) | Ok(0) => return Poll::Ready(None),
            Ok(1) => return Poll::Ready(Some(WordId(self.0.state.end))),
            Ok(steps) => steps,
        };
        let engine = &mut self.0;
        let mut hinting = match engine.state.task {
            Task::Hint(hinting) => hinting,
            _ => {
                engine.start_wave_at_end();
                let has_rare_words = !engine.graph.dictionary.common.all_common();
                Hinting { levels_left: if has_rare_words { steps - 1 } else { 0 } }
            }
        };
        let hint = hinting.advance(engine, &mut Budget::new(budget));
        engine.state.task = Task::Hint(hinting);
        hint
    }
}

impl Hinting {
    fn advance(&mut self, engine: &mut Engine, budget: &mut Budget) -> Poll<Option<WordId>> {
        while self.levels_left > 0 {
            ready!(budget.spend());
            let Some(word) = engine.pop() else {
                engine.state.wave.turn_outward();
                self.levels_left -= 1;
                continue;
            };
            for id in engine.graph.neighbours(word) {
                if engine.marks.label(id.0) == engine.state.wave.next.label
                    && engine.graph.dictionary.is_common(id)
                {
                    engine.take(id.0);
                }
            }
        }
        ready!(budget.spend());
        // The flagged words are now the first moves that have a common way to the end.
        let first_label = engine.state.meeting.first_label;
        let moves = engine
            .graph
            .neighbours(engine.state.start)
            .filter(|id| engine.marks.label(id.0) == first_label);
        let rank =
            |&id: &WordId| (!engine.marks.is_flagged(id.0), !engine.graph.dictionary.is_common(id));
        Poll::Ready(moves.min_by_key(rank))
    }
}
