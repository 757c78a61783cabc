//! How a dictionary's words are cut up and packed, and the bytes that this takes.
//!
//! A word is a *head*, its first few letter codes, which index a table, and a *tail*, the other
//! codes in 16-bit *limbs*. Earlier letters take higher bits, so integers compare as words do.

use super::{
    key::{Key, Place},
    numbers::width_for,
};
use crate::{
    tuning::FOR_SPEED,
    word::{MAX_WORD_LEN, MAX_WORDS},
};

pub(super) const LIMB_BITS: u32 = 16;
const MAX_HEAD_BITS: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    pub(crate) words: u32,
    pub(crate) word_len: u8,
    pub(crate) letters: u8,
    pub(crate) head_len: u8,
    pub(super) letter_bits: u8,
    pub(crate) limbs: u8,
    /// See [`split_bits`](Self::split_bits).
    split_bits: u8,
    /// The highest bit of each letter in a limb.
    pub(super) top_bits: u16,
}

impl Shape {
    pub(crate) const EMPTY: Self = Self {
        words: 0,
        word_len: 0,
        letters: 0,
        head_len: 0,
        letter_bits: 1,
        limbs: 0,
        split_bits: 0,
        top_bits: 0,
    };

    /// Returns `None` past the limits, which keep every size below within 32 bits.
    pub(crate) const fn new(words: u32, word_len: u8, letters: u8, head_len: u8) -> Option<Self> {
        let mut shape = Self { words, word_len, letters, head_len, ..Self::EMPTY };
        while 1 << shape.letter_bits < letters as u32 {
            shape.letter_bits += 1;
        }
        let is_sound = words as usize <= MAX_WORDS
            && word_len as usize <= MAX_WORD_LEN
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
    pub(crate) fn choose(words: u32, word_len: u8, letters: u8) -> Self {
        let bytes = |shape: Self| shape.table_bytes() + shape.tail_bytes();
        let shapes =
            (0..word_len).map_while(|head_len| Self::new(words, word_len, letters, head_len));
        shapes
            .take_while(|shape| shape.head_len == 0 || shape.heads() <= words / 2)
            .reduce(
                |best, shape| {
                    if bytes(shape) <= bytes(best) + words as usize / 4 { shape } else { best }
                },
            )
            .unwrap_or(Self::EMPTY)
    }

    /// The same, with as fine a table as an arena has reserved room for.
    pub(crate) fn split(self) -> Self {
        let parts = (self.words / 2).checked_div(self.heads()).unwrap_or(0);
        Self { split_bits: parts.checked_ilog2().unwrap_or(0).min(LIMB_BITS) as u8, ..self }
    }

    /// The same, if it is like that of a list in the Latin alphabet with some thousands of words.
    /// The compiler then knows where each letter goes, as long as it knows `word_len`.
    #[inline(always)]
    pub(crate) fn if_usual(self, word_len: u8) -> Option<Self> {
        let usual = Self { word_len, head_len: 2, letter_bits: 5, limbs: word_len / 3, ..self };
        (self == usual).then_some(usual)
    }

    /// The same, with the table of an image.
    pub(crate) fn unsplit(self) -> Self {
        Self { split_bits: 0, ..self }
    }

    /// How many top bits of the first limb split each head's entry in the table. That keeps a look-up
    /// short however long the list. A microcontroller's lists are too short to pay for the code.
    pub(crate) const fn split_bits(&self) -> u32 {
        if FOR_SPEED { self.split_bits as u32 } else { 0 }
    }

    /// The table's entry for the words that have this head, and a first limb like this one.
    pub(crate) fn entry(&self, head: u32, limb: u16) -> u32 {
        head << self.split_bits() | u32::from(limb) >> (LIMB_BITS - self.split_bits())
    }

    /// The table's entries, less the last, which holds the number of words.
    pub(crate) const fn entries(&self) -> u32 {
        self.heads() << self.split_bits()
    }

    /// The most bytes that the table of a [chosen](Self::choose) shape takes.
    pub(crate) const fn max_table_bytes(words: usize) -> usize {
        (words / 2 + 2).saturating_mul(width_for(words))
    }

    const fn head_bits(&self) -> u32 {
        self.head_len as u32 * self.letter_bits as u32
    }

    /// How many heads the table has room for.
    pub(crate) const fn heads(&self) -> u32 {
        match self.head_bits().checked_sub(self.letter_bits as u32) {
            Some(shift) => (self.letters as u32) << shift,
            None => 1,
        }
    }

    pub(crate) const fn id_width(&self) -> usize {
        width_for(self.words as usize)
    }

    pub(crate) const fn alphabet_bytes(&self) -> usize {
        self.letters as usize * size_of::<char>()
    }

    pub(crate) const fn table_bytes(&self) -> usize {
        (self.entries() as usize + 1) * self.id_width()
    }

    pub(crate) const fn tail_bytes(&self) -> usize {
        self.words as usize * self.limbs as usize * size_of::<u16>()
    }

    pub(super) fn code_mask(&self) -> u32 {
        (1 << self.letter_bits) - 1
    }

    /// The code of the letter at `place`.
    pub(super) fn code(&self, key: &Key, place: Place) -> u32 {
        key.part(place.part) >> place.shift & self.code_mask()
    }

    /// The place just above the first letter.
    const fn top(&self) -> Place {
        Place { part: 0, shift: self.head_bits() }
    }

    /// The place of the next letter. Stepping spares a Cortex-M0 a division.
    #[inline(always)]
    const fn step(&self, place: Place) -> Place {
        let bits = self.letter_bits as u32;
        match place.shift.checked_sub(bits) {
            Some(shift) => Place { shift, ..place },
            None => Place { part: place.part + 1, shift: LIMB_BITS - bits },
        }
    }

    /// The place of each letter, in order.
    #[inline(always)]
    pub(super) fn places(self) -> impl Iterator<Item = Place> + Clone {
        let mut place = self.top();
        (0..self.word_len).map(move |_| {
            place = self.step(place);
            place
        })
    }

    /// Gives `put` each of a word's codes as bits to add to a [part](Key::part), in order.
    #[inline(always)]
    pub(crate) fn place_codes(
        &self,
        codes: impl Iterator<Item = u8>,
        mut put: impl FnMut(usize, u32),
    ) {
        let mut place = self.top();
        for code in codes {
            place = self.step(place);
            put(place.part, u32::from(code) << place.shift);
        }
    }

    /// Packs a word's codes into `key`, which must be empty. A key is large to return by value.
    pub(super) fn pack(&self, codes: impl Iterator<Item = u8>, key: &mut Key) {
        self.place_codes(codes, |part, bits| {
            if part > key.tail.len() {
                let _ = key.tail.try_push(0);
            }
            match key.tail.last_mut() {
                Some(limb) => *limb |= bits as u16,
                None => key.head |= bits,
            }
        });
    }
}
