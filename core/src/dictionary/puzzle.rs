//! A puzzle, and the book of daily ones that an image may carry.

use core::ops::Range;

use super::{numbers::number, view::Dictionary};
use crate::word::WordId;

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

    /// Par.
    pub const fn steps(&self) -> u32 {
        self.steps
    }
}

impl Dictionary<'_> {
    /// The days that the image's book covers, as [`day_number`](crate::day_number)s. Without a
    /// book there are none.
    pub fn book_days(&self) -> Range<u32> {
        let Some([first, days]) = self.book().as_chunks::<4>().0.first_chunk() else { return 0..0 };
        let first = number(first);
        first..first.saturating_add(number(days))
    }

    /// The puzzle that the book has for a [day](crate::day_number), found without a search.
    pub fn puzzle_of(&self, day: u32) -> Option<Puzzle> {
        self.entry(day).filter(|puzzle| puzzle.steps > 0)
    }

    /// Whether the book has an entry for the day, with ends that there are.
    pub(crate) fn is_sound_on(&self, day: u32) -> bool {
        self.entry(day).is_some()
    }

    /// A par of 0 marks a day without a puzzle.
    fn entry(&self, day: u32) -> Option<Puzzle> {
        let (days, width) = (self.book_days(), self.packed().shape.id_width());
        let place = days.contains(&day).then(|| (day - days.start) as usize)?;
        let entry = self.book().get(8..)?.get(place.wrapping_mul(2 * width + 1)..)?;
        let (&steps, ends) = entry.split_first()?;
        let (start, end) = ends.get(..2 * width)?.split_at_checked(width)?;
        let (start, end) = (number(start), number(end));
        let puzzle = Puzzle::new(WordId(start), WordId(end), steps.into());
        (steps == 0 || (start.max(end) as usize) < self.len()).then_some(puzzle)
    }
}
