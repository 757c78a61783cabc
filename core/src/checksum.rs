//! Tells whether data is as it was: a CRC for what is stored, and a digest for what is not.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use crate::tuning::FOR_SPEED;

/// The CRC-32 of `bytes`, after others whose CRC is `before`, which is 0 if there are none.
#[inline(never)]
pub(crate) const fn crc(before: u32, bytes: &[u8]) -> u32 {
    if FOR_SPEED { crc_by_large_tables(before, bytes) } else { crc_by_nibbles(before, bytes) }
}

/// The `crc` crate takes 16 bytes at a time, with 16 KiB of tables.
const fn crc_by_large_tables(before: u32, bytes: &[u8]) -> u32 {
    static CRC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);
    let mut digest = CRC.digest_with_initial((!before).reverse_bits());
    digest.update(bytes);
    digest.finalize()
}

/// This table takes 64 bytes. The crate's smallest takes 1 KiB, and without any the crate loops over
/// each bit, which is more than the compiler will evaluate for a `static` image of 300 KB.
#[expect(clippy::indexing_slicing, reason = "`get` is not const, and a remainder is in bounds")]
const fn crc_by_nibbles(before: u32, mut bytes: &[u8]) -> u32 {
    static REMAINDERS: [u32; 16] = {
        let (mut table, mut nibble) = ([0; 16], 0);
        while nibble < 16 {
            let (mut remainder, mut bit) = (nibble as u32, 0);
            while bit < 4 {
                remainder =
                    (remainder >> 1) ^ ((remainder & 1) * CRC_32_ISO_HDLC.poly.reverse_bits());
                bit += 1;
            }
            table[nibble] = remainder;
            nibble += 1;
        }
        table
    };
    let mut crc = !before;
    while let [byte, rest @ ..] = bytes {
        crc ^= *byte as u32;
        crc = crc >> 4 ^ REMAINDERS[crc as usize % 16];
        crc = crc >> 4 ^ REMAINDERS[crc as usize % 16];
        bytes = rest;
    }
    !crc
}

/// Adds a value to a quick digest. Sequences that differ in one value never have the same digest,
/// and others have by a chance of about one in 2³². It may change in any release.
pub(crate) const fn mix(digest: u32, value: u32) -> u32 {
    let product = (digest ^ !value).wrapping_mul(0x9E37_79B1);
    product ^ product >> 15
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_give_the_standard_check_value() {
        for crc in [crc_by_large_tables, crc_by_nibbles] {
            assert_eq!(crc(crc(0, b"1234"), b"56789"), CRC_32_ISO_HDLC.check);
        }
    }
}
