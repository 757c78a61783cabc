//! Saving a game, and resuming one.

use core::cmp::Ordering;

use super::{Game, NO_DAY, allows};
use crate::{
    dictionary::{Dictionary, Puzzle},
    error::Error,
    game::game_record::{self, GameRecord, HAS_SCORE, Words},
    word::{Rank, WordId},
};

impl<S, const MOVES: usize> Game<'_, S, MOVES> {
    /// Writes the game into `buffer`, and returns the part used: 30 bytes, and the UTF-8 of both ends
    /// and of each move. Save before showing a hint, and no reset can wipe it from the score.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::NoPuzzle`].
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        let Self { dictionary, puzzle, .. } = self;
        if self.current == WordId::START {
            return Err(Error::NoPuzzle);
        }
        let word_len = dictionary.word_len() as u8;
        game_record::write(self.min_rank as u8 | HAS_SCORE, word_len, buffer, &|writer| {
            for number in [self.day, puzzle.steps(), self.hints, dictionary.fingerprint()] {
                writer.put(&number.to_le_bytes());
            }
            for words in [&[puzzle.start(), puzzle.end()], self.moves()] {
                for letters in words.iter().filter_map(|&id| dictionary.letters(id)) {
                    game_record::put_word(writer, word_len, letters);
                }
            }
        })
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
    /// | [`Error::DictionaryChanged`] | Has a word that is unlisted or not allowed, or a puzzle that has no ladder or is no longer its day's |
    /// | [`Error::BufferTooSmall`] | Has more than `MOVES` moves |
    /// | Those of [`SavedGame::open`](crate::SavedGame::open) | Is not whole |
    pub fn resume(&mut self, record: &[u8], day: Option<u32>) -> Result<(), Error> {
        let dictionary = &self.dictionary;
        let GameRecord { rules, score, mut words } = GameRecord::open(record)?;
        let (expected, actual) = (dictionary.word_len(), words.word_len.into());
        if expected != actual {
            return Err(Error::WrongLength { expected, actual });
        }
        let [saved_day, par, hints, fingerprint] =
            score.map_or([NO_DAY, 0, 0, 0], |score| score.map(u32::from_le_bytes));
        let day = day.unwrap_or(saved_day);
        if saved_day != day && saved_day != NO_DAY {
            return Err(Error::OtherDay);
        }

        let (start, end) = (next_id(dictionary, &mut words)?, next_id(dictionary, &mut words)?);
        let (mut puzzle, min_rank) = (Puzzle::new(start, end, par), Rank::from_bits(rules));
        let needed = count_moves(dictionary, &puzzle, min_rank, words)?;
        if needed > MOVES {
            return Err(Error::BufferTooSmall { capacity: MOVES, needed });
        }
        if day != NO_DAY {
            let changed = if saved_day == day { Error::DictionaryChanged } else { Error::OtherDay };
            let is_same = |it: &Puzzle| (it.start(), it.end()) == (start, end);
            puzzle = dictionary.puzzle_of(day).filter(is_same).ok_or(changed)?;
        } else if score.is_none() || fingerprint != dictionary.fingerprint() {
            self.way.forget_search();
            let par = self.search.solve(dictionary, &puzzle.query().min_rank(min_rank))?.steps();
            puzzle = Puzzle::new(start, end, par.map_err(|_| Error::DictionaryChanged)?);
        }

        self.start(puzzle, min_rank)?;
        (self.day, self.hints) = (day, hints);
        while let Ok(word) = next_id(&self.dictionary, &mut words) {
            // They were counted, and fit.
            let _ = self.push(word);
        }
        Ok(())
    }
}

/// Checks that each of a record's moves is allowed.
fn count_moves(
    dictionary: &Dictionary,
    puzzle: &Puzzle,
    min_rank: Rank,
    mut words: Words,
) -> Result<usize, Error> {
    let (mut current, mut count) = (puzzle.start(), 0);
    while !words.is_empty() {
        let (word, mut is_step) = (next_id(dictionary, &mut words)?, false);
        dictionary.visit_neighbours(current.0, &mut |id| is_step |= id == word.0);
        if !is_step || current == puzzle.end() || !allows(dictionary, puzzle, min_rank, word) {
            return Err(Error::DictionaryChanged);
        }
        (current, count) = (word, count + 1);
    }
    Ok(count)
}

/// Finds a record's next word by binary search, since UTF-8 sorts as IDs do. That takes far less code
/// than to decode the word and look it up.
fn next_id(dictionary: &Dictionary, words: &mut Words) -> Result<WordId, Error> {
    let word = words.next().ok_or(Error::DamagedRecord)?;
    let (mut low, mut high) = (0, dictionary.len() as u32);
    while low < high {
        let middle = low.midpoint(high);
        match compare(dictionary, WordId(middle), word) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Ok(WordId(middle)),
            Ordering::Greater => high = middle,
        }
    }
    Err(Error::DictionaryChanged)
}

fn compare(dictionary: &Dictionary, id: WordId, word: &[u8]) -> Ordering {
    let mut bytes = word.iter();
    if let Some(letters) = dictionary.letters(id) {
        for letter in letters {
            for byte in game_record::utf8(letter, &mut [0; 4]) {
                match Some(byte).cmp(&bytes.next()) {
                    Ordering::Equal => {}
                    unequal => return unequal,
                }
            }
        }
    }
    0.cmp(&bytes.len())
}
