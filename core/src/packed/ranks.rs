//! Each word's rank, in two bitsets. A bitset is stored only if some word needs it.
//!
//! | Rank | Common bit (1 if absent) | Demoted bit (0 if absent) |
//! |---|---|---|
//! | Everyday | 1 | 0 |
//! | Common | 1 | 1 |
//! | Rare | 0 | 0 |
//! | Shunned | 0 | 1 |

use super::numbers::wide;
use crate::word::Rank;

/// The bytes of either bitset, which is a whole number of 32-bit blocks.
pub(crate) const fn bitset_bytes(words: usize) -> usize {
    words.div_ceil(32) * size_of::<u32>()
}

pub(crate) fn common_bit(rank: Rank) -> bool {
    rank >= Rank::Common
}

pub(crate) fn demoted_bit(rank: Rank) -> bool {
    matches!(rank, Rank::Common | Rank::Shunned)
}

#[derive(Clone, Copy)]
pub(crate) struct Ranks<'a> {
    pub(crate) common: &'a [u8],
    pub(crate) demoted: &'a [u8],
}

impl Ranks<'_> {
    pub(crate) fn get(&self, id: u32) -> Rank {
        let (index, bit) = (id as usize / 8, |byte: &u8| byte >> (id % 8) & 1);
        let common = self.common.get(index).map_or(1, bit);
        let demoted = self.demoted.get(index).map_or(0, bit);
        Rank::from_bits(2 * common + (1 - demoted))
    }

    /// The words of one block of 32 that have the rank `least` or a better one.
    pub(crate) fn at_least(&self, least: Rank, block: usize) -> u32 {
        let common = self.common.as_chunks().0.get(block).map_or(!0, wide);
        let demoted = self.demoted.as_chunks().0.get(block).map_or(0, wide);
        match least {
            Rank::Shunned => !0,
            Rank::Rare => common | !demoted,
            Rank::Common => common,
            Rank::Everyday => common & !demoted,
        }
    }

    /// Whether the bitsets that are absent show that every word has the rank `least` or a better one.
    pub(crate) fn are_all(&self, least: Rank) -> bool {
        let common = u8::from(self.common.is_empty());
        let worst_possible = Rank::from_bits(2 * common + u8::from(self.demoted.is_empty()));
        worst_possible >= least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rank_is_read_back_singly_and_by_the_block() {
        let all = [Rank::Shunned, Rank::Rare, Rank::Common, Rank::Everyday];
        let bitset = |bit: fn(Rank) -> bool| {
            all.iter().rfold(0_u32, |bits, &rank| bits << 1 | u32::from(bit(rank))).to_le_bytes()
        };
        let ranks = Ranks { common: &bitset(common_bit), demoted: &bitset(demoted_bit) };
        assert_eq!([0, 1, 2, 3].map(|id| ranks.get(id)), all);
        assert_eq!(all.map(|rank| ranks.at_least(rank, 0) & 15), [15, 14, 12, 8]);
        assert_eq!(Ranks { demoted: &[], ..ranks }.get(0), Rank::Rare);
        assert_eq!(Ranks { common: &[], demoted: &[] }.get(0), Rank::Everyday);
    }
}
