//! The little of the micro:bit v1 (an nRF51822) that the game uses. To port the game, replace
//! this file and `flash.rs`.

use cortex_m::peripheral::{NVIC, SCB};
use embedded_hal::digital::OutputPin;
use embedded_io::{Read, ReadReady, Write};
use nrf51_hal::gpio::{Level, Output, Pin, PushPull, p0};
use nrf51_hal::pac::{Interrupt, Peripherals, UART0};
use nrf51_hal::uart::{Baudrate, Parity, Pins};
use nrf51_hal::{Rng, Uart};

use crate::flash::Flash;

pub struct Board {
    pub flash: Flash,
    serial: Uart<UART0>,
    led_row: Pin<Output<PushPull>>,
    rng: Rng,
}

impl Board {
    /// `None` after the first call.
    pub fn take() -> Option<Self> {
        let chip = Peripherals::take()?;
        let pins = p0::Parts::new(chip.GPIO);
        let _led_column = pins.p0_04.into_push_pull_output(Level::Low);
        let led_row = pins.p0_13.into_push_pull_output(Level::Low).degrade();
        let serial_pins = Pins {
            txd: pins.p0_24.into_push_pull_output(Level::High).degrade(),
            rxd: pins.p0_25.into_floating_input().degrade(),
            cts: None,
            rts: None,
        };
        Some(Self {
            flash: Flash(chip.NVMC),
            serial: open_serial(chip.UART0, serial_pins),
            led_row,
            rng: Rng::new(chip.RNG),
        })
    }

    pub fn send(&mut self, bytes: &[u8]) {
        let Ok(()) = self.serial.write_all(bytes);
        let Ok(()) = self.serial.flush();
    }

    /// Sleeps until a byte comes.
    pub fn receive(&mut self) -> u8 {
        while self.serial.read_ready() == Ok(false) {
            cortex_m::asm::wfi();
            NVIC::unpend(Interrupt::UART0);
        }
        let mut byte = [0];
        let Ok(_) = self.serial.read(&mut byte);
        byte[0]
    }

    pub fn random_seed(&mut self) -> u64 {
        self.rng.random_u64()
    }

    pub fn set_led(&mut self, is_lit: bool) {
        let Ok(()) = self.led_row.set_state(is_lit.into());
    }
}

fn open_serial(uart: UART0, pins: Pins) -> Uart<UART0> {
    let serial = Uart::new(uart, pins, Parity::EXCLUDED, Baudrate::BAUD115200);
    // SAFETY: the driver is idle, and this reference ends before it is used.
    let registers = unsafe { &*UART0::ptr() };
    // The driver writes a byte before it enables the port, and later waits for that byte's event.
    // QEMU drops the byte, so raise the event here, once a real port has had a millisecond to send it.
    cortex_m::asm::delay(16_000);
    // SAFETY: an event register holds 0 or 1.
    registers.events_txdrdy.write(|event| unsafe { event.bits(1) });

    // A masked interrupt still ends `wfi`, so the game can sleep without a handler.
    cortex_m::interrupt::disable();
    registers.intenset.write(|events| events.rxdrdy().set());
    // SAFETY: interrupts stay disabled, so no handler runs.
    unsafe { NVIC::unmask(Interrupt::UART0) };
    serial
}

pub fn reset() -> ! {
    SCB::sys_reset()
}
