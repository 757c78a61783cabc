//! A puzzle, and the book of daily ones that an image may carry.

use core::ops::Range;

use crate::{
    packed::{Shape, numbers::number},
    word::WordId,
};

/// Two words, and the fewest steps between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Puzzle {
    start: WordId,
    end: WordId,
    steps: u32,
}

impl Puzzle {
    /// A puzzle of your own. `steps` is its par, which is taken on trust.
    pub const fn new(start: WordId, end: WordId, steps: u32) -> Self {
        Self { start, end, steps }
    }

    /// The word to start from.
    pub const fn start(&self) -> WordId {
        self.start
    }

    /// The word to reach.
    pub const fn end(&self) -> WordId {
        self.end
    }

    /// Par: the steps in a shortest ladder.
    pub const fn steps(&self) -> u32 {
        self.steps
    }
}

/// The bytes of a book: its first day, the number of its days, and for each a par and two IDs.
/// A dictionary without a book has no bytes here.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(pub(crate) &'a [u8]);

impl Book<'_> {
    const HEADER_BYTES: usize = 8;

    /// The bytes of a book of so many days. A book of none is not stored.
    pub(crate) const fn bytes_for(shape: &Shape, days: usize) -> u64 {
        match days {
            0 => 0,
            _ => Self::HEADER_BYTES as u64 + days as u64 * Self::day_bytes(shape) as u64,
        }
    }

    const fn day_bytes(shape: &Shape) -> usize {
        1 + 2 * shape.id_width()
    }

    pub(crate) fn days(&self) -> Range<u32> {
        let Some([first, days]) = self.0.as_chunks::<4>().0.first_chunk() else { return 0..0 };
        number(first)..number(first).saturating_add(number(days))
    }

    /// A day's entry, in which a par of 0 means that it has no puzzle. There is none for a day that
    /// the book does not cover, or whose entry is unsound.
    pub(crate) fn entry(&self, shape: &Shape, day: u32) -> Option<Puzzle> {
        let (days, width) = (self.days(), shape.id_width());
        let index = days.contains(&day).then(|| (day - days.start) as usize)?;
        let entries = self.0.get(Self::HEADER_BYTES..)?;
        let (&par, ids) =
            entries.get(index.wrapping_mul(Self::day_bytes(shape))..)?.split_first()?;
        let (start, end) = ids.get(..2 * width)?.split_at_checked(width)?;
        let (start, end) = (number(start), number(end));
        let is_sound = par == 0 || start.max(end) < shape.words;
        is_sound.then_some(Puzzle::new(WordId(start), WordId(end), par.into()))
    }

    /// Writes a book into `room`, which has [its bytes](Self::bytes_for).
    pub(crate) fn write(
        shape: &Shape,
        first_day: u32,
        days: impl ExactSizeIterator<Item = Option<Puzzle>>,
        room: &mut [u8],
    ) {
        let mut room = room.iter_mut();
        let mut put = |number: u32, width: usize| {
            let bytes = number.to_le_bytes().into_iter().take(width);
            bytes.zip(&mut room).for_each(|(byte, slot)| *slot = byte);
        };
        put(first_day, 4);
        put(days.len() as u32, 4);
        for puzzle in days {
            let Puzzle { start, end, steps } =
                puzzle.unwrap_or(Puzzle::new(WordId(0), WordId(0), 0));
            put(steps, 1);
            put(start.0, shape.id_width());
            put(end.0, shape.id_width());
        }
    }
}
