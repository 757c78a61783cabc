//! The public iterator over a word's neighbours. Only it needs them in order.

use core::{fmt, iter::FusedIterator};

use arrayvec::ArrayVec;

use super::{numbers::Numbers, spelling::Spelling, view::Dictionary};
use crate::word::WordId;

/// The words one step away from a word, in ascending order.
/// See [`Dictionary::neighbours`](crate::Dictionary::neighbours).
#[derive(Clone)]
pub struct Neighbours<'a>(Source<'a>);

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
enum Source<'a> {
    Stored(Numbers<'a>),
    LookedUp(LookedUp<'a>),
}

/// Look-ups come in any order, so each pass keeps the least few that have not been given yet.
#[derive(Clone)]
struct LookedUp<'a> {
    dictionary: &'a Dictionary<'a>,
    word: Origin,
    /// In descending order. Few real words need a second pass.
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
    pub(super) fn stored(ids: Numbers<'a>) -> Self {
        Self(Source::Stored(ids))
    }

    pub(super) fn looked_up(dictionary: &'a Dictionary<'a>, word: Origin) -> Self {
        Self(Source::LookedUp(LookedUp {
            dictionary,
            word,
            found: ArrayVec::new(),
            least: Some(0),
        }))
    }
}

impl LookedUp<'_> {
    fn next(&mut self) -> Option<u32> {
        if self.found.is_empty() {
            let (least, found) = (self.least?, &mut self.found);
            let visitor = &mut |id| {
                if id >= least {
                    keep_least(found, id);
                }
            };
            match &self.word {
                Origin::Listed(id) => self.dictionary.visit_neighbours(*id, visitor),
                Origin::Spelt(spelling) => spelling.visit_neighbours(self.dictionary, visitor),
            }
            self.least = found.first().filter(|_| found.is_full()).map(|most| most + 1);
        }
        self.found.pop()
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

impl Iterator for Neighbours<'_> {
    type Item = WordId;

    #[inline]
    fn next(&mut self) -> Option<WordId> {
        match &mut self.0 {
            Source::Stored(ids) => ids.take_first(),
            Source::LookedUp(ids) => ids.next(),
        }
        .map(WordId)
    }
}

impl FusedIterator for Neighbours<'_> {}

impl fmt::Debug for Neighbours<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
