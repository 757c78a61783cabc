//! [`Solution`]: a finished search, and the jobs on it that can run in slices.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{graph::Graph, hint::Hint, marks::Marks, path::Path, query::Answer, walk::Walk};
use crate::{
    budget::{Budget, finish},
    error::{Error, NoLadder},
    word::{Word, WordId},
};

/// The result of a search, whether or not there is a ladder.
///
/// It is only a view: all progress stays in the [`Search`](crate::Search), and
/// [`advance`](crate::Search::advance) gives the view again. Its jobs may be called in any order, and
/// none makes another lose its work.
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
    pub(crate) graph: Graph<'a>,
    pub(crate) marks: Marks<'a>,
    pub(crate) progress: &'a mut Progress,
}

/// What a finished search keeps between calls: par, and how far each job has come.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Progress {
    par: Answer,
    walk: Walk,
    easiest: Path,
    /// The hint that is being looked for. While there is one, the flags in the marks are its own.
    hint: Option<Hint>,
    /// The hint for the start, and the latest for a later word of the easiest ladder. Each has a place
    /// of its own, so that neither job can overwrite what the other is waiting for.
    first_hint: Option<FoundHint>,
    later_hint: Option<FoundHint>,
    pub(crate) longer: Option<Longer>,
}

#[derive(Clone, Copy)]
struct FoundHint {
    from: u32,
    /// Only a forged image has no next word.
    next: Option<u32>,
}

/// How far [`Solution::next_ladder_within`] has come.
#[derive(Clone, Copy)]
pub(crate) struct Longer {
    pub(crate) max_steps: u32,
    /// The length of the ladders that are being walked, or `None` once all have been given.
    pub(crate) steps: Option<u32>,
    pub(crate) path: Path,
    /// Whether a longer ladder could have gone where the walk of this length did not.
    pub(crate) was_cut_short: bool,
}

impl Progress {
    pub(super) const fn new(par: Answer) -> Self {
        let (walk, easiest) = (Walk::START, Path::START);
        Self { par, walk, easiest, hint: None, first_hint: None, later_hint: None, longer: None }
    }
}

impl<'a> Solution<'a> {
    /// Par: the steps in a shortest ladder, which has one word more than that.
    ///
    /// # Errors
    /// The error says why there is no ladder.
    pub fn steps(&self) -> Result<u32, NoLadder> {
        self.progress.par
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
    /// The buffer is how one ladder leads to the next, so pass the same one each time, unchanged.
    /// [The crate's front page](crate#the-layer-beneath) shows the loop.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`].
    pub fn next_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        let is_found = finish(|budget| self.walk(buffer, budget))?;
        Ok(self.ladder_in(buffer, is_found))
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
        let is_found = ready!(self.walk(buffer, budget))?;
        Poll::Ready(Ok(self.ladder_in(buffer, is_found)))
    }

    /// This is out of line so that its stack does not add to that of the search.
    #[inline(never)]
    fn walk(&mut self, buffer: &mut [WordId], budget: u32) -> Poll<Result<bool, Error>> {
        let Ok(par) = self.steps() else { return Poll::Ready(Ok(false)) };
        let budget = &mut Budget::new(budget);
        self.progress.walk.advance(&self.graph, &self.marks, par, buffer, budget)
    }

    /// The shortest ladder at the front of `buffer`, if a job has just written one there.
    fn ladder_in<'b>(&self, buffer: &'b [WordId], is_found: bool) -> Option<&'b [WordId]> {
        let par = self.steps().ok().filter(|_| is_found)?;
        buffer.get(..(par as usize).wrapping_add(1))
    }

    /// The next word of a shortest ladder whose worst word between the ends ranks best. Among those
    /// it is the best ranked, and then the first. It is `None` if there is no ladder, or if the start
    /// is the end.
    ///
    /// For a player, ask from the word that they stand on, with a
    /// [least rank](crate::Query::min_rank) that keeps shunned words out. A [`Game`](crate::Game) does.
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
        let hint = match self.steps() {
            Err(_) | Ok(0) => None,
            Ok(1) => Some(self.graph.end()),
            Ok(par) => ready!(self.hint_from(self.graph.start(), par, &mut Budget::new(budget))),
        };
        Poll::Ready(hint.map(WordId))
    }

    /// The hint for a word of a shortest ladder that is `steps_left` from the end. A hint for another
    /// word that is under way is finished first, and kept for the job that asked for it.
    fn hint_from(&mut self, word: u32, steps_left: u32, budget: &mut Budget) -> Poll<Option<u32>> {
        loop {
            if let Some(found) = self.place_for_hint(word)
                && found.from == word
            {
                return Poll::Ready(found.next);
            }
            self.progress.hint.get_or_insert(Hint::new(word, steps_left));
            ready!(self.finish_hint(budget));
        }
    }

    fn finish_hint(&mut self, budget: &mut Budget) -> Poll<()> {
        if let Some(hint) = &mut self.progress.hint {
            let (from, next) =
                (hint.from, ready!(hint.advance(&self.graph, &mut self.marks, budget)));
            *self.place_for_hint(from) = Some(FoundHint { from, next });
            self.progress.hint = None;
        }
        Poll::Ready(())
    }

    fn place_for_hint(&mut self, from: u32) -> &mut Option<FoundHint> {
        let Progress { first_hint, later_hint, .. } = &mut *self.progress;
        if from == self.graph.start() { first_hint } else { later_hint }
    }

    /// Finishes any hint that is under way, since it owns the flags. The caller may then use them,
    /// and must leave no word flagged or reached.
    pub(crate) fn free_the_flags(&mut self) {
        finish(|budget| self.finish_hint(&mut Budget::new(budget)));
    }

    /// Writes the ladder that following [hints](Self::hint) gives into `buffer`, and returns the part
    /// used. It is the one for an answer key, and it takes the time of a hint for each step.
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
        // The same job in slices may be waiting for a hint, which this one would overwrite.
        self.free_the_flags();
        let (awaited, mut path) = (self.progress.later_hint, Path::START);
        let is_found = finish(|budget| self.follow_hints(&mut path, buffer, budget))?;
        self.progress.later_hint = awaited;
        Ok(self.ladder_in(buffer, is_found))
    }

    /// One [slice](crate#bounded-slices) of [`easiest_ladder`](Self::easiest_ladder). Pass the same
    /// buffer each time, unchanged.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`].
    pub fn advance_easiest_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<&'b [WordId]>, Error>> {
        let mut path = self.progress.easiest;
        let slice = self.follow_hints(&mut path, buffer, budget)?;
        self.progress.easiest = if slice.is_ready() { Path::START } else { path };
        slice.map(|is_found| Ok(self.ladder_in(buffer, is_found)))
    }

    /// Ends with whether the front of `buffer` now holds the easiest ladder.
    fn follow_hints(
        &mut self,
        path: &mut Path,
        buffer: &mut [WordId],
        budget: u32,
    ) -> Poll<Result<bool, Error>> {
        let Ok(par) = self.steps() else { return Poll::Ready(Ok(false)) };
        let ladder = path.resume(&self.graph, buffer, par)?;
        let budget = &mut Budget::new(budget);
        while let steps_left @ 2.. = path.steps_left(ladder) {
            match self.hint_from(path.last(ladder), steps_left, budget) {
                Poll::Ready(Some(word)) => path.push(ladder, word),
                Poll::Ready(None) => return Poll::Ready(Ok(false)),
                Poll::Pending => {
                    path.pause(ladder);
                    return Poll::Pending;
                }
            }
        }
        Poll::Ready(Ok(true))
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("steps", &self.steps()).finish_non_exhaustive()
    }
}
