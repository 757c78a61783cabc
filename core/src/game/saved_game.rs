//! A game in progress as bytes, which `docs/saved-records.md` defines. A record holds words rather
//! than IDs, so it outlasts its dictionary.

use crate::{
    dictionary::Dictionary,
    error::Error,
    packed::numbers::number,
    record::{self, FRAME_BYTES, Magic, Writer},
    search::Query,
    word::{MAX_WORD_LEN, Rank, WordId, starts_letter},
};

const MAGIC: Magic = *b"WLG";
const LATEST_VERSION: u8 = 3;

// The body's first byte has the least rank in its two lowest bits, and these flags above them.
const ANY_END: u8 = 1 << 2;
const HAS_SCORE: u8 = 1 << 3;
const ADD_REMOVE: u8 = 1 << 4;
const IS_HINT_COUNTED: u8 = 1 << 5;

/// Where words differ in length, this byte ends each. UTF-8 never has it.
const END_OF_WORD: u8 = 0xFF;

/// The bytes with which [`Game::save`](crate::Game::save) can write any game of up to `moves` moves,
/// if no word has more than `word_bytes` bytes of UTF-8.
///
/// ```
/// let mut flash = [0xFF; word_ladder_core::game_record_bytes(32, 4)];
/// assert_eq!(flash.len(), 200);
/// ```
pub const fn game_record_bytes(moves: usize, word_bytes: usize) -> usize {
    let words = moves.saturating_add(2).saturating_mul(word_bytes.saturating_add(1));
    words.saturating_add(FRAME_BYTES + 2 + size_of::<[u32; 4]>())
}

/// A record has the lowest version that can hold it, so that earlier releases read all that they can.
fn version_for(flags: u8) -> u8 {
    if flags & IS_HINT_COUNTED != 0 {
        3
    } else if flags & (HAS_SCORE | ADD_REMOVE) != 0 {
        2
    } else {
        1
    }
}

/// What a game keeps beside its words. The records of version 1 have none of it.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) day: u32,
    pub(super) par: u32,
    pub(super) hints: u32,
    /// Whether `hints` includes one for the word that the player stands on.
    pub(super) is_hint_counted: bool,
    /// The fingerprint of the dictionary in which `par` is true.
    pub(super) fingerprint: u32,
}

/// The record of a game, checked and read where it lies. [`Game::resume`](crate::Game::resume) plays
/// it, and this reads it without a dictionary.
///
/// ```
#[doc = crate::doc_setup!()]
/// # use word_ladder_core::{Game, Puzzle, Rank, SavedGame};
/// # let (id, mut flash) = (|word| dictionary.id(word).unwrap(), [0xFF; 64]);
/// # let mut game = Game::<_, 9>::new(&dictionary, [0; 20]);
/// game.start(Puzzle::new(id("hot"), id("cog"), 3), Rank::Rare)?;
/// game.play("lot")?;
/// game.save(&mut flash)?;
///
/// let saved = SavedGame::open(&flash)?;
/// assert!(saved.start() == "hot" && saved.moves().eq(["lot"]));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SavedGame<'a> {
    /// The day, par, the hints and the fingerprint, if the record has them.
    score: Option<&'a [[u8; 4]; 4]>,
    start: &'a str,
    end: &'a str,
    moves: SavedWords<'a>,
}

