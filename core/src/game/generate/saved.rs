//! A generator's place as bytes.

use super::{Fixed, Generator};
use crate::{
    dictionary::Dictionary,
    error::Error,
    game::record::{self, FRAME_BYTES, Magic},
};

const MAGIC: Magic = *b"WLP";

impl Generator {
    /// The bytes that [`save`](Self::save) writes.
    pub const SAVED_BYTES: usize = FRAME_BYTES + size_of::<[u32; 8]>();

    /// Writes its settings and its place into `buffer`, and returns the part used, so that a device
    /// can go on after a reset and never repeat a puzzle. It reads all of the dictionary's words.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::Generator;
    ///
    /// let (mut generator, mut flash) = (Generator::new(2, 7), [0; Generator::SAVED_BYTES]);
    /// generator.next_puzzle(&mut search, &dictionary)?;
    /// generator.save(&dictionary, &mut flash)?;
    /// let next = Generator::restore(&dictionary, &flash)?.next_puzzle(&mut search, &dictionary)?;
    /// assert_eq!(next, generator.next_puzzle(&mut search, &dictionary)?);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::DictionaryChanged`].
    pub fn save<'b>(
        &self,
        dictionary: &Dictionary,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        dictionary.check_fingerprint(self.fingerprint)?;
        let checksum = dictionary.lasting_checksum();
        record::write(MAGIC, 1, buffer, &|writer| {
            self.numbers().iter().for_each(|number| writer.put(&number.to_le_bytes()));
            writer.put(&checksum.to_le_bytes());
        })
    }

    /// The generator that [`save`](Self::save) wrote. Bytes after its record are ignored.
    ///
    /// # Errors
    /// [`Error::NotARecord`], [`Error::DamagedRecord`] or [`Error::NewerRecord`]; or
    /// [`Error::DictionaryChanged`] if the words or ranks are others, since they have other puzzles.
    pub fn restore(dictionary: &Dictionary, bytes: &[u8]) -> Result<Self, Error> {
        let (numbers, []) = record::body(MAGIC, bytes)?.as_chunks() else {
            return Err(Error::DamagedRecord);
        };
        let numbers: &[_; 8] = numbers.try_into().map_err(|_| Error::DamagedRecord)?;
        let [low, high, steps, flags, fixed_word, place, round, checksum] =
            numbers.map(u32::from_le_bytes);
        let fixed = match flags & !0b1100 {
            0 => Fixed::Neither,
            1 => Fixed::Start,
            2 => Fixed::End,
            _ => return Err(Error::DamagedRecord),
        };
        if checksum != dictionary.lasting_checksum() {
            return Err(Error::DictionaryChanged);
        }
        let (unique, round_has_puzzles) = (flags & 0b100 != 0, flags & 0b1000 != 0);
        let (seed, fingerprint) =
            (u64::from(high) << 32 | u64::from(low), Some(dictionary.fingerprint()));
        Ok(Self {
            seed,
            steps,
            unique,
            fixed,
            fixed_word,
            round,
            round_has_puzzles,
            place,
            fingerprint,
        })
    }
}
