//! The public iterator over a word's neighbours. Nothing else needs them in order.

use core::{fmt, iter::FusedIterator};

use arrayvec::ArrayVec;

use crate::{neighbours::Finder, packed::Spelling, word::WordId};

/// The words one step away from a word, in ascending order.
/// See [`Dictionary::neighbours`](crate::Dictionary::neighbours).
// Neighbours are found in any order, so each pass keeps the least few that have not been given yet.
#[derive(Clone)]
pub struct Neighbours<'a> {
    finder: &'a Finder<'a>,
    word: Origin,
    /// What is left of the last pass, in descending order. Few real words need a second.
    found: ArrayVec<u32, 32>,
    /// The least ID for the next pass, or `None` if the last one found all.
    least: Option<u32>,
}

/// The word whose neighbours they are.
#[derive(Clone)]
pub(super) enum Origin {
    Listed(u32),
    Spelt(Spelling),
}

impl<'a> Neighbours<'a> {
    pub(super) fn new(finder: &'a Finder<'a>, word: Origin) -> Self {
        Self { finder, word, found: ArrayVec::new(), least: Some(0) }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = WordId;

    fn next(&mut self) -> Option<WordId> {
        if self.found.is_empty() {
            let (least, found) = (self.least?, &mut self.found);
            let visitor = &mut |id| {
                if id >= least {
                    keep_least(found, id);
                }
            };
            match &self.word {
                Origin::Listed(id) => self.finder.visit_neighbours(*id, visitor),
                Origin::Spelt(spelling) => self.finder.visit_near(spelling, visitor),
            }
            self.least = found.first().filter(|_| found.is_full()).and_then(|id| id.checked_add(1));
        }
        self.found.pop().map(WordId)
    }
}

/// Inserts `id` among descending ones. If there is no room, the largest falls out.
fn keep_least<const N: usize>(ids: &mut ArrayVec<u32, N>, mut id: u32) {
    if ids.is_full() {
        for kept in ids.iter_mut().rev() {
            (*kept, id) = (id.min(*kept), id.max(*kept));
        }
    } else {
        for kept in ids.iter_mut() {
            (*kept, id) = (id.max(*kept), id.min(*kept));
        }
        let _ = ids.try_push(id);
    }
}

impl FusedIterator for Neighbours<'_> {}

impl fmt::Debug for Neighbours<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
