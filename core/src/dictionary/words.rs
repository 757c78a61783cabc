//! The sorted, packed words: from a key to its ID and back, and along a run of them.

use core::{cmp::Ordering, hint::select_unpredictable, ops::Range};

use super::{
    numbers::{Numbers, narrow},
    shape::{Key, Shape},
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

    /// For each head, the ID at which its *bucket* of words starts; then the number of words.
    #[inline(always)]
    pub(crate) fn table(&self) -> Numbers<'a> {
        Numbers::new(self.table_bytes, self.shape.id_width())
    }

    /// The IDs of the words that have the key's head.
    pub(crate) fn bucket(&self, key: &Key) -> Range<usize> {
        let bucket = self.table().span(key.head).unwrap_or_default();
        bucket.start..bucket.end.min(self.shape.words as usize)
    }

    /// The limbs of a word, and of all after it.
    #[inline(always)]
    fn limbs_from(&self, id: usize) -> &'a [[u8; 2]] {
        self.limbs.get(id.wrapping_mul(self.shape.limbs.into())..).unwrap_or_default()
    }

    /// A word's letter codes. `None` if there is no such word.
    pub(crate) fn codes(&self, id: u32) -> Option<impl Iterator<Item = u8> + use<'a>> {
        let (head, limbs) = (self.head(id)?, self.limbs_from(id as usize));
        Some(self.shape.unpack(move |part| limbs.get(part.wrapping_sub(1)).map_or(head, narrow)))
    }

    fn head(&self, id: u32) -> Option<u32> {
        (id < self.shape.words).then(|| self.table().last_at_most(id) as u32)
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

    /// Passes over the `heads`, `spacing` apart, whose buckets are sure not to have this first limb.
    /// Returns where in the limbs it is, if found. A search without links spends most of its time here.
    #[inline(never)]
    pub(crate) fn skip_misses(
        &self,
        limb: u32,
        heads: &mut Range<u32>,
        spacing: u32,
    ) -> Option<usize> {
        let Numbers::Narrow(table) = self.table() else { return None };
        let (stride, ends) =
            (usize::from(self.shape.limbs), table.get(1..=heads.end as usize).or(table.get(1..))?);
        let mut head = heads.start as usize;
        let mut found = None;
        while let (Some(start), Some(end)) = (table.get(head), ends.get(head)) {
            let len = narrow(end).wrapping_sub(narrow(start)) as usize;
            if len != 0 {
                found = find_limb(self.limbs, narrow(start) as usize * stride, len, stride, limb);
                if found.is_some() {
                    break;
                }
            }
            head += spacing as usize;
        }
        heads.start = head as u32;
        found
    }

    /// The first of `ids` whose tail is one letter from the key's. `ids` shrinks to those after it.
    #[inline(never)]
    pub(crate) fn scan(&self, ids: &mut Range<usize>, key: &Key) -> Option<usize> {
        let (tail, top_bits) = (&*key.tail, u32::from(self.shape.top_bits));
        let first = u32::from(*tail.first()?);
        let mut rest = ids.clone();
        // The first limb alone rules out most words.
        let found = rest.find(|&id| {
            let limb = self.limbs.get(id.wrapping_mul(tail.len()));
            limb.is_some_and(|limb| {
                has_at_most_one_bit(changed_letters(narrow(limb) ^ first, top_bits))
            }) && self.is_one_apart(id, tail)
        });
        *ids = rest;
        found
    }

    #[cold]
    #[inline(never)]
    fn is_one_apart(&self, id: usize, tail: &[u16]) -> bool {
        let mut seen = 0;
        for (stored, limb) in self.limbs_from(id).iter().zip(tail) {
            let changed =
                changed_letters(narrow(stored) ^ u32::from(*limb), self.shape.top_bits.into());
            if changed != 0 && (seen != 0 || !has_at_most_one_bit(changed)) {
                return false;
            }
            seen |= changed;
        }
        seen != 0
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

/// Where `limb` is among the `len` sorted ones that lie `stride` apart from `at` on.
#[inline(always)]
fn find_limb(
    limbs: &[[u8; 2]],
    mut at: usize,
    mut len: usize,
    stride: usize,
    limb: u32,
) -> Option<usize> {
    while len > 1 {
        let half = len / 2;
        let middle = at.wrapping_add(half.wrapping_mul(stride));
        let stored = limbs.get(middle)?;
        at = select_unpredictable(narrow(stored) <= limb, middle, at);
        len -= half;
    }
    (narrow(limbs.get(at)?) == limb).then_some(at)
}

/// The top bit of each letter that has any bit set in `difference`.
#[inline(always)]
fn changed_letters(difference: u32, top_bits: u32) -> u32 {
    // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
    ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits
}

#[inline(always)]
fn has_at_most_one_bit(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) == 0
}
