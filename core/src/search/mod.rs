//! Finds shortest ladders in a dictionary, with nothing but bitsets in the caller's scratch.

#[cfg(target_pointer_width = "64")]
mod batch;
pub(crate) mod endpoint;
pub(crate) mod engine;
mod graph;
pub(crate) mod label;
mod level;
pub(crate) mod loan;
mod marks;
pub(crate) mod meet;
mod query;
mod solution;
pub(crate) mod walk;
mod wave;

use core::{
    fmt,
    task::{Poll, ready},
};

use self::{
    engine::{Engine, State, split_scratch},
    graph::Graph,
    label::Side,
    marks::Marks,
    meet::Phase,
    walk::Walk,
};
pub use self::{
    query::Query,
    solution::{NoLadder, Solution},
};
use crate::{
    Dictionary, Error, MAX_WORD_LEN, WordId,
    budget::{Budget, finish},
    dictionary::CommonBits,
    game::Task,
};

/// The `u32`s of scratch with which a [`Search`] can search up to `words` words of `word_len`
/// letters: just over four bits a word.
///
/// ```
/// assert_eq!(word_ladder_core::scratch_len(5757, 5) * 4, 3016);
/// ```
pub const fn scratch_len(words: usize, word_len: usize) -> usize {
    Marks::len_for(words).saturating_add(word_len.saturating_mul(2))
}

impl Dictionary<'_> {
    /// [`scratch_len`] for this dictionary.
    pub const fn scratch_len(&self) -> usize {
        // With no words to set the length, the ends may have any.
        scratch_len(self.len(), if self.is_empty() { MAX_WORD_LEN } else { self.word_len() })
    }
}

/// Scratch for searching, and the progress of the search under way. Reuse it for any number of
/// queries and dictionaries.
///
/// The scratch is an array, a borrowed slice or a `Vec` of [`scratch_len`] `u32`s. A search borrows
/// nothing else between calls, so it can sit in a game's struct or, as all zeros, in a `static`.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{NoLadder, Query, Search, scratch_len};
///
/// let mut search = Search::new([0; scratch_len(6, 3)]);
/// assert_eq!(search.solve(&dictionary, &Query::new("hit", "cog"))?.steps(), Ok(4));
/// assert_eq!(search.solve(&dictionary, &Query::new("hit", "cat"))?.steps(), Err(NoLadder::EndNotListed));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    state: State,
    scratch: S,
}

impl<S> Search<S> {
    /// A search that has not begun. What the scratch holds does not matter.
    pub const fn new(scratch: S) -> Self {
        Self { state: State::IDLE, scratch }
    }
}

impl<S: AsMut<[u32]>> Search<S> {
    /// Searches to the end.
    ///
    /// # Errors
    /// As for [`begin`](Self::begin).
    pub fn solve<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
        query: &Query,
    ) -> Result<Solution<'a>, Error> {
        let mut solution =
            Solution(begin(&mut self.state, self.scratch.as_mut(), dictionary, query)?);
        finish(|budget| solution.0.advance_meeting(&mut Budget::new(budget)));
        Ok(solution)
    }

    /// Drops any search under way, and sets up a new one for [`advance`](Self::advance).
    /// It takes the time to look up the ends and to clear the scratch.
    ///
    /// # Errors
    /// An end is of the wrong length, an ID is not the dictionary's, or the scratch is too small.
    /// The search under way is kept.
    pub fn begin(&mut self, dictionary: &Dictionary, query: &Query) -> Result<(), Error> {
        begin(&mut self.state, self.scratch.as_mut(), dictionary, query).map(drop)
    }

    /// One [slice](crate#bounded-slices) of [`solve`](Self::solve). Once the search has finished,
    /// this gives its solution as often as it is called.
    ///
    /// # Errors
    /// [`Error::NoSearch`], or [`Error::DictionaryChanged`].
    pub fn advance<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
        budget: u32,
    ) -> Poll<Result<Solution<'a>, Error>> {
        if self.state.meeting.phase == Phase::Idle {
            return Poll::Ready(Err(Error::NoSearch));
        }
        if self.state.fingerprint != dictionary.fingerprint {
            return Poll::Ready(Err(Error::DictionaryChanged));
        }
        let word_len = self.state.word_len.into();
        let mut engine = Engine::new(&mut self.state, self.scratch.as_mut(), dictionary, word_len)?;
        ready!(engine.advance_meeting(&mut Budget::new(budget)));
        Poll::Ready(Ok(Solution(engine)))
    }

    /// Whether a search has run to its end, so that [`advance`](Self::advance) gives its solution at once.
    pub fn is_finished(&self) -> bool {
        matches!(self.state.meeting.phase, Phase::Found | Phase::Failed(_))
    }
}

fn begin<'a>(
    state: &'a mut State,
    scratch: &'a mut [u32],
    dictionary: &'a Dictionary<'a>,
    query: &Query,
) -> Result<Engine<'a>, Error> {
    let word_len = query.start.checked_len(dictionary, dictionary.word_len())?;
    query.end.checked_len(dictionary, word_len)?;
    query.avoided.iter().try_for_each(|&id| dictionary.check_id(id))?;
    let (mut marks, end_letters) = split_scratch(scratch, dictionary, word_len)?;
    let (start_slots, end_slots) = end_letters.split_at_mut(end_letters.len() / 2);
    query.start.write_letters(dictionary, start_slots);
    query.end.write_letters(dictionary, end_slots);
    let graph = Graph { dictionary, end_letters };
    let id = |side| dictionary.id_of_letters(graph.letters(side).iter().copied());
    let end = id(Side::End);

    state.start = id(Side::Start).unwrap_or(WordId::START.0);
    state.end = end.unwrap_or(WordId::END.0);
    state.word_len = word_len as u8;
    state.fingerprint = dictionary.fingerprint;
    state.ticket = state.ticket.wrapping_add(1);
    (state.walk, state.task) = (Walk::START, Task::None);

    marks.reset(if query.common_only { dictionary.common } else { CommonBits(&[]) });
    marks.block_word(state.start);
    marks.block_word(state.end);
    query.avoided.iter().for_each(|id| marks.block_word(id.0));
    let mut engine = Engine { state, marks, graph };
    engine.start_meeting(end.is_some() || query.any_end);
    Ok(engine)
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
