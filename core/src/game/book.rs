//! Chooses and judges the days of a book of daily puzzles. The book itself is the caller's.

use core::task::{Poll, ready};

use super::{Generator, seed_for_par};
use crate::{
    budget::finish,
    dictionary::{Dictionary, Puzzle},
    error::Error,
    solve::Search,
    word::{MAX_WORD_LEN, Rank, WordId},
};

/// A day gets the best of this many puzzles that would do.
const CANDIDATES: u32 = 16;
/// Where few would do, it gets the best so far once a generator has been asked this often.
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
#[derive(Clone, Debug)]
#[must_use]
pub struct Setter {
    day: u32,
    steps: u32,
    seed: u64,
    rest: u32,
    detour: u32,
    /// The place of the next start in the day's order, and the puzzles from the start before it.
    place: u32,
    from_start: Option<Generator>,
    tries: u32,
    candidates: u32,
    /// With the number of its key's words that are below everyday.
    best: Option<(usize, Puzzle)>,
}

impl Setter {
    /// For the [day](crate::day_number) `day` and a par of `steps`. One seed serves a whole book.
    pub const fn new(day: u32, steps: u32, seed: u64) -> Self {
        Self {
            day,
            steps,
            seed: seed_for_par(seed, day),
            rest: 60,
            detour: 0,
            place: 0,
            from_start: None,
            tries: 0,
            candidates: 0,
            best: None,
        }
    }

    /// For this many days before and after, 60 by default, neither end of the puzzle is an end, and
    /// no three successive words of its key are in another key, either way round.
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
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        book: &[(u32, K)],
        key: &mut [WordId],
    ) -> Result<Option<Puzzle>, Error> {
        finish(|budget| self.advance(search, dictionary, book, key, budget))
    }

    /// One [slice](crate#bounded-slices) of [`choose`](Self::choose). Beyond its budget, a slice may
    /// read the book and solve up to two puzzles. Pass the same dictionary and book each time.
    ///
    /// # Errors
    /// As for [`choose`](Self::choose), and [`Error::DictionaryChanged`].
    pub fn advance<S: AsMut<[u32]>, K: AsRef<[WordId]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        book: &[(u32, K)],
        key: &mut [WordId],
        budget: u32,
    ) -> Poll<Result<Option<Puzzle>, Error>> {
        let Some(generator) = &mut self.from_start else {
            let Some(start) = self.next_start(dictionary) else {
                let best = self.best.map(|(_, puzzle)| puzzle);
                best.map(|puzzle| key_of(puzzle, search, dictionary, key)).transpose()?;
                return Poll::Ready(Ok(best));
            };
            if dictionary.rank(start) == Some(Rank::Everyday) && !self.is_resting(start, book) {
                let seed = seed_for_par(self.seed, start.get());
                self.from_start = Some(Generator::new(self.steps, seed).starting_at(start));
            }
            return Poll::Pending;
        };
        let puzzle = ready!(generator.advance(search, dictionary, budget))?;
        self.tries = self.tries.saturating_add(1);
        let Some(puzzle) = puzzle.filter(|_| !self.is_chosen()) else {
            self.from_start = None;
            return Poll::Pending;
        };
        if self.has_detour(puzzle, dictionary) && self.has_fresh_ends(puzzle, book) {
            let key = key_of(puzzle, search, dictionary, key)?;
            if !self.near(book).any(|other| share_three_words(key, other)) {
                let is_hard = |id: &&WordId| dictionary.rank(**id) < Some(Rank::Everyday);
                self.consider(puzzle, key.iter().filter(is_hard).count());
            }
        }
        Poll::Pending
    }

    /// Each start gives one candidate, so that the candidates differ in both words.
    fn consider(&mut self, puzzle: Puzzle, hard_words: usize) {
        if self.best.is_none_or(|(fewest, _)| hard_words < fewest) {
            self.best = Some((hard_words, puzzle));
        }
        (self.candidates, self.from_start) = (self.candidates + 1, None);
    }

    fn is_chosen(&self) -> bool {
        self.best.is_some_and(|(hard_words, _)| {
            hard_words == 0 || self.candidates >= CANDIDATES || self.tries >= TRIES
        })
    }

    /// The next ID in the day's order, which may be past the last word's. `None` once it is chosen.
    fn next_start(&mut self, dictionary: &Dictionary) -> Option<WordId> {
        // Ends that differ in one letter are one step apart.
        let is_possible = self.detour <= self.steps.saturating_sub(2);
        let places = (dictionary.len() as u32).next_power_of_two();
        if self.is_chosen() || !is_possible || self.place >= places {
            return None;
        }
        self.place += 1;
        // An odd stride visits every number below a power of two.
        let (first, stride) = ((self.seed >> 32) as u32, self.seed as u32 | 1);
        Some(WordId::new(self.place.wrapping_mul(stride).wrapping_add(first) & (places - 1)))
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
        self.near(book).filter_map(ends).any(|ends| ends.contains(&word))
    }

    /// The keys of the days within the rest.
    fn near<'b>(
        &self,
        book: &'b [(u32, impl AsRef<[WordId]>)],
    ) -> impl Iterator<Item = &'b [WordId]> {
        let is_near = |day: u32| day.abs_diff(self.day) <= self.rest;
        book.iter().filter(move |(day, _)| is_near(*day)).map(|(_, key)| key.as_ref())
    }
}

