//! Tells whether data is as it was: a CRC for what is stored, and a digest for what is not.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use crate::tuning::FOR_SPEED;

/// A host takes 16 bytes at a time. A chip takes a bit, which spares it a table of 1 KiB.
type Tables = Table<{ if FOR_SPEED { 16 } else { 0 } }>;

static CRC: Crc<u32, Tables> = Crc::<u32, Tables>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 of `bytes`, after others whose CRC is `before`, which is 0 for none.
// As the only caller of the library, it leaves in firmware no code for other CRCs.
#[inline(never)]
pub(crate) fn crc(before: u32, bytes: &[u8]) -> u32 {
    let mut digest = CRC.digest_with_initial((!before).reverse_bits());
    digest.update(bytes);
    digest.finalize()
}

/// Adds a value to a quick digest. Sequences that differ in one value never have the same digest,
/// and others by a chance of about one in 2³². It may change in any release.
pub(crate) const fn mix(digest: u32, value: u32) -> u32 {
    let product = (digest ^ !value).wrapping_mul(0x9E37_79B1);
    product ^ product >> 15
}
