//! How a dictionary's words are cut up and packed, and the bytes that this takes.
//!
//! Each letter has a small *code*. A word is a *head*, the codes of its first few letters, which index
//! a table, and a *tail*, the other codes in 16-bit *limbs*. Earlier letters take higher bits, so the
//! integers compare as the words do.

use super::numbers::width_for;
use crate::word::{MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS};

pub(crate) const LIMB_BITS: u32 = 16;
const MAX_HEAD_BITS: u32 = 24;

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) words: u32,
    pub(crate) word_len: u8,
    /// The number of codes: one for each letter, and one for the blank if there is one.
    pub(crate) codes: u8,
    /// Whether shorter words are padded with blanks, because a step may add or remove a letter.
    pub(crate) has_blank: bool,
    pub(crate) head_len: u8,
    letter_bits: u8,
    /// The limbs in a tail.
    pub(crate) limbs: u8,
    /// The highest bit of each letter's place in a limb.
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

    /// Returns `None` past the limits, which keep every size of a shape within 32 bits.
    pub(crate) const fn new(
        words: u32,
        word_len: u8,
        letters: u8,
        has_blank: bool,
        head_len: u8,
    ) -> Option<Self> {
        let codes = letters as usize + has_blank as usize;
        let letter_bits = Self::bits_for(codes);
        let is_sound = words as usize <= MAX_WORDS
            && word_len as usize <= MAX_WORD_LEN
            && codes <= MAX_LETTERS
            && (words == 0) == (word_len == 0)
            && (head_len < word_len || head_len == 0)
            && head_len as u32 * letter_bits <= MAX_HEAD_BITS;
        if !is_sound {
            return None;
        }
        let (mut top_bits, mut top_bit) = (0, 1 << (LIMB_BITS - 1));
        while top_bit != 0 {
            top_bits |= top_bit as u16;
            top_bit >>= letter_bits;
        }
        let (codes, letter_bits) = (codes as u8, letter_bits as u8);
        let mut shape =
            Self { words, word_len, codes, has_blank, head_len, letter_bits, limbs: 0, top_bits };
        let mut places = shape.places();
        while let Some(place) = places.next_place() {
            shape.limbs = place.part as u8;
        }
        Some(shape)
    }

    /// The one shape in which these words are always stored. A longer head makes look-ups faster,
    /// so it is taken unless it costs more than a quarter of a byte a word.
    pub(crate) fn choose(words: u32, word_len: u8, letters: u8, has_blank: bool) -> Self {
        let with_head = |head_len| Self::new(words, word_len, letters, has_blank, head_len);
        let bytes = |shape: Self| shape.table_bytes() + shape.tail_bytes();
        let mut best = with_head(0).unwrap_or(Self::EMPTY);
        for shape in (1..word_len).map_while(with_head) {
            if shape.heads() > words / 2 {
                break;
            }
            if bytes(shape) <= bytes(best) + words as usize / 4 {
                best = shape;
            }
        }
        best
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

    /// Whether each word fits a `u32`, as a head above one limb, and each ID fits a `u16`.
    pub(crate) const fn has_small_keys(&self) -> bool {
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

    pub(crate) const fn code_mask(&self) -> u32 {
        (1 << self.letter_bits) - 1
    }

    pub(crate) const fn top_bits(&self) -> u32 {
        self.top_bits as u32
    }

    /// How many heads the table has room for.
    pub(crate) const fn heads(&self) -> u32 {
        match self.head_bits().checked_sub(self.letter_bits()) {
            Some(shift) => (self.codes as u32) << shift,
            None => 1,
        }
    }

    /// The bytes that an ID takes.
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

    /// The place of each letter, in order.
    pub(crate) const fn places(&self) -> Places {
        let above_the_head = Place { part: 0, shift: self.head_bits() };
        Places { last: above_the_head, letter_bits: self.letter_bits(), left: self.word_len as u32 }
    }
}

/// Where a letter's code lies in a packed word.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// The head is part 0, and the limbs follow it.
    pub(crate) part: usize,
    /// How far up that part the code lies.
    pub(crate) shift: u32,
}

/// Steps from place to place, which spares a Cortex-M0 a division.
#[derive(Clone)]
pub(crate) struct Places {
    last: Place,
    letter_bits: u32,
    left: u32,
}

impl Places {
    /// This is [`Iterator::next`], which cannot be `const`.
    const fn next_place(&mut self) -> Option<Place> {
        if self.left == 0 {
            return None;
        }
        if self.last.shift < self.letter_bits {
            self.last = Place { part: self.last.part + 1, shift: LIMB_BITS };
        }
        self.last.shift -= self.letter_bits;
        self.left -= 1;
        Some(self.last)
    }
}

impl Iterator for Places {
    type Item = Place;

    #[inline]
    fn next(&mut self) -> Option<Place> {
        self.next_place()
    }
}

/// Whether the XOR of two limbs, or of two heads, shows just one changed letter. `top_bits` has the
/// highest bit of each letter's place.
pub(crate) fn is_one_change(difference: u32, top_bits: u32) -> bool {
    // Adding all ones to a letter's lower bits carries into its top bit, unless they are zero.
    let changed = ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits;
    changed.is_power_of_two()
}
