//! [`Dictionary`]: the one view of an arena's or an image's words.

use core::fmt;

use super::{
    alphabet::Alphabet,
    guides::Guides,
    key::Key,
    layout::{Index, Layout},
    neighbours::Neighbours,
    numbers::{Numbers, narrow},
    ranks::Ranks,
    shape::Shape,
    spelling::Spelling,
    visit::Visit,
    words::Words,
};
use crate::{
    error::Error,
    word::{Rank, Word, WordId},
};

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
    index: Index<'a>,
    words: Words<'a>,
    alphabet: Alphabet<'a>,
    ranks: Ranks<'a>,
    book: &'a [u8],
    /// A digest of the letters, words and ranks, by which a job that borrows nothing notices that
    /// it was handed others.
    fingerprint: u32,
}

impl<'a> Dictionary<'a> {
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

    /// Whether links or guides are stored.
    pub const fn layout(&self) -> Layout {
        self.index.layout()
    }

    /// Whether there are at most 65,535 words, and each is stored in 16 bits, as English words of up
    /// to five letters are. Such a dictionary is read by far less code.
    pub const fn is_small(&self) -> bool {
        self.words.shape.limbs == 1 && self.words.shape.id_width() == 2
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

    /// Every ID, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + use<> {
        (0..self.words.shape.words).map(WordId)
    }

    /// Every word, in order.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<'a> {
        let dictionary = *self;
        self.ids().filter_map(move |id| dictionary.word(id))
    }

    /// The rank of the word with this ID, or `None` if there is none.
    pub fn rank(&self, id: WordId) -> Option<Rank> {
        (id.0 < self.words.shape.words).then(|| self.ranks.get(id.0))
    }

    /// Whether this is the ID of a common or an everyday word.
    pub fn is_common(&self, id: WordId) -> bool {
        self.rank(id) >= Some(Rank::Common)
    }

    /// The words one letter away from the word with this ID.
    pub fn neighbours(&self, id: WordId) -> Neighbours<'_> {
        if let Some(ids) = self.stored_links(id.0) {
            return Neighbours::stored(ids);
        }
        let mut spelling = Spelling::default();
        spelling.read_id(&self.words, id.0);
        Neighbours::looked_up(&self.words, spelling, self.guides_from(id.0))
    }

    /// The words one letter away from `word`, which need not be listed.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// assert!(dictionary.near("hit").eq(dictionary.id("hot")));
    /// ```
    pub fn near(&self, word: &str) -> Neighbours<'_> {
        let mut spelling = Spelling::default();
        spelling.read_letters(&self.words, self.alphabet, word.chars().map(u32::from));
        Neighbours::looked_up(&self.words, spelling, None)
    }

    /// The word that has, at `position` (from 0), the next letter that makes a word there, going
    /// round the alphabet. With this and [`previous_at`](Self::previous_at), buttons can stand in
    /// for a keyboard. `None` if no other letter does, or there is no such word or position.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let hot = dictionary.id("hot").unwrap();
    /// assert_eq!(dictionary.next_at(hot, 0), dictionary.id("lot"));
    /// assert_eq!(dictionary.previous_at(hot, 0), dictionary.id("dot"));
    /// assert_eq!(dictionary.next_at(hot, 1), None);
    /// ```
    pub fn next_at(&self, id: WordId, position: usize) -> Option<WordId> {
        self.turn(id, position, 1)
    }

    /// [`next_at`](Self::next_at), the other way round.
    pub fn previous_at(&self, id: WordId, position: usize) -> Option<WordId> {
        self.turn(id, position, self.words.shape.letters.saturating_sub(1))
    }

    fn turn(&self, id: WordId, position: usize, turn: u8) -> Option<WordId> {
        let (mut key, place) = (Key::default(), self.words.shape.places().nth(position)?);
        self.words.read_key(id.0, &mut key)?;
        self.words.turn(&key, place, turn.into()).map(|(_, id)| WordId(id))
    }
}

/// What the layers above use.
impl<'a> Dictionary<'a> {
    pub(crate) const EMPTY: Self = Self::new(
        Alphabet::new(&[]),
        Words::new(Shape::EMPTY, &[], &[]),
        Ranks::new(&[], &[]),
        Index::None,
        0,
    );

