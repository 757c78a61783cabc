//! [`Generator`]: every fair puzzle of one par, in an order that a seed fixes.
//!
//! A [wave](super::wave) runs from each everyday word in turn. A *round* takes one end from each
//! start, so that successive puzzles differ in both words. Rounds go on until one finds nothing, and by
//! then every puzzle has been given once.

use core::task::{Poll, ready};

use super::{
    shuffle::Shuffle,
    wave::{Wanted, Wave},
};
use crate::{
    budget::{Budget, finish},
    checksum::mix,
    dictionary::{Dictionary, Puzzle},
    error::Error,
    record::{self, FRAME_BYTES, Magic},
    search::{Graph, Marks, Search},
    word::{Rank, WordId},
};

const MAGIC: Magic = *b"WLP";
const VERSION: u8 = 1;

// In a record, these flags lie above the number of the `Fixed` end.
const UNIQUE: u32 = 1 << 2;
const ROUND_HAS_PUZZLES: u32 = 1 << 3;

/// Gives every fair puzzle of one par, in an order that a seed fixes. No pair of words comes twice,
/// either way round.
///
/// In a fair puzzle, par is true on the whole dictionary, both ends are everyday words, and some
/// shortest ladder uses common words only. The same words, ranks and seed give the same puzzles on
/// every platform, in every layout, and in every release.
///
/// ```
#[doc = crate::doc_setup!()]
/// let mut generator = word_ladder_core::Generator::new(3, 20270101);
/// let puzzle = generator.next_puzzle(&mut search, &dictionary)?.unwrap();
/// assert!([puzzle.start(), puzzle.end()].contains(&dictionary.id("cog").unwrap()));
/// assert_eq!(generator.next_puzzle(&mut search, &dictionary)?, None);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    steps: u32,
    unique: bool,
    fixed: Fixed,
    fixed_word: u32,
    round: u32,
    round_has_puzzles: bool,
    /// The place, in the shuffled order, of the word that the wave runs from.
    place: u32,
    /// The fingerprint of the dictionary that it has begun on.
    fingerprint: Option<u32>,
    wave: Wave,
    /// The stamp that the scratch had at the end of the last slice.
    stamp: u32,
    /// Whether the wave from this place has been lost to another job before.
    has_lost_wave: bool,
}

/// Which end, if any, is the same in every puzzle. A record holds these numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fixed {
    Neither = 0,
    Start = 1,
    End = 2,
}

impl Generator {
    /// The bytes that [`save`](Self::save) writes.
    pub const SAVED_BYTES: usize = FRAME_BYTES + size_of::<[u32; 8]>();

    /// A generator of puzzles whose par is `steps`. There are none of 0 steps.
    ///
    /// `new(0, 0)` is all zeros, so a game that holds it until its seed is known can land in `.bss`.
    pub const fn new(steps: u32, seed: u64) -> Self {
        Self {
            seed,
            steps,
            unique: false,
            fixed: Fixed::Neither,
            fixed_word: 0,
            round: 0,
            round_has_puzzles: false,
            place: 0,
            fingerprint: None,
            wave: Wave::NONE,
            stamp: 0,
            has_lost_wave: false,
        }
    }

    /// Sets whether each puzzle must have exactly one shortest ladder. The order starts afresh.
    pub const fn unique(self, unique: bool) -> Self {
        Self { unique, ..self.fix(self.fixed, WordId(self.fixed_word)) }
    }

