//! A dictionary together with a query's two ends, which need not be in it.

use core::ops::ControlFlow;

use super::label::Side;
use crate::{
    Dictionary, Neighbours, Word, WordId,
    dictionary::numbers::{Numbers, narrow},
};

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub(crate) dictionary: &'a Dictionary<'a>,
    /// The start's letters and then the end's, as Unicode scalars.
    pub(crate) end_letters: &'a [u32],
}

impl<'a> Graph<'a> {
    pub(crate) fn letters(&self, side: Side) -> &'a [u32] {
        let (start, end) = self.end_letters.split_at(self.end_letters.len() / 2);
        if side == Side::Start { start } else { end }
    }

    fn unlisted_letters(&self, id: u32) -> Option<&'a [u32]> {
        match WordId(id) {
            WordId::START => Some(self.letters(Side::Start)),
            WordId::END => Some(self.letters(Side::End)),
            _ => None,
        }
    }

    /// The listed neighbours of a listed word or of an unlisted end, in ascending order.
    #[inline(always)]
    pub(crate) fn neighbours(&self, id: u32) -> Neighbours<'a> {
        let mut neighbours = Neighbours::none(self.dictionary);
        self.aim(&mut neighbours, id);
        neighbours
    }

    /// Visits the [`neighbours`](Self::neighbours) until `visit` breaks, for the loops that must be fast.
    #[inline(always)]
    pub(crate) fn visit_neighbours(&self, id: u32, mut visit: impl FnMut(u32) -> ControlFlow<()>) {
        // A second copy of the loop pays on a desktop, and would cost a microcontroller its flash.
        if cfg!(target_pointer_width = "64")
            && let Some(Numbers::Narrow(ids)) = self.dictionary.stored_links(id)
        {
            for id in ids {
                if visit(narrow(id)).is_break() {
                    return;
                }
            }
        } else {
            let neighbours = &mut Neighbours::none(self.dictionary);
            self.aim(neighbours, id);
            for id in neighbours {
                if visit(id.0).is_break() {
                    return;
                }
            }
        }
    }

    #[inline(never)]
    fn aim(&self, neighbours: &mut Neighbours<'a>, id: u32) {
        match self.unlisted_letters(id) {
            Some(letters) => neighbours.aim_at_letters(self.dictionary, letters.iter().copied()),
            None => neighbours.aim_at_id(self.dictionary, id),
        }
    }

    pub(crate) fn word(&self, id: WordId) -> Option<Word> {
        match self.unlisted_letters(id.0) {
            Some(letters) => Some(Word::from_letters(
                letters.iter().filter_map(|&letter| char::from_u32(letter)),
            )),
            None => self.dictionary.word(id),
        }
    }
}
