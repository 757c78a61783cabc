//! What is known about one word, in four bits.
//!
//! These are whole `u32`s, which leave no odd bytes in a job for a Cortex-M0 to move with `memcpy`.

use crate::tuning::FOR_SPEED;

/// The end that a word was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(super) enum Side {
    Start,
    End,
}

impl Side {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::End => Self::Start,
        }
    }
}

/// The steps from a root, modulo 3, or none. Neighbours are at most one level apart, so three values
/// are enough to tell nearer from farther.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u32);

impl Level {
    pub(crate) const NONE: Self = Self(0);

    /// The level of the words that are this many steps from the root.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(crate) const fn at(steps: u32) -> Self {
        if FOR_SPEED {
            return Self(steps % 3 + 1);
        }
        // A Cortex-M0 cannot divide, but a number's digits in base 4 add up to the same remainder.
        let mut sum = steps.wrapping_add(1);
        while sum > 3 {
            sum = sum / 4 + sum % 4;
        }
        Self(sum)
    }
}

/// A *seen* bit for each side, and above them a [`Level`].
///
/// While a search runs, a word that one side has seen is on that side's frontier until it is expanded,
/// and then has its level. No side looks again at a word that it has seen, so the marks that are seen
/// from both sides are free for the four meanings below.
///
/// A finished search leaves only levels from the end, and [`BARRED`](Self::BARRED) words. A
/// [`Wave`](super::Wave) then borrows the seen bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u32);

const SEEN: u32 = 0b11;

impl Mark {
    pub(crate) const UNSEEN: Self = Self(0);

    /// On a shortest ladder, and waiting to be traced.
    pub(super) const MET: Self = Self(SEEN);
    /// On the level that is being expanded, if its list has overflowed.
    pub(super) const EXPANDING: Self = Self::MET.with(Level(1));
    /// Filtered out. The other level that is left means: only until the filter is relaxed.
    pub(super) const BLOCKED: Self = Self::MET.with(Level(3));

    /// Blocked, once the search has finished. To a wave it looks visited.
    pub(super) const BARRED: Self = Self(SEEN);

    pub(super) const fn seen_from(side: Side) -> Self {
        Self(1 << side as u32)
    }

    /// A word with this level that no wave has come to.
    pub(crate) const fn unvisited(level: Level) -> Self {
        Self::UNSEEN.with(level)
    }

    /// A word with this level that a wave has visited, or must keep out of.
    pub(crate) const fn visited(level: Level) -> Self {
        Self(SEEN).with(level)
    }

    pub(super) const fn with(self, level: Level) -> Self {
        Self(self.0 & SEEN | level.0 << 2)
    }

    pub(crate) const fn level(self) -> Level {
        Level(self.0 >> 2)
    }

    pub(crate) const fn is_unvisited(self) -> bool {
        self.0 & SEEN == 0
    }

    pub(super) fn from_bits([start, end, low, high]: [bool; 4]) -> Self {
        Self(u32::from(start) | u32::from(end) << 1 | u32::from(low) << 2 | u32::from(high) << 3)
    }

    /// All ones if it has the bit of this bitset, and else all zeros.
    pub(super) const fn fill(self, bitset: usize) -> u32 {
        (self.0 >> bitset & 1).wrapping_neg()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_three_levels_in_a_ring() {
        let levels = [0, 1, 2].map(Level::at);
        assert!(levels[0] != levels[1] && levels[1] != levels[2] && levels[2] != levels[0]);
        assert!(!levels.contains(&Level::NONE));
        assert!((0..100).map(Level::at).eq(levels.into_iter().cycle().take(100)));
        assert_eq!(Level::at(1 << 24), levels[1]);
    }
}
