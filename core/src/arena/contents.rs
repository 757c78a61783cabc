//! How much an arena holds, and the room that this takes.

use super::letters::Entry;
use crate::{
    error::Error,
    packed::{Shape, numbers::width_for, ranks::bitset_bytes},
    word::{MAX_LETTERS, MAX_WORDS},
};

/// The bytes of storage with which an [`Arena`](crate::Arena) takes `words` pushes (repeats count) of `word_len`
/// letters each, from an alphabet of up to `letters` ([`MAX_LETTERS`] is always enough).
///
/// With 24 more bytes a word, a host seals and searches several times faster. For [`Layout::Guided`](crate::Layout::Guided), add two
/// bytes a word, and for [`Layout::Indexed`](crate::Layout::Indexed), [`link_bytes`]. For all four
/// ranks, add [`rank_bytes`].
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
        .saturating_add(bitset_bytes(words))
        .saturating_add(letters.saturating_mul(size_of::<char>()))
}

/// The further bytes with which an [`Arena`](crate::Arena) is sure to store `links` links (pairs of neighbours)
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
    let targets = links.saturating_mul(2 * width_for(words));
    words.saturating_add(1).saturating_mul(size_of::<u32>()).saturating_add(targets)
}

/// The further bytes with which an [`Arena`](crate::Arena) of `words` pushes takes words of
/// [`Rank::Common`](crate::Rank::Common) and [`Rank::Shunned`](crate::Rank::Shunned): a bit a word.
///
/// ```
/// use word_ladder_core::{Arena, Rank, arena_bytes, rank_bytes};
///
/// let mut arena = Arena::new([0; arena_bytes(1, 4, 4) + rank_bytes(1)]);
/// assert!(arena.push_ranked("cats", Rank::Common).is_ok());
/// ```
pub const fn rank_bytes(words: usize) -> usize {
    bitset_bytes(words)
}

/// What has been pushed.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    /// The number of pushes, which is that of the records.
    pub(super) count: usize,
    /// The letters that a record has room for.
    pub(super) word_len: u8,
    /// The most letters that a word has had.
    pub(super) longest: u8,
    /// The letters in the alphabet.
    pub(super) letters: u8,
    /// Whether shorter words are taken too, and padded.
    pub(super) has_blank: bool,
    /// Whether any word is common or shunned, and so room is kept for the demoted bits.
    pub(super) has_demoted_words: bool,
}

impl Contents {
    pub(super) const NONE: Self = Self {
        count: 0,
        word_len: 0,
        longest: 0,
        letters: 0,
        has_blank: false,
        has_demoted_words: false,
    };

    /// The bytes of a record: one for the rank, and one for each letter.
    pub(super) fn record_width(self) -> usize {
        usize::from(self.word_len) + 1
    }

    pub(super) fn letter_bits(self) -> u32 {
        Shape::bits_for(usize::from(self.letters) + usize::from(self.has_blank))
    }

    /// Splits the storage into the room below the alphabet, and the alphabet.
    pub(super) fn split(self, storage: &mut [u8]) -> (&mut [u8], &mut [Entry]) {
        let room = storage.len().saturating_sub(usize::from(self.letters) * size_of::<char>());
        let (room, alphabet) = storage.split_at_mut_checked(room).unwrap_or_default();
        (room, alphabet.as_chunks_mut().0)
    }

    /// The bytes that `words` such words take, with an alphabet of `letters`.
    pub(super) fn bytes_for(self, words: usize, letters: usize) -> usize {
        let for_ranks = if self.has_demoted_words { rank_bytes(words) } else { 0 };
        arena_bytes(words, self.word_len.into(), letters).saturating_add(for_ranks)
    }

    /// Checks that one more word, which brings `new_letters`, fits in `capacity` bytes.
    pub(super) fn check_room(self, new_letters: usize, capacity: usize) -> Result<(), Error> {
        let (words, letters) = (self.count + 1, usize::from(self.letters) + new_letters);
        let needed = self.bytes_for(words, letters);
        let limit = MAX_LETTERS - usize::from(self.has_blank);
        if letters > limit {
            Err(Error::TooManyLetters { limit, needed: letters })
        } else if words > MAX_WORDS {
            Err(Error::TooManyWords { limit: MAX_WORDS, needed: words })
        } else if needed > capacity {
            Err(Error::ArenaFull { capacity, needed })
        } else {
            Ok(())
        }
    }
}
