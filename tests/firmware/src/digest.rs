//! Sums up ladders in order, so that the target can check them all without storing them.

pub fn add_word(digest: u32, word: &str) -> u32 {
    word.bytes().fold(digest, |digest, byte| (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
