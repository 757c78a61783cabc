//! [`Dictionary`]: the one view of an arena's or an image's words.

use core::fmt;

use super::{
    alphabet::Alphabet,
    layout::{Index, Layout},
    letters::{Codes, Letters},
    links,
    neighbours::{Neighbours, Origin},
    numbers::Numbers,
    ranks::Ranks,
    reader::Reader,
    shape::Shape,
    spelling::Spelling,
    visit::Visit,
    words::Words,
};
use crate::{
    error::Error,
    tuning::FOR_SPEED,
    word::{Rank, Word, WordId},
};

/// Distinct words in code-point order, borrowed from an [`Arena`](crate::Arena) or
/// [from an image](Dictionary::open). All have one length, unless a step
/// [may add or remove a letter](Self::adds_and_removes).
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
// The words come first, since a Cortex-M0 reaches the bytes of their shape there in one instruction.
#[repr(C)]
pub struct Dictionary<'a> {
    words: Words<'a>,
    index: Index<'a>,
    reader: Reader,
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

    /// The number of letters in a word, or in the longest if they differ, or 0 if there are no words.
    pub const fn word_len(&self) -> usize {
        self.words.shape.word_len as usize
    }

    /// Whether a step may also add or remove a letter. See [`Arena::allow_add_remove`](crate::Arena::allow_add_remove).
    pub const fn adds_and_removes(&self) -> bool {
        self.words.shape.has_blank
    }

    /// Whether links or guides are stored.
    pub const fn layout(&self) -> Layout {
        self.index.layout()
    }

    /// Whether there are at most 65,535 words of one length, and each is stored in 16 bits, as English
    /// words of up to five letters are. Such a dictionary is read by far less code.
    pub const fn is_small(&self) -> bool {
        self.words.shape.is_small()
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
    pub fn letters(&self, id: WordId) -> Option<impl Iterator<Item = char> + Clone + use<'a>> {
        self.check_id(id).is_ok().then(|| self.spell(id.0, &[]))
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

    /// The words one step away from the word with this ID.
    pub fn neighbours(&self, id: WordId) -> Neighbours<'_> {
        match self.stored_links(id.0) {
            Some(ids) => Neighbours::stored(ids),
            None => Neighbours::looked_up(self, Origin::Listed(id.0)),
        }
    }

    /// The words one step away from `word`, which need not be listed.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// assert!(dictionary.near("hit").eq(dictionary.id("hot")));
    /// ```
    pub fn near(&self, word: &str) -> Neighbours<'_> {
        let mut spelling = Spelling::EMPTY;
        spelling.read_letters(self, word.chars().map(u32::from));
        Neighbours::looked_up(self, Origin::Spelt(spelling))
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
        self.turn(id, position, |other| other.wrapping_sub(id.0))
    }

    /// [`next_at`](Self::next_at), the other way round.
    pub fn previous_at(&self, id: WordId, position: usize) -> Option<WordId> {
        self.turn(id, position, |other| id.0.wrapping_sub(other))
    }

    /// The nearest word that differs at `position` alone. Such words' IDs are in the order of that letter.
    fn turn(&self, id: WordId, position: usize, distance: impl Fn(u32) -> u32) -> Option<WordId> {
        let mut nearest = None;
        self.visit_changes_at(id.0, position, &mut |other| {
            if nearest.is_none_or(|nearest| distance(other) < distance(nearest)) {
                nearest = Some(other);
            }
        });
        nearest.filter(|_| position < self.word_len()).map(WordId)
    }
}

/// What the layers above use.
impl<'a> Dictionary<'a> {
    pub(crate) const EMPTY: Self = Self::new(
        Alphabet::new(&Shape::EMPTY, &[]),
        Words::new(Shape::EMPTY, &[], &[]),
        Ranks::new(&[], &[]),
        Index::None,
        0,
    );

