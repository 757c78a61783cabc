//! How a dictionary's words are cut up and packed, and the bytes that this takes.
//!
//! A word is a *head*, its first few letter codes, which index a table, and a *tail*, the other
//! codes in 16-bit *limbs*. Earlier letters take higher bits, so integers compare as words do.

use super::{
    key::{Key, Place},
    numbers::{narrow, width_for},
};
use crate::word::{MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS};

pub(crate) const LIMB_BITS: u32 = 16;
const MAX_HEAD_BITS: u32 = 24;

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) words: u32,
    pub(crate) word_len: u8,
    /// The letters, and the blank if there is one.
    pub(crate) codes: u8,
    /// Whether shorter words are padded, because a step may add or remove a letter.
    pub(crate) has_blank: bool,
    pub(crate) head_len: u8,
    letter_bits: u8,
    pub(crate) limbs: u8,
    top_bits: u16,
}

impl Shape {
    pub(crate) const EMPTY: Self = Self {
        words: 0,
        word_len: 0,
        codes: 0,
        has_blank: false,
        head_len: 0,
        letter_bits: 1,
        limbs: 0,
        top_bits: 0,
    };

    /// Returns `None` past the limits, which keep every size below within 32 bits.
    pub(crate) const fn new(
        words: u32,
        word_len: u8,
        letters: u8,
        has_blank: bool,
        head_len: u8,
    ) -> Option<Self> {
        let codes = letters as usize + has_blank as usize;
        let letter_bits = Self::bits_for(codes) as u8;
        let mut shape = Self {
            words,
            word_len,
            codes: codes as u8,
            has_blank,
            head_len,
            letter_bits,
            ..Self::EMPTY
        };
        let is_sound = words as usize <= MAX_WORDS
            && word_len as usize <= MAX_WORD_LEN
            && codes <= MAX_LETTERS
            && (words == 0) == (word_len == 0)
            && (head_len < word_len || head_len == 0)
            && shape.head_bits() <= MAX_HEAD_BITS;
        if !is_sound {
            return None;
        }
        let mut top_bit = 1 << (LIMB_BITS - 1);
        while top_bit != 0 {
            shape.top_bits |= top_bit as u16;
            top_bit >>= shape.letter_bits;
        }
        let (mut last, mut placed) = (shape.top(), 0);
        while placed < word_len {
            (last, placed) = (shape.step(last), placed + 1);
        }
        shape.limbs = last.part as u8;
        Some(shape)
    }

    /// The one shape in which these words are always stored. A longer head makes look-ups faster,
    /// so it is taken unless it costs more than a quarter of a byte a word.
    pub(crate) fn choose(words: u32, word_len: u8, letters: u8, has_blank: bool) -> Self {
        let bytes = |shape: Self| shape.table_bytes() + shape.tail_bytes();
        (0..word_len.max(1))
            .map_while(|head_len| Self::new(words, word_len, letters, has_blank, head_len))
            .take_while(|shape| shape.head_len == 0 || shape.heads() <= words / 2)
            .reduce(
                |best, shape| {
                    if bytes(shape) <= bytes(best) + words as usize / 4 { shape } else { best }
                },
            )
            .unwrap_or(Self::EMPTY)
    }

    /// The bits of each letter, where there are this many codes.
    pub(crate) const fn bits_for(codes: usize) -> u32 {
        let mut bits = 1;
        while 1 << bits < codes {
            bits += 1;
        }
        bits
    }

    /// The most bytes that the table of a [chosen](Self::choose) shape takes.
    pub(crate) const fn max_table_bytes(words: usize) -> usize {
        (words / 2 + 2).saturating_mul(width_for(words))
    }

    pub(crate) const fn is_small(&self) -> bool {
        self.has_small_keys() && !self.has_blank
    }

    /// Whether each word fits a `u32`, and each ID a `u16`.
    pub(super) const fn has_small_keys(&self) -> bool {
        self.limbs == 1 && self.id_width() == 2 && self.head_bits() <= LIMB_BITS
    }

    pub(crate) const fn letters(&self) -> u8 {
        self.codes - self.has_blank as u8
    }

    pub(crate) const fn letter_bits(&self) -> u32 {
        self.letter_bits as u32
    }

    pub(crate) const fn head_bits(&self) -> u32 {
        self.head_len as u32 * self.letter_bits()
    }

    /// How many heads the table has room for.
    pub(crate) const fn heads(&self) -> u32 {
        match self.head_bits().checked_sub(self.letter_bits()) {
            Some(shift) => (self.codes as u32) << shift,
            None => 1,
        }
    }

    pub(crate) const fn id_width(&self) -> usize {
        width_for(self.words as usize)
    }

    pub(crate) const fn alphabet_bytes(&self) -> usize {
        self.letters() as usize * size_of::<char>()
    }

    pub(crate) const fn table_bytes(&self) -> usize {
        (self.heads() as usize + 1) * self.id_width()
    }

    pub(crate) const fn tail_bytes(&self) -> usize {
        self.words as usize * self.limbs as usize * size_of::<u16>()
    }

    pub(super) fn code_mask(&self) -> u32 {
        (1 << self.letter_bits) - 1
    }

    /// The highest bit of each letter in a limb.
    pub(super) fn top_bits(&self) -> u32 {
        self.top_bits.into()
    }

    /// The same for a head.
    pub(super) fn head_top_bits(&self) -> u32 {
        (0..self.head_len).fold(0, |bits, _| bits << self.letter_bits | 1 << (self.letter_bits - 1))
    }

    /// The code of the letter at `place`.
    pub(super) fn code(&self, key: &Key, place: Place) -> u32 {
        key.0.get(place.part).map_or(0, |part| part >> place.shift & self.code_mask())
    }

    /// Gives the key another code at `place`.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn put<'k>(&self, key: &'k mut Key, place: Place, code: u32) -> &'k Key {
        if let Some(part) = key.0.get_mut(place.part) {
            *part = *part & !(self.code_mask() << place.shift) | code << place.shift;
        }
        key
    }

    /// The place just above the first letter.
    const fn top(&self) -> Place {
        Place { part: 0, shift: self.head_bits() }
    }

    /// The place of the next letter. Stepping spares a Cortex-M0 a division.
    const fn step(&self, place: Place) -> Place {
        match place.shift.checked_sub(self.letter_bits()) {
            Some(shift) => Place { shift, ..place },
            None => Place { part: place.part + 1, shift: LIMB_BITS - self.letter_bits() },
        }
    }

    /// The place of each letter, in order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        let (mut place, mut left) = (self.top(), self.word_len);
        core::iter::from_fn(move || {
            (left, place) = (left.checked_sub(1)?, self.step(place));
            Some(place)
        })
    }

    /// Whether two tails differ in just one letter.
    pub(super) fn are_one_apart(&self, a: &[[u8; 2]], b: &[[u8; 2]]) -> bool {
        let mut changes = 0;
        for (a, b) in a.iter().zip(b) {
            if let difference @ 1.. = narrow(a) ^ narrow(b) {
                changes += if is_one_change(difference, self.top_bits()) { 1 } else { 2 };
            }
            if changes > 1 {
                break;
            }
        }
        changes == 1
    }
}

/// Whether the XOR of two limbs, or of two heads, shows just one changed letter.
pub(super) fn is_one_change(difference: u32, top_bits: u32) -> bool {
    // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
    let changed = ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits;
    changed.is_power_of_two()
}
