//! [`Setter`]: chooses the days of a book of daily puzzles. The book itself is the caller's.

use super::{generator::Generator, shuffle::branch};
use crate::{
    dictionary::{Dictionary, Puzzle},
    error::Error,
    search::Search,
    word::{MAX_WORD_LEN, Rank, WordId},
};

/// A day gets the best of this many puzzles that would do.
const CANDIDATES: u32 = 16;
/// Where few would do, it gets the best so far once this many puzzles have been tried.
const TRIES: u32 = 64;

/// Chooses a fair puzzle for one day of a book, unlike those of the other days.
///
/// Its pair is nowhere in the book, either way round. Of up to 16 puzzles that would do, it is the
/// one whose *key*, the [easiest ladder](crate::Solution::easiest_ladder), has the fewest words below
/// everyday. Another release may choose otherwise, so keep the book and not its seed.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Setter, WordId};
///
/// let (mut book, mut key) = (Vec::new(), [WordId::default(); 3]);
/// for day in 0..10 {
///     if Setter::new(day, 2, 7).rest(0).choose(&mut search, &dictionary, &book, &mut key)?.is_some() {
///         book.push((day, key));
///     }
/// }
/// assert_eq!(book.len(), 6); // No more pairs are two steps apart.
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Setter {
    day: u32,
    steps: u32,
    seed: u64,
    rest: u32,
    detour: u32,
}

/// The puzzles that have been looked at for a day.
#[derive(Default)]
struct Choice {
    tries: u32,
    candidates: u32,
    /// The best candidate, with the number of its key's words that are below everyday.
    best: Option<(usize, Puzzle)>,
}

impl Choice {
    fn consider(&mut self, puzzle: Puzzle, hard_words: usize) {
        if self.best.is_none_or(|(fewest, _)| hard_words < fewest) {
            self.best = Some((hard_words, puzzle));
        }
        self.candidates += 1;
    }

    fn is_made(&self) -> bool {
        self.best.is_some_and(|(hard_words, _)| {
            hard_words == 0 || self.candidates >= CANDIDATES || self.tries >= TRIES
        })
    }
}

impl Setter {
    /// A setter for the [day](crate::day_number) `day` and a par of `steps`. One seed serves a whole book.
    pub const fn new(day: u32, steps: u32, seed: u64) -> Self {
        Self { day, steps, seed: branch(seed, day), rest: 60, detour: 0 }
    }

    /// For this many days before and after, 60 by default, no other puzzle has either of this one's ends,
    /// and no three successive words of its key are in another key, either way round.
    pub const fn rest(self, days: u32) -> Self {
        Self { rest: days, ..self }
    }

    /// Par is at least this much more than the number of letters in which the ends differ: where
    /// a step may add or remove one, their edit distance.
    pub const fn detour(self, steps: u32) -> Self {
        Self { detour: steps, ..self }
    }

    /// The day's puzzle, with its key at the front of `key`, or `None` if no fair puzzle would do.
    ///
    /// `book` has each other day's number and key, in any order. A day without a key gives just its
    /// two ends, and [`WordId::START`] stands for a word that is not listed.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::BufferTooSmall`].
    pub fn choose<S: AsMut<[u32]>, K: AsRef<[WordId]>>(
        &self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        book: &[(u32, K)],
        key: &mut [WordId],
    ) -> Result<Option<Puzzle>, Error> {
        // Ends that differ in one letter are one step apart, so they make no detour.
        if self.detour > self.steps.saturating_sub(2) {
            return Ok(None);
        }
        let mut choice = Choice::default();
        for start in self.shuffled_words(dictionary) {
            if choice.is_made() {
                break;
            }
            if dictionary.rank(start) != Some(Rank::Everyday) || self.is_resting(start, book) {
                continue;
            }
            let seed = branch(self.seed, start.get());
            let mut generator = Generator::new(self.steps, seed).starting_at(start);
            // Each start gives one candidate, so that the candidates differ in both words.
            loop {
                choice.tries = choice.tries.saturating_add(1);
                let puzzle = generator.next_puzzle(search, dictionary)?;
                let Some(puzzle) = puzzle.filter(|_| !choice.is_made()) else { break };
                if !self.has_detour(puzzle, dictionary) || !self.has_fresh_ends(puzzle, book) {
                    continue;
                }
                let key = key_of(puzzle, search, dictionary, key)?;
                if !self.keys_within_rest(book).any(|other| share_three_words(key, other)) {
                    let is_hard = |id: &&WordId| dictionary.rank(**id) < Some(Rank::Everyday);
                    choice.consider(puzzle, key.iter().filter(is_hard).count());
                    break;
                }
            }
        }
        let Some((_, puzzle)) = choice.best else { return Ok(None) };
        key_of(puzzle, search, dictionary, key)?;
        Ok(Some(puzzle))
    }

