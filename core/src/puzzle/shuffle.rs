//! The choices that a seed makes. Puzzles must be the same on every platform and in every release,
//! so this is fixed 32-bit arithmetic of our own, and must never change.

/// A seed, spread into two keys for a hash.
pub(super) struct Shuffle {
    keys: [u32; 2],
}

impl Shuffle {
    pub(super) const fn new(seed: u64) -> Self {
        let first = mix(seed as u32 ^ 0x9E37_79B9);
        Self { keys: [first, mix(first ^ (seed >> 32) as u32 ^ 0x7F4A_7C15)] }
    }

    /// The number at place `index` in a permutation of `0..size`, which is a power of two.
    pub(super) fn permute(&self, index: u32, size: u32) -> u32 {
        let (mask, half) = (size.wrapping_sub(1), size.trailing_zeros() / 2 + 1);
        // Adding, multiplying by an odd number and folding high bits down can each be undone.
        (0..4).fold(index, |value, round| {
            let value =
                value.wrapping_add(self.hash(round, u32::MAX)).wrapping_mul(0x2C1B_3C6D) & mask;
            value ^ value >> half
        })
    }

    /// Whether the puzzle between two words starts at `a`. Exactly one of the two starts it.
    pub(super) fn starts_at(&self, a: u32, b: u32) -> bool {
        self.hash(a.min(b), a.max(b)).is_multiple_of(2) == (a < b)
    }

    /// Which of a start's `ends` possible ends comes in `round`. None comes twice.
    pub(super) fn pick_end(&self, start: u32, round: u32, ends: u32) -> Option<u32> {
        let first = self.hash(start, start).checked_rem(ends)?;
        first.wrapping_add(round).checked_rem(ends).filter(|_| round < ends)
    }

    /// Which of its `ends` possible partners a word that is in every puzzle has in `round`. They are
    /// shuffled, since nothing else would keep them from coming in alphabetical order.
    pub(super) fn pick_any(&self, round: u32, ends: u32) -> Option<u32> {
        let size = ends.checked_next_power_of_two().filter(|_| round < ends)?;
        // Following the permutation from a number below `ends` must come to another, or back.
        let mut pick = self.permute(round, size);
        while pick >= ends {
            pick = self.permute(pick, size);
        }
        Some(pick)
    }

    pub(super) const fn hash(&self, a: u32, b: u32) -> u32 {
        mix(mix(a ^ self.keys[0]) ^ b ^ self.keys[1])
    }
}

/// Spreads every bit over all, with the constants of MurmurHash3's finaliser.
const fn mix(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x85EB_CA6B);
    let value = (value ^ value >> 13).wrapping_mul(0xC2B2_AE35);
    value ^ value >> 16
}

/// A seed of its own for each `number`, such as a par or a day.
pub(super) const fn branch(seed: u64, number: u32) -> u64 {
    let shuffle = Shuffle::new(seed);
    (shuffle.hash(number, 1) as u64) << 32 | shuffle.hash(number, 0) as u64
}
