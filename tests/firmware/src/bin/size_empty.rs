//! The program whose size is taken from those of the other `size_` programs.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;

#[cortex_m_rt::entry]
fn main() -> ! {
    halt::halt()
}
