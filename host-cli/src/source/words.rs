//! The words that were read, and the dictionaries that the core makes of them.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::iter;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use word_ladder_core::{
    Arena, Dictionary, Error, Layout, MAX_LETTERS, MAX_WORD_LEN, Rank, arena_bytes, link_bytes,
    rank_bytes,
};

use super::list::List;
use super::load::Wanted;
use super::marks::Marks;
use super::{Image, strays};

/// These bound the room for links. A denser list is searched without them, to the same answers.
const MAX_LINKS_PER_WORD: usize = 32;
const MAX_LINKS: usize = 1 << 22;
/// An arena seals and searches fastest with this much room to spare.
const SPARE_BYTES_PER_WORD: usize = 24;

type Sealed = Box<Arena<Vec<u8>>>;

/// What the options named, at the wanted lengths.
pub struct Source {
    /// Whether a step may add or remove a letter, as `--add-remove` or an image says.
    pub adds_and_removes: bool,
    /// The images that were read are kept for their books.
    pub images: Vec<Image>,
    /// An image that serves a search as it was packed leaves the lists empty.
    pub(super) packed: Option<Dictionary<'static>>,
    pub(super) wanted: Wanted,
    pub(super) marks: Rc<Marks>,
    /// Each length has a list, in which a word may come more than once.
    pub(super) lists: Vec<List>,
    /// This is the latest list that a puzzle brought with it, and its words.
    pub(super) own: Option<(Rc<str>, Box<Self>)>,
    /// Each length gets its dictionary when that is first needed.
    sealed: Vec<OnceCell<Result<Sealed, Error>>>,
    /// Where a length has too many letters, these are the words around the latest search.
    without_strays: Option<Sealed>,
}

impl Source {
    pub(super) fn new(adds_and_removes: bool, wanted: Wanted, marks: Rc<Marks>) -> Self {
        Self {
            adds_and_removes,
            images: Vec::new(),
            packed: None,
            wanted,
            marks,
            lists: vec![List::default(); wanted.len()],
            own: None,
            sealed: Vec::from_iter(wanted.map(|_| OnceCell::new())),
            without_strays: None,
        }
    }

    /// `own` is the rank that the word has in its list or image.
    #[inline(always)]
    pub(super) fn add(&mut self, word: &str, letters: usize, own: Rank) {
        if self.wanted[letters]
            && let Some(rank) = self.marks.rank(word, own)
        {
            self.lists[letters].push(word, rank);
        }
    }

    /// Whether `--shun` or `--exclude` names this word.
    pub fn is_vetoed(&self, word: &str) -> bool {
        matches!(self.marks.rank(word, Rank::Rare), None | Some(Rank::Shunned))
    }

    /// Returns the words in order and once each, even if they have too many letters for a dictionary.
    pub fn distinct_words(&self, most_letters: usize) -> Vec<(&str, Rank)> {
        let mut words = Vec::from_iter(self.lists[..=most_letters].iter().flat_map(List::iter));
        // As in an arena, a word keeps its best rank unless it is ever shunned.
        words.sort_by_key(|&(word, rank)| (word, rank != Rank::Shunned, Reverse(rank)));
        words.dedup_by_key(|&mut (word, _)| word);
        words
    }

    /// Returns the length of the dictionary that a search from this word needs.
    pub fn length_around(&self, word: &str) -> usize {
        if self.adds_and_removes { MAX_WORD_LEN } else { word.chars().count() }
    }

    /// Returns the words of this length, or of at most this length if a step may change it.
    ///
    /// A layout only changes the speed of searches, and the first that is asked for stays.
    pub fn dictionary(&self, length: usize, layout: Layout) -> Result<Dictionary<'_>> {
        match self.sealed(length, layout) {
            Ok(arena) => Ok(dictionary_of(arena)),
            Err(error) => Err(self.explain(*error, length)),
        }
    }

    /// Returns a dictionary for searches among these words, even if strays bring too many letters.
    pub fn dictionary_around(&mut self, ends: &[&str], layout: Layout) -> Result<Dictionary<'_>> {
        if let Some(image) = self.packed {
            return Ok(image);
        }
        let length = self.length_around(ends[0]);
        let has_strays = matches!(self.sealed(length, layout), Err(Error::TooManyLetters { .. }))
            && !self.adds_and_removes;
        if !has_strays {
            return self.dictionary(length, layout);
        }
        let has_ends = |arena: &Sealed| ends.iter().all(|it| dictionary_of(arena).id(it).is_some());
        let arena = match self.without_strays.take().filter(has_ends) {
            Some(arena) => arena,
            None => {
                let Some(words) = strays::words_around(&self.lists[length], ends) else {
                    return self.dictionary(length, layout);
                };
                let sealed = self.seal(words.into_iter(), length, Layout::Compact);
                sealed.map_err(|error| self.explain(error, length))?
            }
        };
        Ok(dictionary_of(self.without_strays.insert(arena)))
    }

    fn sealed(&self, length: usize, layout: Layout) -> &Result<Sealed, Error> {
        self.sealed[length].get_or_init(|| {
            if !self.adds_and_removes {
                return self.seal(self.lists[length].iter(), length, layout);
            }
            let longest = self.lists[..=length].iter().rposition(|list| list.iter().len() > 0);
            // Each length is mostly in order, which this sort gains from and an arena's cannot.
            self.seal(self.distinct_words(length).into_iter(), longest.unwrap_or(1), layout)
        })
    }

    fn seal<'a>(
        &self,
        words: impl ExactSizeIterator<Item = (&'a str, Rank)>,
        longest: usize,
        layout: Layout,
    ) -> Result<Sealed, Error> {
        let count = words.len();
        let mut bytes = arena_bytes(count, longest, MAX_LETTERS) + rank_bytes(count);
        bytes += count * SPARE_BYTES_PER_WORD;
        if layout == Layout::Indexed {
            bytes += link_bytes(count, MAX_LINKS.min(count * MAX_LINKS_PER_WORD));
        }
        let mut arena = Box::new(Arena::new(vec![0; bytes]));
        if self.adds_and_removes {
            arena.allow_add_remove(longest)?;
        }
        let mut words = words.peekable();
        while let Some((word, rank)) = words.next() {
            arena.push_ranked(word, rank)?;
            // Most words of a long list are everyday, and a run of those goes in several times faster.
            let run = iter::from_fn(|| words.next_if(|&(_, rank)| rank == Rank::Everyday));
            arena.push_all(run.map(|(word, _)| word))?;
        }
        arena.seal(layout);
        Ok(arena)
    }

    fn explain(&self, error: Error, length: usize) -> anyhow::Error {
        let (shortest, words) = match self.adds_and_removes {
            true => (1, "words".to_owned()),
            false => (length, format!("{length}-letter words")),
        };
        match error {
            Error::TooManyLetters { limit, .. } => anyhow!(
                "the {words} use more than the limit of {limit} distinct letters {}",
                strays::blame(&self.lists[shortest..=length])
            ),
            _ => anyhow!("cannot hold the {words}: {error}; use a shorter list"),
        }
    }
}

fn dictionary_of(arena: &Sealed) -> Dictionary<'_> {
    arena.dictionary().expect("the arena was sealed")
}
