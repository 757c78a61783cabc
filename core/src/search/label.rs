//! What a search knows about a word, in four bits: a side, a level, and whether it was just reached.
//!
//! | Side bit | Level | The word is |
//! |---|---|---|
//! | 0 | none | unseen |
//! | 1 | none | blocked: no ladder may pass through it |
//! | 0 | some | that many steps from the start |
//! | 1 | some | that many steps from the end |
//!
//! A finished search has only levels from the end, and so no more use for sides. It clears the side
//! bit of each word that has a level, and later jobs use that bit as a [`Flag`]:
//!
//! | Side bit | Level | The word is |
//! |---|---|---|
//! | 0 | some | that many steps from the end |
//! | 1 | some | that many steps from the end, and flagged |

/// The bits of the same 32 words, in one `u32` for each of the four kinds.
pub(crate) type Block = [u32; 4];

// These are the places in a block. A level takes two bits, a low one and a high one.
pub(crate) const SIDE: usize = 0;
const LOW: usize = 1;
const HIGH: usize = 2;
pub(crate) const REACHED: usize = 3;

/// Something that a word can be marked with. It works on a whole block at once: `words` and the
/// result have a bit for each of the block's words.
pub(crate) trait Mark: Copy {
    /// The words of `block` that have this mark.
    fn words_in(self, block: &Block) -> u32;

    /// Gives this mark to these words of `block`.
    fn give(self, block: &mut Block, words: u32);
}

/// A bit repeated 32 times, so that it can be compared with a whole block's.
const fn for_all_words(bit: u32) -> u32 {
    (bit & 1).wrapping_neg()
}

/// Replaces the bits of these `words` with those of `new`.
fn overwrite(bits: &mut u32, words: u32, new: u32) {
    *bits ^= (*bits ^ new) & words;
}

/// The end that a word was reached from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
pub(crate) enum Side {
    Start,
    End,
}

impl Side {
    /// Picks this side's item from `[start, end]`.
    pub(crate) fn among<T>(self, [start, end]: [T; 2]) -> T {
        if self == Self::Start { start } else { end }
    }

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::End => Self::Start,
        }
    }
}

/// A word's steps from an end, modulo 3. Neighbours are at most one step apart, so three values are
/// enough to tell whether one is nearer, as near, or farther.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Level {
    low: u32,
    high: u32,
}

impl Level {
    /// The level of a word that has none.
    pub(crate) const NONE: Self = Self { low: 0, high: 0 };

    /// The level of the words that are this many steps from an end.
    #[cfg_attr(target_arch = "arm", inline(never))]
    pub(crate) const fn at(steps: u32) -> Self {
        // This is `steps % 3`, read from the fraction of `steps / 3`, as a Cortex-M0 cannot divide.
        let remainder = steps.wrapping_mul(u32::MAX / 3 + 1) >> 30;
        let bits = remainder + 1;
        Self { low: for_all_words(bits), high: for_all_words(bits >> 1) }
    }
}

impl Mark for Level {
    fn words_in(self, block: &Block) -> u32 {
        !((block[LOW] ^ self.low) | (block[HIGH] ^ self.high))
    }

    fn give(self, block: &mut Block, words: u32) {
        overwrite(&mut block[LOW], words, self.low);
        overwrite(&mut block[HIGH], words, self.high);
    }
}

/// A side bit and a level together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    side: u32,
    level: Level,
}

impl Label {
    pub(crate) const UNSEEN: Self = Self { side: 0, level: Level::NONE };
    pub(crate) const BLOCKED: Self = Self { side: !0, level: Level::NONE };

    /// The label of the words that are this many steps from the end of `side`.
    pub(crate) const fn new(side: Side, steps: u32) -> Self {
        Self { side: for_all_words(side as u32), level: Level::at(steps) }
    }

    /// In a finished search, the label of the words this many steps from the end that have no flag.
    pub(crate) const fn unflagged(steps: u32) -> Self {
        Self { side: 0, level: Level::at(steps) }
    }

    /// In a finished search, the label of the flagged words this many steps from the end.
    pub(crate) const fn flagged(steps: u32) -> Self {
        Self { side: !0, level: Level::at(steps) }
    }
}

impl Mark for Label {
    fn words_in(self, block: &Block) -> u32 {
        self.level.words_in(block) & !(block[SIDE] ^ self.side)
    }

    fn give(self, block: &mut Block, words: u32) {
        overwrite(&mut block[SIDE], words, self.side);
        self.level.give(block, words);
    }
}

/// The side bit of a word that has a level. Each job says what it flags. To give this mark to a word
/// without a level would block or unblock it.
#[derive(Clone, Copy)]
pub(crate) struct Flag(pub(crate) bool);

impl Mark for Flag {
    fn words_in(self, block: &Block) -> u32 {
        !Level::NONE.words_in(block) & !(block[SIDE] ^ for_all_words(self.0.into()))
    }

    fn give(self, block: &mut Block, words: u32) {
        overwrite(&mut block[SIDE], words, for_all_words(self.0.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_go_round_in_threes_however_long_the_ladder() {
        let ring = [0, 1, 2].map(Level::at);
        assert!(ring[0] != ring[1] && ring[1] != ring[2] && ring[2] != ring[0]);
        assert!(!ring.contains(&Level::NONE));
        let mut levels = (0..=crate::word::MAX_WORDS as u32 + 2).map(Level::at);
        assert!(levels.by_ref().zip(ring.iter().cycle()).all(|(level, &due)| level == due));
    }
}
