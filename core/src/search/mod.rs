//! Asks a [`Query`] of a [`Search`], which answers with a [`Solution`].
//!
//! The algorithm is in [`plain`], on the bits that [`label`] and [`marks`] define, and [`walk`] reads the
//! ladders off its result. On a host with stored links, [`short_cut`] usually does the work of `plain`.
//! This file leads a query through them, in the caller's scratch.

mod label;

mod graph;
mod marks;

mod plain;
mod short_cut;

mod path;
mod walk;

mod hint;
mod query;
mod scratch;
mod solution;

use core::{
    fmt,
    task::{Poll, ready},
};

pub(crate) use self::{
    graph::{Ends, Graph},
    label::{Flag, Label, Level, Mark, REACHED, SIDE, Side},
    marks::{Frontier, Marks},
    path::Path,
    query::Pair,
    solution::Longer,
};
use self::{plain::PlainSearch, query::Answer, scratch::Scratch, solution::Progress};
pub use self::{query::Query, scratch::scratch_len, solution::Solution};
use crate::{
    budget::{Budget, finish},
    dictionary::Dictionary,
    error::Error,
    tuning::FOR_SPEED,
    word::{Rank, WordId},
};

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
/// let unlisted_end = search.solve(&dictionary, &Query::new("hit", "cat"))?;
/// assert_eq!(unlisted_end.steps(), Err(NoLadder::EndNotListed));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    state: State,
    scratch: S,
}

/// All that is kept between slices, beside the scratch. It is apart from [`Search`] so that its code
/// is the same for every type of scratch.
#[derive(Clone)]
#[repr(C)]
struct State {
    /// The fingerprint of the dictionary that the search began with.
    fingerprint: u32,
    /// The stamp that the last slice left in the scratch.
    stamp: u32,
    ends: Ends,
    stage: Stage,
}

/// The explicit tag makes `Idle` all zeros, so that a static search lands in `.bss`.
#[derive(Clone)]
#[repr(u32)]
enum Stage {
    Idle,
    Searching(PlainSearch),
    Finished(Progress),
}

impl<S> Search<S> {
    /// A search that has not begun. What the scratch holds does not matter.
    pub const fn new(scratch: S) -> Self {
        let ends = Ends::listed([WordId(0); 2]);
        Self { state: State { fingerprint: 0, stamp: 0, ends, stage: Stage::Idle }, scratch }
    }

    /// Whether a search has run to its end, so that [`advance`](Self::advance) gives its solution at
    /// once.
    pub fn is_finished(&self) -> bool {
        matches!(self.state.stage, Stage::Finished(_))
    }
}

impl<S: AsMut<[u32]>> Search<S> {
    /// Searches to the end.
    ///
    /// # Errors
    /// As for [`begin`](Self::begin).
    #[inline]
    pub fn solve<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
        query: &Query,
    ) -> Result<Solution<'a>, Error> {
        let scratch = self.state.begin(self.scratch.as_mut(), dictionary, query)?;
        self.state.solve(scratch, dictionary)
    }

    /// Drops any search under way, and sets up a new one for [`advance`](Self::advance).
    /// It takes the time to look up the ends and to clear the scratch.
    ///
    /// # Errors
    /// An end is of the wrong length, an ID is not the dictionary's, or the scratch is too small.
    /// The search under way is then kept.
    #[inline(always)]
    pub fn begin(&mut self, dictionary: &Dictionary, query: &Query) -> Result<(), Error> {
        self.state.begin(self.scratch.as_mut(), dictionary, query).map(drop)
    }

    /// One [slice](crate#bounded-slices) of [`solve`](Self::solve). Once the search has finished,
    /// this gives its solution as often as it is called.
    ///
    /// # Errors
    /// [`Error::NoSearch`], [`Error::DictionaryChanged`], or [`Error::Interrupted`] if something else
    /// has used the scratch.
    pub fn advance<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
        budget: u32,
    ) -> Poll<Result<Solution<'a>, Error>> {
        self.state.advance(self.scratch.as_mut(), dictionary, budget)
    }

    /// The scratch's stamp, by which a job can tell whether another has worked there since it did.
    pub(crate) fn stamp(&mut self) -> u32 {
        Scratch::stamp_in(self.scratch.as_mut())
    }

    /// Checks that the scratch is enough for any search of `dictionary` between IDs.
    pub(crate) fn check_scratch(&mut self, dictionary: &Dictionary) -> Result<(), Error> {
        Scratch::new(self.scratch.as_mut(), dictionary.len(), dictionary.end_len()).map(drop)
    }

    /// Ends any search under way, and gives its marks to a job that has no query, together with the
    /// new stamp. `job` is as for [`Scratch::restamp`].
    pub(crate) fn take_over<'a>(
        &'a mut self,
        dictionary: &'a Dictionary<'a>,
        job: u32,
    ) -> Result<(Graph<'a>, Marks<'a>, u32), Error> {
        let mut scratch =
            Scratch::new(self.scratch.as_mut(), dictionary.len(), dictionary.end_len())?;
        self.state.stage = Stage::Idle;
        let stamp = scratch.restamp(job);
        Ok((Graph { dictionary, ends: &self.state.ends, end_letters: &[] }, scratch.marks, stamp))
    }
}

