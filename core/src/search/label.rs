//! What a search knows about one word, in three bits.

/// The end that a search reached a word from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    End,
}

/// A side and a level modulo 3, or no level. Neighbours are at most one level apart, so three
/// values are enough to tell nearer from farther.
///
/// Bits 0 and 1 hold the level as 1, 2 or 3, and bit 2 is set for [`Side::End`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Label(pub(super) u8);

const LEVEL: u8 = 0b011;
const END_SIDE: u8 = 0b100;

impl Label {
    pub(crate) const UNVISITED: Self = Self(0);
    /// A word that no ladder may pass through: one that is filtered out, or an end.
    pub(crate) const BLOCKED: Self = Self(END_SIDE);

    /// Level 0 of a side.
    pub(crate) const fn root(side: Side) -> Self {
        Self(1).on(side)
    }

    /// For each bit plane, all ones if this label has the bit.
    #[inline(always)]
    pub(super) fn planes(self) -> [u32; 3] {
        let spread = |bit: u8| u32::from(self.0 >> bit & 1).wrapping_neg();
        [spread(0), spread(1), spread(2)]
    }

    pub(crate) fn side(self) -> Side {
        if self.0 & END_SIDE == 0 { Side::Start } else { Side::End }
    }

    /// The same level on the given side.
    pub(crate) const fn on(self, side: Side) -> Self {
        Self(self.0 & LEVEL | (side as u8) << 2)
    }

    pub(crate) fn farther(self) -> Self {
        Self(if self.0 & LEVEL == 3 { self.0 - 2 } else { self.0 + 1 })
    }

    pub(crate) fn nearer(self) -> Self {
        Self(if self.0 & LEVEL == 1 { self.0 + 2 } else { self.0.wrapping_sub(1) })
    }
}
