//! What a dictionary may store beside its words, so as to find their neighbours faster.

use super::{guides::Guides, links::Links, twins::Twins};

/// How much a dictionary stores about each word's neighbours. All layouts give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Layout {
    /// Words only: the smallest, and the quickest to build.
    Compact,
    /// Words and the links between them: the fastest to search.
    Indexed,
    /// Two bytes a word more than compact, and on a microcontroller three times as fast.
    Guided,
}

/// What each layout stores.
#[derive(Clone, Copy)]
pub(crate) enum Index<'a> {
    None,
    Links(Links<'a>),
    Guides(Guides<'a>),
    /// Only an arena has them, and it counts as compact.
    Twins(Twins<'a>),
}

impl Index<'_> {
    pub(super) const fn layout(&self) -> Layout {
        match self {
            Self::None | Self::Twins(_) => Layout::Compact,
            Self::Links(_) => Layout::Indexed,
            Self::Guides(_) => Layout::Guided,
        }
    }
}
