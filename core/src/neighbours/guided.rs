//! The guided layout, which adds 16 bits a word to the compact one.
//!
//! For as many of a word's first letters as fit in those bits, its *guide* has the code of the next
//! letter, round the alphabet, that also makes a word there, or else its own. So guides lead round
//! all the words that differ in just that place, and no look-up on the way misses.

use core::iter::successors;

use super::{compact, visit::Visit};
use crate::packed::{Key, LIMB_BITS, Shape, Words, numbers::narrow};

#[derive(Clone, Copy)]
pub(crate) struct Guides<'a>(&'a [[u8; 2]]);

impl<'a> Guides<'a> {
    pub(crate) const fn bytes_for(words: usize) -> usize {
        words * size_of::<u16>()
    }

    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub(crate) fn of(self, id: u32) -> Option<u32> {
        self.0.get(id as usize).map(narrow)
    }

    /// How far up a guide the code for each letter lies, for as many letters as fit.
    pub(super) fn shifts(shape: &Shape) -> impl Iterator<Item = u32> + use<> {
        let bits = shape.letter_bits();
        successors(Some(LIMB_BITS - bits), move |shift| shift.checked_sub(bits))
    }

    /// Visits the words that differ from a listed one in one letter.
    pub(super) fn neighbours<K: Key>(self, words: &Words, id: u32, visitor: Visit) -> Option<()> {
        let (mut key, mut places) = (K::EMPTY, words.shape.places());
        key.read(words, id)?;
        for shift in Self::shifts(&words.shape) {
            let place = places.next()?;
            let (own, mut word) = (key.code(words, place), id);
            // Only forged guides fail to come round within as many steps as there are codes.
            for _ in 0..words.shape.codes {
                let code = self.of(word)? >> shift & words.shape.code_mask();
                if code == own {
                    break;
                }
                key.change(place, own, code);
                word = key.find(words)?;
                key.change(place, code, own);
                visitor.visit(word);
            }
        }
        compact::changes_in(words, id, &mut key, &mut places, visitor);
        Some(())
    }
}
