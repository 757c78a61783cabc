//! Tells which letters may make a word in a place of the head, so that few look-ups miss.
//!
//! It is a host's short cut, which a compact arena keeps in room that it has to spare. A word with
//! one letter of its head blanked out is hashed to a slot, and sets the bit of that letter's code,
//! modulo 32. Words that share a slot by chance only cost a look-up.

use super::{key::Place, numbers::wide, shape::Shape};
use crate::{checksum::mix, tuning::FOR_SPEED};

/// It has no slots if there is no room for them, and then lets every letter through.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a>(&'a [[u8; 4]]);

impl<'a> Sieve<'a> {
    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// A slot for each letter of each head, or as many as fit in `room`.
    pub(crate) fn bytes_for(shape: &Shape, room: usize) -> usize {
        let slots = shape.words as usize * usize::from(shape.head_len);
        if FOR_SPEED { slots.min(room / size_of::<u32>()) * size_of::<u32>() } else { 0 }
    }

    pub(crate) fn hash_tail(limbs: impl Iterator<Item = u32>) -> u32 {
        limbs.fold(0, mix)
    }

    #[inline(always)]
    pub(crate) fn insert(slots: &mut [[u8; 4]], shape: &Shape, head: u32, tail_hash: u32) {
        for shift in (0..u32::from(shape.head_len)).map(|at| at * u32::from(shape.letter_bits)) {
            let index = slot_of(shape, head, shift, tail_hash, slots.len());
            let Some(slot) = slots.get_mut(index) else { return };
            let code = head >> shift & shape.code_mask();
            *slot = (wide(slot) | 1 << (code % u32::BITS)).to_le_bytes();
        }
    }

    /// The codes that are worth a look-up at `place`, in the word with this head and tail.
    #[inline(always)]
    pub(super) fn codes(
        self,
        shape: &Shape,
        head: u32,
        place: Place,
        tail_hash: u32,
    ) -> impl Iterator<Item = u32> {
        let slot = self.0.get(slot_of(shape, head, place.shift, tail_hash, self.0.len()));
        let passing = slot.filter(|_| FOR_SPEED && !place.is_in_tail()).map_or(u32::MAX, wide);
        let (mut next, letters) = (0, u32::from(shape.letters));
        core::iter::from_fn(move || {
            let code = next + passing.rotate_right(next).trailing_zeros();
            next = code + 1;
            (code < letters).then_some(code)
        })
    }
}

#[inline(always)]
fn slot_of(shape: &Shape, head: u32, shift: u32, tail_hash: u32, slots: usize) -> usize {
    let hash = mix(tail_hash, head | shape.code_mask() << shift);
    ((u64::from(hash) * slots as u64) >> u32::BITS) as usize
}