    /// Every ID in the day's own order, among some that are past the last word's.
    fn shuffled_words(&self, dictionary: &Dictionary) -> impl Iterator<Item = WordId> {
        let places = (dictionary.len() as u32).next_power_of_two();
        // An odd stride visits every number below a power of two.
        let (first, stride) = ((self.seed >> 32) as u32, self.seed as u32 | 1);
        (1..=places)
            .map(move |place| WordId(place.wrapping_mul(stride).wrapping_add(first) & (places - 1)))
    }

    fn has_detour(&self, puzzle: Puzzle, dictionary: &Dictionary) -> bool {
        self.detour == 0 || changes(puzzle, dictionary).saturating_add(self.detour) <= self.steps
    }

    fn has_fresh_ends(&self, puzzle: Puzzle, book: &[(u32, impl AsRef<[WordId]>)]) -> bool {
        let pair = [puzzle.start(), puzzle.end()];
        let is_same = |key| ends(key).is_some_and(|[a, b]| [a, b] == pair || [b, a] == pair);
        !self.is_resting(puzzle.end(), book) && !book.iter().any(|(_, key)| is_same(key.as_ref()))
    }

    fn is_resting(&self, word: WordId, book: &[(u32, impl AsRef<[WordId]>)]) -> bool {
        self.keys_within_rest(book).filter_map(ends).any(|ends| ends.contains(&word))
    }

    fn keys_within_rest<'b>(
        &self,
        book: &'b [(u32, impl AsRef<[WordId]>)],
    ) -> impl Iterator<Item = &'b [WordId]> {
        let is_near = |day: u32| day.abs_diff(self.day) <= self.rest;
        book.iter().filter(move |(day, _)| is_near(*day)).map(|(_, key)| key.as_ref())
    }
}

/// The steps that a puzzle would take if every string were a word.
fn changes(puzzle: Puzzle, dictionary: &Dictionary) -> u32 {
    let letters = |id| dictionary.letters_of(id);
    if !dictionary.adds_and_removes() {
        return letters(puzzle.start()).zip(letters(puzzle.end())).filter(|(a, b)| a != b).count()
            as u32;
    }
    // This is Levenshtein's table, which is filled a row for each letter of the start.
    let mut row: [u8; MAX_WORD_LEN] = core::array::from_fn(|column| column as u8 + 1);
    let mut distance = 0;
    for (done, letter) in letters(puzzle.start()).enumerate() {
        let mut diagonal = done as u8;
        distance = diagonal.saturating_add(1);
        for (above, other) in row.iter_mut().zip(letters(puzzle.end())) {
            let changed = diagonal.saturating_add(u8::from(letter != other));
            distance = changed.min(distance.min(*above).saturating_add(1));
            diagonal = core::mem::replace(above, distance);
        }
    }
    distance.into()
}

fn key_of<'k, S: AsMut<[u32]>>(
    puzzle: Puzzle,
    search: &mut Search<S>,
    dictionary: &Dictionary,
    buffer: &'k mut [WordId],
) -> Result<&'k [WordId], Error> {
    Ok(search.solve(dictionary, &puzzle.query())?.easiest_ladder(buffer)?.unwrap_or_default())
}

fn ends(key: &[WordId]) -> Option<[WordId; 2]> {
    Some([*key.first()?, *key.last()?])
}

fn share_three_words(key: &[WordId], other: &[WordId]) -> bool {
    let is_in_other = |run: &[WordId]| {
        other.windows(3).any(|theirs| theirs == run || theirs.iter().rev().eq(run))
    };
    key.windows(3).any(is_in_other)
}
