//! [`Arena`]: taking words, and the calls that seal them.

use core::{
    fmt,
    task::{Poll, ready},
};

use arrayvec::ArrayVec;

use super::{ascii::AsciiCodes, contents::Contents, letters, records, sealed::Sealed};
use crate::{
    budget::{Budget, finish},
    dictionary::Dictionary,
    error::Error,
    neighbours::Layout,
    tuning::FOR_SPEED,
    word::{MAX_LETTERS, MAX_WORD_LEN, Rank, letter_count},
};

/// Builds a [`Dictionary`] in fixed storage: an array, a borrowed slice, or a `Vec` on the host. For
/// a `static`, there is [`StaticArena`].
///
/// Push words in any order, repeats included; the first one sets the length. Then seal.
///
/// ```
/// use word_ladder_core::{Arena, Layout, Rank, arena_bytes};
///
/// let mut arena = Arena::new([0; arena_bytes(3, 4, 26)]);
/// arena.push("baño")?;
/// arena.push_ranked("paño", Rank::Rare)?;
/// arena.push("baño")?;
/// let dictionary = arena.seal(Layout::Compact);
/// assert!(dictionary.words().eq(["baño", "paño"]));
/// assert_eq!(dictionary.rank(dictionary.id("paño").unwrap()), Some(Rank::Rare));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub struct Arena<S> {
    contents: Contents,
    stage: Stage,
    ascii: AsciiCodes,
    storage: S,
}

/// The explicit tag makes `Filling` all zeros, so that an empty arena lands in `.bss`.
#[repr(u8)]
enum Stage {
    Filling,
    Sealed(Sealed),
}

/// An arena that owns `BYTES` of storage; [`arena_bytes`](crate::arena_bytes) says how many to ask for.
///
/// Empty, it is all zeros: in a `static` it lands in `.bss` and never passes through the stack.
/// On a core without atomics, `static_cell` needs the `critical-section` feature of `portable-atomic`.
///
/// ```
/// use static_cell::ConstStaticCell;
/// use word_ladder_core::{Layout, StaticArena, arena_bytes};
///
/// static ARENA: ConstStaticCell<StaticArena<{ arena_bytes(500, 4, 26) }>> =
///     ConstStaticCell::new(StaticArena::empty());
///
/// let arena = ARENA.take();
/// arena.push("cold")?;
/// assert_eq!(arena.seal(Layout::Indexed).len(), 1);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub type StaticArena<const BYTES: usize> = Arena<[u8; BYTES]>;

impl<const BYTES: usize> StaticArena<BYTES> {
    /// An arena with no words.
    pub const fn empty() -> Self {
        Self::new([0; BYTES])
    }
}

impl<S> Arena<S> {
    /// An empty arena. What the storage holds does not matter; [`arena_bytes`](crate::arena_bytes) gives its size.
    pub const fn new(storage: S) -> Self {
        Self { contents: Contents::NONE, stage: Stage::Filling, ascii: AsciiCodes::EMPTY, storage }
    }

    /// Lets a step also add or remove a letter, as in `car cat chat cheat`, and takes words of any
    /// length up to `longest`. Each takes the room of one that long. Call it before the first push.
    ///
    /// ```
    /// # use word_ladder_core::*;
    /// let mut arena = Arena::new([0; arena_bytes(4, 5, 26)]);
    /// arena.allow_add_remove(5)?;
    /// arena.push_all(["car", "cat", "chat", "cheat"])?;
    /// let (dictionary, mut search) = (arena.seal(Layout::Compact), Search::new([0; scratch_len(4, 6)]));
    /// assert_eq!(search.solve(&dictionary, &Query::new("car", "cheat"))?.steps(), Ok(3));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotEmpty`], [`Error::Sealed`], or `longest` is 0 or over [`MAX_WORD_LEN`].
    pub fn allow_add_remove(&mut self, longest: usize) -> Result<(), Error> {
        match longest {
            _ if !matches!(self.stage, Stage::Filling) => Err(Error::Sealed),
            _ if self.contents.count > 0 => Err(Error::NotEmpty),
            0 => Err(Error::EmptyWord),
            1..=MAX_WORD_LEN => {
                (self.contents.word_len, self.contents.has_blank) = (longest as u8, true);
                Ok(())
            }
            _ => Err(Error::WordTooLong { limit: MAX_WORD_LEN, needed: longest }),
        }
    }

    /// Forgets every word, the length and the rule, so that the arena can be filled again.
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

    /// Adds a word of any rank. A word that is pushed again keeps its best rank, unless it is ever
    /// shunned. Common and shunned words take [`rank_bytes`](crate::rank_bytes) more room.
    ///
    /// # Errors
    /// As for [`push`](Self::push).
    pub fn push_ranked(&mut self, word: &str, rank: Rank) -> Result<(), Error> {
        self.push_each([word].into_iter(), rank)
    }

    /// Adds many everyday words, in less time than a [`push`](Self::push) for each.
    ///
    /// # Errors
    /// As for [`push`](Self::push). The words before the one at fault stay.
    pub fn push_all(&mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Result<(), Error> {
        self.push_each(words.into_iter(), Rank::Everyday)
    }

    fn push_each(
        &mut self,
        mut words: impl Iterator<Item: AsRef<str>>,
        rank: Rank,
    ) -> Result<(), Error> {
        if !matches!(self.stage, Stage::Filling) {
            return Err(Error::Sealed);
        }
        let storage = self.storage.as_mut();
        loop {
            let next = match FOR_SPEED {
                true => self.ascii.push_usual(storage, &mut self.contents, &mut words, rank),
                false => words.next(),
            };
            let Some(word) = next else { return Ok(()) };
            self.contents = records::push(storage, self.contents, word.as_ref(), rank)?;
        }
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

    /// One [slice](crate#bounded-slices) of [`seal`](Self::seal). Sorting and packing all the words is
    /// one unit, and each word's links or guide is another.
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
        let (storage, budget) = (self.storage.as_mut(), &mut Budget::new(budget));
        loop {
            match &mut self.stage {
                Stage::Filling => {
                    ready!(budget.spend());
                    self.stage = Stage::Sealed(Sealed::new(storage, self.contents));
                }
                Stage::Sealed(sealed) => return sealed.index(storage, layout, budget),
            }
        }
    }

    /// The words, once they are sealed.
    pub fn dictionary(&self) -> Option<Dictionary<'_>> {
        let Stage::Sealed(sealed) = &self.stage else { return None };
        Some(sealed.dictionary(self.storage.as_ref()))
    }

    /// The bytes with which the arena would take these words as well as those that it has.
    pub(crate) fn bytes_with(&mut self, words: impl Iterator<Item: AsRef<str>>) -> usize {
        let alphabet = self.contents.split(self.storage.as_mut()).1;
        let (mut count, mut new_letters) =
            (self.contents.count, ArrayVec::<char, MAX_LETTERS>::new());
        let mut contents = self.contents;
        for word in words {
            count = count.saturating_add(1);
            contents.word_len = contents.word_len.max(letter_count(word.as_ref()) as u8);
            for letter in word.as_ref().chars() {
                if letters::code(alphabet, letter).is_none() && !new_letters.contains(&letter) {
                    // No arena takes more letters than this holds.
                    let _ = new_letters.try_push(letter);
                }
            }
        }
        contents.bytes_for(count, alphabet.len() + new_letters.len())
    }
}

impl<S> fmt::Debug for Arena<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("pushed", &self.contents.count).finish_non_exhaustive()
    }
}
