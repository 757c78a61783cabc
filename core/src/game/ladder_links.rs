//! Lists the links that shortest ladders use, each once, however many ladders share it.

use super::Task;
use crate::{Solution, WordId, search::engine::Engine};

#[derive(Clone, Copy)]
pub(crate) struct Listing {
    /// The steps from `from` to the end.
    steps_left: u32,
    /// The word whose links are being listed, and the least ID that its next link can lead to.
    from: Option<u32>,
    least: u32,
}

impl Solution<'_> {
    /// The next link of any shortest ladder, as the word before and the word after. Links come level
    /// by level from the start. Each call is short, so there is no sliced form.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let mut solution = search.solve(&dictionary, &word_ladder_core::Query::new("hit", "cog"))?;
    /// assert_eq!(core::iter::from_fn(|| solution.next_link()).count(), 7);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub fn next_link(&mut self) -> Option<(WordId, WordId)> {
        let mut listing = match self.0.state.task {
            Task::Links(listing) => listing,
            _ => {
                let steps_left = self.steps().ok()?;
                self.0.start_wave_at_start();
                Listing { steps_left, from: None, least: 0 }
            }
        };
        let link = listing.next(&mut self.0);
        self.0.state.task = Task::Links(listing);
        link.map(|(from, to)| (WordId(from), WordId(to)))
    }
}

impl Listing {
    fn next(&mut self, engine: &mut Engine) -> Option<(u32, u32)> {
        while self.steps_left > 0 {
            let Some(from) = self.from.take().or_else(|| engine.pop()) else {
                engine.turn_toward_end();
                self.steps_left -= 1;
                continue;
            };
            if self.steps_left == 1 {
                return Some((from, engine.state.end));
            }
            let (least, label) = (core::mem::take(&mut self.least), engine.state.wave.next.label);
            let is_next = |id: &WordId| id.0 >= least && engine.marks.label(id.0) == label;
            if let Some(to) = engine.graph.neighbours(from).find(is_next) {
                engine.take(to.0);
                (self.from, self.least) = (Some(from), to.0 + 1);
                return Some((from, to.0));
            }
        }
        None
    }
}
