//! [`Rungs`]: the ladders of an exact length whose words fit patterns.
//!
//! Once the [sets of the rungs](super::rung_sets) are pruned, only the ban on repeats can stop a
//! depth-first walk. Whenever the walk has wasted as much work as a pruning takes, another is run
//! against the word that it last had to repeat.

use core::fmt;

use super::rung_sets::{PRUNING_SETS, Sets};
use crate::{
    dictionary::Dictionary,
    error::Error,
    search::{Ends, Graph, Path, Query},
    word::{Word, WordId, checked_len},
};

/// The `u32`s of scratch with which [`Rungs`] can search up to `words` words of `word_len` letters,
/// for ladders with `rungs` words between the ends. That is a bit a word for each rung, and three
/// more. If a step may add a letter, count one more than the longest word has.
///
/// ```
/// assert_eq!(word_ladder_core::rungs_scratch_len(3200, 4, 3) * 4, 2432);
/// ```
pub const fn rungs_scratch_len(words: usize, word_len: usize, rungs: usize) -> usize {
    let sets = words.div_ceil(32).saturating_mul(rungs.saturating_add(PRUNING_SETS));
    sets.saturating_add(word_len.saturating_mul(2))
}

/// A search for ladders of which some words or letters are known, as a newspaper sets them. It needs
/// the feature `bitvec`.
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
    sets: Sets<'a>,
    path: Path,
    is_over: bool,
    /// The words that the last pruning visited, which is as many as the walk may waste.
    pruning_cost: usize,
}

impl<'a> Rungs<'a> {
    /// Sets up the search, in about the time that it takes to visit every word for each rung. The
    /// query gives the ends, and the words that may stand between them.
    ///
    /// # Errors
    /// An end or a pattern is of the wrong length, an ID is not the dictionary's, or the scratch is
    /// less than [`rungs_scratch_len`].
    pub fn new(
        dictionary: &'a Dictionary<'a>,
        query: &Query,
        patterns: &[&str],
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        let word_len = query.check(dictionary)?;
        if !dictionary.adds_and_removes() {
            patterns.iter().try_for_each(|pattern| checked_len(pattern, word_len).map(drop))?;
        }
        let needed = rungs_scratch_len(dictionary.len(), word_len, patterns.len());
        let too_small = Error::ScratchTooSmall { capacity: scratch.len(), needed };
        let (end_letters, blocks) = (scratch.get_mut(..needed))
            .and_then(|used| used.split_at_mut_checked(word_len.saturating_mul(2)))
            .ok_or(too_small)?;
        let (ends, answer) = query.locate(dictionary, end_letters);
        let graph = Graph { dictionary, ends: &ends, end_letters };

        let mut sets = Sets::new(blocks, dictionary.len(), patterns.len()).ok_or(too_small)?;
        for rung in 0..patterns.len() {
            let mut words = sets.rung(rung);
            words.fill(true);
            for barred in query.avoided.iter().map(|id| id.0).chain([graph.start(), graph.end()]) {
                words.set(barred, false);
            }
        }
        let may_stand = |rung: usize, word| {
            let fits = |pattern: &&str| fits(dictionary, word, pattern);
            dictionary.rank(word) >= Some(query.min_rank) && patterns.get(rung).is_some_and(fits)
        };
        let mut path = Path::START;
        let pruning_cost = sets.prune(&graph, may_stand, None, &mut path, &[]);
        let is_possible = answer == Some(Ok(1)) || answer.is_none() && !patterns.is_empty();
        Ok(Self { dictionary, ends, end_letters, sets, path, is_over: !is_possible, pruning_cost })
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
        let Self { dictionary, ends, end_letters, sets, path, .. } = self;
        let graph = &Graph { dictionary, ends, end_letters };
        let ladder = path.resume(graph, buffer, (sets.rung_count as u32).wrapping_add(1))?;
        let mut steps_tried = 0_usize;
        while !self.is_over {
            if path.steps_left(ladder) <= 1 {
                self.is_over = path.go_back(ladder, 1).is_none();
                path.pause(ladder);
                return Ok(Some(ladder));
            }
            steps_tried = steps_tried.saturating_add(1);
            let repeated = match sets.next_word(graph, path, ladder) {
                Ok(word) => {
                    path.push(ladder, word);
                    continue;
                }
                Err(repeated) => repeated.filter(|_| path.least == 0),
            };
            self.is_over = path.go_back(ladder, 1).is_none();
            if repeated.is_some() && steps_tried >= self.pruning_cost {
                self.pruning_cost = sets.prune(graph, |_, _| true, repeated, path, ladder);
                steps_tried = 0;
            }
        }
        path.pause(ladder);
        Ok(None)
    }

    /// The word with this ID, which may be that of an unlisted end.
    pub fn word(&self, id: WordId) -> Option<Word> {
        let Self { dictionary, ends, end_letters, .. } = self;
        Graph { dictionary, ends, end_letters }.letters(id).map(Word::from_letters)
    }
}

impl fmt::Debug for Rungs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rungs").field("rungs", &self.sets.rung_count).finish_non_exhaustive()
    }
}

fn fits(dictionary: &Dictionary, word: WordId, pattern: &str) -> bool {
    let mut letters = dictionary.letters_of(word);
    let next_fits =
        |wanted| letters.next().is_some_and(|it| matches!(wanted, '_' | '?') || it == wanted);
    pattern.is_empty() || pattern.chars().all(next_fits) && letters.next().is_none()
}
