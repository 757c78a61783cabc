//! [`Solution`]: the public face of every job that reads a finished search.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    count::Counting,
    count_cell::{Count, CountCell},
    hint::{Easiest, Hinting, best_move},
    links::Listing,
    longer::Longer,
};
use crate::{
    bfs::{Choices, Graph, Level, Marks, Walk},
    budget::{Budget, finish},
    error::{Error, NoLadder},
    word::{Word, WordId},
};

/// The result of a search, whether or not there is a ladder.
///
/// It is only a view: all progress stays in the [`Search`](crate::Search), and
/// [`advance`](crate::Search::advance) gives the view again.
///
/// A count, a hint, the easiest ladder, the links and the longer ladders share one piece of that
/// progress, so asking for one starts any other afresh: finish the slices of one before those of the
/// next. None of them disturbs [`next_ladder`](Self::next_ladder).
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
pub struct Solution<'a> {
    graph: Graph<'a>,
    marks: Marks<'a>,
    state: &'a mut Finished,
    choices: Choices,
}

/// A solution without its choices, which on a host are too large to be passed from call to call.
pub(super) type Outcome<'a> = (Graph<'a>, Marks<'a>, &'a mut Finished);

/// What a finished search keeps between calls.
#[derive(Clone)]
pub(super) struct Finished {
    par: Result<u32, NoLadder>,
    walk: Walk,
    job: Job,
}

/// The one job that may have a wave in the marks. The walk reads only their levels, so a
/// job may give a word its true level, but never change one.
#[derive(Clone)]
enum Job {
    None,
    Count(Counting),
    Hint(Hinting),
    Easiest(Easiest),
    Links(Listing),
    Longer(Longer),
}

/// The progress of the job of this kind, which is begun if another is under way.
macro_rules! resume {
    ($job:expr, $kind:path, $begin:expr) => {
        loop {
            match $job {
                $kind(progress) => break progress,
                other => *other = $kind($begin),
            }
        }
    };
}

impl Finished {
    pub(super) const fn new(par: Result<u32, NoLadder>) -> Self {
        Self { par, walk: Walk::START, job: Job::None }
    }
}

impl<'a> Solution<'a> {
    #[inline]
    pub(super) fn new((graph, marks, state): Outcome<'a>) -> Self {
        Self { graph, marks, state, choices: Choices::new() }
    }

    /// Par: the steps in a shortest ladder, which has one word more.
    ///
    /// # Errors
    /// Why there is no ladder.
    pub fn steps(&self) -> Result<u32, NoLadder> {
        self.state.par
    }

    /// The word with this ID, which may be that of an unlisted end.
    pub fn word(&self, id: WordId) -> Option<Word> {
        self.letters(id).map(Word::from_letters)
    }

    /// The same word's letters, in far less stack than a [`Word`] takes.
    pub fn letters(&self, id: WordId) -> Option<impl Iterator<Item = char> + use<'_, 'a>> {
        self.graph.letters(id)
    }

    /// The words of a ladder. An ID that has no [`word`](Self::word) is left out.
    pub fn words(&self, ladder: &[WordId]) -> impl Iterator<Item = Word> {
        ladder.iter().filter_map(|&id| self.word(id))
    }

    /// Writes the next shortest ladder into `buffer` and returns the part used, or `None` when there
    /// are no more. Ladders come in lexicographic order, and none takes a wrong turn to find.
    ///
    /// The buffer is how one ladder leads to the next: pass the same one each time, unchanged.
    /// The [crate's first example](crate) shows the loop.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`].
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

    /// This and its like end with the length of the ladder now in `buffer`.
    // Out of line, so that its stack does not add to that of the search.
    #[inline(never)]
    fn walk(&mut self, buffer: &mut [WordId], budget: u32) -> Poll<Result<Option<usize>, Error>> {
        let Ok(par) = self.state.par else { return Poll::Ready(Ok(None)) };
        let Self { graph, marks, state, choices } = self;
        state.walk.advance((graph, marks), choices, par, buffer, &mut Budget::new(budget))
    }

    /// Goes back to before the first ladder, and the first link.
    pub fn rewind(&mut self) {
        (self.state.walk, self.state.job) = (Walk::START, Job::None);
    }

    /// The number of shortest ladders, found without walking them.
    ///
    /// `cells` must hold the words of any two successive levels of the ladders; on English lists,
    /// 100 is rarely too few.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::{CountCell, Query};
    ///
    /// let mut solution = search.solve(&dictionary, &Query::new("hit", "cog"))?;
    /// assert_eq!(solution.count(&mut [CountCell::<u32>::default(); 16])?, 2);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::CountOverflow`], or [`Error::BufferTooSmall`] with the exact number of cells needed.
    pub fn count<T: Count>(&mut self, cells: &mut [CountCell<T>]) -> Result<T, Error> {
        self.state.job = Job::None;
        finish(|budget| self.advance_count(cells, budget))
    }

