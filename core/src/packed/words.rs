//! The sorted, packed words. A word's ID is its place among them.

use core::ops::Range;

use super::{
    numbers::{Numbers, narrow},
    shape::{LIMB_BITS, Shape, is_one_change},
};

/// Sixteen bits of a tail, as they are stored.
pub(crate) type Limb = [u8; 2];

#[derive(Clone, Copy)]
// In this order, a Cortex-M0 reaches each byte of the shape in one instruction.
#[repr(C)]
pub(crate) struct Words<'a> {
    /// For each head, the ID at which its words start, and then the number of words.
    pub(super) table: &'a [u8],
    pub(crate) shape: Shape,
    /// The tails of all words, end to end.
    pub(crate) limbs: &'a [Limb],
}

impl<'a> Words<'a> {
    pub(crate) const fn new(shape: Shape, table: &'a [u8], tails: &'a [u8]) -> Self {
        Self { shape, table, limbs: tails.as_chunks().0 }
    }

    /// The table and the tails, as an image stores them.
    pub(crate) fn bytes(&self) -> [&'a [u8]; 2] {
        // An arena with no words may have had no room for its table.
        let table = if self.shape.words == 0 { &[0; 4] } else { self.table };
        [table, self.limbs.as_flattened()]
    }

    pub(crate) fn table(&self) -> Numbers<'a> {
        Numbers::new(self.table, self.shape.id_width())
    }

    /// The IDs of the words that have this head, which are its *bucket*.
    pub(crate) fn bucket(&self, head: u32) -> Range<usize> {
        let start = |head| self.table().get(head).map_or(0, |id| id.min(self.shape.words) as usize);
        start(head as usize)..start(head as usize + 1)
    }

    /// A word's limbs, or none if there is no such word.
    pub(crate) fn tail(&self, id: u32) -> &'a [Limb] {
        let len = usize::from(self.shape.limbs);
        let first = (id.min(self.shape.words) as usize) * len;
        self.limbs.get(first..first + len).unwrap_or_default()
    }

    /// Whether the tails of two words differ in just one letter.
    pub(crate) fn are_tails_one_apart(&self, a: u32, b: u32) -> bool {
        let limbs = self.tail(a).iter().zip(self.tail(b));
        let mut differences = limbs.map(|(a, b)| narrow(a) ^ narrow(b)).filter(|&it| it != 0);
        let is_one_letter = |difference| is_one_change(difference, self.shape.top_bits());
        differences.next().is_some_and(is_one_letter) && differences.next().is_none()
    }

    /// The codes of the word that has this ID and this head.
    pub(crate) fn codes(&self, id: u32, head: u32) -> Codes<'a> {
        Codes {
            part: head,
            limbs: self.tail(id),
            unread_bits: self.shape.head_bits() as u8,
            letter_bits: self.shape.letter_bits() as u8,
            left: if id < self.shape.words { self.shape.word_len } else { 0 },
        }
    }
}

/// Reads a listed word a code at a time, with any blanks that pad it.
#[derive(Clone)]
pub(crate) struct Codes<'a> {
    /// What is unread of the head or of a limb.
    part: u32,
    /// The limbs after that part.
    limbs: &'a [Limb],
    unread_bits: u8,
    letter_bits: u8,
    left: u8,
}

impl Iterator for Codes<'_> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        if self.unread_bits < self.letter_bits {
            (self.part, self.unread_bits) =
                (narrow(self.limbs.split_off_first()?), LIMB_BITS as u8);
        }
        self.unread_bits -= self.letter_bits;
        let code = self.part >> self.unread_bits;
        self.part ^= code << self.unread_bits;
        Some(code as u8)
    }
}
