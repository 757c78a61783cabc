//! Every bitset here is a run of 32-bit *blocks*, lowest bit first. Single bits are read and
//! written through this module, and whole blocks are swept as integers.

pub(crate) use self::single::{get, set};

pub(crate) const BLOCK_BITS: u32 = u32::BITS;

/// The blocks that hold `bits` bits.
pub(crate) const fn blocks_for(bits: usize) -> usize {
    bits.div_ceil(BLOCK_BITS as usize)
}

/// The block that holds bit `index` of a bitset.
pub(crate) const fn block_of(index: u32) -> usize {
    (index / BLOCK_BITS) as usize
}

/// The indexes of a block's ones, in ascending order.
pub(crate) fn ones(mut block: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let index = (block != 0).then(|| block.trailing_zeros());
        block &= block.wrapping_sub(1);
        index
    })
}

#[cfg(feature = "bitvec")]
mod single {
    use bitvec::{order::Lsb0, view::BitView};

    use super::BLOCK_BITS;

    /// Bit `index` of a bitset, given the block that holds it.
    #[inline]
    pub(crate) fn get(block: u32, index: u32) -> bool {
        block.view_bits::<Lsb0>().get((index % BLOCK_BITS) as usize).is_some_and(|bit| *bit)
    }

    #[inline]
    pub(crate) fn set(block: &mut u32, index: u32, value: bool) {
        if let Some(bit) = block.view_bits_mut::<Lsb0>().get_mut((index % BLOCK_BITS) as usize) {
            bit.commit(value);
        }
    }
}

/// For the targets that bitvec's dependency `radium` does not compile for.
#[cfg(not(feature = "bitvec"))]
mod single {
    use super::BLOCK_BITS;

    pub(crate) fn get(block: u32, index: u32) -> bool {
        block >> (index % BLOCK_BITS) & 1 != 0
    }

    pub(crate) fn set(block: &mut u32, index: u32, value: bool) {
        let shift = index % BLOCK_BITS;
        *block = *block & !(1 << shift) | u32::from(value) << shift;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_counts_from_the_lowest_bit_of_its_block() {
        let mut block = 0b110;
        set(&mut block, 63, true);
        set(&mut block, 33, false);
        assert_eq!(block, 1 << 31 | 0b100);
        assert!(get(block, 34) && !get(block, 33));
        assert!(ones(block).eq([2, 31]));
    }
}
