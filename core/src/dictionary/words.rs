//! The sorted, packed words: from a key to its ID and back.

use crate::tuning::FOR_SPEED;
use core::{cmp::Ordering, hint::select_unpredictable, ops::Range};

use super::{
    key::{Key, Place},
    numbers::{Numbers, narrow},
    shape::Shape,
    sieve::Sieve,
};

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) shape: Shape,
    table: &'a [u8],
    limbs: &'a [[u8; 2]],
    pub(super) sieve: Sieve<'a>,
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
        let entries = self.shape.entry(head, 0)..self.shape.entry(head + 1, 0);
        let bucket = self.table().between(entries).unwrap_or_default();
        bucket.start..bucket.end.min(self.shape.words as usize)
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

    /// The key's ID, if it is listed.
    #[inline(never)]
    pub(super) fn find(&self, key: &Key) -> Option<u32> {
        let entry = self.shape.entry(key.head, *key.tail.first()?);
        self.find_tail(self.table().span(entry)?, &key.tail)
    }

    /// The ID that the key would have with these bits of the code at `place` flipped.
    #[inline]
    pub(super) fn find_changed(&self, key: &mut Key, place: Place, bits: u32) -> Option<u32> {
        key.flip(place, bits);
        let id = self.find(key);
        key.flip(place, bits);
        id
    }

    /// The first word that comes of turning the letter at `place` through the alphabet, `turn` codes
    /// at a time and round its end: that letter's code, and the word's ID.
    pub(super) fn turn(&self, key: &mut Key, place: Place, turn: u32) -> Option<(u32, u32)> {
        let (own, letters) = (self.shape.code(key, place), u32::from(self.shape.letters));
        let mut code = own;
        (1..letters).find_map(|_| {
            code = (code + turn).checked_sub(letters).unwrap_or(code + turn);
            Some((code, self.find_changed(key, place, (own ^ code) & self.shape.code_mask())?))
        })
    }

    /// Which of `ids`, whose heads are the same, has this tail.
    #[inline(always)]
    pub(super) fn find_tail(&self, ids: Range<usize>, tail: &[u16]) -> Option<u32> {
        let (Range { mut start, mut end }, first) = (ids, u32::from(*tail.first()?));
        while start < end {
            let middle = start.wrapping_add(end) / 2;
            let stored = narrow(self.limbs.get(middle.wrapping_mul(tail.len()))?);
            // The first limb alone nearly always settles it.
            let is_before = if stored != first {
                stored < first
            } else {
                match if tail.len() == 1 { Ordering::Equal } else { self.compare(middle, tail) } {
                    Ordering::Equal => return Some(middle as u32),
                    order => order.is_lt(),
                }
            };
            if FOR_SPEED {
                (start, end) = select_unpredictable(is_before, (middle + 1, end), (start, middle));
            } else if is_before {
                start = middle + 1
            } else {
                end = middle
            }
        }
        None
    }

    #[inline(never)]
    fn compare(&self, id: usize, tail: &[u16]) -> Ordering {
        let limbs = self.limbs_from(id).iter().map(|&limb| u16::from_le_bytes(limb)).zip(tail);
        limbs
            .map(|(stored, limb)| stored.cmp(limb))
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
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
