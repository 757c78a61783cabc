//! What the programs that run under QEMU share. Any panic or fault ends the run with a failure.

#![no_std]

mod digest;
#[cfg(target_arch = "arm")]
pub mod meter;
pub mod workload;

use core::task::Poll;

use defmt_semihosting as _;
use semihosting::process::exit;
#[cfg(target_arch = "arm")]
use {cortex_m as _, cortex_m_rt as _};
#[cfg(target_arch = "riscv32")]
use {riscv as _, riscv_rt as _};

/// Repeats a slice until it is ready.
pub fn until_ready<T>(mut slice: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = slice() {
            return result;
        }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::error!("{}", defmt::Display2Format(info));
    exit(1)
}

#[defmt::panic_handler]
fn failed_assertion() -> ! {
    exit(1)
}

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception]
unsafe fn HardFault(_: &cortex_m_rt::ExceptionFrame) -> ! {
    exit(1)
}

#[cfg(target_arch = "riscv32")]
#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception() -> ! {
    exit(1)
}

// QEMU's RISC-V board has RAM below the stack. Before memory is set up, a locked entry of the
// physical memory protection makes the 64 KiB there fault, so that an overflow ends the run.
#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(
    ".global __pre_init",
    "__pre_init:",
    "li t0, (0x80200000 - 0x10000 + 0x7FFF) >> 2",
    "csrw pmpaddr0, t0",
    "li t0, 0x98",
    "csrw pmpcfg0, t0",
    "ret",
);
