//! A bare-metal library must have a panic handler, though nothing in this one can reach it.

// Out of line, so that a test can look for its symbol in a linked program.
#[inline(never)]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
