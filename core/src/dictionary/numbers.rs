//! Arrays of little-endian integers, 16 bits each where they fit, at any alignment.

use core::ops::Range;

/// The bytes that one integer takes, in an array whose values reach `largest`.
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

    #[cfg_attr(target_pointer_width = "32", inline(never))]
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

    pub(crate) fn slice(self, range: Range<usize>) -> Option<Self> {
        match self {
            Self::Narrow(all) => all.get(range).map(Self::Narrow),
            Self::Wide(all) => all.get(range).map(Self::Wide),
        }
    }

    pub(crate) fn take_first(&mut self) -> Option<u32> {
        match self {
            Self::Narrow(all) => all.split_off_first().map(narrow),
            Self::Wide(all) => all.split_off_first().map(wide),
        }
    }
}

pub(crate) fn narrow(bytes: &[u8; 2]) -> u32 {
    u16::from_le_bytes(*bytes).into()
}

pub(crate) fn wide(bytes: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*bytes)
}

/// A number of up to four bytes, for code that should be small sooner than quick.
#[inline(never)]
pub(crate) fn number(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

pub(crate) struct NumbersMut<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl<'a> NumbersMut<'a> {
    pub(crate) fn new(bytes: &'a mut [u8], width: usize) -> Self {
        Self { bytes, width }
    }

    /// Raises each of these numbers to the largest before it among them.
    pub(crate) fn raise_to_earlier(&mut self, indexes: Range<usize>) {
        let mut largest = 0;
        for index in indexes {
            largest = largest.max(Numbers::new(self.bytes, self.width).get(index).unwrap_or(0));
            self.set(index, largest);
        }
    }

    /// Puts a number in its place among these ascending ones, which then reach one index farther.
    pub(crate) fn insert(&mut self, indexes: Range<usize>, value: u32) -> Option<()> {
        let mut index = indexes.end;
        while index > indexes.start
            && let before = Numbers::new(self.bytes, self.width).get(index - 1)?
            && before > value
        {
            self.set(index, before)?;
            index -= 1;
        }
        self.set(index, value)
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
