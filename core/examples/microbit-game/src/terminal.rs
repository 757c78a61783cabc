//! Lines of text over the serial port, with echo and backspace.

use core::fmt::{self, Write};

use crate::board::Board;

const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;

pub type Line = heapless::String<16>;

/// Prints a line.
macro_rules! say {
    ($board:expr, $($text:tt)*) => {
        $crate::terminal::print($board, format_args!("{}\r\n", format_args!($($text)*)))
    };
}
pub(crate) use say;

impl Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.send(text.as_bytes());
        Ok(())
    }
}

pub fn print(board: &mut Board, text: fmt::Arguments) {
    // The port cannot fail.
    let _ = board.write_fmt(text);
}

/// Waits for a line that is not empty, so CR, LF and both together all end one. It is ASCII, in
/// lower case as the dictionary is.
pub fn read_line(board: &mut Board) -> Line {
    let mut line = Line::new();
    loop {
        match board.receive() {
            b'\r' | b'\n' if !line.is_empty() => break,
            BACKSPACE | DELETE if line.pop().is_some() => board.send(b"\x08 \x08"),
            ESCAPE => skip_escape_sequence(board),
            byte @ b'!'..=b'~' if line.push(byte.to_ascii_lowercase().into()).is_ok() => {
                board.send(&[byte]);
            }
            _ => {}
        }
    }
    say!(board, "");
    line
}

/// Keeps arrow keys and the like from typing letters.
fn skip_escape_sequence(board: &mut Board) {
    if matches!(board.receive(), b'[' | b'O') {
        while !matches!(board.receive(), b'@'..=b'~') {}
    }
}
