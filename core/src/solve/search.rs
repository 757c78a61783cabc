//! [`Search`]: leads a query through grow and trace, in the caller's scratch.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    query::Query,
    solution::{Finished, Solution},
    workspace::{Kept, Workspace},
};
use crate::{
    bfs::{Graph, Grow, Marks, Par, Trace},
    budget::Budget,
    dictionary::Dictionary,
    error::{Error, NoLadder},
    word::{MAX_WORD_LEN, Rank, WordId},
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

/// All that is kept between slices, beside the scratch.
#[derive(Clone)]
struct State {
    stage: Stage,
    fingerprint: u32,
    ends: [u32; 2],
    word_len: u8,
    /// Whether rare words are left out only until that proves to leave no ladder.
    may_allow_rare: bool,
}

/// The explicit tag makes `Idle` all zeros, so that a static search lands in `.bss`.
#[derive(Clone)]
#[repr(u32)]
enum Stage {
    Idle,
    Growing(Grow),
    Tracing(Trace),
    Finished(Finished),
    /// The marks are a generator's or a survey's.
    Workspace(Kept),
}

impl<S> Search<S> {
    /// A search that has not begun. What the scratch holds does not matter.
    pub const fn new(scratch: S) -> Self {
        let state = State {
            stage: Stage::Idle,
            fingerprint: 0,
            ends: [0; 2],
            word_len: 0,
            may_allow_rare: false,
        };
        Self { state, scratch }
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
        self.begin(dictionary, query)?;
        // A search takes a few units a word at most, so this one slice always ends it.
        let Poll::Ready(solution) = self.advance(dictionary, u32::MAX) else {
            return Err(Error::NoSearch);
        };
        solution
    }

    /// Drops any search under way, and sets up a new one for [`advance`](Self::advance).
    /// It takes the time to look up the ends and to clear the scratch.
    ///
    /// # Errors
    /// An end is of the wrong length, an ID is not the dictionary's, or the scratch is too small.
    /// The search under way is kept.
    pub fn begin(&mut self, dictionary: &Dictionary, query: &Query) -> Result<(), Error> {
        self.state.begin(self.scratch.as_mut(), dictionary, query)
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
        self.state.advance(self.scratch.as_mut(), dictionary, &mut Budget::new(budget))
    }

    /// Whether a search has run to its end, so that [`advance`](Self::advance) gives its solution at once.
    pub fn is_finished(&self) -> bool {
        matches!(self.state.stage, Stage::Finished(_))
    }

    /// Ends any search under way, and gives the scratch to a job that has no query.
    pub(crate) fn workspace<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
    ) -> Result<Workspace<'a>, Error> {
        let (marks, _) = split_scratch(self.scratch.as_mut(), dictionary, dictionary.word_len())?;
        let State { stage, fingerprint, .. } = &mut self.state;
        if !matches!(stage, Stage::Workspace(_)) || *fingerprint != dictionary.fingerprint() {
            (*stage, *fingerprint) = (Stage::Workspace(Kept::new()), dictionary.fingerprint());
        }
        let Stage::Workspace(kept) = stage else { return Err(Error::NoSearch) };
        Ok(kept.workspace(Graph::new(dictionary, [0; 2], &[]), marks))
    }
}

impl State {
    fn begin(
        &mut self,
        scratch: &mut [u32],
        dictionary: &Dictionary,
        query: &Query,
    ) -> Result<(), Error> {
        let word_len = query.check(dictionary)?;
        let (mut marks, end_letters) = split_scratch(scratch, dictionary, word_len)?;
        let graph = query.graph(dictionary, end_letters);
        self.fingerprint = dictionary.fingerprint();
        self.ends = [graph.start(), graph.end()];
        self.word_len = word_len as u8;
        self.may_allow_rare = query.prefers_common && query.min_rank < Rank::Common;

        filter(&mut marks, dictionary, query);
        self.ends.iter().for_each(|&end| marks.block(end));
        query.avoided.iter().for_each(|id| marks.block(id.0));
        self.stage = match graph.changes() {
            _ if graph.end() == WordId::END.0 && !query.any_end => {
                Stage::Finished(Finished::new(Err(NoLadder::EndNotListed)))
            }
            steps @ (0 | 1) => Stage::Finished(Finished::new(Ok(Par::direct(steps)))),
            _ => Stage::Growing(Grow::new(&graph)),
        };
        Ok(())
    }

    fn advance<'a>(
        &'a mut self,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
        budget: &mut Budget,
    ) -> Poll<Result<Solution<'a>, Error>> {
        if matches!(self.stage, Stage::Idle | Stage::Workspace(_)) {
            return Poll::Ready(Err(Error::NoSearch));
        }
        dictionary.check_fingerprint(Some(self.fingerprint))?;
        let (mut marks, end_letters) = split_scratch(scratch, dictionary, self.word_len.into())?;
        let graph = Graph::new(dictionary, self.ends, end_letters);
        while let Stage::Growing(grow) = &mut self.stage {
            self.stage = match ready!(grow.advance(&graph, &mut marks, budget)) {
                Ok(trace) => Stage::Tracing(trace),
                Err(_) if core::mem::take(&mut self.may_allow_rare) => {
                    marks.relax_filter();
                    Stage::Growing(Grow::new(&graph))
                }
                Err(reason) => Stage::Finished(Finished::new(Err(reason))),
            };
        }
        if let Stage::Tracing(trace) = &mut self.stage {
            let par = ready!(trace.advance(&graph, &mut marks, budget));
            self.stage = Stage::Finished(Finished::new(Ok(par)));
        }
        let Stage::Finished(finished) = &mut self.stage else {
            return Poll::Ready(Err(Error::NoSearch));
        };
        Poll::Ready(Ok(Solution::new(graph, marks, finished)))
    }
}

/// The marks, and room for the letters of two ends.
fn split_scratch<'a>(
    scratch: &'a mut [u32],
    dictionary: &Dictionary,
    word_len: usize,
) -> Result<(Marks<'a>, &'a mut [u32]), Error> {
    let (capacity, needed) = (scratch.len(), scratch_len(dictionary.len(), word_len));
    let used = scratch.get_mut(..needed).ok_or(Error::ScratchTooSmall { capacity, needed })?;
    let (marks, end_letters) =
        used.split_at_mut_checked(Marks::len_for(dictionary.len())).unwrap_or_default();
    Ok((Marks::new(marks, dictionary.len()), end_letters))
}

/// Starts the marks afresh, with the words blocked whose rank the query rules out.
fn filter(marks: &mut Marks, dictionary: &Dictionary, query: &Query) {
    let at_least =
        |rank| if query.prefers_common { query.min_rank.max(rank) } else { query.min_rank };
    let (now, later) = (at_least(Rank::Common), at_least(Rank::Rare));
    if now == Rank::Shunned {
        return marks.clear();
    }
    let ranks = dictionary.ranks();
    marks.filter(|block| ranks.at_least(now, block), |block| ranks.at_least(later, block));
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
