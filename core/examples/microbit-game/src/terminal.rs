//! What the player types or presses, and text over the serial port, at 115,200 baud.

use crate::board::{self, Board, Event, Press};

pub const HELP: &str = "Type a word that is one step on, or /hint, /undo, /day N or /quit.\r\n\
    Button A picks a letter, and B turns it. Hold B and press A for a hint.\r\n\
    Hold A and press B to play the word, to undo if it is not turned, or for the next day.";

const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;

/// ASCII, in lower case as the dictionary is.
pub type Line = heapless::String<16>;

pub enum Input {
    Press(Press),
    Word(Line),
    Hint,
    Undo,
    /// From 1.
    Day(u32),
}

/// Prints a line.
macro_rules! say {
    ($board:expr, $($text:tt)*) => {
        write!($board, "{}\r\n", format_args!($($text)*))
    };
}
pub(crate) use say;

/// Prints a word with brackets round one letter, or after its last.
pub fn write_dial(board: &mut Board, word: &str, position: usize) {
    let offset = |letters| word.char_indices().nth(letters).map_or(word.len(), |(at, _)| at);
    let (from, to) = (offset(position), offset(position + 1));
    write!(board, "{}[{}]{}", &word[..from], &word[from..to], &word[to..]);
}

pub fn read(board: &mut Board) -> Input {
    loop {
        let line = read_line(board);
        say!(board, "");
        let line = match line {
            Ok(line) => line,
            Err(press) => return Input::Press(press),
        };
        match (line.as_str(), line.strip_prefix("/day ").map(str::parse)) {
            (_, Some(Ok(day @ 1..))) => return Input::Day(day),
            ("/hint", _) => return Input::Hint,
            ("/undo", _) => return Input::Undo,
            ("/quit", _) => board::reset(),
            _ if line.starts_with('/') => write!(board, "{HELP}\r\n> "),
            _ => return Input::Word(line),
        }
    }
}

/// Waits for a line that is not empty, so CR, LF and both together all end one. A button ends it too.
fn read_line(board: &mut Board) -> Result<Line, Press> {
    let mut line = Line::new();
    loop {
        match receive(board)? {
            b'\r' | b'\n' if !line.is_empty() => return Ok(line),
            BACKSPACE | DELETE if line.pop().is_some() => board.send(b"\x08 \x08"),
            // Arrow keys and the like must type no letters.
            ESCAPE if matches!(receive(board)?, b'[' | b'O') => {
                while !matches!(receive(board)?, b'@'..=b'~') {}
            }
            byte @ b' '..=b'~' if line.push(byte.to_ascii_lowercase().into()).is_ok() => {
                board.send(&[byte]);
            }
            _ => {}
        }
    }
}

fn receive(board: &mut Board) -> Result<u8, Press> {
    match board.wait() {
        Event::Byte(byte) => Ok(byte),
        Event::Press(press) => Err(press),
    }
}
