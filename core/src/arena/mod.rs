//! Takes words at run time into the caller's storage, and seals them there into a dictionary.
//!
//! Words grow from the bottom of the storage and the alphabet from its top. Each push also
//! reserves what sealing will need, so sealing cannot fail.

mod dedupe;
mod fixed;
mod heap_sort;
mod letters;
mod packed;
mod radix_sort;
mod records;
mod seal;

use core::{fmt, task::Poll};

pub use self::fixed::{StaticArena, StaticBytes};
use self::{letters::RecentLetters, packed::split_mut, records::Records, seal::Stage};
use crate::{
    Dictionary, Error, Layout, MAX_LETTERS, MAX_WORDS,
    budget::{Budget, finish},
    dictionary::{Shape, common_bytes},
    word::checked_len,
};

/// The bytes of storage with which an [`Arena`] takes `words` pushes (repeats count) of `word_len`
/// letters each, from an alphabet of up to `letters` ([`MAX_LETTERS`] is always enough).
///
/// Twice as many seal several times faster. For [`Layout::Indexed`], add [`link_bytes`].
///
/// ```
/// use word_ladder_core::{Arena, arena_bytes};
///
/// let mut arena = Arena::new([0; arena_bytes(1, 3, 3)]);
/// assert!(arena.push("hot").is_ok());
/// assert!(arena.push("hot").is_err());
/// ```
pub const fn arena_bytes(words: usize, word_len: usize, letters: usize) -> usize {
    words
        .saturating_mul(word_len.saturating_add(1))
        .saturating_add(Shape::max_table_bytes(words))
        .saturating_add(common_bytes(words))
        .saturating_add(letters.saturating_mul(size_of::<char>()))
}

/// The further bytes with which an [`Arena`] is sure to store `links` links (pairs of neighbours)
/// among `words` words. English words of five letters have about 2.5 links each, and of four, 6.
///
/// ```
/// use word_ladder_core::{Arena, Layout, arena_bytes, link_bytes};
///
/// let mut arena = Arena::new([0; arena_bytes(2, 3, 26) + link_bytes(2, 1)]);
/// arena.push("hot")?;
/// arena.push("dot")?;
/// assert_eq!(arena.seal(Layout::Indexed).layout(), Layout::Indexed);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub const fn link_bytes(words: usize, links: usize) -> usize {
    let targets = links.saturating_mul(2 * crate::dictionary::numbers::width_for(words));
    words.saturating_add(1).saturating_mul(size_of::<u32>()).saturating_add(targets)
}

/// Builds a [`Dictionary`] in fixed storage: an array, a borrowed slice, a `Vec` on the host, or
/// its own bytes as a [`StaticArena`].
///
/// Push words in any order, repeats included; the first one sets the length. Then seal.
///
/// ```
/// use word_ladder_core::{Arena, Layout, arena_bytes};
///
/// let mut arena = Arena::new([0; arena_bytes(3, 4, 26)]);
/// arena.push("baño")?;
/// arena.push_rare("paño")?;
/// arena.push("baño")?;
/// let dictionary = arena.seal(Layout::Compact);
/// assert!(dictionary.words().eq(["baño", "paño"]));
/// assert!(!dictionary.is_common(dictionary.id("paño").unwrap()));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub struct Arena<S> {
    contents: Contents,
    stage: Stage,
    recent: RecentLetters,
    storage: S,
}

/// What has been pushed.
#[derive(Clone, Copy)]
struct Contents {
    count: usize,
    word_len: u8,
    letters: u8,
}

impl Contents {
    const NONE: Self = Self { count: 0, word_len: 0, letters: 0 };

    fn record_bytes(self) -> usize {
        self.count * (usize::from(self.word_len) + 1)
    }

    /// The room below the alphabet, and the alphabet.
    fn split(self, storage: &mut [u8]) -> (&mut [u8], &mut [letters::Entry]) {
        let room = storage.len().saturating_sub(usize::from(self.letters) * size_of::<char>());
        let (room, alphabet) = split_mut(storage, room);
        (room, alphabet.as_chunks_mut().0)
    }

    /// Checks that one more word, which brings `new_letters`, fits in `capacity` bytes.
    #[inline(always)]
    fn check_room(self, word_len: usize, new_letters: usize, capacity: usize) -> Result<(), Error> {
        let (words, letters) = (self.count + 1, usize::from(self.letters) + new_letters);
        let needed = arena_bytes(words, word_len, letters);
        if letters > MAX_LETTERS {
            Err(Error::TooManyLetters { limit: MAX_LETTERS, needed: letters })
        } else if words > MAX_WORDS {
            Err(Error::TooManyWords { limit: MAX_WORDS, needed: words })
        } else if needed > capacity {
            Err(Error::ArenaFull { capacity, needed })
        } else {
            Ok(())
        }
    }
}

