//! The frame round all that is saved: a kind, a version, a length and a checksum.
//! `docs/saved-records.md` defines the bytes.

use crate::{checksum::crc, error::Error, packed::numbers::number};

const HEADER_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// The bytes of a record beside its body.
pub(crate) const FRAME_BYTES: usize = HEADER_BYTES + CHECKSUM_BYTES;

/// The bytes that a record of one kind starts with.
pub(crate) type Magic = [u8; 3];

/// Takes the bytes of a record. Those that do not fit are only counted.
pub(crate) struct Writer<'b> {
    buffer: &'b mut [u8],
    len: usize,
}

impl Writer<'_> {
    /// This copies a byte at a time, since `memcpy` would take 600 bytes of flash.
    #[inline(never)]
    pub(crate) fn put(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if let Some(slot) = self.buffer.get_mut(self.len) {
                *slot = byte;
            }
            self.len = self.len.saturating_add(1);
        }
    }

    #[inline(never)]
    pub(crate) fn put_number(&mut self, number: u32) {
        self.put(&number.to_le_bytes());
    }
}

/// Writes a record, and returns the part of `buffer` that it takes. The body is measured first, so a
/// buffer that is too small keeps what it held.
pub(crate) fn write(
    [first, second, third]: Magic,
    version: u8,
    buffer: &mut [u8],
    put_body: impl Fn(&mut Writer),
) -> Result<&[u8], Error> {
    let mut measure = Writer { buffer: &mut [], len: FRAME_BYTES };
    put_body(&mut measure);
    let (capacity, needed) = (buffer.len(), measure.len);
    let record = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;

    let mut writer = Writer { buffer: record, len: 0 };
    writer.put_number(u32::from_le_bytes([first, second, third, version]));
    writer.put_number(needed as u32);
    put_body(&mut writer);
    let checksum = crc(0, writer.buffer.get(..writer.len).unwrap_or_default());
    writer.put_number(checksum);
    Ok(writer.buffer)
}

/// The version and the body of the record that `bytes` start with.
#[inline]
pub(crate) fn open(magic: Magic, bytes: &[u8]) -> Result<(u8, &[u8]), Error> {
    let Some((_, rest)) = bytes.split_first_chunk().filter(|(start, _)| **start == magic) else {
        return Err(Error::NotARecord);
    };
    let if_whole = || {
        let [version, length @ ..] = rest.first_chunk::<5>()?;
        let record = bytes.get(..number(length) as usize)?;
        let (covered, checksum) = record.split_last_chunk::<CHECKSUM_BYTES>()?;
        (crc(0, covered) == number(checksum)).then_some((*version, covered.get(HEADER_BYTES..)?))
    };
    if_whole().ok_or(Error::DamagedRecord)
}

/// Checks that a record has the version that its body calls for.
pub(crate) fn check_version(version: u8, expected: u8) -> Result<(), Error> {
    match version.cmp(&expected) {
        core::cmp::Ordering::Less => Err(Error::DamagedRecord),
        core::cmp::Ordering::Equal => Ok(()),
        core::cmp::Ordering::Greater => {
            Err(Error::NewerRecord { version: version.into(), supported: expected.into() })
        }
    }
}
