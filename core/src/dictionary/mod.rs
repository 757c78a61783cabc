//! A read-only view of sorted, packed words, in a sealed arena or in an image.
//!
//! The bytes behind it may be damaged. Every call here then still returns, with a wrong answer.

mod alphabet;
mod common;
mod key;
mod links;
mod neighbours;
pub(crate) mod numbers;
mod probe;
mod scan;
mod shape;
mod words;

use core::fmt;

pub use self::neighbours::Neighbours;
pub(crate) use self::{
    alphabet::Alphabet,
    common::{CommonBits, common_bytes, write_common_bit},
    key::Key,
    links::{LinkWriter, Links},
    shape::Shape,
    words::Words,
};
use crate::{Error, Word, WordId};

/// Whether a dictionary stores each word's neighbours. Both layouts give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Layout {
    /// Words only: the smallest, and the quickest to build.
    Compact,
    /// Words and the links between them: the fastest to search.
    Indexed,
}

/// Distinct words of one length, in code-point order, borrowed from an
/// [`Arena`](crate::Arena) or [from an image](Dictionary::open).
///
/// A letter is one `char`, compared as it is: lower-case and normalise text before it comes here.
///
/// ```
#[doc = crate::doc_setup!()]
/// let dot = dictionary.id("dot").unwrap();
/// let near: Vec<_> = dictionary.neighbours(dot).filter_map(|id| dictionary.word(id)).collect();
/// assert_eq!(near, ["dog", "hot", "lot"]);
/// assert!(dictionary.is_common(dot));
/// assert_eq!((dictionary.len(), dictionary.word_len()), (6, 3));
/// ```
#[derive(Clone, Copy)]
pub struct Dictionary<'a> {
    pub(crate) links: Links<'a>,
    pub(crate) words: Words<'a>,
    pub(crate) alphabet: Alphabet<'a>,
    pub(crate) common: CommonBits<'a>,
    /// Lets a search that borrows nothing notice that it was handed other words.
    pub(crate) fingerprint: u32,
}

/// The letters of a word that the alphabet lacks.
enum Foreign {
    None,
    At(u8),
    /// Several, or the length is wrong: no listed word is within a step.
    Beyond,
}

impl<'a> Dictionary<'a> {
    pub(crate) const EMPTY: Self = Self {
        links: Links::NONE,
        words: Words { shape: Shape::EMPTY, table_bytes: &[], limbs: &[] },
        alphabet: Alphabet(&[]),
        common: CommonBits(&[]),
        fingerprint: 0,
    };

    /// The number of words.
    pub const fn len(&self) -> usize {
        self.words.shape.words as usize
    }

    /// Whether there are no words.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of letters in a word, or 0 if there are no words.
    pub const fn word_len(&self) -> usize {
        self.words.shape.word_len as usize
    }

    /// Whether links are stored.
    pub const fn layout(&self) -> Layout {
        if self.links.offsets.is_empty() { Layout::Compact } else { Layout::Indexed }
    }

    /// The ID of a word, if it is listed.
    pub fn id(&self, word: &str) -> Option<WordId> {
        self.id_of_letters(word.chars().map(u32::from)).map(WordId)
    }

    /// The word with this ID, or `None` if there is none. To spell a ladder, whose ends need not be
    /// listed, use [`Solution::words`](crate::Solution::words).
    pub fn word(&self, id: WordId) -> Option<Word> {
        self.letters(id).map(Word::from_letters)
    }

    /// The letters of the word with this ID, in far less stack than a [`Word`] takes.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let dog = dictionary.id("dog").unwrap();
    /// assert!(dictionary.letters(dog).unwrap().eq(['d', 'o', 'g']));
    /// ```
    pub fn letters(&self, id: WordId) -> Option<impl Iterator<Item = char> + use<'a>> {
        let alphabet = self.alphabet;
        Some(self.words.codes(id.0)?.map(move |code| alphabet.letter(code)))
    }

    pub(crate) fn check_id(&self, WordId(id): WordId) -> Result<(), Error> {
        let words = self.len();
        if (id as usize) < words { Ok(()) } else { Err(Error::UnknownId { id, words }) }
    }

    /// Every ID, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + use<> {
        (0..self.words.shape.words).map(WordId)
    }

    /// Every word, in order.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<'a> {
        let dictionary = *self;
        self.ids().filter_map(move |id| dictionary.word(id))
    }

    /// Whether this is the ID of a common word.
    pub fn is_common(&self, id: WordId) -> bool {
        id.0 < self.words.shape.words && self.common.get(id.0)
    }

    /// The words one letter away from the word with this ID.
    pub fn neighbours(&self, id: WordId) -> Neighbours<'_> {
        let mut neighbours = Neighbours::none(self);
        neighbours.aim_at_id(self, id.0);
        neighbours
    }

    /// The words one letter away from `word`, which need not be listed.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// assert!(dictionary.near("hit").eq(dictionary.id("hot")));
    /// ```
    pub fn near(&self, word: &str) -> Neighbours<'_> {
        let mut neighbours = Neighbours::none(self);
        neighbours.aim_at_letters(self, word.chars().map(u32::from));
        neighbours
    }

    /// Out of line, so that the key's stack is free again before a search.
    #[inline(never)]
    pub(crate) fn id_of_letters(&self, letters: impl Iterator<Item = u32>) -> Option<u32> {
        let mut key = Key::default();
        match self.encode(letters, &mut key) {
            Foreign::None => self.words.find(&key).ok().map(|id| id as u32),
            _ => None,
        }
    }

    /// Packs a word into `key`, with code 0 for a letter that the alphabet lacks.
    fn encode(&self, letters: impl Iterator<Item = u32>, key: &mut Key) -> Foreign {
        let (mut foreign, mut len) = (Foreign::None, 0);
        let codes = letters.map(|letter| {
            let code = self.alphabet.code(letter);
            if code.is_none() {
                foreign = if matches!(foreign, Foreign::None) {
                    Foreign::At(len as u8)
                } else {
                    Foreign::Beyond
                };
            }
            len += 1;
            code.unwrap_or(0)
        });
        self.words.shape.pack(codes, key);
        if len == self.word_len() { foreign } else { Foreign::Beyond }
    }

    /// The same words, found without their links.
    pub(crate) fn without_links(&self) -> Self {
        Self { links: Links::NONE, ..*self }
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("len", &self.len())
            .field("word_len", &self.word_len())
            .field("layout", &self.layout())
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Dictionary<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} words of {} letters, {}", self.len(), self.word_len(), self.layout());
    }
}
