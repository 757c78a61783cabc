//! How the programs end whose size is measured.

use cortex_m as _;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

pub fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
