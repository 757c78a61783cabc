//! An image's first 32 bytes, and the sizes of the sections that they announce.
//!
//! Reading is `const`, so it does without closures, iterators and `?`.

use crate::{
    error::{Damage, Error},
    neighbours::{Guides, Layout},
    packed::{
        Shape,
        numbers::{number, width_for},
        ranks::bitset_bytes,
    },
};

pub(super) const HEADER_BYTES: usize = 32;
pub(super) const CHECKSUM_BYTES: usize = 4;
pub(super) const SECTIONS: usize = 8;
pub(super) const DAMAGED: Error = Error::DamagedImage(Damage::Header);

/// These bytes are not valid UTF-8, and any transfer that changes line endings spoils them.
const MAGIC: [u8; 8] = *b"\x89WLD\r\n\x1a\n";
/// An image has this version, or the next one if it [has a blank](HAS_BLANK).
const VERSION: u32 = 1;

// The flags share a field with the version, and lie above it.
const HAS_COMMON_BITS: u32 = 1 << 16;
const HAS_LINKS: u32 = 1 << 17;
const HAS_DEMOTED_BITS: u32 = 1 << 18;
const HAS_GUIDES: u32 = 1 << 19;
const HAS_BOOK: u32 = 1 << 20;
/// This flag says that a step may add or remove a letter. It means nothing in version 1.
const HAS_BLANK: u32 = 1 << 21;

/// The places of the header's little-endian 32-bit fields.
mod field {
    pub const MAGIC_START: usize = 0;
    pub const MAGIC_END: usize = 1;
    pub const VERSION_AND_FLAGS: usize = 2;
    pub const LENGTH: usize = 3;
    pub const WORDS: usize = 4;
    pub const TARGETS: usize = 5;
    pub const SHAPE: usize = 6;
    /// This field tells a damaged header from a newer or truncated image, without reading all of it.
    pub const CHECK: usize = 7;
}

pub(super) struct Header {
    pub(super) shape: Shape,
    pub(super) layout: Layout,
    pub(super) has_common_bits: bool,
    pub(super) has_demoted_bits: bool,
    pub(super) has_book: bool,
    /// How many neighbour IDs are stored: none, unless the layout is indexed.
    pub(super) targets: u32,
    pub(super) length: u32,
}

impl Header {
    /// It is inlined so that a caller that wants one kind of image links no code for the others.
    #[inline(always)]
    pub(super) const fn read(image: &[u8]) -> Result<Self, Error> {
        if !starts_as_image(image) {
            return Err(Error::NotAnImage);
        }
        let actual = image.len();
        let Some(fields) = image.as_chunks().0.first_chunk::<8>() else {
            return Err(Error::TruncatedImage { expected: HEADER_BYTES, actual });
        };
        if sum(fields) != 0 {
            return Err(DAMAGED);
        }
        let flags = number(&fields[field::VERSION_AND_FLAGS]);
        let version = flags & 0xFFFF;
        let supported = VERSION + (flags & HAS_BLANK != 0) as u32;
        if version > supported {
            return Err(Error::NewerImage { version, supported });
        }
        let length = number(&fields[field::LENGTH]);
        if actual < length as usize {
            return Err(Error::TruncatedImage { expected: length as usize, actual });
        }
        let [word_len, letters, head_len, _] = fields[field::SHAPE];
        let words = number(&fields[field::WORDS]);
        let shape = Shape::new(words, word_len, letters, version > VERSION, head_len);
        let (Some(shape), 1..) = (shape, version) else { return Err(DAMAGED) };
        let (layout, targets) = match (flags & HAS_LINKS != 0, flags & HAS_GUIDES != 0) {
            (false, false) => (Layout::Compact, 0),
            (true, false) => (Layout::Indexed, number(&fields[field::TARGETS])),
            (false, true) => (Layout::Guided, 0),
            (true, true) => return Err(DAMAGED),
        };
        Ok(Self {
            shape,
            layout,
            has_common_bits: flags & HAS_COMMON_BITS != 0,
            has_demoted_bits: flags & HAS_DEMOTED_BITS != 0,
            has_book: flags & HAS_BOOK != 0,
            targets,
            length,
        })
    }

