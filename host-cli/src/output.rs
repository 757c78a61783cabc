//! Results go to standard output, and everything else to standard error.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::reader::{escape, is_unprintable};

const BUFFER_BYTES: usize = 64 << 10;

/// This error ends a command whose answer is no: there is no ladder, there are too few puzzles, a
/// ladder is invalid, or a game was given up. Its reason is empty if the results have told it.
#[derive(Debug)]
pub struct No(pub String);

impl Display for No {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for No {}

/// This context marks an error as one of standard output.
#[derive(Debug)]
pub struct CannotWrite;

impl Display for CannotWrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot write to standard output")
    }
}

/// Buffered standard output. Only [`Self::flush`] reports a failure to write the last of it.
pub struct Output {
    writer: BufWriter<AutoStream<StdoutLock<'static>>>,
    pub is_terminal: bool,
    pub has_colour: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = io::stdout().lock();
        let is_terminal = stdout.is_terminal();
        let has_colour = is_terminal && AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour there is nothing to adapt or strip, so bytes pass straight through.
        let choice = if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let writer = BufWriter::with_capacity(BUFFER_BYTES, AutoStream::new(stdout, choice));
        Self { writer, is_terminal, has_colour }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.writer.write_all(bytes.as_ref()).context(CannotWrite)
    }

    /// Writes a user's own text: as it is, except that it may not steer a terminal.
    pub fn write_foreign(&mut self, text: &str) -> Result<()> {
        if !self.is_terminal {
            return self.write(text);
        }
        let shown = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        shown.split_inclusive(['\n', '\t']).try_for_each(|part| {
            let cell = part.trim_end_matches(['\n', '\t']);
            write!(self, "{}{}", escape(cell), &part[cell.len()..])
        })
    }

    /// `write!` and `writeln!` call this.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        self.writer.write_fmt(arguments).context(CannotWrite)
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> Result<()> {
        writeln!(self, "{}", to_json(value)?)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.writer.flush().context(CannotWrite)
    }
}

/// Returns JSON that is safe on a terminal too: an image may hold controls that JSON itself allows.
pub fn to_json(value: &impl Serialize) -> Result<String> {
    let mut json = serde_json::to_string(value)?;
    while let Some(control) = json.chars().find(|&c| is_unprintable(c)) {
        let units = control.encode_utf16(&mut [0; 2]).to_vec();
        let escaped: String = units.iter().map(|unit| format!("\\u{unit:04x}")).collect();
        json = json.replace(control, &escaped);
    }
    Ok(json)
}

/// Writes a line to standard error.
pub fn tell(message: impl Display) {
    // A message that cannot be shown is no reason to withhold the results.
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

/// Writes a line to standard error if that is a terminal.
pub fn summarise(message: impl Display) {
    if has_reader() {
        tell(message);
    }
}

/// Whether a person sees standard error as it is written.
pub fn has_reader() -> bool {
    io::stderr().is_terminal()
}

/// Puts a count before its noun, as in `1 step` and `2 steps`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
