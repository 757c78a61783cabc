//! What the guided layout adds to the compact one: 16 bits a word.
//!
//! For as many of a word's first letters as fit in a limb, its *guide* has the code of the next
//! letter, round the alphabet, that also makes a word there, or else its own. So guides lead round
//! all the words that differ in just that place, and no look-up on the way misses.

use core::iter::successors;

use super::{
    numbers::narrow,
    shape::{LIMB_BITS, Shape},
    view::Dictionary,
    visit::Visit,
};
use crate::word::WordId;

#[derive(Clone, Copy)]
pub(crate) struct Guides<'a>(&'a [[u8; 2]]);

impl<'a> Guides<'a> {
    pub(crate) const fn bytes_for(words: usize) -> usize {
        words * size_of::<u16>()
    }

    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// How far up a guide the code for each letter lies, for as many as fit.
    fn shifts(shape: &Shape) -> impl Iterator<Item = u32> + use<> {
        let bits = shape.letter_bits();
        successors(Some(LIMB_BITS - bits), move |shift| shift.checked_sub(bits))
    }

    /// The bits of the guide that a word should have, a letter at a time, from its letter at `first`.
    pub(super) fn work_out(
        dictionary: &Dictionary,
        id: u32,
        first: usize,
    ) -> impl Iterator<Item = u32> {
        let words = dictionary.packed();
        let places = (0..dictionary.word_len()).zip(Self::shifts(&words.shape)).skip(first);
        places.map(move |(position, shift)| {
            let next = dictionary.next_at(WordId(id), position).map_or(id, WordId::get);
            let code = dictionary.codes(next).nth(position);
            u32::from(code.unwrap_or(0)) << shift
        })
    }

    pub(crate) fn is_sound(self, dictionary: &Dictionary, id: u32) -> bool {
        self.0.get(id as usize).map(narrow) == Some(Self::work_out(dictionary, id, 0).sum())
    }

    /// Visits the words that differ from `id` in just the letter whose guide is at `shift`.
    /// `own` is its code there, and `with` finds the word that has another.
    pub(super) fn follow(
        self,
        shape: &Shape,
        mut id: u32,
        shift: u32,
        own: u32,
        mut with: impl FnMut(u32) -> Option<u32>,
        visitor: Visit,
    ) -> Option<()> {
        // Only damaged guides fail to come round in time.
        for _ in 0..shape.codes {
            let code = narrow(self.0.get(id as usize)?) >> shift & shape.code_mask();
            if code == own {
                break;
            }
            id = with(code)?;
            visitor.visit(id);
        }
        Some(())
    }
}
