//! The usual job in one call: a thin layer over [`Arena`], [`Search`] and [`Solution`].

use core::fmt::{self, Write};

use crate::{
    arena::Arena,
    dictionary::{Dictionary, Layout},
    error::Error,
    search::{Query, Search, Solution, scratch_len},
    word::{MAX_WORD_LEN, Word, WordId, letter_count},
};

/// The most words in a [`Ladder`]. Among English words, no shortest ladder has half as many.
const MAX_LADDER_LEN: usize = 128;
/// The scratch for as many words as a KiB of an arena can hold.
const SCRATCH_A_KIB: usize = 48;

/// Calls `each` with every shortest ladder from `start` to `end` through `words`, in alphabetical
/// order, and never if there is none.
///
/// The end must be among the words, and the start need not be. Words of other lengths are passed
/// over. The rest are kept in `KIB` KiB of stack, each of which holds about a hundred short words.
///
/// ```
/// let mut found = Vec::new();
/// word_ladder_core::find_ladders::<1>("hot", "dog", ["dot", "hog", "dog", "dodo"], |ladder| {
///     found.push(ladder.to_string());
/// })?;
/// assert_eq!(found, ["hot dot dog", "hot hog dog"]);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::ArenaFull`] if `KIB` is too small, and as for [`Dictionary::find_ladders`].
pub fn find_ladders<const KIB: usize>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item: AsRef<str>>,
    each: impl FnMut(Ladder),
) -> Result<(), Error> {
    let (mut storage, mut scratch) = ([[0; 1024]; KIB], [[0; SCRATCH_A_KIB]; KIB]);
    let (mut arena, len) = (Arena::new(storage.as_flattened_mut()), letter_count(start));
    arena.push_all(words.into_iter().filter(|word| letter_count(word.as_ref()) == len))?;
    // For a single search, links would cost more than they save.
    arena.seal(Layout::Compact).find_ladders(start, end, scratch.as_flattened_mut(), each)
}

impl Dictionary<'_> {
    /// The `u32`s of scratch that a search of this dictionary takes: its [`scratch_len`].
    pub const fn scratch_len(&self) -> usize {
        // With no words to set the length, the ends may have any.
        scratch_len(self.len(), if self.is_empty() { MAX_WORD_LEN } else { self.end_len() })
    }

    /// Calls `each` with every shortest ladder from `start` to `end`, in alphabetical order, and
    /// never if there is none. `scratch` has [`scratch_len`](Self::scratch_len) elements.
    ///
    /// To learn why there is none, to stop early or to work in slices, use a [`Search`].
    ///
    /// # Errors
    /// An end is of the wrong length, the scratch is too small, or a ladder has over 128 words.
    pub fn find_ladders(
        &self,
        start: &str,
        end: &str,
        scratch: &mut [u32],
        mut each: impl FnMut(Ladder),
    ) -> Result<(), Error> {
        let (mut search, mut buffer) = (Search::new(scratch), [WordId::default(); MAX_LADDER_LEN]);
        let mut solution = search.solve(self, &Query::new(start, end))?;
        while let Some(ids) = solution.next_ladder(&mut buffer)? {
            each(Ladder { solution: &solution, ids });
        }
        Ok(())
    }
}

/// A ladder that [`find_ladders`] has found. It displays as its words, with a space between them.
#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    solution: &'a Solution<'a>,
    ids: &'a [WordId],
}

impl Ladder<'_> {
    /// Its words, from the start to the end.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.solution.words(self.ids)
    }
}

impl fmt::Display for Ladder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, letters) in self.ids.iter().filter_map(|&id| self.solution.letters(id)).enumerate()
        {
            (at > 0).then_some(' ').into_iter().chain(letters).try_for_each(|c| f.write_char(c))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Ladder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Ladder<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        for (at, word) in self.words().enumerate() {
            defmt::write!(f, "{=str}{}", if at > 0 { " " } else { "" }, word);
        }
    }
}