    /// Makes every puzzle start with this listed word, of any rank. The order starts afresh.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let hot = dictionary.id("hot").unwrap();
    /// let mut generator = word_ladder_core::Generator::new(3, 1).starting_at(hot);
    /// let puzzle = generator.next_puzzle(&mut search, &dictionary)?.unwrap();
    /// assert_eq!((puzzle.start(), Some(puzzle.end())), (hot, dictionary.id("cog")));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub const fn starting_at(self, start: WordId) -> Self {
        self.fix(Fixed::Start, start)
    }

    /// Makes every puzzle end with this word instead. Only one of the two ends can be fixed.
    pub const fn ending_at(self, end: WordId) -> Self {
        self.fix(Fixed::End, end)
    }

    const fn fix(&self, fixed: Fixed, word: WordId) -> Self {
        Self { unique: self.unique, fixed, fixed_word: word.0, ..Self::new(self.steps, self.seed) }
    }

    /// The next puzzle, or `None` when there are no more. Finding that out takes at most two searches
    /// from each everyday word. It ends any search under way in `search`.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], [`Error::DictionaryChanged`], or [`Error::UnknownId`] for a fixed word.
    pub fn next_puzzle<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<Option<Puzzle>, Error> {
        // Nothing can come between these slices, so there is no other job to give way to.
        self.has_lost_wave = false;
        finish(|budget| self.advance(search, dictionary, budget))
    }

    /// One [slice](crate#bounded-slices) of [`next_puzzle`](Self::next_puzzle).
    ///
    /// If another job has used `search` since the last slice, the generator repeats the work that it
    /// lost. If that happens again, it gives way so that the other job can finish, and it goes on at
    /// the first call that finds `search` left alone.
    ///
    /// # Errors
    /// As for [`next_puzzle`](Self::next_puzzle), and [`Error::Interrupted`] while it gives way.
    pub fn advance<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        budget: u32,
    ) -> Poll<Result<Option<Puzzle>, Error>> {
        dictionary.check_fingerprint(self.fingerprint)?;
        if self.fixed != Fixed::Neither {
            dictionary.check_id(WordId(self.fixed_word))?;
        }
        self.check_stamp(search.stamp())?;
        let job = self.numbers().into_iter().fold(mix(dictionary.fingerprint, budget), mix);
        let (graph, mut marks, stamp) = search.take_over(dictionary, job)?;
        (self.fingerprint, self.stamp) = (Some(dictionary.fingerprint), stamp);
        self.run(&graph, &mut marks, &mut Budget::new(budget)).map(Ok)
    }

    /// Drops a wave whose marks another job has overwritten.
    fn check_stamp(&mut self, stamp: u32) -> Result<(), Error> {
        if stamp == self.stamp || !(self.wave.is_under_way() || self.has_lost_wave) {
            return Ok(());
        }
        (self.wave, self.stamp) = (Wave::NONE, stamp);
        let was_lost_before = core::mem::replace(&mut self.has_lost_wave, true);
        if was_lost_before { Err(Error::Interrupted) } else { Ok(()) }
    }

    fn run(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Option<Puzzle>> {
        while let Some(root) = self.root(graph.dictionary) {
            let other = ready!(self.other_end(graph, marks, root, budget));
            self.place = self.place.wrapping_add(1);
            (self.wave, self.has_lost_wave) = (Wave::NONE, false);
            if let Some(other) = other {
                self.round_has_puzzles = true;
                let [start, end] =
                    if self.fixed == Fixed::End { [other, root] } else { [root, other] };
                return Poll::Ready(Some(Puzzle::new(WordId(start), WordId(end), self.steps)));
            }
        }
        Poll::Ready(None)
    }

    /// The ID at this place, which may be past the last word's. There is none once a whole round has
    /// found nothing.
    fn root(&mut self, dictionary: &Dictionary) -> Option<u32> {
        let is_fixed = self.fixed != Fixed::Neither;
        let places = if is_fixed { 1 } else { (dictionary.len() as u32).next_power_of_two() };
        if self.place >= places && core::mem::take(&mut self.round_has_puzzles) {
            (self.round, self.place) = (self.round.wrapping_add(1), 0);
        }
        let is_possible = (1..dictionary.len()).contains(&(self.steps as usize));
        if !is_possible || self.place >= places {
            return None;
        }
        Some(if is_fixed {
            self.fixed_word
        } else {
            Shuffle::new(self.seed).permute(self.place, places)
        })
    }

    /// Ends with the word that makes this round's puzzle with `root`, if there is one.
    fn other_end(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        root: u32,
        budget: &mut Budget,
    ) -> Poll<Option<u32>> {
        let (is_fixed, shuffle) = (self.fixed != Fixed::Neither, Shuffle::new(self.seed));
        if !self.wave.is_under_way() {
            ready!(budget.spend());
            let is_fit = is_fixed || graph.dictionary.rank(WordId(root)) == Some(Rank::Everyday);
            // Most long words have no neighbour, and are not worth clearing the marks for.
            if !is_fit || graph.first_neighbour(root, 0, |_| true).is_none() {
                return Poll::Ready(None);
            }
            self.wave = Wave::new(marks, root);
        }
        let may_end = |word| is_fixed || shuffle.starts_at(root, word);
        let wanted = Wanted { steps: self.steps, unique: self.unique, may_end };
        let ends = ready!(self.wave.advance(graph, marks, &wanted, budget));
        let skip = match is_fixed {
            true => shuffle.pick_any(self.round, ends),
            false => shuffle.pick_end(root, self.round, ends),
        };
        Poll::Ready(skip.and_then(|skip| Wave::nth_end(marks, skip)))
    }

    /// Writes its settings and its place into `buffer`, and returns the part used, so that a device
    /// can go on after a reset and never repeat a puzzle. It reads all of the dictionary's words.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::Generator;
    ///
    /// let (mut generator, mut flash) = (Generator::new(2, 7), [0; Generator::SAVED_BYTES]);
    /// generator.next_puzzle(&mut search, &dictionary)?;
    /// generator.save(&dictionary, &mut flash)?;
    /// let next = Generator::restore(&dictionary, &flash)?.next_puzzle(&mut search, &dictionary)?;
    /// assert_eq!(next, generator.next_puzzle(&mut search, &dictionary)?);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::DictionaryChanged`]. The buffer is then as it was.
    pub fn save<'b>(
        &self,
        dictionary: &Dictionary,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        dictionary.check_fingerprint(self.fingerprint)?;
        let checksum = dictionary.lasting_checksum();
        record::write(MAGIC, VERSION, buffer, |writer| {
            self.numbers().into_iter().for_each(|number| writer.put_number(number));
            writer.put_number(checksum);
        })
    }

    /// The generator that [`save`](Self::save) wrote. Bytes after its record are ignored.
    ///
    /// # Errors
    /// [`Error::NotARecord`], [`Error::DamagedRecord`] or [`Error::NewerRecord`]. It is
    /// [`Error::DictionaryChanged`] if the words or ranks are others, since they have other puzzles.
    pub fn restore(dictionary: &Dictionary, bytes: &[u8]) -> Result<Self, Error> {
        let (version, body) = record::open(MAGIC, bytes)?;
        record::check_version(version, VERSION)?;
        let (numbers, []) = body.as_chunks() else { return Err(Error::DamagedRecord) };
        let numbers: &[_; 8] = numbers.try_into().map_err(|_| Error::DamagedRecord)?;
        let [seed_low, seed_high, steps, flags, fixed_word, place, round, checksum] =
            numbers.map(u32::from_le_bytes);
        let fixed = match flags & !(UNIQUE | ROUND_HAS_PUZZLES) {
            0 => Fixed::Neither,
            1 => Fixed::Start,
            2 => Fixed::End,
            _ => return Err(Error::DamagedRecord),
        };
        if checksum != dictionary.lasting_checksum() {
            return Err(Error::DictionaryChanged);
        }
        Ok(Self {
            unique: flags & UNIQUE != 0,
            fixed,
            fixed_word,
            round,
            round_has_puzzles: flags & ROUND_HAS_PUZZLES != 0,
            place,
            fingerprint: Some(dictionary.fingerprint),
            ..Self::new(steps, u64::from(seed_high) << 32 | u64::from(seed_low))
        })
    }

    /// Its settings and its place, in the order of a record.
    fn numbers(&self) -> [u32; 7] {
        let flags = self.fixed as u32
            | if self.unique { UNIQUE } else { 0 }
            | if self.round_has_puzzles { ROUND_HAS_PUZZLES } else { 0 };
        let (seed_low, seed_high) = (self.seed as u32, (self.seed >> 32) as u32);
        [seed_low, seed_high, self.steps, flags, self.fixed_word, self.place, self.round]
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Generator {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Generator {{ steps: {}, seed: {}, .. }}", self.steps, self.seed);
    }
}
