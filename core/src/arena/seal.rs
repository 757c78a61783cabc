//! The stages that lead from pushed words to a dictionary.

use core::task::{Poll, ready};

use super::{
    contents::Contents, dedupe::Dedupe, heap_sort::HeapSort, letters, packer::Packer,
    radix_sort::RadixSort, records::Records,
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
    Recoding {
        next: usize,
    },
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
        // A host gets a copy of the stages for each usual length, with its loops over letters unrolled.
        let of_len = |word_len| Contents { word_len, ..contents };
        match contents.word_len {
            4 if FOR_SPEED => self.run(storage, of_len(4), layout, budget),
            5 if FOR_SPEED => self.run(storage, of_len(5), layout, budget),
            6 if FOR_SPEED => self.run(storage, of_len(6), layout, budget),
            7 if FOR_SPEED => self.run(storage, of_len(7), layout, budget),
            _ => self.run(storage, contents, layout, budget),
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        storage: &mut [u8],
        contents: Contents,
        layout: Layout,
        budget: &mut Budget,
    ) -> Poll<()> {
        let count = contents.count as u32;
        loop {
            let (room, alphabet) = contents.split(storage);
            *self = match self {
                Self::Filling => Self::Recoding { next: 0 },
                Self::Recoding { next } => {
                    ready!(recode(room, alphabet, contents, next, budget));
                    if RadixSort::bytes_needed(contents) <= room.len() {
                        Self::RadixSorting(RadixSort::START)
                    } else {
                        Self::HeapSorting(HeapSort::new(count))
                    }
                }
                Self::RadixSorting(sort) => {
                    let first = ready!(sort.advance(room, contents, budget));
                    Self::Deduping(Dedupe::new(first as u32, count))
                }
                Self::HeapSorting(sort) => {
                    ready!(sort.advance(&mut Records::new(room, contents.word_len), budget));
                    Self::Deduping(Dedupe::new(0, count))
                }
                Self::Deduping(dedupe) => {
                    let mut records = Records::new(room, contents.word_len);
                    ready!(dedupe.advance(&mut records, budget));
                    let shape = Shape::choose(dedupe.kept(), contents.word_len, contents.letters);
                    Self::Packing(Packer::new(shape.split(), |rank| dedupe.has(rank)))
                }
                Self::Packing(packer) => {
                    ready!(packer.advance(storage, contents.word_len, budget));
                    Self::Sealed(*packer, Layout::Compact, None)
                }
                Self::Indexing(..) | Self::Sealed(..) if layout == Layout::Compact => {
                    return Poll::Ready(());
                }
                Self::Indexing(packer, asked, _) | Self::Sealed(packer, asked, _)
                    if *asked != layout =>
                {
                    Self::Indexing(*packer, layout, IndexWriter::default())
                }
                Self::Indexing(packer, _, writer) => {
                    let bytes = ready!(packer.advance_index(storage, layout, writer, budget));
                    Self::Sealed(*packer, layout, bytes)
                }
                Self::Sealed(..) => return Poll::Ready(()),
            };
        }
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

/// Gives one record its final letter codes for each unit of budget.
#[inline(always)]
fn recode(
    room: &mut [u8],
    alphabet: &mut [letters::Entry],
    contents: Contents,
    next: &mut usize,
    budget: &mut Budget,
) -> Poll<()> {
    let final_codes = letters::final_codes(alphabet);
    let width = usize::from(contents.word_len) + 1;
    while *next < contents.count {
        let batch = *next..*next + ready!(budget.spend_up_to(contents.count - *next));
        *next = batch.end;
        for record in room
            .get_mut(batch.start * width..batch.end * width)
            .unwrap_or_default()
            .chunks_exact_mut(width)
        {
            for code in record.split_last_mut().map_or(&mut [][..], |(_, codes)| codes) {
                *code = final_codes.get(usize::from(*code)).copied().unwrap_or(0);
            }
        }
    }
    letters::drop_provisional_codes(alphabet);
    Poll::Ready(())
}
