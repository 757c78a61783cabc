//! What can go wrong, and why there may be no ladder, which is an answer rather than an error.

use core::fmt;

/// A call that could not be carried out. Unless it says otherwise it has changed nothing, so mend the
/// cause and call again.
///
/// ```
/// use word_ladder_core::{Arena, Error};
///
/// let mut arena = Arena::new([0; 100]);
/// arena.push("hot")?;
/// assert_eq!(arena.push("cold"), Err(Error::WrongLength { expected: 3, actual: 4 }));
/// arena.push("cot")?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
// With whole words and no padding, a Cortex-M0 moves an error without calling `memcpy`.
// The layout is no promise, so the docs do not show it.
#[cfg_attr(not(doc), repr(u32))]
pub enum Error {
    /// A word has no letters.
    EmptyWord,
    /// A word has `actual` letters where the others have `expected`.
    WrongLength { expected: usize, actual: usize },
    /// A word has `needed` letters, more than `limit`.
    WordTooLong { limit: usize, needed: usize },
    /// The words would use `needed` distinct letters, more than `limit`.
    TooManyLetters { limit: usize, needed: usize },
    /// The arena would hold `needed` words, more than `limit`.
    TooManyWords { limit: usize, needed: usize },
    /// The arena has `capacity` bytes, and `needed` would hold this word too or, for
    /// [`find_ladders`](crate::find_ladders), the whole list.
    ArenaFull { capacity: usize, needed: usize },
    /// A word was pushed after sealing began.
    Sealed,
    /// A query has this `id`, and the dictionary has only `words` words.
    UnknownId { id: u32, words: usize },
    /// The search's scratch has `capacity` elements, and the dictionary takes `needed`.
    ScratchTooSmall { capacity: usize, needed: usize },
    /// The caller's buffer has `capacity` elements, and the result takes `needed`.
    BufferTooSmall { capacity: usize, needed: usize },
    /// A walk was resumed with a buffer that does not hold what it had written there.
    BufferChanged,
    /// A search was advanced that was never begun, or that a generator or a survey has ended.
    NoSearch,
    /// Another job has used the scratch between two slices of this one.
    Interrupted,
    /// A ladder has `needed` words, and a [`Ladder`](crate::Ladder) holds up to `limit`.
    LadderTooLong { limit: usize, needed: usize },
    /// A search or a generator was given a dictionary other than the one it began
    /// with, or a saved game cannot be played on these words.
    DictionaryChanged,
    /// There are more ladders than the count's type can hold.
    CountOverflow,
    /// The bytes do not start as an image does.
    NotAnImage,
    /// The image should have `expected` bytes, and has `actual`.
    TruncatedImage { expected: usize, actual: usize },
    /// The image is in format `version`, and this release reads up to `supported`.
    NewerImage { version: u32, supported: u32 },
    /// The image's bytes are not those that were written.
    DamagedImage(Damage),
    /// The image would take `needed` bytes, more than `limit`.
    ImageTooLarge { limit: usize, needed: usize },
    /// The bytes do not start as this kind of saved record does. Erased flash does not.
    NotARecord,
    /// The saved record is cut short, or its bytes are not those that were written.
    DamagedRecord,
    /// The saved record is in format `version`, and this release reads up to `supported`.
    NewerRecord { version: u32, supported: u32 },
    /// The image is not of the kind that [`open_small`](crate::Dictionary::open_small) was asked for.
    OtherKindOfImage,
    /// An arena's rule can be changed only before its first word.
    NotEmpty,
    /// A puzzle of a book has a par of `steps`, and an image holds only those from 1 to 255.
    ParOutOfRange { steps: u32 },
    /// The book has no puzzle for the day, or a [`Game`](crate::Game) that has none was saved.
    NoPuzzle,
    /// The saved game is not that of the day that was asked for.
    OtherDay,
    /// A book starts on `first_day`, and would run past the greatest number that a day can have.
    DayOutOfRange { first_day: u32 },
}

/// The first check that a damaged image fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[cfg_attr(not(doc), repr(u32))]
pub enum Damage {
    /// The header contradicts itself.
    Header,
    /// The CRC-32 does not match.
    Checksum,
    /// The alphabet is not a sorted list of Unicode scalars.
    Alphabet,
    /// The words are out of order, or use letters outside the alphabet.
    Words,
    /// The stored links are not the words' neighbours.
    Links,
    /// The stored guides do not lead to the words' neighbours.
    Guides,
    /// The book is cut short, or names words that there are not.
    Book,
}

