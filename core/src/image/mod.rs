//! A dictionary as bytes that are used where they lie. `docs/image-format.md` defines them.

mod header;
mod verify;
mod write;

use crc::{CRC_32_ISO_HDLC, Crc};

use self::header::{CHECKSUM_BYTES, HEADER_BYTES, Header};
pub use self::verify::Verifier;
use crate::{
    Damage, Dictionary, Error,
    dictionary::{Alphabet, CommonBits, Links, Words},
};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

impl<'a> Dictionary<'a> {
    /// Opens an image in place, in constant time, at any alignment. Bytes after its end are ignored.
    ///
    /// Only the header is checked. Damage elsewhere can give wrong answers, but never a panic or a
    /// hang; [`open_verified`](Self::open_verified) rules it out.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # let mut buffer = [0; 200];
    /// # let image = dictionary.write_image(word_ladder_core::Layout::Compact, &mut buffer).unwrap();
    /// use word_ladder_core::Dictionary;
    ///
    /// // In firmware, `image` is `include_bytes!("words.img")`.
    /// let dictionary = Dictionary::open(image)?;
    /// assert!(dictionary.id("dog").is_some());
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The bytes are not an image, or it is truncated, newer than this release, or its header is damaged.
    pub fn open(image: &'a [u8]) -> Result<Self, Error> {
        let header = Header::read(image)?;
        let damaged = Error::DamagedImage(Damage::Header);
        let (covered, checksum) = split_checksum(image, &header).ok_or(damaged)?;
        let mut rest = covered.get(HEADER_BYTES..).ok_or(damaged)?;
        let mut sections: [&[u8]; 6] = Default::default();
        for (section, bytes) in sections.iter_mut().zip(header.section_bytes()) {
            *section = rest.split_off(..bytes).ok_or(damaged)?;
        }
        let [alphabet, table, tails, common, offsets, targets] = sections;
        Ok(Self {
            links: Links { offsets, targets },
            words: Words::new(header.shape, table, tails),
            alphabet: Alphabet(alphabet.as_chunks().0),
            common: CommonBits(common),
            fingerprint: checksum,
        })
    }
}

/// The bytes that the checksum covers, and its stored value.
fn split_checksum<'a>(image: &'a [u8], header: &Header) -> Option<(&'a [u8], u32)> {
    let (covered, checksum) =
        image.get(..header.length as usize)?.split_last_chunk::<CHECKSUM_BYTES>()?;
    Some((covered, u32::from_le_bytes(*checksum)))
}
