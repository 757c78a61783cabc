//! The frame round all that is saved: a kind, a version, a length and a checksum.
//! `docs/saved-records.md` defines the bytes.

use crate::{checksum::crc, dictionary::numbers::number, error::Error};

const LENGTH_AT: usize = 4;
const HEADER_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// The bytes of a record beside its body.
pub(super) const FRAME_BYTES: usize = HEADER_BYTES + CHECKSUM_BYTES;

/// The bytes that a record starts with.
pub(super) type Magic = [u8; 3];

/// Takes a record's body. What does not fit is only counted.
pub(super) struct Writer<'b> {
    buffer: &'b mut [u8],
    len: usize,
}

impl<'b> Writer<'b> {
    /// Begins a record. Its length is filled in at the [finish](Self::finish).
    pub(super) fn new([first, second, third]: Magic, version: u8, buffer: &'b mut [u8]) -> Self {
        let mut writer = Self::unframed(buffer);
        writer.put_number(u32::from_le_bytes([first, second, third, version]));
        writer.put_number(0);
        writer
    }

    pub(super) fn unframed(buffer: &'b mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    /// Nothing, if it did not all fit.
    pub(super) fn written(&self) -> &[u8] {
        self.buffer.get(..self.len).unwrap_or_default()
    }

    pub(super) fn put_letter(&mut self, letter: char) {
        self.put(utf8(letter, &mut [0; 4]));
    }

    #[inline(never)]
    pub(super) fn put_number(&mut self, number: u32) {
        self.put(&number.to_le_bytes());
    }

    /// A byte at a time, since `memcpy` would take 600 bytes of flash.
    #[inline(never)]
    pub(super) fn put(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if let Some(slot) = self.buffer.get_mut(self.len) {
                *slot = byte;
            }
            self.len = self.len.wrapping_add(1);
        }
    }

    pub(super) fn finish(mut self) -> Result<&'b [u8], Error> {
        let needed = self.len.wrapping_add(CHECKSUM_BYTES);
        let too_small = Error::BufferTooSmall { capacity: self.buffer.len(), needed };
        let covered = core::mem::replace(&mut self.len, LENGTH_AT);
        self.put_number(u32::try_from(needed).map_err(|_| too_small)?);
        self.len = covered;
        self.put_number(crc(0, self.written()));
        self.buffer.get(..needed).ok_or(too_small)
    }
}

#[inline(never)]
fn utf8(letter: char, room: &mut [u8; 4]) -> &[u8] {
    letter.encode_utf8(room).as_bytes()
}

/// Writes a record. It is measured first, so a buffer that is too small keeps what it held.
pub(super) fn write<'b>(
    magic: Magic,
    version: u8,
    buffer: &'b mut [u8],
    put_body: &dyn Fn(&mut Writer),
) -> Result<&'b [u8], Error> {
    let mut measure = Writer::new(magic, version, &mut []);
    put_body(&mut measure);
    let (capacity, needed) = (buffer.len(), measure.len.saturating_add(CHECKSUM_BYTES));
    let record = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;
    let mut writer = Writer::new(magic, version, record);
    put_body(&mut writer);
    writer.finish()
}

/// The body of the record that `bytes` start with, for a kind that has only one version.
pub(super) fn body(magic: Magic, bytes: &[u8]) -> Result<&[u8], Error> {
    let (version, body) = open(magic, bytes)?;
    check_version(version, 1).map(|()| body)
}

/// The version and the body of the record that `bytes` start with.
#[inline]
pub(super) fn open(magic: Magic, bytes: &[u8]) -> Result<(u32, &[u8]), Error> {
    let (_, rest) =
        bytes.split_first_chunk().filter(|(start, _)| **start == magic).ok_or(Error::NotARecord)?;
    let checked = || {
        let [version, length @ ..] = rest.first_chunk::<5>()?;
        let (covered, checksum) =
            bytes.get(..number(length) as usize)?.split_last_chunk::<CHECKSUM_BYTES>()?;
        (crc(0, covered) == number(checksum))
            .then_some((u32::from(*version), covered.get(HEADER_BYTES..)?))
    };
    checked().ok_or(Error::DamagedRecord)
}

pub(super) fn check_version(version: u32, supported: u8) -> Result<(), Error> {
    match supported.into() {
        supported if version > supported => Err(Error::NewerRecord { version, supported }),
        supported if version < supported => Err(Error::DamagedRecord),
        _ => Ok(()),
    }
}
