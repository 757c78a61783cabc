//! Runs long work a little at a time.

use core::task::Poll;

use crate::board::Board;

/// Each unit finds at most one word's neighbours.
const BUDGET: u32 = 32;

/// Blinks an LED between slices. That is where firmware would feed a watchdog or scan its keys.
pub fn in_slices<T>(board: &mut Board, mut slice: impl FnMut(u32) -> Poll<T>) -> T {
    let mut slices = 0_u8;
    loop {
        if let Poll::Ready(result) = slice(BUDGET) {
            board.set_led(false);
            return result;
        }
        slices = slices.wrapping_add(1);
        board.set_led(slices & 0x20 == 0);
    }
}
