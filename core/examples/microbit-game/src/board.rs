//! The little of the micro:bit v1 (an nRF51822) that the game uses. To port the game, replace
//! this file and `flash.rs`.

use core::fmt;

use cortex_m::peripheral::{NVIC, SCB};
use embedded_hal::digital::{InputPin, OutputPin};
use embedded_io::{Read, ReadReady, Write};
use nrf51_hal::gpio::{Input, Level, Output, Pin, PullUp, PushPull, p0};
use nrf51_hal::pac::{Interrupt, Peripherals, TIMER0, UART0};
use nrf51_hal::uart::{Baudrate, Parity, Pins};
use nrf51_hal::{Clocks, Timer, Uart, timer::Periodic};

use crate::flash::Flash;

/// Longer than a button bounces.
const SCAN_MICROSECONDS: u32 = 20_000;
const WAKERS: [Interrupt; 2] = [Interrupt::UART0, Interrupt::TIMER0];

pub enum Event {
    Byte(u8),
    Press(Press),
}

/// One button, or one that is held while the other is pressed.
#[derive(Clone, Copy)]
pub enum Press {
    A,
    B,
    AThenB,
    BThenA,
}

pub struct Board {
    pub flash: Flash,
    serial: Uart<UART0>,
    timer: Timer<TIMER0, Periodic>,
    buttons: [Pin<Input<PullUp>>; 2],
    /// What the buttons have made since both were last up.
    press: Option<Press>,
    led_row: Pin<Output<PushPull>>,
}

impl Board {
    pub fn take() -> Self {
        let chip = Peripherals::take().expect("the board is taken once");
        // Without the 16 MHz crystal, the baud rate drifts.
        Clocks::new(chip.CLOCK).enable_ext_hfosc();
        let pins = p0::Parts::new(chip.GPIO);
        let _led_column = pins.p0_04.into_push_pull_output(Level::Low);
        let serial_pins = Pins {
            txd: pins.p0_24.into_push_pull_output(Level::High).degrade(),
            rxd: pins.p0_25.into_floating_input().degrade(),
            cts: None,
            rts: None,
        };
        // A masked interrupt still ends `wfi`, so the game can sleep without a handler.
        cortex_m::interrupt::disable();
        // SAFETY: interrupts stay disabled, so no handler runs.
        WAKERS.into_iter().for_each(|interrupt| unsafe { NVIC::unmask(interrupt) });
        let mut timer = Timer::periodic(chip.TIMER0);
        timer.enable_interrupt();
        timer.start(SCAN_MICROSECONDS);
        Self {
            flash: Flash(chip.NVMC),
            serial: open_serial(chip.UART0, serial_pins),
            timer,
            buttons: [pins.p0_17.degrade(), pins.p0_26.degrade()].map(Pin::into_pullup_input),
            press: None,
            led_row: pins.p0_13.into_push_pull_output(Level::Low).degrade(),
        }
    }

    pub fn send(&mut self, bytes: &[u8]) {
        let Ok(()) = self.serial.write_all(bytes);
        let Ok(()) = self.serial.flush();
    }

    /// What `write!` calls. The port cannot fail.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        let _ = fmt::write(self, text);
    }

    /// Sleeps until a byte comes, or the buttons are pressed and let go.
    pub fn wait(&mut self) -> Event {
        let mut byte = [0];
        while self.serial.read_ready() == Ok(false) {
            if self.timer.reset_if_finished()
                && let Some(press) = self.scan_buttons()
            {
                return Event::Press(press);
            }
            cortex_m::asm::wfi();
            WAKERS.into_iter().for_each(NVIC::unpend);
        }
        let Ok(_) = self.serial.read(&mut byte);
        Event::Byte(byte[0])
    }

    /// An LED is lit while just one button is down.
    fn scan_buttons(&mut self) -> Option<Press> {
        let [a, b] = self.buttons.each_mut().map(|pin| pin.is_low() == Ok(true));
        let Ok(()) = self.led_row.set_state((a != b).into());
        self.press = Some(match (self.press, a, b) {
            (_, false, false) => return self.press.take(),
            (None, true, false) => Press::A,
            (None, false, true) => Press::B,
            (None | Some(Press::A), _, true) => Press::AThenB,
            (Some(Press::B), true, _) => Press::BThenA,
            (Some(press), ..) => press,
        });
        None
    }
}

impl fmt::Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.send(text.as_bytes());
        Ok(())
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
    registers.intenset.write(|events| events.rxdrdy().set());
    serial
}

pub fn reset() -> ! {
    SCB::sys_reset()
}

#[panic_handler]
fn restart(_: &core::panic::PanicInfo) -> ! {
    reset()
}
