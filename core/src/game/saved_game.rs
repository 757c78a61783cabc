//! A game in progress as bytes. It holds words rather than IDs, so it outlasts its dictionary.

use super::{
    game_record::{ANY_END, GameRecord, MAGIC, Words, end_word, rules_of, version_for},
    record,
};
use crate::{
    dictionary::Dictionary,
    error::Error,
    solve::{Endpoint, Query},
    word::Rank,
};

/// The record that [`Attempt::save`](crate::Attempt::save) or [`Game::save`](crate::Game::save)
/// wrote, checked and read where it lies.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Attempt, Query, SavedGame};
///
/// let (query, mut attempt) = (Query::new("hot", "cog"), Attempt::<20>::new());
/// attempt.play(&dictionary, &query, "lot")?;
/// let mut flash = [0xFF; 64];
/// attempt.save(&dictionary, &query, &mut flash)?;
///
/// // After a reset:
/// let (saved, mut attempt) = (SavedGame::open(&flash)?, Attempt::<20>::new());
/// attempt.restore(&dictionary, &saved.query(), &saved)?;
/// assert_eq!(attempt.current(&dictionary, &saved.query()), "lot");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SavedGame<'a> {
    start: &'a str,
    end: &'a str,
    /// Whole words of UTF-8.
    moves: Words<'a>,
}

impl<'a> SavedGame<'a> {
    /// Checks the record that `bytes` start with. Bytes after its end are ignored.
    ///
    /// # Errors
    /// [`Error::NotARecord`], [`Error::DamagedRecord`] or [`Error::NewerRecord`].
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::read(&GameRecord::open(bytes)?).ok_or(Error::DamagedRecord)
    }

    fn read(record: &GameRecord<'a>) -> Option<Self> {
        let mut moves = record.words;
        let (start, end) = (text(moves.next()?)?, text(moves.next()?)?);
        let mut rest = moves;
        let is_sound = rest.all(|word| text(word).is_some()) && rest.is_empty();
        is_sound.then_some(Self { start, end, moves })
    }

    pub(super) fn write<'b, 'q>(
        dictionary: &Dictionary,
        query: &Query<'q>,
        moves: impl Iterator<Item = Endpoint<'q>> + Clone,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let end_len = query.check(dictionary)?;
        let word_len = (end_len - usize::from(dictionary.adds_and_removes())) as u8;
        let rules = rules_of(dictionary, query.min_rank) | if query.any_end { ANY_END } else { 0 };
        record::write(MAGIC, version_for(rules), buffer, &|writer| {
            writer.put(&[rules, word_len]);
            for word in [query.start, query.end].into_iter().chain(moves.clone()) {
                word.letters(dictionary).for_each(|letter| writer.put_letter(letter));
                end_word(writer, rules);
            }
        })
    }

    pub(super) fn adds_and_removes(&self) -> bool {
        self.moves.adds_and_removes()
    }

    /// The dictionary's [`word_len`](Dictionary::word_len), by which a game with several picks one.
    pub const fn word_len(&self) -> usize {
        self.moves.word_len as usize
    }

    /// The word that the game started from.
    pub const fn start(&self) -> &'a str {
        self.start
    }

    /// The word to reach.
    pub const fn end(&self) -> &'a str {
        self.end
    }

    /// The words played, without the start.
    pub fn moves(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.moves.filter_map(text)
    }

    /// The game's query: its ends, its least rank, and whether it allows any end. Words to
    /// [avoid](Query::avoid) are IDs, which are not saved, so a game that has some adds them again.
    pub const fn query(&self) -> Query<'a> {
        Query::new(self.start, self.end).min_rank(self.min_rank()).any_end(self.any_end())
    }

    /// The [least rank](Query::min_rank) of the game's query.
    pub const fn min_rank(&self) -> Rank {
        Rank::from_bits(self.moves.rules)
    }

    /// Whether the game's query allows [any end](Query::any_end).
    pub const fn any_end(&self) -> bool {
        self.moves.rules & ANY_END != 0
    }
}

fn text(word: &[u8]) -> Option<&str> {
    str::from_utf8(word).ok()
}
