//! [`Rungs`]: the ladders of an exact length whose words fit patterns.
//!
//! It prunes the [`Layers`], then walks them depth-first. Whenever the walk has wasted as much work
//! as a pruning takes, another is run against the word that it last had to repeat.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    layers::{Layers, Pruning},
    locate::split_scratch,
    query::Query,
};
use crate::{
    bfs::{Ends, Graph, Path},
    budget::{Budget, finish},
    dictionary::Dictionary,
    error::Error,
    word::{Word, WordId, checked_len},
};

/// The `u32`s of scratch with which [`Rungs`] can search up to `words` words of `word_len` letters,
/// for ladders with `rungs` words between the ends: a bit a word for each rung, and three more. If a
/// step may add a letter, count one more than the longest word has.
///
/// ```
/// assert_eq!(word_ladder_core::rungs_scratch_len(3200, 4, 3) * 4, 2432);
/// ```
pub const fn rungs_scratch_len(words: usize, word_len: usize, rungs: usize) -> usize {
    Layers::len_for(words, rungs).saturating_add(word_len.saturating_mul(2))
}

/// A search for ladders of which some words or letters are known, as a newspaper sets them.
///
/// There is one pattern for each word between the ends, in which `_` or `?` is any letter. It gives
/// every ladder of exactly that length that fits and repeats no word, in lexicographic order. If a step
/// may add or remove a letter, each pattern gives its word's length, and an empty one fits any word.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Query, Rungs, WordId, rungs_scratch_len};
///
/// let mut scratch = [0; rungs_scratch_len(6, 3, 3)];
/// let patterns = ["l__", "???", "d__"];
/// let mut rungs = Rungs::new(&dictionary, &Query::new("hot", "cog"), &patterns, &mut scratch)?;
/// let mut buffer = [WordId::default(); 5];
/// let ladder = rungs.next_ladder(&mut buffer)?.unwrap();
/// assert!(ladder.iter().filter_map(|&id| rungs.word(id)).eq(["hot", "lot", "dot", "dog", "cog"]));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub struct Rungs<'a> {
    dictionary: &'a Dictionary<'a>,
    ends: Ends,
    end_letters: &'a [u32],
    patterns: &'a [&'a str],
    layers: Layers<'a>,
    path: Path,
    stage: Stage,
    /// The units of work that the last pruning took, and how many of as many are left to waste.
    pruning_cost: u32,
    patience: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    Pruning(Pruning),
    Walking,
    Done,
}

impl<'a> Rungs<'a> {
    /// Sets up the search, in the time that it takes to clear the scratch. The query gives the ends,
    /// and the words that may stand between them. [`Query::prefer_common`] has no effect here.
    ///
    /// # Errors
    /// An end or a pattern is of the wrong length, an ID is not the dictionary's, or the scratch is
    /// less than [`rungs_scratch_len`].
    pub fn new(
        dictionary: &'a Dictionary<'a>,
        query: &Query,
        patterns: &'a [&'a str],
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        let word_len = query.check(dictionary)?;
        if !dictionary.adds_and_removes() {
            patterns.iter().try_for_each(|pattern| checked_len(pattern, word_len).map(drop))?;
        }
        let other = Layers::len_for(dictionary.len(), patterns.len());
        let mut ends = Ends::NONE;
        let answer = query.locate(dictionary, scratch, other, &mut ends)?;
        let (end_letters, bitsets) = split_scratch(scratch, ends.room, other)?;

