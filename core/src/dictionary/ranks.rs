//! Each word's rank, in two bitsets. A bitset is stored only if some word needs it.
//!
//! | Rank | Common bit (1 if absent) | Demoted bit (0 if absent) |
//! |---|---|---|
//! | Everyday | 1 | 0 |
//! | Common | 1 | 1 |
//! | Rare | 0 | 0 |
//! | Shunned | 0 | 1 |

use super::numbers::wide;
use crate::{bits, word::Rank};

/// The bytes of either bitset.
pub(crate) const fn bitset_bytes(words: usize) -> usize {
    bits::blocks_for(words) * size_of::<u32>()
}

#[derive(Clone, Copy)]
pub(crate) struct Ranks<'a> {
    common: &'a [[u8; 4]],
    demoted: &'a [[u8; 4]],
}

impl<'a> Ranks<'a> {
    pub(crate) const fn new(common: &'a [u8], demoted: &'a [u8]) -> Self {
        Self { common: common.as_chunks().0, demoted: demoted.as_chunks().0 }
    }

    /// The common bits and the demoted bits, as they are stored.
    pub(crate) fn bytes(&self) -> [&'a [u8]; 2] {
        [self.common.as_flattened(), self.demoted.as_flattened()]
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(crate) fn get(&self, id: u32) -> Rank {
        let ([common, demoted], at) = (self.bytes(), id as usize / 8);
        let bit = |byte: &u8| bits::get((*byte).into(), id % 8);
        let (is_common, is_demoted) =
            (common.get(at).is_none_or(bit), demoted.get(at).is_some_and(bit));
        Rank::from_bits(2 * u8::from(is_common) + u8::from(!is_demoted))
    }

    /// The words of one block of 32 that have the rank `least` or a better one.
    pub(crate) fn at_least(&self, least: Rank, block: usize) -> u32 {
        let common = self.common.get(block).map_or(!0, wide);
        let demoted = self.demoted.get(block).map_or(0, wide);
        match least {
            Rank::Shunned => !0,
            Rank::Rare => common | !demoted,
            Rank::Common => common,
            Rank::Everyday => common & !demoted,
        }
    }

    /// Whether every word is sure to have the rank `least` or better.
    pub(crate) fn are_all(&self, least: Rank) -> bool {
        match (self.common.is_empty(), self.demoted.is_empty()) {
            (true, true) => true,
            (true, false) => least <= Rank::Common,
            (false, true) => least <= Rank::Rare,
            (false, false) => least == Rank::Shunned,
        }
    }
}

pub(crate) fn is_common(rank: Rank) -> bool {
    rank >= Rank::Common
}

pub(crate) fn is_demoted(rank: Rank) -> bool {
    matches!(rank, Rank::Common | Rank::Shunned)
}

/// Writes one bit. They must be written in ID order, and then the bytes need no clearing first.
pub(crate) fn write_bit(bitset: &mut [u8], id: u32, value: bool) {
    if let Some(stored) = bitset.as_chunks_mut().0.get_mut(bits::block_of(id)) {
        let mut block = if id.is_multiple_of(bits::BLOCK_BITS) { 0 } else { wide(stored) };
        bits::set(&mut block, id, value);
        *stored = block.to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rank_is_read_back_singly_and_by_the_block() {
        let all = [Rank::Shunned, Rank::Rare, Rank::Common, Rank::Everyday];
        let (mut common, mut demoted) = ([0xA5; 4], [0xA5; 4]);
        for (id, rank) in (0..).zip(all) {
            write_bit(&mut common, id, is_common(rank));
            write_bit(&mut demoted, id, is_demoted(rank));
        }
        let ranks = Ranks::new(&common, &demoted);
        assert_eq!([0, 1, 2, 3].map(|id| ranks.get(id)), all);
        assert_eq!(all.map(|rank| ranks.at_least(rank, 0) & 15), [15, 14, 12, 8]);
        assert_eq!(Ranks::new(&common, &[]).get(0), Rank::Rare);
        assert_eq!(Ranks::new(&[], &[]).get(0), Rank::Everyday);
    }
}
