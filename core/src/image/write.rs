//! Writes a dictionary as an image.

use super::header::{CHECKSUM_BYTES, HEADER_BYTES, Header};
use crate::{
    budget::{Budget, finish},
    checksum::crc,
    dictionary::{Dictionary, IndexWriter, Layout, Puzzle, numbers::NumbersMut},
    error::Error,
    word::WordId,
};

impl Dictionary<'_> {
    /// The bytes that [`write_image`](Self::write_image) needs. For an indexed image of a compact
    /// dictionary, this has to find every link.
    ///
    /// # Errors
    /// [`Error::ImageTooLarge`] at 4 GiB.
    pub fn image_len(&self, layout: Layout) -> Result<usize, Error> {
        Ok(self.header(layout, &[])?.length as usize)
    }

    /// Writes the dictionary into `buffer` as an image, and returns the part used.
    /// The same words, with the same ranks, always give the same bytes.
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
        self.write_image_with_book(layout, 0, &[], buffer)
    }

    /// [`write_image`](Self::write_image), with a puzzle for each day from
    /// [`first_day`](crate::day_number) on, or `None` for a day without one. The book takes 8 bytes,
    /// and 5 a day, or 9 with more than 65,535 words. [`puzzle_of`](Self::puzzle_of) reads it.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] with the bytes needed, [`Error::ImageTooLarge`],
    /// [`Error::UnknownId`] or [`Error::ParOutOfRange`].
    pub fn write_image_with_book<'b>(
        &self,
        layout: Layout,
        first_day: u32,
        book: &[Option<Puzzle>],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        for puzzle in book.iter().flatten() {
            self.check_id(puzzle.start().max(puzzle.end()))?;
            if !(1..=255).contains(&puzzle.steps()) {
                return Err(Error::ParOutOfRange { steps: puzzle.steps() });
            }
        }
        let header = self.header(layout, book)?;
        let too_small =
            Error::BufferTooSmall { capacity: buffer.len(), needed: header.length as usize };
        let image = buffer.get_mut(..header.length as usize).ok_or(too_small)?;
        let (covered, checksum) =
            image.split_last_chunk_mut::<CHECKSUM_BYTES>().ok_or(too_small)?;

        let mut rest = &mut *covered;
        let mut take = |bytes| rest.split_off_mut(..bytes).unwrap_or_default();
        copy(take(HEADER_BYTES), header.to_bytes().as_flattened());
        let [alphabet, table, tails, common, offsets, targets, demoted, guides] =
            header.section_bytes().map(&mut take);
        copy(take(8), [first_day, book.len() as u32].map(u32::to_le_bytes).as_flattened());
        for puzzle in book {
            let puzzle = puzzle.unwrap_or(Puzzle::new(WordId(0), WordId(0), 0));
            copy(take(1), &[puzzle.steps() as u8]);
            for end in [puzzle.start(), puzzle.end()] {
                copy(take(header.shape.id_width()), &end.0.to_le_bytes());
            }
        }
        let id_width = header.shape.id_width();
        for (section, bytes) in
            [alphabet, table, tails, common, demoted].into_iter().zip(self.word_sections())
        {
            copy(section, bytes);
        }

        // A section that the layout lacks has no room, so its writer stops at once.
        let [mut link_writer, mut guide_writer] = [IndexWriter::default(); 2];
        finish(|budget| {
            let offsets = NumbersMut::new(offsets, header.offset_width());
            let targets = NumbersMut::new(targets, id_width);
            link_writer.write_links(self, offsets, targets, &mut Budget::new(budget))
        });
        finish(|budget| guide_writer.write_guides(self, guides, &mut Budget::new(budget)));
        *checksum = crc(0, covered).to_le_bytes();
        Ok(image)
    }

    /// The alphabet, table, tails, common bits and demoted bits, which every layout has.
    fn word_sections(&self) -> [&[u8]; 5] {
        let ([table, tails], [common, demoted]) = (self.packed().bytes(), self.ranks().bytes());
        [self.alphabet().bytes(), table, tails, common, demoted]
    }

    /// The CRC-32 of the [word sections](Self::word_sections). Unlike the fingerprint, it is the same
    /// in every layout and release, so it can be stored.
    pub(crate) fn lasting_checksum(&self) -> u32 {
        self.word_sections().into_iter().fold(0, crc)
    }

    fn header(&self, layout: Layout, book: &[Option<Puzzle>]) -> Result<Header, Error> {
        let linked = self.ids().take_while(|_| layout == Layout::Indexed);
        let targets: u64 = linked.map(|id| self.neighbours(id).count() as u64).sum();
        let [common, demoted] = self.ranks().bytes();
        let mut header = Header {
            shape: self.packed().shape,
            layout,
            has_common_bits: !common.is_empty(),
            has_demoted_bits: !demoted.is_empty(),
            has_book: !book.is_empty(),
            targets: targets.try_into().unwrap_or(u32::MAX),
            length: 0,
        };
        // The targets alone can pass 32 bits, so they are added up apart.
        let [before @ .., _, demoted, guides] = header.section_bytes();
        let others = before.iter().sum::<usize>() + demoted + guides;
        let needed = (HEADER_BYTES + others + CHECKSUM_BYTES) as u64
            + targets * header.shape.id_width() as u64
            + if header.has_book { header.book_bytes(book.len() as u64) } else { 0 };
        header.length = needed.try_into().map_err(|_| Error::ImageTooLarge {
            limit: u32::MAX as usize,
            needed: needed.try_into().unwrap_or(usize::MAX),
        })?;
        Ok(header)
    }
}

/// Unlike `copy_from_slice`, it cannot panic.
fn copy(to: &mut [u8], from: &[u8]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}
