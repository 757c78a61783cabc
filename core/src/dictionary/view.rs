//! [`Dictionary`]: the one view of an arena's or an image's words.

use core::{fmt, ops::Range};

use super::{
    book::{Book, Puzzle},
    in_order::{Neighbours, Origin},
};
use crate::{
    checksum::crc,
    error::Error,
    neighbours::{Finder, Index, Layout, Links, Visit},
    packed::{Alphabet, Letters, Ranks, Shape, Spelling, Words},
    step::direct_steps,
    word::{Rank, Word, WordId, letter_count},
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
/// assert_eq!((dictionary.len(), dictionary.word_len()), (6, 3));
/// ```
#[derive(Clone, Copy)]
// The finder comes first, since a Cortex-M0 reaches the bytes of its shape there in one instruction.
#[repr(C)]
pub struct Dictionary<'a> {
    pub(crate) finder: Finder<'a>,
    pub(crate) alphabet: Alphabet<'a>,
    pub(crate) ranks: Ranks<'a>,
    pub(crate) book: Book<'a>,
    /// By this, a job that borrows nothing notices that it was handed another dictionary. An arena's
    /// is a digest of its words, ranks and rule. An image's is its CRC, which covers its layout too.
    pub(crate) fingerprint: u32,
}

impl<'a> Dictionary<'a> {
    /// The number of words.
    pub const fn len(&self) -> usize {
        self.shape().words as usize
    }

    /// Whether there are no words.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of letters in a word, or in the longest if they differ, or 0 if there are no words.
    pub const fn word_len(&self) -> usize {
        self.shape().word_len as usize
    }

    /// Whether a step may also add or remove a letter. See [`Arena::allow_add_remove`](crate::Arena::allow_add_remove).
    pub const fn adds_and_removes(&self) -> bool {
        self.shape().has_blank
    }

    /// The layout that is stored.
    pub const fn layout(&self) -> Layout {
        self.finder.index.layout()
    }

    /// Whether there are at most 65,535 words of one length, and each is stored in 16 bits, as in a
    /// full English list of up to five letters. Such a dictionary is read by far less code.
    pub const fn is_small(&self) -> bool {
        self.shape().has_small_keys() && !self.adds_and_removes()
    }

    /// The ID of a word, if it is listed.
    pub fn id(&self, word: &str) -> Option<WordId> {
        let mut spelling = Spelling::EMPTY;
        self.spell(word, &mut spelling);
        self.finder.id_of(&spelling).map(WordId)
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
        (id.0 < self.shape().words).then(|| self.letters_of(id))
    }

    /// Every ID, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + use<> {
        (0..self.shape().words).map(WordId)
    }

    /// Every word, in order.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<'a> {
        let dictionary = *self;
        self.ids().filter_map(move |id| dictionary.word(id))
    }

    /// The rank of the word with this ID, or `None` if there is none.
    pub fn rank(&self, id: WordId) -> Option<Rank> {
        (id.0 < self.shape().words).then(|| self.ranks.get(id.0))
    }

    /// The words one step away from the word with this ID.
    pub fn neighbours(&self, id: WordId) -> Neighbours<'_> {
        Neighbours::new(&self.finder, Origin::Listed(id.0))
    }

    /// The words one step away from `word`, which need not be listed.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// assert!(dictionary.near("hit").eq(dictionary.id("hot")));
    /// ```
    pub fn near(&self, word: &str) -> Neighbours<'_> {
        let mut spelling = Spelling::EMPTY;
        self.spell(word, &mut spelling);
        Neighbours::new(&self.finder, Origin::Spelt(spelling))
    }

    /// The word that has, at `position` (from 0), the next letter that makes a word there, going
    /// round the alphabet. With this and [`previous_at`](Self::previous_at), buttons can stand in
    /// for a keyboard. It is `None` if no other letter does, or there is no such word or position.
    /// Where a step may remove a letter, having no last letter comes before the alphabet's first.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let hot = dictionary.id("hot").unwrap();
    /// assert_eq!(dictionary.next_at(hot, 0), dictionary.id("lot"));
    /// assert_eq!(dictionary.previous_at(hot, 0), dictionary.id("dot"));
    /// assert_eq!(dictionary.next_at(hot, 1), None);
    /// ```
    pub fn next_at(&self, id: WordId, position: usize) -> Option<WordId> {
        self.finder.turn(id.0, position, true).map(WordId)
    }

    /// [`next_at`](Self::next_at), the other way round.
    pub fn previous_at(&self, id: WordId, position: usize) -> Option<WordId> {
        self.finder.turn(id.0, position, false).map(WordId)
    }

    /// The days that the image's book covers, as [`day_number`](crate::day_number)s. Without a
    /// book there are none.
    pub fn book_days(&self) -> Range<u32> {
        self.book.days()
    }

    /// The puzzle that the book has for a [day](crate::day_number), found without a search.
    pub fn puzzle_of(&self, day: u32) -> Option<Puzzle> {
        self.book.entry(self.shape(), day).filter(|puzzle| puzzle.steps() > 0)
    }
}

