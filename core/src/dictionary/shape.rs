//! How a dictionary's words are cut up and packed, and the bytes that this takes.
//!
//! A word is a *head*, its first few letter codes, which index a table, and a *tail*, the other
//! codes in 16-bit *limbs*. Earlier letters take higher bits, so integers compare as words do.

use arrayvec::ArrayVec;

use super::numbers::width_for;
use crate::{MAX_WORD_LEN, MAX_WORDS};

const LIMB_BITS: u8 = 16;
const MAX_HEAD_BITS: u32 = 24;

/// A limb holds at least two letters.
pub(crate) type Tail = ArrayVec<u16, { MAX_WORD_LEN / 2 }>;

/// A packed word, listed or not.
#[derive(Clone, Default)]
pub(crate) struct Key {
    pub(crate) head: u32,
    pub(crate) tail: Tail,
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) words: u32,
    pub(crate) word_len: u8,
    pub(crate) letters: u8,
    pub(crate) head_len: u8,
    pub(crate) letter_bits: u8,
    pub(crate) limbs: u8,
    /// The highest bit of each letter in a limb.
    top_bits: u16,
    /// The other bits of each letter in a limb.
    low_bits: u16,
}

impl Shape {
    pub(crate) const EMPTY: Self = Self {
        words: 0,
        word_len: 0,
        letters: 0,
        head_len: 0,
        letter_bits: 1,
        limbs: 0,
        top_bits: 0,
        low_bits: 0,
    };

    /// Returns `None` past the limits, which keep every size below within 32 bits.
    pub(crate) fn new(words: u32, word_len: u8, letters: u8, head_len: u8) -> Option<Self> {
        let mut shape = Self { words, word_len, letters, head_len, ..Self::EMPTY };
        while 1 << shape.letter_bits < u32::from(letters) {
            shape.letter_bits += 1;
        }
        let is_empty = words == 0 && word_len == 0 && letters == 0 && head_len == 0;
        let is_sound = (1..=MAX_WORDS).contains(&(words as usize))
            && usize::from(word_len) <= MAX_WORD_LEN
            && head_len < word_len
            && u32::from(head_len) * u32::from(shape.letter_bits) <= MAX_HEAD_BITS;
        if !is_empty && !is_sound {
            return None;
        }
        for (limb, shift) in shape.tail_places() {
            shape.limbs = limb as u8 + 1;
            shape.top_bits |= 1 << (shift + shape.letter_bits - 1);
            shape.low_bits |= (shape.code_mask() as u16 >> 1) << shift;
        }
        Some(shape)
    }

    /// The one shape in which these words are always stored. A longer head makes look-ups faster,
    /// so it is taken unless it costs more than a quarter of a byte a word.
    pub(crate) fn choose(words: u32, word_len: u8, letters: u8) -> Self {
        let bytes = |shape: Self| shape.table_bytes() + shape.tail_bytes();
        let mut best = Self::new(words, word_len, letters, 0).unwrap_or(Self::EMPTY);
        for head_len in 1..word_len {
            match Self::new(words, word_len, letters, head_len) {
                Some(shape) if shape.heads() <= words / 2 => {
                    if bytes(shape) <= bytes(best) + words as usize / 4 {
                        best = shape;
                    }
                }
                _ => break,
            }
        }
        best
    }

    /// The most bytes that the table of a [chosen](Self::choose) shape takes.
    pub(crate) const fn max_table_bytes(words: usize) -> usize {
        (words / 2 + 2).saturating_mul(width_for(words))
    }

    /// How many heads the table has room for.
    pub(crate) fn heads(&self) -> u32 {
        match self.head_len {
            0 => 1,
            _ => u32::from(self.letters) << self.head_shift(0),
        }
    }

    pub(crate) fn id_width(&self) -> usize {
        width_for(self.words as usize)
    }

    pub(crate) fn alphabet_bytes(&self) -> usize {
        usize::from(self.letters) * size_of::<char>()
    }

    pub(crate) fn table_bytes(&self) -> usize {
        (self.heads() as usize + 1) * self.id_width()
    }

    pub(crate) fn tail_bytes(&self) -> usize {
        self.words as usize * usize::from(self.limbs) * size_of::<u16>()
    }

    pub(crate) fn code_mask(&self) -> u32 {
        (1 << self.letter_bits) - 1
    }

    /// Where in a head the letter at `position` lies.
    pub(crate) fn head_shift(&self, position: u8) -> u8 {
        (self.head_len - 1 - position) * self.letter_bits
    }

    /// The limb and the shift of each letter of a tail. Stepping spares a Cortex-M0 a division.
    fn tail_places(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let (bits, mut limb, mut shift) = (self.letter_bits, 0, LIMB_BITS);
        (self.head_len..self.word_len).map(move |_| {
            if shift < bits {
                limb += 1;
                shift = LIMB_BITS;
            }
            shift -= bits;
            (limb, shift)
        })
    }

    /// Packs the first `word_len` codes.
    #[inline]
    pub(crate) fn pack(&self, codes: &[u8], key: &mut Key) {
        let (head, tail) = codes.split_at_checked(self.head_len.into()).unwrap_or_default();
        key.head = head.iter().fold(0, |head, &code| head << self.letter_bits | u32::from(code));
        key.tail.clear();
        let (mut current, mut bits) = (0, 0);
        for ((limb, shift), &code) in self.tail_places().zip(tail) {
            if limb != current {
                let _ = key.tail.try_push(bits);
                (current, bits) = (limb, 0);
            }
            bits |= u16::from(code) << shift;
        }
        let _ = key.tail.try_push(bits);
    }

    /// What raising the letter at `position` by one adds: to the head, and to which limb how much.
    pub(crate) fn unit_at(&self, position: u8) -> (u32, u8, u16) {
        match position.checked_sub(self.head_len).and_then(|at| self.tail_places().nth(at.into())) {
            Some((limb, shift)) => (0, limb as u8, 1 << shift),
            None => (1 << self.head_shift(position), 0, 0),
        }
    }

    /// The letter codes of a packed word.
    pub(crate) fn unpack<'k>(&'k self, key: &'k Key) -> impl Iterator<Item = u8> + 'k {
        let head = (0..self.head_len).map(|position| key.head >> self.head_shift(position));
        let tail = self
            .tail_places()
            .map(|(limb, shift)| key.tail.get(limb).map_or(0, |&bits| u32::from(bits >> shift)));
        head.chain(tail).map(|bits| (bits & self.code_mask()) as u8)
    }

    /// The highest bit of each letter in which two limbs differ.
    #[inline(always)]
    pub(crate) fn changed_letters(&self, a: u32, b: u32) -> u32 {
        let (difference, low) = (a ^ b, u32::from(self.low_bits));
        // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
        (((difference & low) + low) | difference) & u32::from(self.top_bits)
    }
}