impl State {
    /// This is inlined, so that a program links only the kind of query and the rules that it uses.
    #[inline(always)]
    fn begin<'a>(
        &mut self,
        scratch: &'a mut [u32],
        dictionary: &Dictionary,
        query: &Query,
    ) -> Result<Scratch<'a>, Error> {
        let word_len = query.check(dictionary)?;
        let mut scratch = Scratch::new(scratch, dictionary.len(), word_len)?;
        let (ends, answer) = query.locate(dictionary, scratch.end_letters);
        self.ends = ends;
        self.restart(&mut scratch, dictionary, answer);
        if query.min_rank > Rank::Shunned {
            block_by_rank(&mut scratch.marks, dictionary, query.min_rank);
        }
        for word in query.avoided {
            scratch.marks.give(word.0, Label::BLOCKED);
        }
        Ok(scratch)
    }

    /// Starts the marks afresh, for the ends that are in place.
    fn restart(&mut self, scratch: &mut Scratch, dictionary: &Dictionary, answer: Option<Answer>) {
        let [start, end] = self.ends.ids;
        self.fingerprint = dictionary.fingerprint;
        self.stamp = scratch.restamp(start ^ end.rotate_left(16));
        scratch.marks.clear();
        scratch.marks.give(start, Label::BLOCKED);
        scratch.marks.give(end, Label::BLOCKED);
        match answer {
            Some(answer) => self.stage.finish(answer),
            None => self.stage = Stage::Searching(PlainSearch::new()),
        }
    }

    /// Runs a search that has just begun to its end.
    fn solve<'a>(
        &'a mut self,
        Scratch { mut marks, end_letters, .. }: Scratch<'a>,
        dictionary: &'a Dictionary<'a>,
    ) -> Result<Solution<'a>, Error> {
        let graph = Graph { dictionary, ends: &self.ends, end_letters };
        if FOR_SPEED
            && matches!(self.stage, Stage::Searching(_))
            && let Some(answer) = short_cut::search(&graph, &mut marks)
        {
            self.stage.finish(answer);
        }
        finish(|budget| self.stage.search(&graph, &mut marks, budget));
        self.stage.solution(graph, marks)
    }

    #[inline(never)]
    fn advance<'a>(
        &'a mut self,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
        budget: u32,
    ) -> Poll<Result<Solution<'a>, Error>> {
        if matches!(self.stage, Stage::Idle) {
            return Poll::Ready(Err(Error::NoSearch));
        }
        dictionary.check_fingerprint(Some(self.fingerprint))?;
        let mut scratch = Scratch::new(scratch, dictionary.len(), 0)?;
        if scratch.stamp() != self.stamp {
            return Poll::Ready(Err(Error::Interrupted));
        }
        self.stamp = scratch.restamp(budget);
        let graph = Graph { dictionary, ends: &self.ends, end_letters: scratch.end_letters };
        ready!(self.stage.search(&graph, &mut scratch.marks, budget));
        Poll::Ready(self.stage.solution(graph, scratch.marks))
    }
}

impl Stage {
    fn search(&mut self, graph: &Graph, marks: &mut Marks, budget: u32) -> Poll<()> {
        if let Self::Searching(search) = self {
            let answer = ready!(search.advance(graph, marks, &mut Budget::new(budget)));
            self.finish(answer);
        }
        Poll::Ready(())
    }

    #[inline(never)]
    fn finish(&mut self, answer: Answer) {
        *self = Self::Finished(Progress::new(answer));
    }

    fn solution<'a>(
        &'a mut self,
        graph: Graph<'a>,
        marks: Marks<'a>,
    ) -> Result<Solution<'a>, Error> {
        match self {
            Self::Finished(progress) => Ok(Solution { graph, marks, progress }),
            _ => Err(Error::NoSearch),
        }
    }
}

/// Blocks the words whose rank is below `min_rank`.
fn block_by_rank(marks: &mut Marks, dictionary: &Dictionary, min_rank: Rank) {
    for (index, block) in marks.blocks.iter_mut().enumerate() {
        Label::BLOCKED.give(block, !dictionary.ranks.at_least(min_rank, index));
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
