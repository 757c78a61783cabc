//! Saving a game, and resuming one.

use core::{cmp::Ordering, task::Poll};

use super::{Game, NO_DAY, allows};
use crate::{
    dictionary::{Dictionary, Puzzle, numbers::number},
    error::Error,
    game::{
        game_record::{
            GameRecord, HAS_SCORE, MAGIC, Score, Words, end_word, rules_of, version_for,
        },
        record::Writer,
    },
    word::{MAX_WORD_LEN, Rank, WordId},
};

/// Stands for the score in the record of an attempt.
const NO_SCORE: Score = [NO_DAY.to_le_bytes(), [0; 4], [0; 4], [0; 4]];

impl<S, const MOVES: usize> Game<'_, S, MOVES> {
    /// Writes the game into `buffer`, and returns the part used: 30 bytes, and the UTF-8 of both ends
    /// and of each move, with a byte more for each where words differ in length. Save before showing a
    /// hint, and no reset can wipe it from the score. It takes longer with each move.
    ///
    /// # Errors
    /// [`Error::NoPuzzle`], or [`Error::BufferTooSmall`], which leaves no record in the buffer.
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        let Self { dictionary, puzzle, .. } = self;
        if self.current == WordId::START {
            return Err(Error::NoPuzzle);
        }
        let rules = rules_of(dictionary, self.min_rank) | HAS_SCORE;
        let mut writer = Writer::new(MAGIC, version_for(rules), buffer);
        writer.put(&[rules, dictionary.word_len() as u8]);
        writer.put_number(self.day);
        writer.put_number(puzzle.steps());
        writer.put_number(self.hints);
        writer.put_number(dictionary.fingerprint());
        for words in [&[puzzle.start(), puzzle.end()], self.moves()] {
            for &word in words {
                put_word(&mut writer, dictionary, word);
                end_word(&mut writer, rules);
            }
        }
        writer.finish()
    }
}

impl<S: AsMut<[u32]>, const MOVES: usize> Game<'_, S, MOVES> {
    /// Goes on with the game that `record` starts with, under its own rules. With a `day`, only a game
    /// of that day's puzzle will do.
    ///
    /// The record holds words, so it outlasts an update of the dictionary that still allows them.
    /// There is no search, unless a puzzle from no book has no par to trust: after such an update, or
    /// in the record of an [`Attempt`](crate::Attempt).
    ///
    /// # Errors
    /// The game under way is kept.
    ///
    /// | Error | The record |
    /// |---|---|
    /// | [`Error::OtherDay`] | Is not of `day` |
    /// | [`Error::WrongLength`] | Is for words of another length |
    /// | [`Error::DictionaryChanged`] | Has the other rule for adding and removing letters, a word that is unlisted or not allowed, or a puzzle that has no ladder or is no longer its day's |
    /// | [`Error::BufferTooSmall`] | Has more than `MOVES` moves |
    /// | Those of [`SavedGame::open`](crate::SavedGame::open) | Is not whole |
    pub fn resume(&mut self, record: &[u8], day: Option<u32>) -> Result<(), Error> {
        let dictionary = self.dictionary;
        let GameRecord { score, mut words } = GameRecord::open(record)?;
        let (expected, actual) = (dictionary.word_len(), words.word_len.into());
        if words.adds_and_removes() != dictionary.adds_and_removes() {
            return Err(Error::DictionaryChanged);
        }
        if expected != actual && !words.adds_and_removes() {
            return Err(Error::WrongLength { expected, actual });
        }
        let [saved_day, par, hints, fingerprint] = score.unwrap_or(&NO_SCORE);
        let mut par = number(par);
        let saved_day = number(saved_day);
        let (is_daily, day) = (day.is_some() || saved_day != NO_DAY, day.unwrap_or(saved_day));
        if saved_day != NO_DAY && saved_day != day {
            return Err(Error::OtherDay);
        }

        let (start, end) = (next_id(dictionary, &mut words)?, next_id(dictionary, &mut words)?);
        let min_rank = Rank::from_bits(words.rules);
        let needed = count_moves(dictionary, &Puzzle::new(start, end, 0), min_rank, words)?;
        if needed > MOVES {
            return Err(Error::BufferTooSmall { capacity: MOVES, needed });
        }
        if is_daily {
            let changed =
                if saved_day == NO_DAY { Error::OtherDay } else { Error::DictionaryChanged };
            let is_same = |it: &Puzzle| (it.start(), it.end()) == (start, end);
            par = dictionary.puzzle_of(day).filter(is_same).ok_or(changed)?.steps();
        } else if score.is_none() || number(fingerprint) != dictionary.fingerprint() {
            self.begin(start, end, min_rank)?;
            // As in `solve`, one slice is enough.
            let Poll::Ready(Ok(solution)) = self.search.advance(dictionary, u32::MAX) else {
                return Err(Error::NoSearch);
            };
            par = solution.steps().or(Err(Error::DictionaryChanged))?;
        }

        self.start(Puzzle::new(start, end, par), min_rank)?;
        (self.day, self.hints) = (day, number(hints));
        while let Ok(word) = next_id(dictionary, &mut words) {
            // They were counted, and fit.
            let _ = self.push(word);
        }
        Ok(())
    }
}

/// Why a record's word will not do. Unlike an [`Error`], it is returned in a register.
#[repr(u32)]
enum Misfit {
    Unfinished,
    NotAllowed,
}

impl From<Misfit> for Error {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Unfinished => Self::DamagedRecord,
            Misfit::NotAllowed => Self::DictionaryChanged,
        }
    }
}

/// Checks that each of a record's moves is allowed.
fn count_moves(
    dictionary: &Dictionary,
    puzzle: &Puzzle,
    min_rank: Rank,
    mut words: Words,
) -> Result<usize, Misfit> {
    let (mut current, mut count) = (puzzle.start(), 0);
    while !words.is_empty() {
        let (word, mut is_step) = (next_id(dictionary, &mut words)?, false);
        dictionary.visit_neighbours(current.0, &mut |id| is_step |= id == word.0);
        if !is_step || current == puzzle.end() || !allows(dictionary, puzzle, min_rank, word) {
            return Err(Misfit::NotAllowed);
        }
        (current, count) = (word, count + 1);
    }
    Ok(count)
}

#[inline(never)]
fn put_word(writer: &mut Writer, dictionary: &Dictionary, word: WordId) {
    for letter in &mut dictionary.spell(word.0, &[]) {
        writer.put_letter(letter);
    }
}

/// Finds a record's next word by binary search, since UTF-8 sorts as IDs do. That takes far less code
/// than to decode the word and look it up.
fn next_id(dictionary: &Dictionary, words: &mut Words) -> Result<WordId, Misfit> {
    let word = words.next().ok_or(Misfit::Unfinished)?;
    let (mut low, mut high, mut utf8) =
        (0, dictionary.len() as u32, [0; MAX_WORD_LEN * size_of::<char>()]);
    while low < high {
        let middle = (low + high) / 2;
        let mut listed = Writer::unframed(&mut utf8);
        put_word(&mut listed, dictionary, WordId(middle));
        match listed.written().iter().cmp(word) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Ok(WordId(middle)),
            Ordering::Greater => high = middle,
        }
    }
    Err(Misfit::NotAllowed)
}
