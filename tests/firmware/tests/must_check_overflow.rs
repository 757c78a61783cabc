//! A control: this must fail on the target that has overflow checks.

#![no_std]
#![no_main]

use word_ladder_firmware_tests as _;

#[defmt_test::tests]
mod tests {
    #[test]
    fn control() {
        core::hint::black_box(core::hint::black_box(u32::MAX) + 1);
    }
}
