//! [`Arena`]: taking words, and the calls that seal them.

use core::{fmt, task::Poll};

use super::{
    contents::Contents,
    letters::{self, AsciiCodes},
    records::Records,
    seal::Stage,
};
use crate::{
    budget::{Budget, finish},
    dictionary::{Dictionary, Layout, ranks},
    error::Error,
    tuning::FOR_SPEED,
    word::{Rank, checked_len},
};

/// Builds a [`Dictionary`] in fixed storage: an array, a borrowed slice, a `Vec` on the host, or
/// its own bytes as a [`StaticArena`](crate::StaticArena).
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
    ascii: AsciiCodes,
    storage: S,
}

impl<S> Arena<S> {
    /// An empty arena. What the storage holds does not matter; [`arena_bytes`](crate::arena_bytes) gives its size.
    pub const fn new(storage: S) -> Self {
        Self { contents: Contents::NONE, stage: Stage::Filling, ascii: AsciiCodes::EMPTY, storage }
    }

    /// Forgets every word, and the length, so that the arena can be filled again.
    pub fn clear(&mut self) {
        (self.contents, self.stage, self.ascii) =
            (Contents::NONE, Stage::Filling, AsciiCodes::EMPTY);
    }
}

impl<S: AsRef<[u8]> + AsMut<[u8]>> Arena<S> {
    /// Adds an [everyday](Rank::Everyday) word.
    ///
    /// # Errors
    /// The word is of the wrong length, the arena is full or sealed, or a limit is passed.
    /// The arena is then as it was.
    pub fn push(&mut self, word: &str) -> Result<(), Error> {
        self.push_ranked(word, Rank::Everyday)
    }

    /// Adds a [rare](Rank::Rare) word. Puzzles and hints do not rely on such words.
    ///
    /// # Errors
    /// As for [`push`](Self::push).
    pub fn push_rare(&mut self, word: &str) -> Result<(), Error> {
        self.push_ranked(word, Rank::Rare)
    }

    /// Adds a word of any rank. A word that is pushed again keeps its best rank, unless it is ever
    /// shunned. Common and shunned words take [`rank_bytes`](crate::rank_bytes) more room.
    ///
    /// # Errors
    /// As for [`push`](Self::push).
    pub fn push_ranked(&mut self, word: &str, rank: Rank) -> Result<(), Error> {
        if !matches!(self.stage, Stage::Filling) {
            return Err(Error::Sealed);
        }
        // A host gets a copy of the usual case for each usual length, with its loop unrolled.
        let written = match word.as_bytes() {
            _ if !FOR_SPEED => None,
            word @ [_, _, _, _] => self.write_ascii(word, rank),
            word @ [_, _, _, _, _] => self.write_ascii(word, rank),
            word @ [_, _, _, _, _, _] => self.write_ascii(word, rank),
            word => self.write_ascii(word, rank),
        };
        if written.is_none() {
            self.write_any(word, rank)?;
        }
        self.contents.count += 1;
        // Storing it every time would stall the next push's read.
        if ranks::is_demoted(rank) {
            self.contents.has_demoted_words = true;
        }
        Ok(())
    }

    /// The usual case: a word of the right length in known ASCII letters, and ample room.
    #[inline(always)]
    fn write_ascii(&mut self, word: &[u8], rank: Rank) -> Option<()> {
        let (contents, storage) = (&self.contents, self.storage.as_mut());
        if word.len() != contents.word_len.into() || !contents.has_ample_room(storage.len()) {
            return None;
        }
        let codes = word.iter().map(|&byte| self.ascii.get(byte));
        Records::new(storage, word.len() as u8).write(contents.count as u32, codes, rank)
    }

    /// Learns the word's length and new letters, or changes nothing and says why it cannot go in.
    #[inline(never)]
    fn write_any(&mut self, word: &str, rank: Rank) -> Result<(), Error> {
        let (mut contents, storage) = (self.contents, self.storage.as_mut());
        contents.word_len = checked_len(word, contents.word_len.into())? as u8;
        contents.has_demoted_words |= ranks::is_demoted(rank);
        let new_letters = letters::count_new(contents.split(storage).1, word);
        contents.check_room(new_letters, storage.len())?;
        contents.letters += new_letters as u8;
        let (room, alphabet) = contents.split(storage);
        if new_letters > 0 {
            letters::add_new(alphabet, new_letters, word);
        }
        let codes = word.chars().map(|letter| {
            letters::code(alphabet, letter).inspect(|&code| self.ascii.learn(letter, code))
        });
        Records::new(room, contents.word_len).write(contents.count as u32, codes, rank);
        self.contents = contents;
        Ok(())
    }

    /// Sorts and packs the words, which gives them their IDs.
    ///
    /// [`Layout::Indexed`] and [`Layout::Guided`] also store links or guides if there is room, and
    /// [`Dictionary::layout`] says whether there was. Either costs about as much as thirty searches
    /// without them. Sealing again can add them later, or put one in place of the other, which is
    /// lost even if the new one does not fit. [`Layout::Compact`] takes neither away.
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