        let graph = Graph::new(dictionary, &ends, end_letters);
        let allowed = |block| dictionary.ranks().at_least([query.min_rank], block)[0];
        let mut layers = Layers::new(bitsets, dictionary.len(), allowed);
        for rung in 0..patterns.len() {
            let barred = query.avoided.iter().map(|id| id.0).chain([graph.start(), graph.end()]);
            barred.for_each(|id| layers.rung(rung).set(id, false));
        }
        let is_possible = answer == Some(Ok(1)) || answer.is_none() && !patterns.is_empty();
        let pruning = layers.begin_pruning(&graph, patterns.len(), None);
        let stage = if is_possible { Stage::Pruning(pruning) } else { Stage::Done };
        Ok(Self {
            dictionary,
            ends,
            end_letters,
            patterns,
            layers,
            path: Path::START,
            stage,
            pruning_cost: 0,
            patience: 0,
        })
    }

    /// Writes the next ladder into `buffer` and returns the part used, or `None` when there are no
    /// more. Pass the same buffer each time, unchanged.
    ///
    /// A pattern that no word can meet, or only by a repeat of one word, is found out soon. Patterns
    /// that fail only because many words compete for the same rungs can take very long.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::BufferChanged`].
    pub fn next_ladder<'b>(
        &mut self,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        let is_found =
            finish(|budget| self.advance_ladder(buffer, budget).map_ok(|ladder| ladder.is_some()))?;
        Ok(buffer.get(..self.patterns.len() + 2).filter(|_| is_found))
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
        let ladder = self.path.resume(
            &Graph::new(self.dictionary, &self.ends, self.end_letters),
            buffer,
            self.patterns.len() as u32 + 1,
        )?;
        let is_found = self.search(ladder, &mut Budget::new(budget));
        is_found.map(|is_found| Ok(is_found.then_some(&*ladder)))
    }

    /// The word with this ID, which may be that of an unlisted end.
    pub fn word(&self, id: WordId) -> Option<Word> {
        Graph::new(self.dictionary, &self.ends, self.end_letters)
            .letters(id)
            .map(Word::from_letters)
    }

    /// Ends with whether `ladder` holds another.
    fn search(&mut self, ladder: &mut [WordId], budget: &mut Budget) -> Poll<bool> {
        loop {
            ready!(budget.spend());
            match self.stage {
                Stage::Done => return Poll::Ready(false),
                Stage::Pruning(pruning) => self.prune(pruning, ladder),
                Stage::Walking if self.path.is_complete(ladder) => {
                    self.patience = self.pruning_cost;
                    self.step_back(ladder);
                    return Poll::Ready(true);
                }
                Stage::Walking => self.step(ladder),
            }
        }
    }

    fn prune(&mut self, mut pruning: Pruning, ladder: &[WordId]) {
        let dictionary = self.dictionary;
        let fits = |rung: usize, word| {
            let pattern = self.patterns.get(rung).copied().unwrap_or_default();
            let is_open = |letter| matches!(letter, '_' | '?');
            let sets_length = dictionary.adds_and_removes() && !pattern.is_empty();
            !sets_length && pattern.chars().all(is_open)
                || dictionary.letters(WordId(word)).is_some_and(|mut letters| {
                    let mut fits =
                        |wanted| letters.next().is_some_and(|it| it == wanted || is_open(wanted));
                    pattern.chars().all(&mut fits) && letters.next().is_none()
                })
        };
        match self.layers.prune(
            &mut pruning,
            &Graph::new(self.dictionary, &self.ends, self.end_letters),
            fits,
            self.path.words(ladder),
        ) {
            Some(viable) => {
                while self.path.steps() as usize >= viable && self.path.pop(ladder).is_some() {}
                self.pruning_cost = self.pruning_cost.saturating_add(1);
                self.stage = Stage::Pruning(pruning);
            }
            None => (self.stage, self.patience) = (Stage::Walking, self.pruning_cost),
        }
    }

    fn step(&mut self, ladder: &mut [WordId]) {
        let (used, rung) = (self.path.words(ladder), self.layers.rung(self.path.steps() as usize));
        let mut first_repeat = usize::MAX;
        let next = self.path.next_word(
            &Graph::new(self.dictionary, &self.ends, self.end_letters),
            ladder,
            |id| {
                let repeat = || used.iter().position(|word| word.0 == id);
                rung.contains(id)
                    && repeat().inspect(|&at| first_repeat = first_repeat.min(at)).is_none()
            },
        );
        self.patience = self.patience.saturating_sub(1);
        match (next, used.get(first_repeat)) {
            (Some(word), _) => self.path.push(ladder, word),
            (None, Some(repeated)) if self.patience == 0 && self.path.is_fresh() => {
                let pruning = self.layers.begin_pruning(
                    &Graph::new(self.dictionary, &self.ends, self.end_letters),
                    self.patterns.len(),
                    Some(repeated.0),
                );
                (self.stage, self.pruning_cost) = (Stage::Pruning(pruning), 0);
                self.step_back(ladder);
            }
            (None, _) => self.step_back(ladder),
        }
    }

    fn step_back(&mut self, ladder: &[WordId]) {
        if self.path.pop(ladder).is_none() {
            self.stage = Stage::Done;
        }
    }
}

impl fmt::Debug for Rungs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rungs").field("patterns", &self.patterns).finish_non_exhaustive()
    }
}
