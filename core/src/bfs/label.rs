//! What a search knows about one word, in three bits.

/// The end that a word was reached from. A job with one root may use it as a spare bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    End,
}

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::End => Self::Start,
        }
    }
}

/// A side and a *level*: the steps from that end, modulo 3. Neighbours are at most one level apart,
/// so three values are enough to tell nearer from farther. Two labels have no level.
///
/// Bits 0 and 1 hold the level as 1, 2 or 3, or 0 for none. Bit 2 is set for [`Side::End`]. As a whole
/// `u32`, it leaves no odd bytes in a job, which a Cortex-M0 would link `memcpy` to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(u32);

const LEVEL: u32 = 0b011;
const END_SIDE: u32 = 0b100;

impl Label {
    pub(crate) const UNVISITED: Self = Self(0);
    /// A word that no ladder may pass through: one that is filtered out, or an end.
    pub(crate) const BLOCKED: Self = Self(END_SIDE);

    /// Level 0 of a side.
    pub(crate) const fn root(side: Side) -> Self {
        Self(1).on(side)
    }

    #[inline(always)]
    pub(super) fn from_bits([low, high, side]: [bool; 3]) -> Self {
        Self(u32::from(low) + 2 * u32::from(high) + 4 * u32::from(side))
    }

    #[inline(always)]
    pub(super) fn bits(self) -> [bool; 3] {
        [self.0 & 1 != 0, self.0 & 2 != 0, self.0 & END_SIDE != 0]
    }

    pub(crate) fn has_level(self) -> bool {
        self.0 & LEVEL != 0
    }

    pub(crate) fn side(self) -> Side {
        if self.0 & END_SIDE == 0 { Side::Start } else { Side::End }
    }

    /// Whether it has a level on this side.
    pub(crate) fn is_on(self, side: Side) -> bool {
        self.has_level() && self.side() == side
    }

    /// The same level on the given side.
    pub(crate) const fn on(self, side: Side) -> Self {
        Self(self.0 & LEVEL | (side as u32) << 2)
    }

    /// One step farther from the root.
    pub(crate) fn farther(self) -> Self {
        Self(if self.0 & LEVEL == 3 { self.0 - 2 } else { self.0 + 1 })
    }

    /// One step nearer to the root.
    pub(crate) fn nearer(self) -> Self {
        Self(if self.0 & LEVEL <= 1 { self.0 + 2 } else { self.0 - 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_three_levels_of_its_own() {
        for side in [Side::Start, Side::End] {
            let root = Label::root(side);
            let levels = [root, root.farther(), root.farther().farther()];
            assert!(levels[0] != levels[1] && levels[1] != levels[2] && levels[2] != levels[0]);
            assert_eq!((levels[2].farther(), root.nearer()), (root, levels[2]));
            assert!(levels.iter().all(|level| level.is_on(side) && !level.is_on(side.other())));
            assert!(!Label::UNVISITED.is_on(side) && !Label::BLOCKED.is_on(side));
        }
    }
}
