//! The program whose size is taken from that of `size_query`.

#![no_std]
#![no_main]

use cortex_m as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    halt()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
