//! The sorted, packed words: from a key to its ID and back.

use core::{hint::select_unpredictable, ops::Range};

use super::{
    key::{Change, Key, Place},
    numbers::{Numbers, count_below, narrow},
    shape::Shape,
    sieve::Sieve,
};
use crate::tuning::FOR_SPEED;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) shape: Shape,
    table: &'a [u8],
    limbs: &'a [[u8; 2]],
    sieve: Sieve<'a>,
}

impl<'a> Words<'a> {
    pub(crate) const fn new(shape: Shape, table: &'a [u8], tails: &'a [u8]) -> Self {
        Self { shape, table, limbs: tails.as_chunks().0, sieve: Sieve::new(&[]) }
    }

    pub(crate) fn with_sieve(self, sieve: Sieve<'a>) -> Self {
        Self { sieve, ..self }
    }

    /// For each [entry](Shape::entry), the ID at which its words start; then the number of words.
    #[inline(always)]
    pub(crate) fn table(&self) -> Numbers<'a> {
        Numbers::new(self.table, self.shape.id_width())
    }

    /// The table as an image has it, with one entry for each head.
    pub(crate) fn unsplit_table(&self) -> impl Iterator<Item = u32> {
        let start = |head| self.table().get(self.shape.entry(head, 0) as usize).unwrap_or(0);
        (0..self.shape.heads() + 1).map(start)
    }

    /// Every word's tail, in order.
    pub(crate) fn limbs(&self) -> &'a [[u8; 2]] {
        self.limbs
    }

    /// The limbs of a word, and of all after it.
    #[inline(always)]
    pub(super) fn limbs_from(&self, id: usize) -> &'a [[u8; 2]] {
        self.limbs.get(id.wrapping_mul(self.shape.limbs.into())..).unwrap_or_default()
    }

    /// The *bucket* of words that have this head.
    pub(super) fn bucket(&self, head: u32) -> Range<usize> {
        self.entries(self.shape.entry(head, 0), self.shape.entry(1, 0))
    }

    /// The words of `count` entries of the table.
    #[inline(never)]
    fn entries(&self, first: u32, count: u32) -> Range<usize> {
        let ids = self.table().between(first..first.wrapping_add(count)).unwrap_or_default();
        ids.start..ids.end.min(self.shape.words as usize)
    }

    /// Every code, but for those that the sieve shows to make no word at this place.
    #[inline(always)]
    pub(super) fn codes_to_try(&self, key: &Key, place: Place) -> impl Iterator<Item = u32> {
        let tail_hash = Sieve::hash_tail(key.tail.iter().map(|&limb| limb.into()));
        self.sieve.codes(&self.shape, key.head, place, tail_hash)
    }

    fn head(&self, id: u32) -> Option<u32> {
        (id < self.shape.words)
            .then(|| self.table().last_at_most(id) as u32 >> self.shape.split_bits())
    }

    /// A word's letter codes. `None` if there is no such word.
    pub(super) fn codes(&self, id: u32) -> Option<impl Iterator<Item = u8> + use<'a>> {
        let (head, limbs) = (self.head(id)?, self.limbs_from(id as usize));
        let mask = self.shape.code_mask();
        Some(self.shape.places().map(move |place| {
            let part = limbs.get(place.part.wrapping_sub(1)).map_or(head, narrow);
            (part >> place.shift & mask) as u8
        }))
    }

    /// Fills `key`, which must be empty. `None` if there is no such word.
    pub(super) fn read_key(&self, id: u32, key: &mut Key) -> Option<()> {
        key.head = self.head(id)?;
        let tail = self.limbs_from(id as usize).get(..self.shape.limbs.into())?;
        tail.iter().try_for_each(|limb| key.tail.try_push(narrow(limb) as u16).ok())
    }

    /// The ID of the key after a change, if that is listed.
    #[inline(always)]
    pub(super) fn find(&self, key: &Key, change: Change) -> Option<u32> {
        match key.tail.as_slice() {
            &[limb] => self.find_short(key.head ^ change.head, u32::from(limb) ^ change.limb),
            _ => self.find_long(key, change),
        }
    }

    /// For words of one limb, as most that make ladders are. A search without links spends most of
    /// its time here, and with so few values a Cortex-M0 keeps them all in registers.
    #[inline(never)]
    fn find_short(&self, head: u32, limb: u32) -> Option<u32> {
        let ids = self.table().span(self.shape.entry(head, limb as u16))?;
        let (mut first, mut limbs) = (ids.start, self.limbs.get(ids)?);
        if FOR_SPEED {
            // A host would rather not branch on what it finds.
            let at = limbs.partition_point(|stored| narrow(stored) < limb);
            return (limbs.get(at).map(narrow) == Some(limb)).then_some((first + at) as u32);
        }
        while let (below, [middle, above @ ..]) = limbs.split_at(limbs.len() / 2) {
            if narrow(middle) > limb {
                limbs = below;
            } else if narrow(middle) < limb {
                (first, limbs) = (first + below.len() + 1, above);
            } else {
                return Some((first + below.len()) as u32);
            }
        }
        None
    }

    #[inline(never)]
    fn find_long(&self, key: &Key, change: Change) -> Option<u32> {
        let changed = |part| key.part(part) ^ if part == change.part { change.limb } else { 0 };
        let mut ids = self.entries(self.shape.entry(key.head ^ change.head, changed(1) as u16), 1);
        for part in 1..key.tail.len() + 1 {
            let limb = changed(part);
            ids.start = self.first_from(ids.clone(), part, limb);
            let stored = self.limbs_from(ids.start).get(part - 1).map(narrow);
            if ids.is_empty() || stored != Some(limb) {
                return None;
            }
            ids.end = self.first_from(ids.clone(), part, limb + 1);
        }
        ids.next().map(|id| id as u32)
    }

    /// Those of `ids` whose limb in this part is among `values`. All must have the same parts before it.
    #[inline(always)]
    pub(super) fn among(&self, ids: Range<usize>, part: usize, values: Range<u32>) -> Range<usize> {
        let start = self.first_from(ids.clone(), part, values.start);
        start..self.first_from(start..ids.end, part, values.end)
    }

    #[inline(never)]
    fn first_from(
        &self,
        Range { mut start, mut end }: Range<usize>,
        part: usize,
        least: u32,
    ) -> usize {
        let stride = usize::from(self.shape.limbs);
        if stride == 1 {
            return start + count_below(self.limbs.get(start..end).unwrap_or_default(), least);
        }
        while start < end {
            let middle = start.midpoint(end);
            let Some(limb) = self.limbs.get(middle * stride + part - 1) else { break };
            (start, end) =
                select_unpredictable(narrow(limb) < least, (middle + 1, end), (start, middle));
        }
        start
    }

    /// The first word that comes of turning the letter at `place` through the alphabet, `turn` codes
    /// at a time and round its end: that letter's code, and the word's ID.
    pub(super) fn turn(&self, key: &Key, place: Place, turn: u32) -> Option<(u32, u32)> {
        let (own, letters) = (self.shape.code(key, place), u32::from(self.shape.letters));
        let mut code = own;
        (1..letters).find_map(|_| {
            code = (code + turn).checked_sub(letters).unwrap_or(code + turn);
            Some((code, self.find(key, place.change(own, code & self.shape.code_mask()))?))
        })
    }

    /// Whether the word uses only the alphabet, has no stray bits, and is above the one before it.
    pub(crate) fn is_sound(&self, id: u32) -> bool {
        let [mut key, mut repacked, mut previous] = [(); 3].map(|()| Key::default());
        self.read_key(id, &mut key);
        let codes = self.shape.places().map(|place| self.shape.code(&key, place) as u8);
        self.shape.pack(codes.clone(), &mut repacked);
        let has_previous = id.checked_sub(1).and_then(|id| self.read_key(id, &mut previous));
        repacked == key
            && codes.clone().all(|code| code < self.shape.letters)
            && (has_previous.is_none() || previous < key)
    }
}