    /// One [slice](crate#bounded-slices) of [`count`](Self::count). Pass the same cells each time.
    ///
    /// # Errors
    /// As for [`count`](Self::count), and [`Error::BufferChanged`].
    pub fn advance_count<T: Count>(
        &mut self,
        cells: &mut [CountCell<T>],
        budget: u32,
    ) -> Poll<Result<T, Error>> {
        let Self { graph, marks, state, .. } = self;
        let par = match state.par {
            Err(_) => return Poll::Ready(Ok(T::zero())),
            Ok(0 | 1) => return Poll::Ready(Ok(T::one())),
            Ok(par) => par,
        };
        let counting =
            resume!(&mut state.job, Job::Count, Counting::new(graph, marks, par, cells.len()));
        counting.check(cells)?;
        let count = ready!(counting.advance(graph, marks, cells, &mut Budget::new(budget)));
        state.job = Job::None;
        Poll::Ready(count)
    }

    /// The next word of a shortest ladder whose worst word between the ends ranks best. Among those
    /// it is the best ranked, and then the first. `None` if there is no ladder, or the start is the end.
    ///
    /// For a player, solve what [remains](crate::Attempt::remaining) of the attempt, and
    /// [prefer common words](crate::Query::prefer_common).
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
        let Self { graph, marks, state, .. } = self;
        let par = match state.par {
            Err(_) | Ok(0) => return Poll::Ready(None),
            Ok(1) => return Poll::Ready(Some(WordId(graph.end()))),
            Ok(par) => par,
        };
        let hinting = resume!(&mut state.job, Job::Hint, Hinting::new(graph, graph.start(), par));
        hinting.advance(graph, marks, &mut Budget::new(budget)).map(|hint| hint.map(WordId))
    }

    /// A [`hint`](Self::hint) that looks no further than the next word. It is the end if none is between.
    pub(crate) fn best_move(&self) -> WordId {
        let Self { graph, marks, state, .. } = self;
        let Ok(par @ 2..) = state.par else { return WordId(graph.end()) };
        let level = Level::at(par - 1);
        let best = best_move(graph, graph.start(), |id| marks.has_level(id, level));
        WordId(best.unwrap_or(graph.end()))
    }

    /// Writes the ladder that following [hints](Self::hint) gives into `buffer`, and returns the part
    /// used. It is the one for an answer key, and takes the time of a hint for each step.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::{Query, WordId};
    /// let mut solution = search.solve(&dictionary, &Query::new("hot", "cog"))?;
    /// let mut buffer = [WordId::default(); 8];
    /// let key = solution.easiest_ladder(&mut buffer)?.unwrap();
    /// assert!(solution.words(key).eq(["hot", "dot", "dog", "cog"]));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    pub fn easiest_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        self.state.job = Job::None;
        let len = finish(|budget| self.easiest(buffer, budget))?;
        Ok(len.and_then(|len| buffer.get(..len)))
    }

    /// One [slice](crate#bounded-slices) of [`easiest_ladder`](Self::easiest_ladder). Pass the same
    /// buffer each time.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`].
    pub fn advance_easiest_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<&'b [WordId]>, Error>> {
        let len = ready!(self.easiest(buffer, budget))?;
        Poll::Ready(Ok(len.and_then(|len| buffer.get(..len))))
    }

    fn easiest(
        &mut self,
        buffer: &mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<usize>, Error>> {
        let Self { graph, marks, state, .. } = self;
        let Ok(par) = state.par else { return Poll::Ready(Ok(None)) };
        let easiest = resume!(&mut state.job, Job::Easiest, Easiest::new(graph, par));
        let len = ready!(easiest.advance(graph, marks, par, buffer, &mut Budget::new(budget)))?;
        state.job = Job::None;
        Poll::Ready(Ok(len))
    }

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
        let Self { graph, marks, state, .. } = self;
        let par = state.par.ok()?;
        let listing = resume!(&mut state.job, Job::Links, Listing::new(graph, marks));
        listing.next(graph, marks, par).map(|(from, to)| (WordId(from), WordId(to)))
    }

    /// Like [`next_ladder`](Self::next_ladder), for every ladder of at most `max_steps` that repeats
    /// no word: fewest steps first, then in lexicographic order.
    ///
    /// To find the ladders of one length, it passes over the shorter ones again, so the time to the
    /// next has no useful bound. Firmware should use [`advance_ladder_within`](Self::advance_ladder_within).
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
        let len = finish(|budget| self.longer(max_steps, buffer, budget))?;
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
        let len = ready!(self.longer(max_steps, buffer, budget))?;
        Poll::Ready(Ok(len.and_then(|len| buffer.get(..len))))
    }

    fn longer(
        &mut self,
        max_steps: u32,
        buffer: &mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<usize>, Error>> {
        let Self { graph, marks, state, .. } = self;
        let Some(par) = state.par.ok().filter(|&par| par <= max_steps) else {
            return Poll::Ready(Ok(None));
        };
        if matches!(&state.job, Job::Longer(longer) if longer.max_steps() != max_steps) {
            state.job = Job::None;
        }
        let longer =
            resume!(&mut state.job, Job::Longer, Longer::new(graph, marks, par, max_steps));
        longer.advance(graph, marks, buffer, &mut Budget::new(budget))
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("steps", &self.steps()).finish_non_exhaustive()
    }
}
