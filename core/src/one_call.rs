//! The usual job in one call: a thin layer over [`Arena`], [`Search`] and [`Solution`].

#[cfg(feature = "alloc")]
use alloc::{string::String, vec, vec::Vec};
use core::fmt::{self, Write};

use crate::{
    arena::Arena,
    dictionary::Dictionary,
    error::Error,
    neighbours::Layout,
    search::{Query, Search, Solution, scratch_len},
    word::{MAX_WORD_LEN, Word, WordId, checked_len, letter_count},
};

/// The most words in a [`Ladder`]. Among English words, no shortest ladder has half as many.
const MAX_LADDER_LEN: usize = 128;
/// The scratch for as many words as a KiB of an arena can hold, with some to spare for the ends.
const SCRATCH_A_KIB: usize = 48;
/// With fewer KiB than this, that spare scratch is too little for the longest ends.
const FEW_KIB: usize = 4;

/// Every shortest ladder from `start` to `end` through `words`, in alphabetical order. It needs the
/// feature `alloc`.
///
/// The end must be among the words, and the start need not be. Words of other lengths are passed over.
/// All the ladders are held in memory. Where there may be millions, a [`Search`] gives them one by one.
///
/// ```
/// let ladders = word_ladder_core::collect_ladders("hot", "dog", ["dot", "hog", "dog", "dodo"])?;
/// assert_eq!(ladders, [["hot", "dot", "dog"], ["hot", "hog", "dog"]]);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
///
/// # Errors
/// The ends differ in length or are empty, or one of the limits on a dictionary is passed.
#[cfg(feature = "alloc")]
pub fn collect_ladders(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Result<Vec<Vec<String>>, Error> {
    /// This is the room with which an arena takes its short cuts.
    const SPARE_BYTES_A_WORD: usize = 24;

    let len = checked_len(start, 0)?;
    let mut words = Vec::from_iter(words);
    // To count every word's letters would take a tenth of the call's time. A word with the right
    // number of bytes nearly always has as many letters, and the arena refuses one that has not.
    let has_len = |word: &str| letter_count(word) == len;
    words.retain(|word| word.as_ref().len() == len || has_len(word.as_ref()));
    let bytes = crate::arena::arena_bytes(words.len(), len, crate::word::MAX_LETTERS);
    let mut arena = Arena::new(vec![0; bytes + SPARE_BYTES_A_WORD * words.len()]);
    let mut unpushed = words.iter().skip_while(|word| !has_len(word.as_ref()));
    while let Err(error) = arena.push_all(&mut unpushed) {
        if !matches!(error, Error::WrongLength { .. }) {
            return Err(error);
        }
    }
    // For a single search, links would cost more than they save.
    let dictionary = arena.seal(Layout::Compact);

    let mut search = Search::new(vec![0; dictionary.scratch_len()]);
    let mut solution = search.solve(&dictionary, &Query::new(start, end))?;
    let mut buffer = vec![WordId::default(); solution.steps().unwrap_or(0) as usize + 1];
    let mut ladders = Vec::new();
    while let Some(ladder) = solution.next_ladder(&mut buffer)? {
        ladders.push(
            ladder.iter().filter_map(|&id| solution.letters(id)).map(String::from_iter).collect(),
        );
    }
    Ok(ladders)
}

/// Calls `each` with every shortest ladder from `start` to `end` through `words`, in alphabetical
/// order, and never if there is none. It needs no allocator; with one, `collect_ladders` is simpler.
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
/// [`Error::ArenaFull`] if `KIB` is too small, with the bytes that the whole list needs. Otherwise it
/// is as for [`Dictionary::find_ladders`].
pub fn find_ladders<const KIB: usize>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item: AsRef<str>>,
    each: impl FnMut(Ladder),
) -> Result<(), Error> {
    let (mut storage, len) = ([[0; 1024]; KIB], checked_len(start, 0)?);
    let mut arena = Arena::new(storage.as_flattened_mut());
    let mut words = words.into_iter().filter(|word| letter_count(word.as_ref()) == len);
    while let Some(word) = words.next() {
        match arena.push(word.as_ref()) {
            Err(Error::ArenaFull { capacity, .. }) => {
                let needed = arena.bytes_with([word].into_iter().chain(words));
                return Err(Error::ArenaFull { capacity, needed });
            }
            pushed => pushed?,
        }
    }
    let dictionary = arena.seal(Layout::Compact);
    if KIB < FEW_KIB {
        dictionary.find_ladders(start, end, &mut [0; FEW_KIB * SCRATCH_A_KIB], each)
    } else {
        dictionary.find_ladders(start, end, [[0; SCRATCH_A_KIB]; KIB].as_flattened_mut(), each)
    }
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
    /// An end is of the wrong length, the scratch is too small, or it is [`Error::LadderTooLong`]
    /// for a ladder of over 128 words.
    pub fn find_ladders(
        &self,
        start: &str,
        end: &str,
        scratch: &mut [u32],
        mut each: impl FnMut(Ladder),
    ) -> Result<(), Error> {
        let (mut search, mut buffer) = (Search::new(scratch), [WordId::default(); MAX_LADDER_LEN]);
        let mut solution = search.solve(self, &Query::new(start, end))?;
        let needed = solution.steps().unwrap_or(0) as usize + 1;
        if needed > MAX_LADDER_LEN {
            return Err(Error::LadderTooLong { limit: MAX_LADDER_LEN, needed });
        }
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
        for (at, &id) in self.ids.iter().enumerate() {
            if at > 0 {
                f.write_char(' ')?;
            }
            for letter in self.solution.letters(id).into_iter().flatten() {
                f.write_char(letter)?;
            }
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
