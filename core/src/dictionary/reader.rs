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
    pub(super) matches: Option<Matches>,
    /// Visits the further neighbours of any word, where a step may add or remove a letter.
    pub(super) resized: Option<fn(&Dictionary, &Spelling, Visit)>,
}

impl Reader {
    /// For a dictionary that has no words, or whose reader is yet to be chosen.
    pub(super) const NONE: Self = Self {
        neighbours: |_, _, _| {},
        narrow_links: |_, _| None,
        head: |_, _| 0,
        matches: None,
        resized: None,
    };

    pub(crate) const fn of(dictionary: &Dictionary) -> Self {
        let has_twins = FOR_SPEED && matches!(dictionary.index(), Index::Twins(_));
        if dictionary.is_small() && !has_twins {
            return Self::small(dictionary.layout());
        }
        let adds_and_removes = dictionary.adds_and_removes();
        Self {
            neighbours: match dictionary.layout() {
                Layout::Indexed => links::neighbours,
                _ if adds_and_removes => add_remove::neighbours,
                _ => general::neighbours,
            },
            narrow_links: links::narrow,
            head: general::head,
            matches: Some(general::matches),
            resized: if adds_and_removes { Some(add_remove::resized) } else { None },
        }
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
            resized: None,
        }
    }
}
