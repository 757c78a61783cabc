//! A library that can panic, to show that `tests/scripts/c.sh` would notice.

#![no_std]

#[path = "../../core/c/src/panic.rs"]
mod panic;

#[unsafe(no_mangle)]
extern "C" fn wl_unchecked_index(index: usize) -> u8 {
    [1, 2, 3][index]
}
