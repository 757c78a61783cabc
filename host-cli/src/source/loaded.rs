//! The words that were read, before they become a dictionary.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use word_ladder_core::{MAX_WORD_LEN, Rank};

use super::image::Image;
use super::lists::List;
use super::marks::Marks;

/// The lengths of word to keep.
#[derive(Clone, Copy, Debug)]
pub enum Lengths<'a> {
    All,
    /// These are the lengths of `--length`. If a step may add a letter, shorter words are kept too.
    Only(&'a [usize]),
    /// The ends of ladders have these lengths. If a step may add a letter, every word is kept.
    Around(&'a [usize]),
    /// This is like `Around` for players' answers, whose lengths an image may well lack.
    Among(&'a [usize]),
}

impl Lengths<'_> {
    pub(super) fn wanted(self, adds_and_removes: bool) -> Wanted {
        std::array::from_fn(|length| match self {
            Self::Only(lengths) if adds_and_removes => lengths.iter().any(|&most| length <= most),
            Self::Only(lengths) => lengths.contains(&length),
            Self::Around(lengths) | Self::Among(lengths) => {
                adds_and_removes || lengths.contains(&length)
            }
            Self::All => true,
        })
    }
}

/// Says for each length whether its words are kept.
pub type Wanted = [bool; MAX_WORD_LEN + 1];

/// What the options named, at the wanted lengths.
#[derive(Default)]
pub struct Source {
    /// The plain lists have lost their excluded words already. No list is empty.
    pub(super) lists: Vec<List>,
    /// The images are as they were packed: [`Self::marks`] has not been applied to them.
    pub(super) images: Vec<Image>,
    /// These words come from images that do not serve as they were packed.
    pub(super) unpacked: Vec<(String, Rank)>,
    /// These images hold a book. They are kept whatever their length.
    pub books: Vec<Image>,
    pub(super) marks: Rc<Marks>,
    pub(super) adds_and_removes: bool,
}

impl Source {
    /// Whether a step may add or remove a letter, as `--add-remove` or an image says.
    pub fn adds_and_removes(&self) -> bool {
        self.adds_and_removes
    }

    /// Whether `--shun` or `--exclude` names this word.
    pub fn is_vetoed(&self, word: &str) -> bool {
        self.marks.shunned.contains(word) || self.marks.is_excluded(word)
    }

    /// Returns the words in order and once each, even if they have too many letters for a dictionary.
    pub fn distinct_words(&self, most_letters: usize) -> Vec<(Cow<'_, str>, Rank)> {
        let mut words: Vec<_> = self.words(1..=most_letters).collect();
        // As in an arena, a word keeps its best rank unless it is ever shunned.
        let precedence = |rank| (rank != Rank::Shunned, Reverse(rank));
        words.sort_by(|a, b| (&a.0, precedence(a.1)).cmp(&(&b.0, precedence(b.1))));
        words.dedup_by(|a, b| a.0 == b.0);
        words
    }

    /// Yields each word with its rank. A word may come more than once.
    pub(super) fn words(
        &self,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (Cow<'_, str>, Rank)> {
        let listed = self.lists_of(lengths.clone()).flat_map(|list| {
            list.words.iter().map(|word| (Cow::Borrowed(word), self.marks.rank(word, list.rank)))
        });
        listed.chain(self.packed(lengths).map(|(word, rank)| (Cow::Owned(word), rank)))
    }

    pub(super) fn lists_of(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &List> {
        self.lists.iter().filter(move |list| lengths.contains(&list.length))
    }

    pub(super) fn packed(
        &self,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (String, Rank)> {
        (self
            .images_of(lengths.clone())
            .flat_map(Image::words)
            .chain(self.unpacked.iter().cloned()))
        .filter(move |(word, _)| {
            lengths.contains(&word.chars().count()) && !self.marks.is_excluded(word)
        })
        .map(|(word, own)| {
            let rank = self.marks.rank(&word, own);
            (word, rank)
        })
    }

    /// Yields the images that may hold words of these lengths.
    pub(super) fn images_of(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &Image> {
        self.images
            .iter()
            .filter(move |image| image.adds_and_removes() || lengths.contains(&image.word_len()))
    }
}
