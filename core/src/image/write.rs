//! Writes a dictionary as an image.

use super::header::{CHECKSUM_BYTES, HEADER_BYTES, Header};
use crate::{
    checksum::crc,
    dictionary::{Book, Dictionary, Puzzle},
    error::Error,
    neighbours::{Layout, guide_of, write_links},
    packed::numbers::NumbersMut,
};

impl Dictionary<'_> {
    /// The bytes that [`write_image`](Self::write_image) needs. For an indexed image of a compact
    /// dictionary, this has to find every link.
    ///
    /// # Errors
    /// [`Error::ImageTooLarge`] at 4 GiB.
    pub fn image_len(&self, layout: Layout) -> Result<usize, Error> {
        Ok(self.header(layout, self.book_days().len())?.length as usize)
    }

    /// Writes the dictionary into `buffer` as an image, with its book if it has one, and returns the
    /// part used. The same words, with the same ranks and book, always give the same bytes.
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
        let days = self.book_days();
        self.write(layout, days.start, days.map(|day| self.puzzle_of(day)), buffer)
    }

    /// [`write_image`](Self::write_image) with this book in place of any other: a puzzle for each day
    /// from [`first_day`](crate::day_number) on, or `None` for a day without one. It takes 8 bytes,
    /// and 5 a day, or 9 with more than 65,535 words. [`puzzle_of`](Self::puzzle_of) reads it.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] with the bytes needed, [`Error::ImageTooLarge`],
    /// [`Error::UnknownId`], [`Error::ParOutOfRange`] or [`Error::DayOutOfRange`].
    pub fn write_image_with_book<'b>(
        &self,
        layout: Layout,
        first_day: u32,
        book: &[Option<Puzzle>],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        if book.len() > (u32::MAX - first_day) as usize {
            return Err(Error::DayOutOfRange { first_day });
        }
        for puzzle in book.iter().flatten() {
            self.check_id(puzzle.start().max(puzzle.end()))?;
            if !(1..=255).contains(&puzzle.steps()) {
                return Err(Error::ParOutOfRange { steps: puzzle.steps() });
            }
        }
        self.write(layout, first_day, book.iter().copied(), buffer)
    }

    fn write<'b>(
        &self,
        layout: Layout,
        first_day: u32,
        book: impl ExactSizeIterator<Item = Option<Puzzle>>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let header = self.header(layout, book.len())?;
        let too_small =
            Error::BufferTooSmall { capacity: buffer.len(), needed: header.length as usize };
        let image = buffer.get_mut(..header.length as usize).ok_or(too_small)?;
        let (covered, checksum) =
            image.split_last_chunk_mut::<CHECKSUM_BYTES>().ok_or(too_small)?;

        let mut rest = &mut *covered;
        let mut take = |bytes| rest.split_off_mut(..bytes).unwrap_or_default();
        copy(take(HEADER_BYTES), header.to_bytes().as_flattened());
        let [alphabet, table, tails, common, offsets, targets, demoted, guides] =
            header.section_bytes().map(take);
        let sections = [alphabet, table, tails, common, demoted];
        for (section, bytes) in sections.into_iter().zip(self.word_sections()) {
            copy(section, bytes);
        }
        if layout == Layout::Indexed {
            let offsets = &mut NumbersMut::new(offsets, header.offset_width());
            let targets = &mut NumbersMut::new(targets, header.shape.id_width());
            offsets.set(0, 0);
            for id in self.ids() {
                write_links(&self.finder, id.0, offsets, targets);
            }
        }
        for (guide, id) in guides.as_chunks_mut().0.iter_mut().zip(self.ids()) {
            *guide = guide_of(&self.finder, id.0).to_le_bytes();
        }
        Book::write(&header.shape, first_day, book, rest);
        *checksum = crc(0, covered).to_le_bytes();
        Ok(image)
    }

    fn header(&self, layout: Layout, book_days: usize) -> Result<Header, Error> {
        let mut targets = 0_u64;
        if layout == Layout::Indexed {
            self.ids().for_each(|id| self.visit_neighbours(id.0, &mut |_| targets += 1));
        }
        let mut header = Header {
            shape: *self.shape(),
            layout,
            has_common_bits: !self.ranks.common.is_empty(),
            has_demoted_bits: !self.ranks.demoted.is_empty(),
            has_book: book_days > 0,
            targets: targets.try_into().unwrap_or(u32::MAX),
            length: 0,
        };
        // The targets and the book can pass 32 bits, so they are added up apart.
        let [before_targets @ .., _, demoted, guides] = header.section_bytes();
        let others = before_targets.iter().sum::<usize>() + demoted + guides;
        let needed = (HEADER_BYTES + others + CHECKSUM_BYTES) as u64
            + targets * header.shape.id_width() as u64
            + Book::bytes_for(&header.shape, book_days);
        header.length = needed.try_into().map_err(|_| Error::ImageTooLarge {
            limit: u32::MAX as usize,
            needed: needed.try_into().unwrap_or(usize::MAX),
        })?;
        Ok(header)
    }
}

/// This is `copy_from_slice` without its panic.
fn copy(to: &mut [u8], from: &[u8]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}
