//! Instructions and stack, as QEMU's micro:bit shows them under `-icount shift=10`.

const TIMER0: usize = 0x4000_8000;
const TASKS_START: usize = 0x000;
const TASKS_CAPTURE: usize = 0x040;
const BITMODE: usize = 0x508;
const PRESCALER: usize = 0x510;
const CAPTURED: usize = 0x540;

const PAINT: u32 = 0xC0DE_57AC;

fn timer(register: usize) -> *mut u32 {
    (TIMER0 + register) as *mut u32
}

/// Runs the timer at 16 MHz, in 32 bits.
pub fn start_timer() {
    // SAFETY: these are the nRF51's timer registers, and nothing else uses them.
    unsafe {
        timer(BITMODE).write_volatile(3);
        timer(PRESCALER).write_volatile(0);
        timer(TASKS_START).write_volatile(1);
    }
}

fn ticks() -> u32 {
    // SAFETY: as in `start_timer`.
    unsafe {
        timer(TASKS_CAPTURE).write_volatile(1);
        timer(CAPTURED).read_volatile()
    }
}

/// The instructions that `work` takes. Each lasts 1,024 ns, which is 16.384 ticks.
pub fn instructions<T>(work: impl FnOnce() -> T) -> (u32, T) {
    let before = ticks();
    let result = core::hint::black_box(core::hint::black_box(work)());
    ((u64::from(ticks().wrapping_sub(before)) * 1000 / 16_384) as u32, result)
}

/// The most bytes of stack that `work` takes, which must not be inlined.
#[inline(always)]
pub fn stack_bytes(work: impl FnOnce()) -> usize {
    unsafe extern "C" {
        static mut _stack_end: u32;
    }
    let (bottom, top) = (&raw mut _stack_end, cortex_m::register::msp::read() as usize);
    let mut word = bottom;
    // SAFETY: the stack below its pointer is unused, and interrupts are never enabled.
    unsafe {
        while (word as usize) < top {
            word.write_volatile(PAINT);
            word = word.add(1);
        }
        work();
        word = bottom;
        while word.read_volatile() == PAINT {
            word = word.add(1);
        }
    }
    top - word as usize
}
