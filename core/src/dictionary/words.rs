//! The sorted, packed words: from a key to its ID and back.

use core::{cmp::Ordering, ops::Range};

use super::{
    numbers::{Numbers, narrow},
    shape::{Key, Shape},
};

/// A tail as it is stored.
pub(crate) type Limbs = [[u8; 2]];

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) shape: Shape,
    /// For each head, the ID at which its *bucket* of words starts; then the number of words.
    pub(crate) table: Numbers<'a>,
    pub(crate) tails: &'a Limbs,
}

impl<'a> Words<'a> {
    pub(crate) fn new(shape: Shape, table: &'a [u8], tails: &'a [u8]) -> Self {
        Self { shape, table: Numbers::new(table, shape.id_width()), tails: tails.as_chunks().0 }
    }

    /// The IDs of the words with this head.
    pub(crate) fn bucket(&self, head: u32) -> Range<usize> {
        let bucket = self.table.span(head).unwrap_or_default();
        bucket.start..bucket.end.min(self.shape.words as usize)
    }

    /// `id` must be below the number of words.
    #[inline(always)]
    pub(crate) fn tail(&self, id: usize) -> &'a Limbs {
        let limbs = usize::from(self.shape.limbs);
        self.tails.get(id * limbs..id * limbs + limbs).unwrap_or_default()
    }

    /// Fills `key`, which is large to return by value. `None` if there is no such word.
    pub(crate) fn read_key(&self, id: u32, key: &mut Key) -> Option<()> {
        if id >= self.shape.words {
            return None;
        }
        let starts_by = |head| self.table.get(head).is_some_and(|start| start <= id);
        key.head = partition_point(1..self.table.len(), starts_by) as u32 - 1;
        key.tail.clear();
        for limb in self.tail(id as usize) {
            key.tail.try_push(u16::from_le_bytes(*limb)).ok()?;
        }
        Some(())
    }

    pub(crate) fn find(&self, head: u32, tail: &[u16]) -> Option<u32> {
        let bucket = self.bucket(head);
        let id = partition_point(bucket.clone(), |id| compare(self.tail(id), tail).is_lt());
        (id < bucket.end && compare(self.tail(id), tail).is_eq()).then_some(id as u32)
    }

    /// [`find`](Self::find) for tails of one limb, where most searches without links spend their time.
    #[inline(always)]
    pub(crate) fn find_short(&self, head: u32, limb: u32) -> Option<u32> {
        let bucket = self.table.span(head)?;
        let index = self.tails.get(bucket.clone())?.binary_search_by_key(&limb, narrow).ok()?;
        Some((bucket.start + index) as u32)
    }
}

#[inline(always)]
pub(crate) fn compare(stored: &Limbs, tail: &[u16]) -> Ordering {
    for (stored, limb) in stored.iter().zip(tail) {
        let stored = u16::from_le_bytes(*stored);
        if stored != *limb {
            return stored.cmp(limb);
        }
    }
    Ordering::Equal
}

/// The first index in `range` that is not `before`, or the range's end.
#[inline(always)]
pub(crate) fn partition_point(range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    let Range { mut start, mut end } = range;
    while start < end {
        let middle = start + (end - start) / 2;
        if before(middle) {
            start = middle + 1;
        } else {
            end = middle;
        }
    }
    start
}
