//! A game in progress as bytes. It holds words rather than IDs, so it outlasts its dictionary.

use super::record::{self, Magic};
use crate::{
    dictionary::Dictionary,
    error::Error,
    solve::{Endpoint, Query},
    word::{MAX_WORD_LEN, Rank},
};

const MAGIC: Magic = *b"WLG";

/// Above the least rank, in the byte of the rules.
const ANY_END: u8 = 0b100;

/// The record that [`Attempt::save`](crate::Attempt::save) wrote, checked and read where it lies.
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
    rules: u8,
    word_len: u8,
    start: &'a str,
    end: &'a str,
    /// Whole words, end to end.
    moves: &'a str,
}

impl<'a> SavedGame<'a> {
    /// Checks the record that `bytes` start with. Bytes after its end are ignored.
    ///
    /// # Errors
    /// [`Error::NotARecord`], [`Error::DamagedRecord`] or [`Error::NewerRecord`].
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::read(record::body(MAGIC, bytes)?).ok_or(Error::DamagedRecord)
    }

    fn read(body: &'a [u8]) -> Option<Self> {
        let (&[rules, word_len], text) = body.split_first_chunk()?;
        let mut moves = str::from_utf8(text).ok()?;
        let (start, end) = (take_word(&mut moves, word_len)?, take_word(&mut moves, word_len)?);
        let mut rest = moves;
        while take_word(&mut rest, word_len).is_some() {}
        let is_sound =
            rest.is_empty() && rules < 2 * ANY_END && usize::from(word_len) <= MAX_WORD_LEN;
        is_sound.then_some(Self { rules, word_len, start, end, moves })
    }

    pub(super) fn write<'b, 'q>(
        dictionary: &Dictionary,
        query: &Query<'q>,
        moves: impl Iterator<Item = Endpoint<'q>> + Clone,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let word_len = query.check(dictionary)? as u8;
        record::write(MAGIC, buffer, &|writer| {
            writer.put(&[query.min_rank as u8 | if query.any_end { ANY_END } else { 0 }, word_len]);
            for word in [query.start, query.end].into_iter().chain(moves.clone()) {
                word.letters(dictionary)
                    .for_each(|letter| writer.put(letter.encode_utf8(&mut [0; 4]).as_bytes()));
            }
        })
    }

    /// The letters in a word, by which a game with several lengths picks its dictionary.
    pub const fn word_len(&self) -> usize {
        self.word_len as usize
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
        let (mut rest, word_len) = (self.moves, self.word_len);
        core::iter::from_fn(move || take_word(&mut rest, word_len))
    }

    /// The game's query: its ends, its least rank, and whether it allows any end. Words to
    /// [avoid](Query::avoid) are IDs, which are not saved, so a game that has some adds them again.
    pub const fn query(&self) -> Query<'a> {
        Query::new(self.start, self.end).min_rank(self.min_rank()).any_end(self.any_end())
    }

    /// The [least rank](Query::min_rank) of the game's query.
    pub const fn min_rank(&self) -> Rank {
        Rank::from_bits(self.rules)
    }

    /// Whether the game's query allows [any end](Query::any_end).
    pub const fn any_end(&self) -> bool {
        self.rules & ANY_END != 0
    }
}

fn take_word<'a>(text: &mut &'a str, word_len: u8) -> Option<&'a str> {
    let mut letters = text.chars();
    (0..word_len).try_for_each(|_| letters.next().map(drop))?;
    let word = text.get(..text.len() - letters.as_str().len()).filter(|word| !word.is_empty())?;
    *text = letters.as_str();
    Some(word)
}
