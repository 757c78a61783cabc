//! Little-endian integers at any alignment, and arrays of them that take 16 bits each where they fit.

use core::ops::Range;

pub(crate) fn narrow(bytes: &[u8; 2]) -> u32 {
    u16::from_le_bytes(*bytes).into()
}

pub(crate) fn wide(bytes: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*bytes)
}

/// Reads a number of up to four bytes. It is for code that should be small sooner than quick, since
/// a Cortex-M0 has to read an unaligned integer a byte at a time.
#[inline(never)]
pub(crate) const fn number(mut bytes: &[u8]) -> u32 {
    let mut number = 0;
    while let [lower @ .., highest] = bytes {
        (number, bytes) = (number << 8 | *highest as u32, lower);
    }
    number
}

/// The bytes that each integer takes in an array whose values reach `largest`.
pub(crate) const fn width_for(largest: usize) -> usize {
    if largest <= u16::MAX as usize { 2 } else { 4 }
}

#[derive(Clone, Copy)]
pub(crate) enum Numbers<'a> {
    Narrow(&'a [[u8; 2]]),
    Wide(&'a [[u8; 4]]),
}

impl<'a> Numbers<'a> {
    pub(crate) const fn new(bytes: &'a [u8], width: usize) -> Self {
        if width == 2 { Self::Narrow(bytes.as_chunks().0) } else { Self::Wide(bytes.as_chunks().0) }
    }

    pub(crate) fn get(&self, index: usize) -> Option<u32> {
        match *self {
            Self::Narrow(all) => all.get(index).map(narrow),
            Self::Wide(all) => all.get(index).map(wide),
        }
    }

    /// The range from the number at `index` to the one after it.
    #[inline]
    pub(crate) fn span(&self, index: u32) -> Option<Range<usize>> {
        let index = index as usize;
        let (start, end) = match self {
            Self::Narrow(all) => {
                all.get(index..)?.first_chunk().map(|[a, b]| (narrow(a), narrow(b)))?
            }
            Self::Wide(_) => (self.get(index)?, self.get(index + 1)?),
        };
        Some(start as usize..end as usize)
    }
}

/// [`Numbers`] that are being written.
pub(crate) struct NumbersMut<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl<'a> NumbersMut<'a> {
    pub(crate) fn new(bytes: &'a mut [u8], width: usize) -> Self {
        Self { bytes, width }
    }

    pub(crate) fn get(&self, index: usize) -> Option<u32> {
        Numbers::new(self.bytes, self.width).get(index)
    }

    /// Returns `None` if the array has no such index.
    pub(crate) fn set(&mut self, index: usize, value: u32) -> Option<()> {
        if self.width == 2 {
            *self.bytes.as_chunks_mut().0.get_mut(index)? = (value as u16).to_le_bytes();
        } else {
            *self.bytes.as_chunks_mut().0.get_mut(index)? = value.to_le_bytes();
        }
        Some(())
    }
}
