//! The few functions through which words are found, chosen once for each dictionary.
//!
//! The choice is `const`, so a `static` dictionary names only its own, and the linker drops the rest.

use super::{
    add_remove, general,
    layout::{Index, Layout},
    links, small,
    spelling::Spelling,
    view::Dictionary,
    visit::Visit,
    words::Words,
};
use crate::tuning::FOR_SPEED;

type Matches = fn(&Words, &[u8], usize, Visit);
type NarrowLinks = for<'a> fn(&Dictionary<'a>, u32) -> Option<&'a [[u8; 2]]>;

/// Each function visits a word at most once, in any order.
#[derive(Clone, Copy)]
pub(crate) struct Reader {
    /// Visits the neighbours of the word with this ID.
    pub(super) neighbours: fn(&Dictionary, u32, Visit),
    /// Gives its stored links, if their IDs have 16 bits, for a loop that cannot afford a call for each.
    pub(super) narrow_links: NarrowLinks,
    /// Finds its head.
    pub(super) head: fn(&Words, u32) -> u32,
    /// Visits the words that have these codes, but any other code at the open position. If that is
    /// past the end, it visits the word itself. `None` stands for [`small::matches`], which a game that
    /// has only buttons then does not link.
    matches: Option<Matches>,
    pub(super) resizing: Option<Resizing>,
}

/// The two sources of neighbours, where a step may add or remove a letter.
#[derive(Clone, Copy)]
pub(super) struct Resizing {
    /// Visits the words that differ from a listed one in a letter or a blank.
    pub(super) changed: fn(&Dictionary, u32, Visit),
    /// Visits the further neighbours of any word.
    pub(super) resized: fn(&Dictionary, &Spelling, Visit),
}

impl Reader {
    /// For a dictionary that has no words, or whose reader is yet to be chosen.
    pub(super) const NONE: Self = Self {
        neighbours: |_, _, _| {},
        narrow_links: |_, _| None,
        head: |_, _| 0,
        matches: None,
        resizing: None,
    };

    pub(crate) const fn of(dictionary: &Dictionary) -> Self {
        let has_twins = FOR_SPEED && matches!(dictionary.index(), Index::Twins(_));
        let is_indexed = matches!(dictionary.layout(), Layout::Indexed);
        let mut reader = if dictionary.packed().shape.has_small_keys() && !has_twins {
            Self::small(dictionary.layout())
        } else {
            Self {
                neighbours: if is_indexed { links::neighbours } else { general::neighbours },
                narrow_links: links::narrow,
                head: general::head,
                matches: Some(general::matches),
                resizing: None,
            }
        };
        if dictionary.adds_and_removes() {
            let changed = reader.neighbours;
            reader.resizing = Some(Resizing { changed, resized: add_remove::resized });
            reader.neighbours = if is_indexed { changed } else { add_remove::neighbours };
        }
        reader
    }

    pub(super) fn matches(&self) -> Matches {
        self.matches.unwrap_or(small::matches)
    }

    /// Inlined, so that a layout that is known when compiling links no other.
    #[inline(always)]
    pub(crate) const fn small(layout: Layout) -> Self {
        let neighbours = match layout {
            Layout::Compact => small::compact_neighbours,
            Layout::Guided => small::guided_neighbours,
            Layout::Indexed => links::neighbours,
        };
        Self {
            neighbours,
            narrow_links: if matches!(layout, Layout::Indexed) {
                links::narrow
            } else {
                Self::NONE.narrow_links
            },
            head: small::head,
            matches: None,
            resizing: None,
        }
    }
}