    pub(crate) const fn new(
        alphabet: Alphabet<'a>,
        words: Words<'a>,
        ranks: Ranks<'a>,
        index: Index<'a>,
        fingerprint: u32,
    ) -> Self {
        Self { index, words, alphabet, ranks, book: &[], fingerprint }
    }

    pub(crate) const fn with_book(self, book: &'a [u8]) -> Self {
        Self { book, ..self }
    }

    pub(crate) fn book(&self) -> &'a [u8] {
        self.book
    }

    /// Visits each neighbour of a listed word once, in any order.
    #[allow(dead_code)]
    pub(crate) fn visit_neighbours(&self, id: u32, visitor: Visit) {
        if !self.visit_links(id, visitor) {
            self.look_up_neighbours(id, None, visitor);
        }
    }

    /// A word's letter, counted from 0.
    #[allow(dead_code)]
    pub(crate) fn letter(&self, id: u32, position: usize) -> Option<char> {
        self.letters(WordId(id))?.nth(position)
    }

    pub(crate) fn with_index(self, index: Index<'a>) -> Self {
        Self { index, ..self }
    }

    pub(crate) fn alphabet(&self) -> Alphabet<'a> {
        self.alphabet
    }

    pub(crate) fn packed(&self) -> &Words<'a> {
        &self.words
    }

    pub(crate) fn ranks(&self) -> &Ranks<'a> {
        &self.ranks
    }

    pub(crate) fn index(&self) -> &Index<'a> {
        &self.index
    }

    pub(crate) fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// Refuses a job that began with another dictionary. `None` is one that has not begun.
    pub(crate) fn check_fingerprint(&self, expected: Option<u32>) -> Result<(), Error> {
        let is_same = expected.is_none_or(|expected| expected == self.fingerprint);
        if is_same { Ok(()) } else { Err(Error::DictionaryChanged) }
    }

    pub(crate) fn check_id(&self, WordId(id): WordId) -> Result<(), Error> {
        let words = self.len();
        if (id as usize) < words { Ok(()) } else { Err(Error::UnknownId { id, words }) }
    }

    /// The letters are Unicode scalars. Out of line, so that its stack is free again before a search.
    #[inline(never)]
    pub(crate) fn id_of_letters(&self, letters: impl Iterator<Item = u32>) -> Option<u32> {
        let mut spelling = Spelling::default();
        spelling.read_letters(&self.words, self.alphabet, letters);
        spelling.id(&self.words)
    }

    /// Visits each of a word's stored links. False if there are none to read, or no such word.
    #[inline(always)]
    pub(crate) fn visit_links(&self, id: u32, visitor: Visit) -> bool {
        match self.stored_links(id) {
            Some(Numbers::Narrow(ids)) => ids.iter().for_each(|id| visitor.visit(narrow(id))),
            Some(ids) => ids.for_each(|id| visitor.visit(id)),
            None => return false,
        }
        true
    }

    /// Visits once, in any order, each neighbour of the word that has the ID `id` or, if it is not
    /// listed, the letters `unlisted`.
    #[inline(always)]
    pub(crate) fn look_up_neighbours(&self, id: u32, unlisted: Option<&[u32]>, visitor: Visit) {
        let mut spelling = Spelling::default();
        let guides = if let Some(letters) = unlisted {
            spelling.read_letters(&self.words, self.alphabet, letters.iter().copied());
            None
        } else {
            spelling.read_id(&self.words, id);
            self.guides_from(id)
        };
        spelling.visit_neighbours(&self.words, guides, visitor);
    }

    /// `None` if there are no links, or no such word.
    #[inline]
    pub(crate) fn stored_links(&self, id: u32) -> Option<Numbers<'a>> {
        let Index::Links(links) = &self.index else { return None };
        links.of(&self.words.shape, id)
    }

    fn guides_from(&self, id: u32) -> Option<(Guides<'a>, u32)> {
        if let Index::Guides(guides) = self.index { Some((guides, id)) } else { None }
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