    /// It finds no words until it has [a reader](Self::with_reader).
    pub(crate) const fn new(
        alphabet: Alphabet<'a>,
        words: Words<'a>,
        ranks: Ranks<'a>,
        index: Index<'a>,
        fingerprint: u32,
    ) -> Self {
        Self { words, index, reader: Reader::NONE, alphabet, ranks, book: &[], fingerprint }
    }

    pub(crate) const fn with_book(self, book: &'a [u8]) -> Self {
        Self { book, ..self }
    }

    /// The most letters in an end that can have a ladder.
    pub(crate) const fn end_len(&self) -> usize {
        self.word_len() + self.adds_and_removes() as usize
    }

    pub(crate) fn book(&self) -> &'a [u8] {
        self.book
    }

    pub(crate) const fn with_reader(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// The same words, read through another index.
    pub(crate) fn with_index(self, index: Index<'a>) -> Self {
        let dictionary = Self { index, ..self };
        dictionary.with_reader(Reader::of(&dictionary))
    }

    pub(super) fn reader(&self) -> &Reader {
        &self.reader
    }

    pub(super) fn codes(&self, id: u32) -> Codes<'a> {
        self.words.codes(id, (self.reader.head)(&self.words, id))
    }

    /// The letters of a listed word or, for any other ID, these scalars.
    #[inline(never)]
    pub(crate) fn spell(&self, id: u32, scalars: &'a [u32]) -> Letters<'a> {
        Letters { codes: self.codes(id), alphabet: self.alphabet, scalars }
    }

    /// Visits each neighbour of a listed word once, in any order.
    pub(crate) fn visit_neighbours(&self, id: u32, visitor: Visit) {
        (self.reader.neighbours)(self, id, visitor);
    }

    /// The same for any word, whose letters are Unicode scalars.
    pub(crate) fn visit_near(&self, letters: &[u32], visitor: Visit) {
        let mut spelling = Spelling::EMPTY;
        spelling.read_letters(self, letters.iter().copied());
        spelling.visit_neighbours(self, visitor);
    }

    pub(crate) fn alphabet(&self) -> &Alphabet<'a> {
        &self.alphabet
    }

    pub(crate) const fn packed(&self) -> &Words<'a> {
        &self.words
    }

    pub(crate) fn ranks(&self) -> &Ranks<'a> {
        &self.ranks
    }

    pub(crate) const fn index(&self) -> &Index<'a> {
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

    /// Visits the neighbours that differ at `position`.
    pub(super) fn visit_changes_at(&self, id: u32, position: usize, visitor: Visit) {
        let mut spelling = Spelling::EMPTY;
        spelling.read_id(self, id);
        spelling.visit_matches(self, position, visitor);
    }

    /// The letters are Unicode scalars.
    pub(crate) fn id_of_letters(&self, letters: impl Iterator<Item = u32>) -> Option<u32> {
        let mut spelling = Spelling::EMPTY;
        spelling.read_letters(self, letters);
        spelling.id(self)
    }

    pub(crate) fn id_of_scalars(&self, letters: &[u32]) -> Option<u32> {
        self.id_of_letters(letters.iter().copied())
    }

    pub(crate) fn is_too_long(&self, end: &str) -> bool {
        self.adds_and_removes() && crate::word::letter_count(end) > self.end_len()
    }

    pub(crate) fn direct_steps(&self, from: WordId, to: WordId) -> Option<u32> {
        crate::step::direct_steps(self.letters(from)?, self.letters(to)?)
    }

    pub(crate) fn links(&self) -> Option<&super::Links<'a>> {
        if let Index::Links(links) = &self.index { Some(links) } else { None }
    }

    /// A word's stored links, if their IDs have 16 bits.
    #[inline]
    pub(crate) fn narrow_links(&self, id: u32) -> Option<&'a [[u8; 2]]> {
        if FOR_SPEED { links::narrow(self, id) } else { (self.reader.narrow_links)(self, id) }
    }

    /// `None` if there are no links, or no such word.
    pub(crate) fn stored_links(&self, id: u32) -> Option<Numbers<'a>> {
        let Index::Links(links) = &self.index else { return None };
        links.of(id)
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
