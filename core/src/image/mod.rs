//! A dictionary as bytes that are used where they lie. `docs/image-format.md` defines them.

mod header;
mod verify;
mod write;

use crc::{CRC_32_ISO_HDLC, Crc};

use self::header::{CHECKSUM_BYTES, DAMAGED, HEADER_BYTES, Header, read_field};
pub use self::verify::Verifier;
use crate::{
    Dictionary, Error,
    dictionary::{Alphabet, CommonBits, Links, Words},
};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

impl<'a> Dictionary<'a> {
    /// Opens an image in place, in constant time, at any alignment. Bytes after its end are ignored.
    ///
    /// Only the header is checked. Damage elsewhere can give wrong answers, but never a panic or a
    /// hang; [`open_verified`](Self::open_verified) rules it out.
    ///
    /// It is `const`, so the dictionary can lie in flash too, and a bad image can fail the build:
    ///
    /// ```
    /// # macro_rules! include_bytes { ($_:literal) => { &[
    /// #     0x89, 0x57, 0x4c, 0x44, 13, 10, 26, 10, 1, 0, 0, 0, 46, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0,
    /// #     1, 1, 0, 0, 0x39, 0x9d, 0x99, 0xb1, 97, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0] } }
    /// use word_ladder_core::{Dictionary, Query, Search};
    ///
    /// static WORDS: Dictionary = match Dictionary::open(include_bytes!("words.img")) {
    ///     Ok(dictionary) => dictionary,
    ///     Err(_) => panic!("words.img is not a whole image"),
    /// };
    /// let mut search = Search::new([0; WORDS.scratch_len()]);
    /// assert_eq!(search.solve(&WORDS, &Query::new("i", "a"))?.steps(), Ok(1));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The bytes are not an image, or it is truncated, newer than this release, or its header is damaged.
    pub const fn open(image: &'a [u8]) -> Result<Self, Error> {
        let header = match Header::read(image) {
            Ok(header) => header,
            Err(error) => return Err(error),
        };
        let Some((covered, checksum)) = split_checksum(image, &header) else { return Err(DAMAGED) };
        let Some([alphabet, table, tails, common, offsets, targets]) = sections(covered, &header)
        else {
            return Err(DAMAGED);
        };
        Ok(Self {
            links: Links { offsets, targets },
            words: Words::new(header.shape, table, tails),
            alphabet: Alphabet(alphabet.as_chunks().0),
            common: CommonBits(common),
            fingerprint: checksum,
        })
    }
}

/// Splits `bytes` into the image that they start with, and what follows it: padding, say, or the
/// image for another word length.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Layout, split_image};
///
/// let mut flash = [0xFF; 200];
/// let written = dictionary.write_image(Layout::Compact, &mut flash)?.len();
/// let (image, rest) = split_image(&flash)?;
/// assert_eq!((image.len(), rest.len()), (written, 200 - written));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
///
/// # Errors
/// As for [`Dictionary::open`].
pub fn split_image(bytes: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    Dictionary::open(bytes)?;
    bytes.split_at_checked(Header::read(bytes)?.length as usize).ok_or(DAMAGED)
}

/// The bytes that the checksum covers, and its stored value.
const fn split_checksum<'a>(bytes: &'a [u8], header: &Header) -> Option<(&'a [u8], u32)> {
    let Some((image, _)) = bytes.split_at_checked(header.length as usize) else { return None };
    let Some((covered, checksum)) = image.split_last_chunk::<CHECKSUM_BYTES>() else { return None };
    Some((covered, read_field(core::slice::from_ref(checksum), 0)))
}

/// The sections, in the order of [`Header::section_bytes`].
#[expect(clippy::indexing_slicing, reason = "`get` is not const, and the loop bounds the index")]
const fn sections<'a>(covered: &'a [u8], header: &Header) -> Option<[&'a [u8]; 6]> {
    let Some((_, mut rest)) = covered.split_at_checked(HEADER_BYTES) else { return None };
    let (sizes, mut sections, mut index) = (header.section_bytes(), [rest; 6], 0);
    while index < sections.len() {
        let Some(parts) = rest.split_at_checked(sizes[index]) else { return None };
        (sections[index], rest) = parts;
        index += 1;
    }
    Some(sections)
}
