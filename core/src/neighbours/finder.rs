//! [`Finder`]: a dictionary's words, with the functions that suit their layout and their shape.
//!
//! The functions are chosen once, as pointers, and the choice is `const`. So a `static` dictionary
//! names only its own, and the linker drops the rest.

use super::{
    add_remove,
    compact::{self, Matches, NONE_OPEN},
    guided::Guides,
    indexed::Links,
    twins::Twins,
    visit::Visit,
};
use crate::{
    packed::{AnyKey, BLANK, Codes, Key, SmallKey, Spelling, Words},
    tuning::FOR_SPEED,
};

/// How much a dictionary stores about each word's neighbours. All layouts give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Layout {
    /// Only the words are stored. It is the smallest, and the quickest to build.
    Compact,
    /// The links between the words are stored too. It is the fastest to search.
    Indexed,
    /// It takes two bytes a word more than compact, and on a microcontroller is three times as fast.
    Guided,
}

/// What is stored beside the words.
#[derive(Clone, Copy)]
pub(crate) enum Index<'a> {
    None,
    Links(Links<'a>),
    Guides(Guides<'a>),
    /// Only an arena has twins, and it counts as compact.
    Twins(Twins<'a>),
}

impl Index<'_> {
    pub(crate) const fn layout(&self) -> Layout {
        match self {
            Self::None | Self::Twins(_) => Layout::Compact,
            Self::Links(_) => Layout::Indexed,
            Self::Guides(_) => Layout::Guided,
        }
    }
}

type FindNeighbours = fn(&Finder, u32, Visit);

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Finder<'a> {
    pub(crate) words: Words<'a>,
    pub(crate) index: Index<'a>,
    /// Visits the neighbours of a listed word.
    neighbours: FindNeighbours,
    head_of: fn(&Words, u32) -> u32,
    matches: Matches,
    resizing: Option<Resizing>,
}

/// The two sources of neighbours where a step may add or remove a letter.
#[derive(Clone, Copy)]
struct Resizing {
    /// Visits the words that differ from a listed one in a letter or a blank.
    changed: FindNeighbours,
    /// Visits the further neighbours of any word.
    resized: fn(&Words, Matches, &Spelling, Visit),
}

impl<'a> Finder<'a> {
    #[inline(always)]
    pub(crate) const fn new(words: Words<'a>, index: Index<'a>) -> Self {
        let mut finder = match words.shape.has_small_keys() {
            true => Self::with_keys::<SmallKey>(words, index, index.layout()),
            false => Self::with_keys::<AnyKey>(words, index, index.layout()),
        };
        if FOR_SPEED && matches!(index, Index::Twins(_)) {
            finder.neighbours = Self::by_twins;
        }
        if words.shape.has_blank {
            let changed = finder.neighbours;
            finder.resizing = Some(Resizing { changed, resized: add_remove::neighbours });
            // Stored links include the words of other lengths.
            if !matches!(index, Index::Links(_)) {
                finder.neighbours = Self::changed_and_resized;
            }
        }
        finder
    }

    /// A finder for words of one length, in a `layout` that must be that of `index`. It is inlined, so
    /// that a layout that is known when compiling links no other.
    #[inline(always)]
    pub(crate) const fn with_keys<K: Key>(
        words: Words<'a>,
        index: Index<'a>,
        layout: Layout,
    ) -> Self {
        let neighbours: FindNeighbours = match layout {
            Layout::Compact => {
                |finder, id, visitor| compact::neighbours::<K>(&finder.words, id, visitor)
            }
            Layout::Guided => Self::by_guides::<K>,
            Layout::Indexed => Self::by_links,
        };
        let (head_of, matches) = (K::head_of, compact::matches::<K>);
        Self { words, index, neighbours, head_of, matches, resizing: None }
    }

    fn by_guides<K: Key>(finder: &Finder, id: u32, visitor: Visit) {
        if let Index::Guides(guides) = finder.index {
            guides.neighbours::<K>(&finder.words, id, visitor);
        }
    }

    fn by_links(finder: &Finder, id: u32, visitor: Visit) {
        if let Index::Links(links) = &finder.index {
            links.neighbours(id, visitor);
        }
    }

    fn by_twins(finder: &Finder, id: u32, visitor: Visit) {
        if let Index::Twins(twins) = finder.index
            && twins.neighbours(&finder.words, id, visitor).is_none()
        {
            compact::neighbours::<AnyKey>(&finder.words, id, visitor);
        }
    }

    fn changed_and_resized(finder: &Finder, id: u32, visitor: Visit) {
        if let Some(Resizing { changed, resized }) = finder.resizing {
            changed(finder, id, visitor);
            let mut spelling = Spelling::EMPTY;
            finder.spell(id, &mut spelling);
            resized(&finder.words, finder.matches, &spelling, visitor);
        }
    }

    /// Visits the neighbours of a listed word.
    pub(crate) fn visit_neighbours(&self, id: u32, visitor: Visit) {
        (self.neighbours)(self, id, visitor);
    }

    /// Visits the neighbours of any word.
    pub(crate) fn visit_near(&self, word: &Spelling, visitor: Visit) {
        for position in 0..self.words.shape.word_len.into() {
            self.visit_matches(word, position, visitor);
        }
        if let Some(Resizing { resized, .. }) = self.resizing {
            resized(&self.words, self.matches, word, visitor);
        }
    }

    /// The ID of a word, if it is listed.
    pub(crate) fn id_of(&self, word: &Spelling) -> Option<u32> {
        let mut found = None;
        self.visit_matches(word, NONE_OPEN, &mut |id| found = Some(id));
        found
    }

    /// Of the words that differ from a listed one at `position` alone, the next one in the order of
    /// that letter, or if not `is_up` the one before. It goes round past the last.
    pub(crate) fn turn(&self, id: u32, position: usize, is_up: bool) -> Option<u32> {
        if position >= self.words.shape.word_len.into() {
            return None;
        }
        // The IDs of such words are in the order of that letter.
        let distance =
            |other: u32| if is_up { other.wrapping_sub(id) } else { id.wrapping_sub(other) };
        let (mut spelling, mut nearest) = (Spelling::EMPTY, None);
        self.spell(id, &mut spelling);
        self.visit_matches(&spelling, position, &mut |other| {
            if nearest.is_none_or(|nearest| distance(other) < distance(nearest)) {
                nearest = Some(other);
            }
        });
        nearest
    }

    /// Calls [`compact::matches`] for a word whose length some listed word could have.
    #[inline(never)]
    fn visit_matches(&self, word: &Spelling, open: usize, visitor: Visit) {
        let longest = usize::from(self.words.shape.word_len);
        let shortest = if self.words.shape.has_blank { 1 } else { longest };
        if (shortest..=longest).contains(&word.len) {
            (self.matches)(&self.words, word, open, visitor);
        }
    }

    /// The codes of a listed word, or none if there is no such word.
    pub(crate) fn codes(&self, id: u32) -> Codes<'a> {
        self.words.codes(id, (self.head_of)(&self.words, id))
    }

    /// Fills an empty spelling with a listed word, without the blanks that pad it.
    fn spell(&self, id: u32, spelling: &mut Spelling) {
        for code in self.codes(id).filter(|&code| code != BLANK || !self.words.shape.has_blank) {
            spelling.push(code);
        }
    }
}
