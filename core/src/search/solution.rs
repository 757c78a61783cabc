//! A finished search, and the shortest ladders that can be read from it.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    engine::Engine,
    meet::Phase,
    walk::{Walk, ladder_room},
};
use crate::{
    Error, Word, WordId,
    budget::{Budget, finish},
};

/// Why there is no ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NoLadder {
    /// The end is not in the dictionary, and the query does not allow [any end](crate::Query::any_end).
    EndNotListed,
    /// The start has no neighbour that a ladder may use.
    StartIsolated,
    /// The end has no neighbour that a ladder may use.
    EndIsolated,
    /// Both have neighbours, but no chain of them joins the two.
    NotConnected,
}

impl fmt::Display for NoLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EndNotListed => "the end word is not listed",
            Self::StartIsolated => "the start word has no neighbours",
            Self::EndIsolated => "the end word has no neighbours",
            Self::NotConnected => "the two words are not connected",
        })
    }
}

impl core::error::Error for NoLadder {}

/// The result of a search, whether or not there is a ladder.
///
/// It is only a view: all progress stays in the [`Search`](crate::Search), and
/// [`advance`](crate::Search::advance) gives the view again.
///
/// A count, a hint, the links and the longer ladders share one piece of that progress, so asking
/// for one starts any other afresh: finish the slices of one before those of the next. None of them disturbs [`next_ladder`](Self::next_ladder).
///
/// It borrows the search, so a stale result cannot be used:
/// ```compile_fail,E0499
#[doc = crate::doc_setup!()]
/// # use word_ladder_core::Query;
/// let first = search.solve(&dictionary, &Query::new("hit", "cog")).unwrap();
/// let second = search.solve(&dictionary, &Query::new("hot", "log")).unwrap();
/// first.steps();
/// ```
#[must_use]
pub struct Solution<'a>(pub(crate) Engine<'a>);

impl Solution<'_> {
    /// Par: the steps in a shortest ladder, which has one word more.
    ///
    /// # Errors
    /// Why there is no ladder.
    pub fn steps(&self) -> Result<u32, NoLadder> {
        match self.0.state.meeting.phase {
            Phase::Failed(reason) => Err(reason),
            _ => Ok(self.0.state.meeting.steps),
        }
    }

    /// Writes the next shortest ladder into `buffer` and returns the part used, or `None` when there
    /// are no more. Ladders come in lexicographic order, and none takes a wrong turn to find.
    ///
    /// The buffer is how one ladder leads to the next: pass the same one each time, unchanged.
    /// The [crate's first example](crate) shows the loop.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`] if it has lost the ladder's ends.
    pub fn next_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        let len = finish(|budget| self.walk(buffer, budget))?;
        Ok(len.and_then(|len| buffer.get(..len)))
    }

    /// One [slice](crate#bounded-slices) of [`next_ladder`](Self::next_ladder).
    ///
    /// # Errors
    /// As for [`next_ladder`](Self::next_ladder).
    pub fn advance_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<&'b [WordId]>, Error>> {
        let len = ready!(self.walk(buffer, budget))?;
        Poll::Ready(Ok(len.and_then(|len| buffer.get(..len))))
    }

    /// Ends with the length of the ladder now in `buffer`.
    fn walk(&mut self, buffer: &mut [WordId], budget: u32) -> Poll<Result<Option<usize>, Error>> {
        let Ok(steps) = self.steps() else { return Poll::Ready(Ok(None)) };
        let ladder = ladder_room(buffer, steps)?;
        let is_found = ready!(self.0.advance_walk(ladder, &mut Budget::new(budget)))?;
        Poll::Ready(Ok(is_found.then_some(ladder.len())))
    }

    /// Goes back to before the first ladder, and the first link.
    pub fn rewind(&mut self) {
        self.0.state.walk = Walk::START;
        self.0.state.task = crate::game::Task::None;
    }

    /// The word with this ID, which may be that of an unlisted end.
    pub fn word(&self, id: WordId) -> Option<Word> {
        self.0.graph.word(id)
    }

    /// The words of a ladder. An ID that has no [`word`](Self::word) is left out.
    pub fn words(&self, ladder: &[WordId]) -> impl Iterator<Item = Word> {
        ladder.iter().filter_map(|&id| self.word(id))
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("steps", &self.steps()).finish_non_exhaustive()
    }
}
