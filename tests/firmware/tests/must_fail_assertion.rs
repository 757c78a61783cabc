//! A control: the run must fail.

#![no_std]
#![no_main]

use word_ladder_firmware_tests as _;

#[defmt_test::tests]
mod tests {
    #[test]
    fn control() {
        defmt::assert_eq!(core::hint::black_box(1), 2);
    }
}