    pub(super) fn to_bytes(&self) -> [[u8; 4]; 8] {
        let flag = |is_set, flag| if is_set { flag } else { 0 };
        let Shape { words, word_len, has_blank, head_len, .. } = self.shape;
        let mut fields = [0; 8];
        fields[field::MAGIC_START] = u64::from_le_bytes(MAGIC) as u32;
        fields[field::MAGIC_END] = (u64::from_le_bytes(MAGIC) >> 32) as u32;
        fields[field::VERSION_AND_FLAGS] = (VERSION + u32::from(has_blank))
            | flag(has_blank, HAS_BLANK)
            | flag(self.has_common_bits, HAS_COMMON_BITS)
            | flag(self.layout == Layout::Indexed, HAS_LINKS)
            | flag(self.has_demoted_bits, HAS_DEMOTED_BITS)
            | flag(self.has_book, HAS_BOOK)
            | flag(self.layout == Layout::Guided, HAS_GUIDES);
        fields[field::LENGTH] = self.length;
        fields[field::WORDS] = words;
        fields[field::TARGETS] = self.targets;
        fields[field::SHAPE] = u32::from_le_bytes([word_len, self.shape.letters(), head_len, 0]);
        let mut fields = fields.map(u32::to_le_bytes);
        fields[field::CHECK] = sum(&fields).wrapping_neg().to_le_bytes();
        fields
    }

    pub(super) const fn offset_width(&self) -> usize {
        width_for(self.targets as usize)
    }

    /// The bytes of the alphabet, table, tails, common bits, link offsets, link targets, demoted bits
    /// and guides.
    #[inline(always)]
    pub(super) const fn section_bytes(&self) -> [usize; SECTIONS] {
        let (shape, words) = (&self.shape, self.shape.words as usize);
        // Doubling by addition spares a Cortex-M0 the 64-bit multiplication of a checked product.
        let narrow_targets = (self.targets as usize).saturating_add(self.targets as usize);
        let wide_targets = narrow_targets.saturating_add(narrow_targets);
        let offsets = (words + 1) * self.offset_width();
        [
            shape.alphabet_bytes(),
            shape.table_bytes(),
            shape.tail_bytes(),
            if self.has_common_bits { bitset_bytes(words) } else { 0 },
            if matches!(self.layout, Layout::Indexed) { offsets } else { 0 },
            if shape.id_width() == 2 { narrow_targets } else { wide_targets },
            if self.has_demoted_bits { bitset_bytes(words) } else { 0 },
            if matches!(self.layout, Layout::Guided) { Guides::bytes_for(words) } else { 0 },
        ]
    }
}

/// The bytes that the checksum covers, and its stored value.
pub(super) const fn split_checksum<'a>(
    bytes: &'a [u8],
    header: &Header,
) -> Option<(&'a [u8], u32)> {
    let Some((image, _)) = bytes.split_at_checked(header.length as usize) else { return None };
    let Some((covered, checksum)) = image.split_last_chunk::<CHECKSUM_BYTES>() else { return None };
    Some((covered, number(checksum)))
}

/// Whether there are bytes, and they match the magic as far as they go.
const fn starts_as_image(image: &[u8]) -> bool {
    let (mut bytes, mut magic) = (image, MAGIC.as_slice());
    while let ([byte, later_bytes @ ..], [expected, later_magic @ ..]) = (bytes, magic) {
        if *byte != *expected {
            return false;
        }
        (bytes, magic) = (later_bytes, later_magic);
    }
    !image.is_empty()
}

const fn sum(mut fields: &[[u8; 4]]) -> u32 {
    let mut sum = 0_u32;
    while let [field, rest @ ..] = fields {
        (sum, fields) = (sum.wrapping_add(number(field)), rest);
    }
    sum
}
