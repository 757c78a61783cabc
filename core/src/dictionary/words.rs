//! The sorted, packed words: from a key to its ID and back.

use core::{cmp::Ordering, ops::Range};

use super::{
    key::Key,
    numbers::{Numbers, NumbersMut, narrow},
    shape::Shape,
};

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) shape: Shape,
    pub(crate) table_bytes: &'a [u8],
    pub(crate) limbs: &'a [[u8; 2]],
}

impl<'a> Words<'a> {
    pub(crate) const fn new(shape: Shape, table: &'a [u8], tails: &'a [u8]) -> Self {
        Self { shape, table_bytes: table, limbs: tails.as_chunks().0 }
    }

    /// For each [entry](Shape::entry), the ID at which its words start; then the number of words.
    #[inline(always)]
    pub(crate) fn table(&self) -> Numbers<'a> {
        Numbers::new(self.table_bytes, self.shape.id_width())
    }

    /// Writes the table with one entry for each head, as an image has it.
    pub(crate) fn write_unsplit_table(&self, mut table: NumbersMut) {
        for head in 0..=self.shape.heads() {
            let start = self.table().get(self.shape.entry(head, 0) as usize);
            table.set(head as usize, start.unwrap_or(0));
        }
    }

    /// The *bucket* of words that have the key's head.
    pub(crate) fn bucket(&self, key: &Key) -> Range<usize> {
        let entries = self.shape.entry(key.head, 0)..self.shape.entry(key.head + 1, 0);
        let bucket = self.table().between(entries).unwrap_or_default();
        bucket.start..bucket.end.min(self.shape.words as usize)
    }

    /// The limbs of a word, and of all after it.
    #[inline(always)]
    pub(super) fn limbs_from(&self, id: usize) -> &'a [[u8; 2]] {
        self.limbs.get(id.wrapping_mul(self.shape.limbs.into())..).unwrap_or_default()
    }

    /// A word's letter codes. `None` if there is no such word.
    pub(crate) fn codes(&self, id: u32) -> Option<impl Iterator<Item = u8> + use<'a>> {
        let (head, limbs) = (self.head(id)?, self.limbs_from(id as usize));
        Some(self.shape.unpack(move |part| limbs.get(part.wrapping_sub(1)).map_or(head, narrow)))
    }

    #[inline(always)]
    fn head(&self, id: u32) -> Option<u32> {
        (id < self.shape.words)
            .then(|| self.table().last_at_most(id) as u32 >> self.shape.split_bits())
    }

    /// Fills `key`, which is large to return by value. `None` if there is no such word.
    pub(crate) fn read_key(&self, id: u32, key: &mut Key) -> Option<()> {
        key.head = self.head(id)?;
        key.tail.clear();
        self.limbs_from(id as usize)
            .iter()
            .take(self.shape.limbs.into())
            .try_for_each(|limb| key.tail.try_push(narrow(limb) as u16).ok())
    }

    /// The key's ID, or else the ID that it would have.
    #[inline(never)]
    pub(crate) fn find(&self, key: &Key) -> Result<usize, usize> {
        let Range { mut start, mut end } = self.bucket(key);
        while start < end {
            let middle = (start + end) / 2;
            match compare(self.limbs_from(middle), &key.tail) {
                Ordering::Less => start = middle + 1,
                Ordering::Greater => end = middle,
                Ordering::Equal => return Ok(middle),
            }
        }
        Err(start)
    }
}

#[inline(always)]
fn compare(stored: &[[u8; 2]], tail: &[u16]) -> Ordering {
    for (stored, &limb) in stored.iter().copied().map(u16::from_le_bytes).zip(tail) {
        if stored != limb {
            return stored.cmp(&limb);
        }
    }
    Ordering::Equal
}
