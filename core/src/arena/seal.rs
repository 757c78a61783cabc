//! The stages that lead from pushed words to a dictionary.

use core::task::{Poll, ready};

use super::{
    contents::Contents,
    dedupe::Dedupe,
    heap_sort::HeapSort,
    packer::Packer,
    radix_sort::RadixSort,
    recode::Recode,
    rows::{Format, Keys, Records},
};
use crate::{
    budget::Budget,
    dictionary::{Dictionary, IndexWriter, Layout, Shape},
    tuning::FOR_SPEED,
};

/// The explicit tag makes the first stage all zeros, so that an empty arena lands in `.bss`.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Stage {
    Filling,
    Recoding(Recode),
    RadixSorting(RadixSort),
    HeapSorting(HeapSort),
    Deduping(Dedupe),
    Packing(Packer),
    Indexing(Packer, Layout, IndexWriter),
    /// With the layout last asked for, and the bytes of its links or guides if they fitted.
    Sealed(Packer, Layout, Option<usize>),
}

impl Stage {
    pub(super) fn advance(
        &mut self,
        storage: &mut [u8],
        contents: Contents,
        layout: Layout,
        budget: &mut Budget,
    ) -> Poll<()> {
        let room = contents.split(storage).0.len();
        if FOR_SPEED
            && let Some(keys) = Keys::of(contents)
            && RadixSort::bytes_needed(contents, keys) <= room
        {
            ready!(self.pack(storage, contents, keys, Some(keys), budget));
        } else {
            ready!(self.pack(storage, contents, Records::of(contents), None, budget));
        }
        self.index(storage, layout, budget)
    }

    /// Ends with a compact dictionary. `keys` is the format again, unless that is the records'.
    fn pack(
        &mut self,
        storage: &mut [u8],
        contents: Contents,
        format: impl Format,
        keys: Option<Keys>,
        budget: &mut Budget,
    ) -> Poll<()> {
        let (count, width) = (contents.count as u32, format.width());
        loop {
            let (room, alphabet) = contents.split(storage);
            *self = match self {
                Self::Filling => Self::Recoding(Recode::START),
                Self::Recoding(recode) => {
                    if ready!(recode.advance(room, alphabet, contents, keys, budget)) {
                        let first = keys.map_or(0, |_| contents.second_copy(width));
                        Self::Deduping(Dedupe::new(first, count))
                    } else if RadixSort::bytes_needed(contents, format) <= room.len() {
                        Self::RadixSorting(RadixSort::new(keys.is_some()))
                    } else {
                        Self::HeapSorting(HeapSort::new(count))
                    }
                }
                Self::RadixSorting(sort) => {
                    let first = ready!(sort.advance(room, contents, format, budget));
                    Self::Deduping(Dedupe::new(first, count))
                }
                Self::HeapSorting(sort) => {
                    ready!(sort.advance(room, Records::of(contents), budget));
                    Self::Deduping(Dedupe::new(0, count))
                }
                Self::Deduping(dedupe) => {
                    ready!(dedupe.advance(room, format, budget));
                    let Contents { longest, letters, has_blank, .. } = contents;
                    let rows = dedupe.kept();
                    let shape = Shape::choose(rows.len() as u32, longest, letters, has_blank);
                    Self::Packing(Packer::new(shape, storage.len(), rows.start, width, |rank| {
                        dedupe.has(rank)
                    }))
                }
                Self::Packing(packer) => {
                    ready!(packer.advance(storage, format, budget));
                    Self::Sealed(*packer, Layout::Compact, None)
                }
                Self::Indexing(..) | Self::Sealed(..) => return Poll::Ready(()),
            };
        }
    }

    fn index(&mut self, storage: &mut [u8], layout: Layout, budget: &mut Budget) -> Poll<()> {
        if layout == Layout::Compact {
            return Poll::Ready(());
        }
        if let Self::Indexing(packer, asked, _) | Self::Sealed(packer, asked, _) = *self
            && asked != layout
        {
            *self = Self::Indexing(packer, layout, IndexWriter::default());
        }
        if let Self::Indexing(packer, _, writer) = self {
            let bytes = ready!(packer.advance_index(storage, layout, writer, budget));
            *self = Self::Sealed(*packer, layout, bytes);
        }
        Poll::Ready(())
    }

    pub(super) fn dictionary<'a>(&self, storage: &'a [u8]) -> Option<Dictionary<'a>> {
        match self {
            Self::Sealed(packer, layout, bytes) => {
                Some(packer.dictionary(storage, *layout, *bytes))
            }
            Self::Indexing(packer, layout, _) => Some(packer.dictionary(storage, *layout, None)),
            _ => None,
        }
    }
}
