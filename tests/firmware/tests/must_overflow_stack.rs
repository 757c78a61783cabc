//! A control: the run must fail.

#![no_std]
#![no_main]

use core::hint::black_box;

use word_ladder_firmware_tests as _;

/// Takes `kib` KiB of stack.
fn descend(kib: u32) {
    let frame = &mut [0u8; 1024];
    if black_box(kib) > 1 {
        descend(kib - 1);
    }
    black_box(frame);
}

#[defmt_test::tests]
mod tests {
    #[test]
    fn control() {
        super::descend(20);
    }
}
