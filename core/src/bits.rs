//! Reads the bits of one integer.

use core::num::NonZero;

/// The place of the lowest one in `bits`. A Cortex-M0 has no instruction for it, and each copy of the
/// code in its place would bring a table of its own.
#[cfg_attr(target_arch = "arm", inline(never))]
fn lowest_one(bits: NonZero<u32>) -> u32 {
    bits.trailing_zeros()
}

/// The places of the ones in `bits`, in ascending order.
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || take_lowest_one(&mut bits))
}

/// Clears the lowest one in `bits`, and returns its place.
pub(crate) fn take_lowest_one(bits: &mut u32) -> Option<u32> {
    let place = lowest_one(NonZero::new(*bits)?);
    *bits &= *bits - 1;
    Some(place)
}
