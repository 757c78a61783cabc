//! The sorted, packed words: from a key to its ID and back.

use core::{hint::select_unpredictable, ops::Range};

use super::{
    general,
    key::{Key, Place},
    letters::Codes,
    numbers::{Numbers, narrow},
    shape::Shape,
    spelling::BLANK,
};

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Words<'a> {
    /// For each head, the ID at which its words start; then the number of words.
    table: &'a [u8],
    pub(crate) shape: Shape,
    limbs: &'a [[u8; 2]],
}

impl<'a> Words<'a> {
    pub(crate) const fn new(shape: Shape, table: &'a [u8], tails: &'a [u8]) -> Self {
        Self { shape, table, limbs: tails.as_chunks().0 }
    }

    /// The table and the tails, as they are stored.
    pub(crate) fn bytes(&self) -> [&'a [u8]; 2] {
        // An arena with no words may have had no room for its table.
        [if self.shape.words == 0 { &[0; 4] } else { self.table }, self.limbs.as_flattened()]
    }

    pub(crate) fn table(&self) -> Numbers<'a> {
        Numbers::new(self.table, self.shape.id_width())
    }

    /// The table of a dictionary whose IDs have 16 bits.
    pub(super) fn narrow_table(&self) -> &'a [[u8; 2]] {
        self.table.as_chunks().0
    }

    /// Every word's tail, in order.
    pub(super) fn limbs(&self) -> &'a [[u8; 2]] {
        self.limbs
    }

    /// A word's limbs. There are none if there is no such word.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn tail(&self, id: u32) -> &'a [[u8; 2]] {
        let len = usize::from(self.shape.limbs);
        let first = (id.min(self.shape.words) as usize) * len;
        self.limbs.get(first..).and_then(|rest| rest.get(..len)).unwrap_or_default()
    }

    /// The *bucket* of words that have this head.
    pub(super) fn bucket(&self, head: u32) -> Range<usize> {
        let start = |head| self.table().get(head).map_or(0, |id| id.min(self.shape.words) as usize);
        start(head as usize)..start(head as usize + 1)
    }

    /// The codes of a word that has this head. There are none if there is no such word.
    pub(super) fn codes(&self, id: u32, head: u32) -> Codes<'a> {
        let (shape, limbs) = (&self.shape, self.tail(id));
        let left = if limbs.is_empty() { 0 } else { shape.word_len.into() };
        Codes {
            part: head,
            unread: shape.head_bits(),
            limbs,
            letter_bits: shape.letter_bits(),
            left,
        }
    }

    /// Fills `key`, which must be empty. `None` if there is no such word.
    pub(super) fn read_key(&self, id: u32, key: &mut Key) -> Option<()> {
        let [head, tail @ ..] = &mut key.0;
        *head = general::head(self, id);
        let mut limbs = tail.iter_mut();
        for stored in self.tail(id) {
            *limbs.next()? = narrow(stored);
        }
        (id < self.shape.words).then_some(())
    }

    /// The ID of the key, or else that of the next word with its head.
    #[inline(never)]
    pub(super) fn find(&self, key: &Key) -> Result<u32, Option<u32>> {
        let Range { mut start, end: bucket_end } = self.bucket(key.head());
        let (mut end, len) = (bucket_end, usize::from(self.shape.limbs));
        while start < end {
            let middle = start.midpoint(end);
            let (mut at, mut limbs) = (middle * len, key.tail().iter().take(len));
            let (stored, limb) = loop {
                let Some(&limb) = limbs.next() else { return Ok(middle as u32) };
                match self.limbs.get(at).map(narrow).ok_or(None)? {
                    stored if stored == limb => at += 1,
                    stored => break (stored, limb),
                }
            };
            (start, end) = select_unpredictable(stored < limb, (middle + 1, end), (start, middle));
        }
        Err((start < bucket_end).then_some(start as u32))
    }

    /// The code that a word has at a place in its tail, if its tail is like the key's up to there.
    pub(super) fn code_after_prefix(&self, id: u32, key: &Key, place: Place) -> Option<u32> {
        let mut limbs = self.tail(id).iter().map(narrow).zip(key.tail());
        let mut part = 1;
        loop {
            let (stored, &limb) = limbs.next()?;
            if part == place.part {
                let is_alike = (stored ^ limb) >> place.shift <= self.shape.code_mask();
                return is_alike.then_some(stored >> place.shift & self.shape.code_mask());
            }
            part += (stored == limb).then_some(1)?;
        }
    }

    /// Whether the word uses only the alphabet, has no stray bits, has blanks only as padding, and is
    /// above the one before it.
    pub(crate) fn is_sound(&self, id: u32) -> bool {
        let (shape, mut key) = (&self.shape, Key::EMPTY);
        self.read_key(id, &mut key);
        let is_in_order = id as usize == self.bucket(key.head()).start
            || self
                .tail(id.wrapping_sub(1))
                .iter()
                .map(narrow)
                .lt(self.tail(id).iter().map(narrow));
        let (mut is_sound, mut blanks) = (is_in_order, 0);
        for place in shape.places() {
            let code = shape.code(&key, place) as u8;
            let is_blank = shape.has_blank && code == BLANK;
            is_sound &= code < shape.codes && (is_blank || blanks == 0);
            blanks += u8::from(is_blank);
            shape.put(&mut key, place, 0);
        }
        let mut parts = key.0.iter().take(1 + usize::from(shape.limbs));
        is_sound && blanks < shape.word_len && parts.all(|&stray| stray == 0)
    }
}