/// Why there is no ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[cfg_attr(not(doc), repr(u32))]
pub enum NoLadder {
    /// The end is not in the dictionary, and the query does not allow [any end](crate::Query::any_end).
    EndNotListed,
    /// The start has no neighbour that a ladder may use.
    StartIsolated,
    /// The end has no neighbour that a ladder may use.
    EndIsolated,
    /// Both have neighbours, but no chain of them joins the two.
    NotConnected,
    /// A step may add or remove a letter, but an end is two or more letters longer than any listed word.
    TooLong,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EmptyWord => f.write_str("a word needs at least one letter"),
            Self::WrongLength { expected, actual } => {
                write!(f, "the word has {actual} letters, and needs {expected}")
            }
            Self::WordTooLong { limit, needed } => {
                write!(f, "the word has {needed} letters, and the limit is {limit}")
            }
            Self::TooManyLetters { limit, needed } => {
                write!(
                    f,
                    "the words use at least {needed} distinct letters, and the limit is {limit}"
                )
            }
            Self::TooManyWords { limit, needed } => {
                write!(f, "there are at least {needed} words, and the limit is {limit}")
            }
            Self::ArenaFull { capacity, needed } => {
                write!(f, "the arena has {capacity} bytes, and needs {needed}")
            }
            Self::Sealed => f.write_str("the arena is sealed: clear it to take new words"),
            Self::UnknownId { id, words } => {
                write!(f, "no word has the ID {id}: there are {words} words")
            }
            Self::ScratchTooSmall { capacity, needed } => {
                write!(f, "the scratch has {capacity} elements, and needs {needed}")
            }
            Self::BufferTooSmall { capacity, needed } => {
                write!(f, "the buffer has {capacity} elements, and needs {needed}")
            }
            Self::BufferChanged => {
                f.write_str("the buffer is not the one that the last call filled")
            }
            Self::NoSearch => f.write_str("no search is under way: begin one"),
            Self::Interrupted => f.write_str("another job is using the same scratch"),
            Self::LadderTooLong { limit, needed } => {
                write!(f, "the ladder has {needed} words, and this call holds up to {limit}")
            }
            Self::DictionaryChanged => {
                f.write_str("the job or the game began with other words, or another book")
            }
            Self::CountOverflow => f.write_str("there are more ladders than the count can hold"),
            Self::NotAnImage => {
                f.write_str("not a dictionary image, or its first bytes are damaged")
            }
            Self::TruncatedImage { expected, actual } => {
                write!(f, "the image is truncated: it has {actual} bytes, and needs {expected}")
            }
            Self::NewerImage { version, supported } => {
                write!(
                    f,
                    "the image is in the newer format {version}, and this release reads up to {supported}"
                )
            }
            Self::DamagedImage(damage) => write!(f, "the image is damaged: {damage}"),
            Self::ImageTooLarge { limit, needed } => {
                write!(f, "the image would take {needed} bytes, and the limit is {limit}")
            }
            Self::OtherKindOfImage => f.write_str("the image needs another call to open it"),
            Self::NotEmpty => f.write_str("the arena has words: clear it to change its rule"),
            Self::ParOutOfRange { steps } => {
                write!(f, "the puzzle has a par of {steps}, and a book holds 1 to 255")
            }
            Self::NoPuzzle => f.write_str("there is no puzzle"),
            Self::OtherDay => f.write_str("the saved game is another day's"),
            Self::DayOutOfRange { first_day } => {
                write!(f, "a book that starts on day {first_day} would run past the last day")
            }
            Self::NotARecord => f.write_str("nothing of this kind is saved here"),
            Self::DamagedRecord => f.write_str("the saved record is torn or damaged"),
            Self::NewerRecord { version, supported } => {
                write!(
                    f,
                    "the record is in the newer format {version}, and this release reads up to {supported}"
                )
            }
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Header => "its header contradicts itself",
            Self::Checksum => "its checksum does not match",
            Self::Alphabet => "its alphabet is malformed",
            Self::Words => "its words are malformed",
            Self::Links => "its links do not match its words",
            Self::Guides => "its guides do not match its words",
            Self::Book => "its book does not match its words",
        })
    }
}

impl fmt::Display for NoLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EndNotListed => "the end word is not listed",
            Self::StartIsolated => "the start word has no neighbours",
            Self::EndIsolated => "the end word has no neighbours",
            Self::NotConnected => "the two words are not connected",
            Self::TooLong => {
                "the start or the end is too long: no listed word is within a letter of its length"
            }
        })
    }
}

impl core::error::Error for Error {}

impl core::error::Error for NoLadder {}
