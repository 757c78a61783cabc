//! The little of the micro:bit v1 (an nRF51822) that the game uses. Replace this file to port it.

/// A register of the chip. Only this file makes them.
#[derive(Clone, Copy)]
struct Register(usize);

impl Register {
    fn read(self) -> u32 {
        // SAFETY: each address below is a register's, and none of them gives access to memory.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    fn write(self, value: u32) {
        // SAFETY: as for `read`. `init` masks interrupts before it enables one.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }

    fn await_event(self) {
        while self.read() == 0 {}
        self.write(0);
    }
}

const UART_STARTRX: Register = Register(0x4000_2000);
const UART_STARTTX: Register = Register(0x4000_2008);
const UART_RXDRDY: Register = Register(0x4000_2108);
const UART_TXDRDY: Register = Register(0x4000_211C);
const UART_INTENSET: Register = Register(0x4000_2304);
const UART_ENABLE: Register = Register(0x4000_2500);
const UART_PSELTXD: Register = Register(0x4000_250C);
const UART_PSELRXD: Register = Register(0x4000_2514);
const UART_RXD: Register = Register(0x4000_2518);
const UART_TXD: Register = Register(0x4000_251C);
const UART_BAUDRATE: Register = Register(0x4000_2524);
const RNG_START: Register = Register(0x4000_D000);
const RNG_STOP: Register = Register(0x4000_D004);
const RNG_VALRDY: Register = Register(0x4000_D100);
const RNG_VALUE: Register = Register(0x4000_D508);
const GPIO_OUTSET: Register = Register(0x5000_0508);
const GPIO_OUTCLR: Register = Register(0x5000_050C);
const GPIO_DIRSET: Register = Register(0x5000_0518);
const NVIC_ENABLE: Register = Register(0xE000_E100);
const NVIC_UNPEND: Register = Register(0xE000_E280);

const UART_ENABLED: u32 = 4;
const BAUD_115200: u32 = 0x01D7_E000;
const ON_RXDRDY: u32 = 1 << 2;
const UART_INTERRUPT: u32 = 1 << 2;
const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;
const LED_COLUMN: u32 = 1 << 4;
const LED_ROW: u32 = 1 << 13;

pub fn init() {
    GPIO_OUTSET.write(1 << TX_PIN);
    GPIO_DIRSET.write(1 << TX_PIN | LED_COLUMN | LED_ROW);
    UART_PSELTXD.write(TX_PIN);
    UART_PSELRXD.write(RX_PIN);
    UART_BAUDRATE.write(BAUD_115200);
    UART_ENABLE.write(UART_ENABLED);
    UART_STARTTX.write(1);
    UART_STARTRX.write(1);
    // A masked interrupt still ends `wfi`, so the game can sleep without a handler.
    cortex_m::interrupt::disable();
    UART_INTENSET.write(ON_RXDRDY);
    NVIC_ENABLE.write(UART_INTERRUPT);
}

pub fn send(byte: u8) {
    UART_TXD.write(byte.into());
    UART_TXDRDY.await_event();
}

pub fn receive() -> u8 {
    while UART_RXDRDY.read() == 0 {
        cortex_m::asm::wfi();
        NVIC_UNPEND.write(UART_INTERRUPT);
    }
    UART_RXDRDY.write(0);
    UART_RXD.read() as u8
}

pub fn random_seed() -> u64 {
    RNG_START.write(1);
    let bytes = core::array::from_fn(|_| {
        RNG_VALRDY.await_event();
        RNG_VALUE.read() as u8
    });
    RNG_STOP.write(1);
    u64::from_le_bytes(bytes)
}

pub fn set_led(is_lit: bool) {
    if is_lit { GPIO_OUTSET } else { GPIO_OUTCLR }.write(LED_ROW);
}

pub fn reset() -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