impl<'a> SavedGame<'a> {
    /// Checks the record that `bytes` start with. Bytes after its end are ignored.
    ///
    /// # Errors
    /// [`Error::NotARecord`], [`Error::DamagedRecord`] or [`Error::NewerRecord`].
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let (version, body) = record::open(MAGIC, bytes)?;
        // A version that has none of its own flags is left for a later release to define.
        let flags = body.first().copied().unwrap_or(0);
        let expected = if version > LATEST_VERSION { LATEST_VERSION } else { version_for(flags) };
        record::check_version(version, expected)?;
        Self::read(body).ok_or(Error::DamagedRecord)
    }

    fn read(body: &'a [u8]) -> Option<Self> {
        let (&[flags, word_len], mut bytes) = body.split_first_chunk()?;
        if flags >= 2 * IS_HINT_COUNTED || usize::from(word_len) > MAX_WORD_LEN {
            return None;
        }
        let mut score = None;
        if flags & HAS_SCORE != 0 {
            score = bytes.split_off(..size_of::<[u32; 4]>())?.as_chunks().0.first_chunk();
        }
        let mut moves = SavedWords { bytes, flags, word_len };
        let (start, end) = (moves.next()?, moves.next()?);
        let mut unread = moves;
        while !unread.bytes.is_empty() {
            unread.next()?;
        }
        Some(Self { score, start, end, moves })
    }

    /// Writes the record of a game. `words` are its two ends, and then its moves.
    pub(super) fn write<'b>(
        dictionary: &Dictionary,
        min_rank: Rank,
        score: &Score,
        words: [&[WordId]; 2],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let flags = min_rank as u8
            | HAS_SCORE
            | if dictionary.adds_and_removes() { ADD_REMOVE } else { 0 }
            | if score.is_hint_counted { IS_HINT_COUNTED } else { 0 };
        record::write(MAGIC, version_for(flags), buffer, |writer| {
            writer.put(&[flags, dictionary.word_len() as u8]);
            for number in [score.day, score.par, score.hints, score.fingerprint] {
                writer.put_number(number);
            }
            for words in words {
                words.iter().for_each(|&word| put_word(writer, dictionary, word));
            }
        })
    }

    pub(super) fn score(&self) -> Option<Score> {
        let [day, par, hints, fingerprint] = self.score?;
        Some(Score {
            day: number(day),
            par: number(par),
            hints: number(hints),
            is_hint_counted: self.moves.flags & IS_HINT_COUNTED != 0,
            fingerprint: number(fingerprint),
        })
    }

    pub(super) fn adds_and_removes(&self) -> bool {
        self.moves.flags & ADD_REMOVE != 0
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
        self.moves
    }

    /// The game's query: its ends, its least rank, and whether it allows any end.
    pub const fn query(&self) -> Query<'a> {
        Query::new(self.start, self.end).min_rank(self.min_rank()).any_end(self.any_end())
    }

    /// The [least rank](Query::min_rank) of the game's query.
    pub const fn min_rank(&self) -> Rank {
        Rank::from_bits(self.moves.flags)
    }

    /// Whether the game's query allows [any end](Query::any_end).
    pub const fn any_end(&self) -> bool {
        self.moves.flags & ANY_END != 0
    }
}

fn put_word(writer: &mut Writer, dictionary: &Dictionary, word: WordId) {
    for letter in dictionary.letters_of(word) {
        writer.put(letter.encode_utf8(&mut [0; 4]).as_bytes());
    }
    if dictionary.adds_and_removes() {
        writer.put(&[END_OF_WORD]);
    }
}

/// The words of a record. They stop short at one that is empty, unfinished or not UTF-8.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct SavedWords<'a> {
    bytes: &'a [u8],
    flags: u8,
    word_len: u8,
}

impl<'a> Iterator for SavedWords<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let (is_separated, word_len) = (self.flags & ADD_REMOVE != 0, usize::from(self.word_len));
        let (mut len, mut letters) = (0, 0);
        for &byte in self.bytes {
            let starts_next_word = !is_separated && letters == word_len && starts_letter(byte);
            if byte == END_OF_WORD || starts_next_word {
                break;
            }
            len += 1;
            letters += usize::from(starts_letter(byte));
        }
        if letters == 0 || !is_separated && letters != word_len {
            return None;
        }
        let word = str::from_utf8(self.bytes.get(..len)?).ok()?;
        self.bytes = self.bytes.get(len + usize::from(is_separated)..)?;
        Some(word)
    }
}
