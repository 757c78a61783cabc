//! The buffer in which a [batch](super::batch) lines up the links of a level's words.

use crate::{
    bits::{self, block_of},
    dictionary::{
        Dictionary, Index, Links,
        numbers::{Numbers, narrow, wide, width_for},
    },
    tuning::FOR_SPEED,
};

/// Links are copied this many at a time, wanted or not, so that no branch depends on how many a word
/// has. Few have more.
const STRIDE: usize = 24;
const CAPACITY: usize = if FOR_SPEED { 768 } else { 0 };

type Link = [u8; 2];

pub(super) struct Line<'a> {
    dictionary: &'a Dictionary<'a>,
    /// Of the level's links, those that are here, and those that made room by being ORed in.
    len: usize,
    merged: usize,
    links: &'a mut [Link; CAPACITY],
}

impl<'a> Line<'a> {
    /// `None` on a chip, or if IDs have over 16 bits.
    #[inline]
    pub(super) fn new(
        dictionary: &'a Dictionary<'a>,
        room: &'a mut Option<[Link; CAPACITY]>,
    ) -> Option<Self> {
        (FOR_SPEED && width_for(dictionary.len()) == size_of::<Link>()).then(|| Self {
            dictionary,
            len: 0,
            merged: 0,
            links: room.insert([[0; 2]; CAPACITY]),
        })
    }

    /// The dictionary's.
    pub(super) fn words(&self) -> usize {
        self.dictionary.len()
    }

    /// Lines up the words' links. Whenever it is full, they are ORed into `seen`.
    pub(super) fn add(&mut self, mut words: impl Iterator<Item = u32>, seen: &mut [u32]) {
        let Index::Links(Links { offsets, targets: Numbers::Narrow(targets) }) =
            *self.dictionary.index()
        else {
            return words.for_each(|word| self.look_up(word, seen));
        };
        // A loop for each width, so that neither tests it.
        while let Some(word) = match offsets {
            Numbers::Narrow(offsets) => self.add_usual(&mut words, offsets, narrow, targets),
            Numbers::Wide(offsets) => self.add_usual(&mut words, offsets, wide, targets),
        } {
            let links = offsets.span(word).and_then(|span| targets.get(span)).unwrap_or_default();
            match self.links.get_mut(self.len..self.len + links.len().max(STRIDE)) {
                Some(room) => {
                    room.iter_mut().zip(links).for_each(|(to, from)| *to = *from);
                    self.len += links.len();
                }
                None => {
                    merge(links, seen);
                    self.merged = self.merge_into(seen) + links.len();
                }
            }
        }
    }

    fn look_up(&mut self, word: u32, seen: &mut [u32]) {
        self.dictionary.visit_neighbours(word, &mut |id| {
            if self.len == CAPACITY {
                self.merged = self.merge_into(seen);
            }
            if let Some(link) = self.links.get_mut(self.len) {
                (*link, self.len) = ((id as u16).to_le_bytes(), self.len + 1);
            }
        });
    }

    /// Stops at a word whose links are too many, or for which there is no room, and returns it.
    #[inline(never)]
    fn add_usual<Offset>(
        &mut self,
        words: &mut impl Iterator<Item = u32>,
        offsets: &[Offset],
        read: impl Fn(&Offset) -> u32,
        targets: &[Link],
    ) -> Option<u32> {
        let (mut len, links) = (self.len, &mut *self.links);
        let mut add = |word: usize| {
            let [start, end] = offsets.get(word..word + 2)? else { return None };
            let (start, count) =
                (read(start) as usize, read(end).wrapping_sub(read(start)) as usize);
            let from = targets.get(start..start + STRIDE).filter(|_| count <= STRIDE)?;
            *links.get_mut(len..)?.first_chunk_mut::<STRIDE>()? = *from.first_chunk()?;
            len += count;
            Some(())
        };
        let unusual = words.find(|&word| add(word as usize).is_none());
        self.len = len;
        unusual
    }

    /// Empties it and gives the level's links, if there are no more than `limit`.
    pub(super) fn take_if_within(&mut self, limit: usize) -> Option<&[Link]> {
        (self.merged == 0 && self.len <= limit)
            .then(|| self.links.get(..core::mem::take(&mut self.len)))?
    }

    /// The words' links, if they fit. It must be empty, and stays so.
    pub(super) fn links_of(&mut self, words: &[u32]) -> Option<&[Link]> {
        self.add(words.iter().copied(), &mut []);
        let (len, merged) = (core::mem::take(&mut self.len), core::mem::take(&mut self.merged));
        self.links.get(..len).filter(|_| merged == 0)
    }

    /// Empties it into `seen`, and says how many links the level had.
    pub(super) fn merge_into(&mut self, seen: &mut [u32]) -> usize {
        merge(self.links.get(..self.len).unwrap_or_default(), seen);
        core::mem::take(&mut self.len) + core::mem::take(&mut self.merged)
    }
}

#[inline(never)]
fn merge(links: &[Link], seen: &mut [u32]) {
    let mut see = |link: &Link| {
        if let Some(block) = seen.get_mut(block_of(narrow(link))) {
            bits::set(block, narrow(link), true);
        }
    };
    // Links that lie together often share a block, and would wait for each other. So it reads a pair
    // from each quarter in turn.
    let (pairs, quarter_len) = (links.as_chunks::<2>().0, links.len() / 8);
    let quarter = |index: usize| pairs.get(index * quarter_len..).unwrap_or_default();
    let rows = quarter(0).iter().zip(quarter(1)).zip(quarter(2)).zip(quarter(3));
    for (((a, b), c), d) in rows.take(quarter_len) {
        [a[0], b[0], c[0], d[0], a[1], b[1], c[1], d[1]].iter().for_each(&mut see);
    }
    links.as_chunks::<8>().1.iter().for_each(see);
}