/// The steps that a puzzle would take if any letters were a word.
fn changes(puzzle: Puzzle, dictionary: &Dictionary) -> u32 {
    let letters = |id| dictionary.letters(id).into_iter().flatten();
    if !dictionary.adds_and_removes() {
        return letters(puzzle.start()).zip(letters(puzzle.end())).filter(|(a, b)| a != b).count()
            as u32;
    }
    // Levenshtein's table, a row for each letter of the start.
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

impl Puzzle {
    /// Whether it is fair, as a [`Generator`] defines that. It ends any search under way.
    ///
    /// # Errors
    /// As for [`Search::solve`].
    pub fn is_fair<S: AsMut<[u32]>>(
        &self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<bool, Error> {
        let is_everyday = |id| dictionary.rank(id) == Some(Rank::Everyday);
        Ok(self.steps() > 0
            && is_everyday(self.start())
            && is_everyday(self.end())
            && self.has_par_at(Rank::Shunned, search, dictionary)?
            && self.has_par_at(Rank::Common, search, dictionary)?)
    }

    /// Whether par is true and `ladder` is fit to be the key: a shortest ladder of common words, or
    /// if there is none, of the best ranks that any has. It ends any search under way.
    ///
    /// # Errors
    /// As for [`Search::solve`].
    pub fn has_key<S: AsMut<[u32]>>(
        &self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        ladder: &[WordId],
    ) -> Result<bool, Error> {
        let [start, between @ .., end] = ladder else { return Ok(false) };
        let mut steps = ladder.iter().zip(ladder.iter().skip(1));
        let is_shortest = Self::new(*start, *end, steps.len() as u32) == *self
            && steps.all(|(&from, &to)| dictionary.neighbours(from).any(|id| id == to))
            && self.has_par_at(Rank::Shunned, search, dictionary)?;
        let better = match between.iter().filter_map(|&id| dictionary.rank(id)).min() {
            Some(Rank::Shunned) if is_shortest => Rank::Rare,
            Some(Rank::Rare) if is_shortest => Rank::Common,
            _ => return Ok(is_shortest),
        };
        Ok(!self.has_par_at(better, search, dictionary)?)
    }

    fn has_par_at<S: AsMut<[u32]>>(
        &self,
        min_rank: Rank,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<bool, Error> {
        Ok(search.solve(dictionary, &self.query().min_rank(min_rank))?.steps() == Ok(self.steps()))
    }
}
