//! Writes a dictionary as an image.

use super::{
    CRC,
    header::{CHECKSUM_BYTES, HEADER_BYTES, Header},
};
use crate::{
    Dictionary, Error, Layout,
    budget::{Budget, finish},
    dictionary::{LinkWriter, numbers::NumbersMut},
};

impl Dictionary<'_> {
    /// The bytes that [`write_image`](Self::write_image) needs. For an indexed image of a compact
    /// dictionary, this has to find every link.
    ///
    /// # Errors
    /// [`Error::ImageTooLarge`] at 4 GiB.
    pub fn image_len(&self, layout: Layout) -> Result<usize, Error> {
        Ok(self.header(layout)?.length as usize)
    }

    /// Writes the dictionary into `buffer` as an image, and returns the part used.
    /// The same words, with the same common bits, always give the same bytes.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::{Dictionary, Layout};
    ///
    /// let mut buffer = vec![0; dictionary.image_len(Layout::Indexed)?];
    /// let image = dictionary.write_image(Layout::Indexed, &mut buffer)?;
    /// assert!(Dictionary::open_verified(image)?.words().eq(dictionary.words()));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], or [`Error::ImageTooLarge`] at 4 GiB.
    pub fn write_image<'b>(&self, layout: Layout, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        let header = self.header(layout)?;
        let too_small =
            Error::BufferTooSmall { capacity: buffer.len(), needed: header.length as usize };
        let image = buffer.get_mut(..header.length as usize).ok_or(too_small)?;
        let (covered, checksum) =
            image.split_last_chunk_mut::<CHECKSUM_BYTES>().ok_or(too_small)?;
        covered.fill(0);

        let mut rest = &mut *covered;
        let mut take = |bytes| rest.split_off_mut(..bytes).unwrap_or_default();
        let copy =
            |to: &mut [u8], from: &[u8]| to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
        let [alphabet, table, tails, common, offsets, targets] = header.section_bytes();
        copy(take(HEADER_BYTES), header.to_bytes().as_flattened());
        copy(take(alphabet), self.alphabet.0.as_flattened());
        self.words.write_unsplit_table(NumbersMut::new(take(table), header.shape.id_width()));
        copy(take(tails), self.words.limbs.as_flattened());
        copy(take(common), self.common.0);
        let (offsets, targets) = (take(offsets), take(targets));

        // A compact image has no room for links, so for it the writer stops at once.
        let mut writer = LinkWriter::START;
        finish(|budget| {
            let offsets = NumbersMut::new(offsets, header.offset_width());
            let targets = NumbersMut::new(targets, header.shape.id_width());
            writer.advance(self, offsets, targets, &mut Budget::new(budget))
        });
        *checksum = CRC.checksum(covered).to_le_bytes();
        Ok(image)
    }

    fn header(&self, layout: Layout) -> Result<Header, Error> {
        let targets = match layout {
            Layout::Compact => None,
            Layout::Indexed => {
                Some(self.ids().map(|id| self.neighbours(id).count() as u64).sum::<u64>())
            }
        };
        let mut header = Header {
            shape: self.words.shape.unsplit(),
            has_common_bits: !self.common.all_common(),
            targets: targets.map(|count| count.try_into().unwrap_or(u32::MAX)),
            length: 0,
        };
        let [others @ .., _] = header.section_bytes();
        let needed = (HEADER_BYTES + others.iter().sum::<usize>() + CHECKSUM_BYTES) as u64
            + targets.unwrap_or(0) * header.shape.id_width() as u64;
        header.length = needed.try_into().map_err(|_| Error::ImageTooLarge {
            limit: u32::MAX as usize,
            needed: needed.try_into().unwrap_or(usize::MAX),
        })?;
        Ok(header)
    }
}