/// These are for the layers above.
impl<'a> Dictionary<'a> {
    pub(crate) const EMPTY: Self = Self {
        finder: Finder::new(Words::new(Shape::EMPTY, &[], &[]), Index::None),
        alphabet: Alphabet::new(&Shape::EMPTY, &[]),
        ranks: Ranks { common: &[], demoted: &[] },
        book: Book(&[]),
        fingerprint: 0,
    };

    pub(crate) const fn shape(&self) -> &Shape {
        &self.finder.words.shape
    }

    /// The most letters in an end that can have a ladder.
    pub(crate) const fn end_len(&self) -> usize {
        self.word_len() + self.adds_and_removes() as usize
    }

    /// Whether a step may add a letter, and yet none leads from this end to a listed word's length.
    pub(crate) fn is_too_long(&self, end: &str) -> bool {
        self.adds_and_removes() && letter_count(end) > self.end_len()
    }

    pub(crate) fn check_id(&self, WordId(id): WordId) -> Result<(), Error> {
        let words = self.len();
        if (id as usize) < words { Ok(()) } else { Err(Error::UnknownId { id, words }) }
    }

    /// Refuses a job that began with another dictionary. `None` stands for one that has not begun.
    pub(crate) fn check_fingerprint(&self, expected: Option<u32>) -> Result<(), Error> {
        let is_same = expected.is_none_or(|expected| expected == self.fingerprint);
        if is_same { Ok(()) } else { Err(Error::DictionaryChanged) }
    }

    /// The letters of a listed word. Any other ID has none.
    #[inline(never)]
    pub(crate) fn letters_of(&self, id: WordId) -> Letters<'a> {
        Letters { codes: self.finder.codes(id.0), alphabet: self.alphabet }
    }

    /// The steps between two listed words, if they are 0 or 1.
    pub(crate) fn direct_steps(&self, from: WordId, to: WordId) -> Option<u32> {
        direct_steps(&mut self.letters_of(from), &mut self.letters_of(to))
    }

    fn spell(&self, word: &str, spelling: &mut Spelling) {
        word.chars().for_each(|letter| spelling.push_letter(&self.alphabet, letter.into()));
    }

    fn spell_scalars(&self, letters: &[u32], spelling: &mut Spelling) {
        letters.iter().for_each(|&letter| spelling.push_letter(&self.alphabet, letter));
    }

    /// The ID of a word whose letters are Unicode scalars, if it is listed.
    pub(crate) fn id_of(&self, letters: &[u32]) -> Option<u32> {
        let mut spelling = Spelling::EMPTY;
        self.spell_scalars(letters, &mut spelling);
        self.finder.id_of(&spelling)
    }

    /// Visits each neighbour of a listed word once, in any order.
    pub(crate) fn visit_neighbours(&self, id: u32, visitor: Visit) {
        self.finder.visit_neighbours(id, visitor);
    }

    /// Visits the neighbours of any word, whose letters are Unicode scalars.
    pub(crate) fn visit_near(&self, letters: &[u32], visitor: Visit) {
        let mut spelling = Spelling::EMPTY;
        self.spell_scalars(letters, &mut spelling);
        self.finder.visit_near(&spelling, visitor);
    }

    pub(crate) fn links(&self) -> Option<&Links<'a>> {
        if let Index::Links(links) = &self.finder.index { Some(links) } else { None }
    }

    /// The alphabet, table, tails, common bits and demoted bits, which every layout has.
    pub(crate) fn word_sections(&self) -> [&[u8]; 5] {
        let [table, tails] = self.finder.words.bytes();
        [self.alphabet.bytes(), table, tails, self.ranks.common, self.ranks.demoted]
    }

    /// The CRC-32 of the [word sections](Self::word_sections). It is the same in every layout and
    /// release, so it can be stored.
    pub(crate) fn lasting_checksum(&self) -> u32 {
        self.word_sections().into_iter().fold(0, crc)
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
