//! Opens an image where it lies.

use super::header::{DAMAGED, HEADER_BYTES, Header, SECTIONS, split_checksum};
use crate::{
    checksum::crc,
    dictionary::{Book, Dictionary},
    error::{Damage, Error},
    neighbours::{Finder, Guides, Index, Layout, Links},
    packed::{Alphabet, Ranks, SmallKey, Words, numbers::Numbers},
};

impl<'a> Dictionary<'a> {
    /// Opens an image in place, at any alignment, and checks its CRC-32. Bytes after its end are ignored.
    ///
    /// It is `const`, so a `static` dictionary lies in flash too and takes no time to open, and a
    /// damaged image fails the build:
    ///
    /// ```
    #[doc = crate::doc_image!()]
    /// use word_ladder_core::{Dictionary, Query, Search};
    ///
    /// static WORDS: Dictionary = match Dictionary::open(include_bytes!("words.img")) {
    ///     Ok(dictionary) => dictionary,
    ///     Err(_) => panic!("words.img is not a whole image"),
    /// };
    /// let mut search = Search::new([0; WORDS.scratch_len()]);
    /// assert_eq!(search.solve(&WORDS, &Query::new("cat", "dog"))?.steps(), Ok(3));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// For an image of over 1.9 MB, the `static` needs `#[allow(long_running_const_eval)]`.
    ///
    /// An image that was forged to have a good checksum can give wrong answers, though never a panic
    /// or a hang. [`open_verified`](Self::open_verified) rules that out too.
    ///
    /// # Errors
    /// The bytes are not an image, or it is truncated, damaged, or newer than this release.
    pub const fn open(image: &'a [u8]) -> Result<Self, Error> {
        Self::open_as(image, None)
    }

    /// [`open`](Self::open) for a [small](Self::is_small) dictionary in a layout that is known when
    /// compiling. A program that opens its image at run time then links the code for no other kind.
    ///
    /// # Errors
    /// As for [`open`](Self::open), and [`Error::OtherKindOfImage`].
    #[inline(always)]
    pub const fn open_small(image: &'a [u8], layout: Layout) -> Result<Self, Error> {
        Self::open_as(image, Some(layout))
    }

    /// Opens any image, or if `small` names a layout, only a small one in that.
    #[inline(always)]
    const fn open_as(image: &'a [u8], small: Option<Layout>) -> Result<Self, Error> {
        let mut header = match Header::read(image) {
            Ok(header) => header,
            Err(error) => return Err(error),
        };
        let shape = header.shape;
        if let Some(layout) = small {
            if !shape.has_small_keys() || shape.has_blank || header.layout as u8 != layout as u8 {
                return Err(Error::OtherKindOfImage);
            }
            header.layout = layout;
        }
        let Some((covered, checksum)) = split_checksum(image, &header) else { return Err(DAMAGED) };
        if crc(0, covered) != checksum {
            return Err(Error::DamagedImage(Damage::Checksum));
        }
        let Some((sections, later)) = sections(covered, &header) else { return Err(DAMAGED) };
        let [alphabet, table, tails, common, offsets, targets, demoted, guides] = sections;

        let words = Words::new(shape, table, tails);
        let index = match header.layout {
            Layout::Compact => Index::None,
            Layout::Indexed => Index::Links(Links {
                offsets: Numbers::new(offsets, header.offset_width()),
                targets: Numbers::new(targets, shape.id_width()),
            }),
            Layout::Guided => Index::Guides(Guides::new(guides)),
        };
        Ok(Self {
            finder: match small {
                Some(layout) => Finder::with_keys::<SmallKey>(words, index, layout),
                None => Finder::new(words, index),
            },
            alphabet: Alphabet::new(&shape, alphabet),
            ranks: Ranks { common, demoted },
            book: Book(if header.has_book { later } else { &[] }),
            fingerprint: checksum,
        })
    }
}

/// Splits `bytes` into the image that they start with, and what follows it: padding, say, or the
/// image for another word length. It reads only the header.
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
/// The bytes are not an image, or it is truncated or newer than this release, or its header is damaged.
pub fn split_image(bytes: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    let header = Header::read(bytes)?;
    let (covered, _) = split_checksum(bytes, &header).ok_or(DAMAGED)?;
    sections(covered, &header).and(bytes.split_at_checked(header.length as usize)).ok_or(DAMAGED)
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
