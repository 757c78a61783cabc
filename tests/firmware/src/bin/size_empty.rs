//! The program whose size is taken from those of `size_query` and `size_game`.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;

#[cortex_m_rt::entry]
fn main() -> ! {
    halt::halt()
}