impl<S> Arena<S> {
    /// An empty arena. What the storage holds does not matter; [`arena_bytes`] gives its size.
    pub const fn new(storage: S) -> Self {
        Self {
            contents: Contents::NONE,
            stage: Stage::Filling,
            recent: RecentLetters::EMPTY,
            storage,
        }
    }

    /// Forgets every word, and the length, so that the arena can be filled again.
    pub fn clear(&mut self) {
        (self.contents, self.stage) = (Contents::NONE, Stage::Filling);
    }
}

impl<S: AsRef<[u8]> + AsMut<[u8]>> Arena<S> {
    /// Adds a common word.
    ///
    /// # Errors
    /// The word is of the wrong length, the arena is full or sealed, or a limit is passed.
    /// The arena is then as it was.
    pub fn push(&mut self, word: &str) -> Result<(), Error> {
        self.push_record(word, true)
    }

    /// Adds a word that is valid but not common, unless it is also [pushed](Self::push) as one.
    /// Puzzles and hints do not rely on such words.
    ///
    /// # Errors
    /// As for [`push`](Self::push).
    pub fn push_rare(&mut self, word: &str) -> Result<(), Error> {
        self.push_record(word, false)
    }

    fn push_record(&mut self, word: &str, is_common: bool) -> Result<(), Error> {
        if !matches!(self.stage, Stage::Filling) {
            return Err(Error::Sealed);
        }
        while self.write_record(word, is_common).is_none() {
            self.make_room_for(word)?;
        }
        self.contents.count += 1;
        Ok(())
    }

    /// The usual case: the word fits, has the right length, and brings no new letter.
    #[inline(always)]
    fn write_record(&mut self, word: &str, is_common: bool) -> Option<()> {
        let (contents, storage) = (self.contents, self.storage.as_mut());
        contents.check_room(contents.word_len.into(), 0, storage.len()).ok()?;
        let (room, alphabet) = contents.split(storage);
        let mut records = Records::new(room, contents.word_len);
        let (common, codes) = records.get_mut(contents.count).split_last_mut()?;
        *common = is_common.into();
        let mut letters = word.chars();
        for code in codes {
            *code = self.recent.code(alphabet, letters.next()?)?;
        }
        (letters.as_str().is_empty() && !word.is_empty()).then_some(())
    }

    /// Learns the word's length and new letters, or changes nothing and says why it cannot go in.
    #[cold]
    fn make_room_for(&mut self, word: &str) -> Result<(), Error> {
        let (contents, storage) = (&mut self.contents, self.storage.as_mut());
        let word_len = checked_len(word, contents.word_len.into())?;
        let new_letters = letters::count_new(contents.split(storage).1, word);
        contents.check_room(word_len, new_letters, storage.len())?;
        contents.word_len = word_len as u8;
        contents.letters += new_letters as u8;
        letters::add_new(contents.split(storage).1, new_letters, word);
        Ok(())
    }

    /// Sorts and packs the words, which gives them their IDs.
    ///
    /// [`Layout::Indexed`] also links them if there is room, and [`Dictionary::layout`] says whether
    /// there was. Linking costs about as much as thirty searches without links.
    /// Sealing again is cheap, and can add the links later.
    pub fn seal(&mut self, layout: Layout) -> Dictionary<'_> {
        finish(|budget| self.advance_seal(layout, budget));
        self.dictionary().unwrap_or(Dictionary::EMPTY)
    }

    /// One [slice](crate#bounded-slices) of [`seal`](Self::seal).
    ///
    /// ```
    /// # use word_ladder_core::*;
    /// # let mut arena = Arena::new([0; 100]);
    /// # arena.push("hot")?;
    /// while arena.advance_seal(Layout::Indexed, 10).is_pending() {
    ///     // Feed the watchdog.
    /// }
    /// assert!(arena.dictionary().is_some());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn advance_seal(&mut self, layout: Layout, budget: u32) -> Poll<()> {
        self.stage.advance(self.storage.as_mut(), self.contents, layout, &mut Budget::new(budget))
    }

    /// The words, once they are sealed.
    pub fn dictionary(&self) -> Option<Dictionary<'_>> {
        self.stage.dictionary(self.storage.as_ref())
    }
}

impl<S> fmt::Debug for Arena<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("pushed", &self.contents.count).finish_non_exhaustive()
    }
}
