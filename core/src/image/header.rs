//! An image's first 32 bytes, and the sizes of the sections that they announce.
//!
//! Reading is `const`, so it does without closures, iterators and `?`.

use crate::{
    Damage, Error,
    dictionary::{Shape, common_bytes, numbers::width_for},
};

pub(super) const HEADER_BYTES: usize = 32;
pub(super) const CHECKSUM_BYTES: usize = 4;
pub(super) const DAMAGED: Error = Error::DamagedImage(Damage::Header);

/// Not valid UTF-8, and spoilt by any transfer that changes line endings.
const MAGIC: [u8; 8] = *b"\x89WLD\r\n\x1a\n";
const VERSION: u32 = 1;

// The flags lie above the version.
const HAS_COMMON_BITS: u32 = 1 << 16;
const HAS_LINKS: u32 = 1 << 17;

/// The header as little-endian 32-bit fields.
mod field {
    pub const MAGIC_START: usize = 0;
    pub const MAGIC_END: usize = 1;
    pub const VERSION_AND_FLAGS: usize = 2;
    pub const LENGTH: usize = 3;
    pub const WORDS: usize = 4;
    pub const TARGETS: usize = 5;
    pub const SHAPE: usize = 6;
    /// Tells a damaged header from a newer or truncated image, without reading all of it.
    pub const CHECK: usize = 7;
}

pub(super) struct Header {
    pub(super) shape: Shape,
    pub(super) has_common_bits: bool,
    /// How many neighbour IDs are stored, in the indexed layout.
    pub(super) targets: Option<u32>,
    pub(super) length: u32,
}

impl Header {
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
        let version = read_field(fields, field::VERSION_AND_FLAGS) & 0xFFFF;
        let flags = read_field(fields, field::VERSION_AND_FLAGS);
        if version > VERSION {
            return Err(Error::NewerImage { version, supported: VERSION });
        }
        let length = read_field(fields, field::LENGTH);
        if actual < length as usize {
            return Err(Error::TruncatedImage { expected: length as usize, actual });
        }
        let [word_len, letters, head_len, _] = fields[field::SHAPE];
        let shape = Shape::new(read_field(fields, field::WORDS), word_len, letters, head_len);
        let (Some(shape), 1..) = (shape, version) else { return Err(DAMAGED) };
        let targets = read_field(fields, field::TARGETS);
        Ok(Self {
            shape,
            has_common_bits: flags & HAS_COMMON_BITS != 0,
            targets: if flags & HAS_LINKS != 0 { Some(targets) } else { None },
            length,
        })
    }

    pub(super) fn to_bytes(&self) -> [[u8; 4]; 8] {
        let flag = |is_set, flag| if is_set { flag } else { 0 };
        let Shape { words, word_len, letters, head_len, .. } = self.shape;
        let mut fields = [0; 8];
        fields[field::MAGIC_START] = u64::from_le_bytes(MAGIC) as u32;
        fields[field::MAGIC_END] = (u64::from_le_bytes(MAGIC) >> 32) as u32;
        fields[field::VERSION_AND_FLAGS] = VERSION
            | flag(self.has_common_bits, HAS_COMMON_BITS)
            | flag(self.targets.is_some(), HAS_LINKS);
        fields[field::LENGTH] = self.length;
        fields[field::WORDS] = words;
        fields[field::TARGETS] = self.targets.unwrap_or(0);
        fields[field::SHAPE] = u32::from_le_bytes([word_len, letters, head_len, 0]);
        let mut fields = fields.map(u32::to_le_bytes);
        fields[field::CHECK] = sum(&fields).wrapping_neg().to_le_bytes();
        fields
    }

    const fn target_count(&self) -> usize {
        if let Some(targets) = self.targets { targets as usize } else { 0 }
    }

    pub(super) const fn offset_width(&self) -> usize {
        width_for(self.target_count())
    }

    /// The bytes of the alphabet, table, tails, common bits, link offsets and link targets.
    pub(super) const fn section_bytes(&self) -> [usize; 6] {
        let (shape, words) = (&self.shape, self.shape.words as usize);
        let targets = self.target_count();
        // Doubling by addition spares a Cortex-M0 the 64-bit multiplication of a checked product.
        let narrow_targets = targets.saturating_add(targets);
        [
            shape.alphabet_bytes(),
            shape.table_bytes(),
            shape.tail_bytes(),
            if self.has_common_bits { common_bytes(words) } else { 0 },
            if self.targets.is_some() { (words + 1) * self.offset_width() } else { 0 },
            if shape.id_width() == 2 {
                narrow_targets
            } else {
                narrow_targets.saturating_add(narrow_targets)
            },
        ]
    }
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

const fn sum(fields: &[[u8; 4]; 8]) -> u32 {
    let (mut sum, mut field) = (0_u32, 0);
    while field < fields.len() {
        sum = sum.wrapping_add(read_field(fields, field));
        field += 1;
    }
    sum
}

/// Out of line, since a Cortex-M0 reads an unaligned integer a byte at a time.
#[inline(never)]
pub(super) const fn read_field(fields: &[[u8; 4]], field: usize) -> u32 {
    match fields.split_at_checked(field) {
        Some((_, [bytes, ..])) => u32::from_le_bytes(*bytes),
        _ => 0,
    }
}
