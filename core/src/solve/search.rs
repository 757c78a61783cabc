//! [`Search`]: leads a query through grow and trace, in the caller's scratch.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    locate::{Answer, locate_listed, split_scratch},
    query::Query,
    solution::{Finished, Outcome, Solution},
    workspace::{Kept, Workspace},
};
use crate::{
    bfs::{Ends, Graph, Marks, Sides},
    budget::Budget,
    dictionary::Dictionary,
    error::{Error, NoLadder},
    tuning::FOR_SPEED,
    word::{MAX_WORD_LEN, Rank, WordId},
};

/// The `u32`s of scratch with which a [`Search`] can search up to `words` words of `word_len`
/// letters: just over four bits a word. If a step may add a letter, count one more than the longest.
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
        scratch_len(self.len(), if self.is_empty() { MAX_WORD_LEN } else { self.end_len() })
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
#[repr(C)]
struct State {
    fingerprint: u32,
    ends: Ends,
    stage: Stage,
}

/// The explicit tag makes `Idle` all zeros, so that a static search lands in `.bss`.
#[derive(Clone)]
#[repr(u32)]
enum Stage {
    Idle,
    /// With whether rare words are left out only until that proves to leave no ladder.
    Searching(Sides, bool),
    Finished(Finished),
    /// The marks are a generator's or a survey's.
    Workspace(Kept),
}

impl<S> Search<S> {
    /// A search that has not begun. What the scratch holds does not matter.
    pub const fn new(scratch: S) -> Self {
        Self {
            state: const { State { stage: Stage::Idle, fingerprint: 0, ends: Ends::NONE } },
            scratch,
        }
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
        let (state, scratch) = (&mut self.state, self.scratch.as_mut());
        // Nothing has to outlast this call, so the lists can be longer than the scratch has room for.
        // They pay until they are as long as a bitset. A search takes a few units a word at most.
        let slice = match dictionary.len() {
            _ if !FOR_SPEED => state.advance(scratch, dictionary, u32::MAX, &mut [0; 3 * 25 + 1]),
            ..12_000 => state.advance(scratch, dictionary, u32::MAX, &mut [0; 3 * 160]),
            _ => state.advance(scratch, dictionary, u32::MAX, &mut [0; 3 * 640]),
        };
        match slice {
            Poll::Ready(solution) => solution,
            Poll::Pending => Err(Error::NoSearch),
        }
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
        self.state.advance(self.scratch.as_mut(), dictionary, budget, &mut [])
    }

    /// Whether a search has run to its end, so that [`advance`](Self::advance) gives its solution at once.
    pub fn is_finished(&self) -> bool {
        matches!(self.state.stage, Stage::Finished(_))
    }

    /// [`begin`](Self::begin) for a game, which then links no [`Query`].
    pub(crate) fn begin_between(
        &mut self,
        dictionary: &Dictionary,
        ends: [WordId; 2],
        min_rank: Rank,
    ) -> Result<(), Error> {
        let (state, scratch) = (&mut self.state, self.scratch.as_mut());
        let marks_len = Marks::len_for(dictionary.len());
        let answer = locate_listed(ends, dictionary, scratch, marks_len, &mut state.ends)?;
        state.set_out(scratch, dictionary, answer, (min_rank, false, &[]));
        Ok(())
    }

    /// Ends any search under way, and gives the scratch to a job that has no query.
    pub(crate) fn workspace<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
    ) -> Result<Workspace<'a>, Error> {
        let (State { stage, fingerprint, ends }, scratch) =
            (&mut self.state, self.scratch.as_mut());
        split_scratch(scratch, dictionary.end_len(), Marks::len_for(dictionary.len()))?;
        *ends = Ends { room: dictionary.end_len(), ..Ends::NONE };
        let (graph, marks) = ends.open(scratch, dictionary)?;
        if !matches!(stage, Stage::Workspace(_)) || *fingerprint != dictionary.fingerprint() {
            (*stage, *fingerprint) = (Stage::Workspace(Kept::new()), dictionary.fingerprint());
        }
        let Stage::Workspace(kept) = stage else { return Err(Error::NoSearch) };
        Ok(kept.workspace(graph, marks))
    }
}

