//! [`Arena`]: taking words, and the calls that seal them.

use core::{fmt, task::Poll};

use super::{
    contents::Contents,
    letters::{self, AsciiCodes},
    rows::{Format, Records},
    seal::Stage,
};
use crate::{
    budget::{Budget, finish},
    dictionary::{Dictionary, Layout, ranks},
    error::Error,
    tuning::{FOR_SPEED, unrolled},
    word::{MAX_WORD_LEN, Rank, checked_len},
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
            let may_hurry =
                FOR_SPEED && (self.contents.has_demoted_words || !ranks::is_demoted(rank));
            let unusual = match may_hurry {
                true => push_usual(storage, &mut self.contents, &self.ascii, &mut words, rank),
                false => words.next(),
            };
            let Some(word) = unusual else { return Ok(()) };
            self.contents = push_any(storage, self.contents, &mut self.ascii, word.as_ref(), rank)?;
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

/// A host's loop for the usual words: of a known length, in known ASCII letters, and with ample room.
/// Returns the first that is not.
#[inline]
fn push_usual<W: AsRef<str>>(
    storage: &mut [u8],
    contents: &mut Contents,
    ascii: &AsciiCodes,
    words: &mut impl Iterator<Item = W>,
    rank: Rank,
) -> Option<W> {
    let Contents { mut count, word_len, longest, has_blank, .. } = *contents;
    let ample = contents.ample_words(storage.len());
    let unusual = unrolled(
        word_len.into(),
        #[inline(always)]
        |word_len| {
            let room =
                storage.get_mut(count * (word_len + 1)..ample * (word_len + 1)).unwrap_or_default();
            for record in room.chunks_exact_mut(word_len + 1) {
                let word = words.next()?;
                let bytes = word.as_ref().as_bytes();
                let codes = bytes.iter().map(|&byte| ascii.get(byte));
                let written = match bytes.len() {
                    len if len > longest.into() => None,
                    len if len == word_len => write_record(record, codes, rank),
                    1.. if has_blank => write_record(record, codes, rank),
                    _ => None,
                };
                if written.is_none() {
                    return Some(word);
                }
                count += 1;
            }
            words.next()
        },
    );
    contents.count = count;
    unusual
}

/// Learns the word's length and new letters, or changes nothing and says why it cannot go in.
#[inline(never)]
fn push_any(
    storage: &mut [u8],
    mut contents: Contents,
    ascii: &mut AsciiCodes,
    word: &str,
    rank: Rank,
) -> Result<Contents, Error> {
    let limit = usize::from(contents.word_len);
    let len = checked_len(word, if contents.has_blank { 0 } else { limit })?;
    if contents.has_blank && len > limit {
        return Err(Error::WordTooLong { limit, needed: len });
    }
    contents.longest = contents.longest.max(len as u8);
    contents.word_len = contents.word_len.max(len as u8);
    contents.has_demoted_words |= ranks::is_demoted(rank);
    let new_letters = letters::count_new(contents.split(storage).1, word);
    contents.check_room(new_letters, storage.len())?;
    contents.letters += new_letters as u8;
    let (room, alphabet) = contents.split(storage);
    if new_letters > 0 {
        letters::add_new(alphabet, new_letters, word);
    }
    let codes = word
        .chars()
        .map(|letter| letters::code(alphabet, letter).inspect(|&code| ascii.learn(letter, code)));
    let record = room.get_mut(Records::of(contents).span(contents.count as u32));
    write_record(record.unwrap_or_default(), codes, rank);
    contents.count += 1;
    Ok(contents)
}

/// Pads the codes with blanks. `None` if one is missing.
#[inline]
fn write_record(
    record: &mut [u8],
    mut codes: impl Iterator<Item = Option<u8>>,
    rank: Rank,
) -> Option<()> {
    let (rank_byte, slots) = record.split_first_mut()?;
    *rank_byte = rank as u8;
    for slot in slots {
        *slot = codes.next().unwrap_or(Some(0))?;
    }
    Some(())
}

impl<S> fmt::Debug for Arena<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("pushed", &self.contents.count).finish_non_exhaustive()
    }
}
