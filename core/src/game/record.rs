//! The frame round all that is saved: a kind, a version, a length and a checksum.
//! `docs/saved-records.md` defines the bytes.

use core::cmp::Ordering;

use crate::{checksum::CRC, error::Error};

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

impl Writer<'_> {
    pub(super) fn put(&mut self, bytes: &[u8]) {
        let room = self.buffer.get_mut(self.len..).unwrap_or_default();
        room.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        self.len = self.len.saturating_add(bytes.len());
    }
}

/// [`write_version`] for a kind of record that has only one.
pub(super) fn write<'b>(
    magic: Magic,
    buffer: &'b mut [u8],
    put_body: &dyn Fn(&mut Writer),
) -> Result<&'b [u8], Error> {
    write_version(magic, 1, buffer, put_body)
}

/// Writes a record. It is measured first, so a buffer that is too small keeps what it held.
pub(super) fn write_version<'b>(
    [first, second, third]: Magic,
    version: u8,
    buffer: &'b mut [u8],
    put_body: &dyn Fn(&mut Writer),
) -> Result<&'b [u8], Error> {
    let mut measure = Writer { buffer: &mut [], len: FRAME_BYTES };
    put_body(&mut measure);
    let too_small = Error::BufferTooSmall { capacity: buffer.len(), needed: measure.len };
    let record = buffer.get_mut(..measure.len).ok_or(too_small)?;
    let length = u32::try_from(measure.len).map_err(|_| too_small)?;
    let (covered, checksum) = record.split_last_chunk_mut().ok_or(too_small)?;
    let mut writer = Writer { buffer: covered, len: 0 };
    writer.put(&[first, second, third, version]);
    writer.put(&length.to_le_bytes());
    put_body(&mut writer);
    *checksum = CRC.checksum(covered).to_le_bytes();
    Ok(record)
}

/// The body of the record that `bytes` start with, for a kind that has only one version.
pub(super) fn body(magic: Magic, bytes: &[u8]) -> Result<&[u8], Error> {
    let (version, body) = open(magic, bytes)?;
    check_version(version, 1).map(|()| body)
}

/// The version and the body of the record that `bytes` start with.
pub(super) fn open(magic: Magic, bytes: &[u8]) -> Result<(u8, &[u8]), Error> {
    let (_, rest) =
        bytes.split_first_chunk().filter(|(start, _)| **start == magic).ok_or(Error::NotARecord)?;
    let checked = || {
        let [version, length @ ..] = *rest.first_chunk::<5>()?;
        let (covered, checksum) =
            bytes.get(..u32::from_le_bytes(length) as usize)?.split_last_chunk()?;
        (CRC.checksum(covered) == u32::from_le_bytes(*checksum))
            .then_some((version, covered.get(HEADER_BYTES..)?))
    };
    checked().ok_or(Error::DamagedRecord)
}

pub(super) fn check_version(version: u8, supported: u8) -> Result<(), Error> {
    match version.cmp(&supported) {
        Ordering::Equal => Ok(()),
        Ordering::Less => Err(Error::DamagedRecord),
        Ordering::Greater => {
            Err(Error::NewerRecord { version: version.into(), supported: supported.into() })
        }
    }
}