impl State {
    fn begin(
        &mut self,
        scratch: &mut [u32],
        dictionary: &Dictionary,
        query: &Query,
    ) -> Result<(), Error> {
        // Read first, so that the compiler can drop the code for rules that a program never sets.
        let Query { min_rank, prefers_common, avoided, .. } = *query;
        let answer =
            query.locate(dictionary, scratch, Marks::len_for(dictionary.len()), &mut self.ends)?;
        self.set_out(scratch, dictionary, answer, (min_rank, prefers_common, avoided));
        Ok(())
    }

    /// Once the ends are located, blocks the words that the rules leave out.
    #[inline]
    fn set_out(
        &mut self,
        scratch: &mut [u32],
        dictionary: &Dictionary,
        answer: Answer,
        (min_rank, prefers_common, avoided): (Rank, bool, &[WordId]),
    ) {
        let marks = scratch.split_at_mut(scratch.len().min(2 * self.ends.room)).1;
        let mut marks = Marks::new(marks, dictionary.len());
        self.fingerprint = dictionary.fingerprint();
        filter(&mut marks, dictionary, min_rank, prefers_common);
        marks.block_word(self.ends.ids[0]);
        marks.block_word(self.ends.ids[1]);
        avoided.iter().for_each(|id| marks.block_word(id.0));
        match answer {
            Some(par) => self.stage.finish(&mut marks, par),
            None => self.stage.start(prefers_common && min_rank < Rank::Common),
        }
    }

    /// A host makes its large solution in the caller's frame, and a chip has one copy of this code.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    #[cfg_attr(target_pointer_width = "64", inline)]
    fn advance<'a>(
        &'a mut self,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
        budget: u32,
        lists: &mut [u32],
    ) -> Poll<Result<Solution<'a>, Error>> {
        self.outcome(scratch, dictionary, budget, lists).map_ok(Solution::new)
    }

    #[cfg_attr(target_pointer_width = "64", inline(never))]
    fn outcome<'a>(
        &'a mut self,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
        budget: u32,
        lists: &mut [u32],
    ) -> Poll<Result<Outcome<'a>, Error>> {
        if matches!(self.stage, Stage::Idle | Stage::Workspace(_)) {
            return Poll::Ready(Err(Error::NoSearch));
        }
        dictionary.check_fingerprint(Some(self.fingerprint))?;
        let (graph, mut marks) = self.ends.open(scratch, dictionary)?;
        ready!(self.stage.run(&graph, &mut marks.with_lists(lists), budget));
        Poll::Ready(self.stage.outcome(graph, marks))
    }
}

impl Stage {
    #[inline(never)]
    fn start(&mut self, may_allow_rare: bool) {
        *self = Self::Searching(Sides::new(), may_allow_rare);
    }

    #[inline(never)]
    fn finish(&mut self, marks: &mut Marks, par: Result<u32, NoLadder>) {
        marks.finish_search();
        *self = Self::Finished(Finished::new(par));
    }

    fn run(&mut self, graph: &Graph, marks: &mut Marks, budget: u32) -> Poll<()> {
        let budget = &mut Budget::new(budget);
        while let Self::Searching(sides, may_allow_rare) = self {
            match ready!(sides.advance(graph, marks, budget)) {
                Err(_) if *may_allow_rare => {
                    marks.relax_filter();
                    self.start(false);
                }
                par => self.finish(marks, par),
            }
        }
        Poll::Ready(())
    }

    fn outcome<'a>(&'a mut self, graph: Graph<'a>, marks: Marks<'a>) -> Result<Outcome<'a>, Error> {
        let Self::Finished(finished) = self else { return Err(Error::NoSearch) };
        Ok((graph, marks, finished))
    }
}

impl Ends {
    /// The graph between these ends, and the marks.
    #[inline]
    fn open<'a>(
        &'a self,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
    ) -> Result<(Graph<'a>, Marks<'a>), Error> {
        let (letters, marks) = split_scratch(scratch, self.room, Marks::len_for(dictionary.len()))?;
        Ok((Graph::new(dictionary, self, letters), Marks::new(marks, dictionary.len())))
    }
}

/// Starts the marks afresh, with the words blocked whose rank the query rules out.
#[inline(always)]
fn filter(marks: &mut Marks, dictionary: &Dictionary, min_rank: Rank, prefers_common: bool) {
    let at_least = |rank| if prefers_common { min_rank.max(rank) } else { min_rank };
    let (now, later) = (at_least(Rank::Common), at_least(Rank::Rare));
    if now == Rank::Shunned {
        return marks.clear();
    }
    marks.filter(|block| dictionary.ranks().at_least([now, later], block));
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
