//! How much input is accepted, so that an endless stream is refused with bounded memory.

use std::io::{self, Read};

/// Letters in a word. Longer entries are skipped.
pub const MAX_LETTERS: usize = 64;
/// Bytes in a file.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// Lines in a file, and entries. An endless stream meets this long before the limit on bytes.
pub const MAX_ENTRIES: usize = 50_000_000;
/// Bytes in an entry, a row of a table or a JSON value.
pub const MAX_ENTRY_BYTES: usize = 1 << 20;
/// Lines that one quoted field may run over.
pub const MAX_ROW_LINES: usize = 100;
/// Levels of JSON arrays and objects.
pub const MAX_JSON_DEPTH: usize = 16;
/// Pairs in a file, which are all held in memory.
pub const MAX_PAIRS: usize = 1_000_000;

/// Fails with [`io::ErrorKind::FileTooLarge`] past [`MAX_FILE_BYTES`].
pub struct Bounded<R> {
    input: R,
    bytes_read: u64,
}

impl<R> Bounded<R> {
    pub fn new(input: R) -> Self {
        Self { input, bytes_read: 0 }
    }
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.bytes_read += count as u64;
        if self.bytes_read > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_itself_is_allowed_and_one_more_byte_is_not() {
        let drain =
            |bytes| io::copy(&mut Bounded::new(io::repeat(b'a').take(bytes)), &mut io::sink());
        assert_eq!(drain(MAX_FILE_BYTES).unwrap(), MAX_FILE_BYTES);
        assert_eq!(drain(MAX_FILE_BYTES + 1).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }
}
