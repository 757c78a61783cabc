//! What the guided layout adds to the compact one: 16 bits a word.
//!
//! For as many of a word's first letters as fit in a limb, its *guide* has the code of the next
//! letter, round the alphabet, that also makes a word there, or else its own. So guides lead round
//! all the words that differ in just that place, and no look-up on the way misses.

use core::iter::successors;

use super::{
    key::{Key, Place},
    numbers::narrow,
    shape::{LIMB_BITS, Shape},
    visit::Visit,
    words::Words,
};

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
    pub(super) fn shifts(shape: &Shape) -> impl Iterator<Item = u32> + use<> {
        let bits = u32::from(shape.letter_bits);
        successors(Some(LIMB_BITS - bits), move |shift| shift.checked_sub(bits))
    }

    /// The bits of the guide that a word should have, a letter at a time, from its letter at `first`.
    pub(super) fn work_out(words: &Words, id: u32, first: usize) -> impl Iterator<Item = u32> {
        let mut key = Key::default();
        words.read_key(id, &mut key);
        let places = words.shape.places().zip(Self::shifts(&words.shape)).skip(first);
        places.map(move |(place, shift)| {
            let own = words.shape.code(&key, place);
            words.turn(&key, place, 1).map_or(own, |(code, _)| code) << shift
        })
    }

    pub(crate) fn is_sound(self, words: &Words, id: u32) -> bool {
        self.0.get(id as usize).map(narrow) == Some(Self::work_out(words, id, 0).sum())
    }

    /// Visits the words that differ at `place` alone from `key`, whose ID is `id`.
    #[inline(always)]
    pub(super) fn follow(
        self,
        words: &Words,
        key: &Key,
        mut id: u32,
        place: Place,
        shift: u32,
        visitor: Visit,
    ) -> Option<()> {
        let (own, mask) = (words.shape.code(key, place), words.shape.code_mask());
        // Only damaged guides fail to come round in time.
        for _ in 0..words.shape.letters {
            let code = narrow(self.0.get(id as usize)?) >> shift & mask;
            if code == own {
                break;
            }
            id = words.find(key, place.change(own, code))?;
            visitor.visit(id);
        }
        Some(())
    }
}
