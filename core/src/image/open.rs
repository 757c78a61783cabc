//! Opens an image where it lies.

use super::header::{DAMAGED, HEADER_BYTES, Header, SECTIONS, split_checksum};
use crate::{
    dictionary::{
        Alphabet, Dictionary, Guides, Index, Layout, Links, Ranks, Reader, Words, numbers::Numbers,
    },
    error::Error,
};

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
        match Self::lay_out(image, &header) {
            Ok(dictionary) => Ok(dictionary.with_reader(Reader::of(&dictionary))),
            Err(error) => Err(error),
        }
    }

    /// Finds the sections. The dictionary has no reader yet, so this links none.
    #[inline(always)]
    const fn lay_out(image: &'a [u8], header: &Header) -> Result<Self, Error> {
        let Some((covered, checksum)) = split_checksum(image, header) else { return Err(DAMAGED) };
        let Some(([alphabet, table, tails, common, offsets, targets, demoted, guides], later)) =
            sections(covered, header)
        else {
            return Err(DAMAGED);
        };
        let index = match header.layout {
            Layout::Compact => Index::None,
            Layout::Indexed => Index::Links(Links {
                offsets: Numbers::new(offsets, header.offset_width()),
                targets: Numbers::new(targets, header.shape.id_width()),
            }),
            Layout::Guided => Index::Guides(Guides::new(guides)),
        };
        let (words, ranks) = (Words::new(header.shape, table, tails), Ranks::new(common, demoted));
        Ok(Self::new(Alphabet::new(&header.shape, alphabet), words, ranks, index, checksum)
            .with_book(if header.has_book { later } else { &[] }))
    }

    /// [`open`](Self::open) for a [small](Self::is_small) dictionary in a layout that is known when
    /// compiling. A program that opens its image at run time then links the code for no other kind.
    ///
    /// # Errors
    /// As for [`open`](Self::open), and [`Error::OtherKindOfImage`].
    #[inline(always)]
    pub const fn open_small(image: &'a [u8], layout: Layout) -> Result<Self, Error> {
        let header = match Header::read_inline(image) {
            Ok(header) if header.shape.is_small() && header.layout as u8 == layout as u8 => header,
            Ok(_) => return Err(Error::OtherKindOfImage),
            Err(error) => return Err(error),
        };
        match Self::lay_out(image, &Header { layout, ..header }) {
            Ok(dictionary) => Ok(dictionary.with_reader(Reader::small(layout))),
            Err(error) => Err(error),
        }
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
    let header = Header::read(bytes)?;
    Dictionary::lay_out(bytes, &header)?;
    bytes.split_at_checked(header.length as usize).ok_or(DAMAGED)
}

/// The sections, in the order of [`Header::section_bytes`], and the bytes after them.
#[expect(clippy::indexing_slicing, reason = "`get` is not const, and the loop bounds the index")]
#[inline(always)]
const fn sections<'a>(
    covered: &'a [u8],
    header: &Header,
) -> Option<([&'a [u8]; SECTIONS], &'a [u8])> {
    let Some((_, mut rest)) = covered.split_at_checked(HEADER_BYTES) else { return None };
    let (sizes, mut sections, mut index) = (header.section_bytes(), [rest; SECTIONS], 0);
    while index < sections.len() {
        let Some(parts) = rest.split_at_checked(sizes[index]) else { return None };
        (sections[index], rest) = parts;
        index += 1;
    }
    Some((sections, rest))
}
