//! Turns C's pointers into references, and refuses those that are visibly wrong.
//!
//! Each unsafe function here asks the same of its caller: a pointer that is aligned and not null is
//! to as many elements as stated, which nothing else writes (nor, if mutable, reads) during `'a`.

use core::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    ptr::NonNull,
};

use word_ladder_core::{Error, WordId};

use super::{status::*, utf8};

/// Every pointer passes through here. It is out of line and not generic, since each call has several.
#[inline(never)]
pub(super) fn check(address: usize, alignment: usize) -> Outcome {
    match address {
        0 => Err(WL_ERR_NULL.into()),
        _ if address & (alignment - 1) != 0 => Err(WL_ERR_MISALIGNED.into()),
        _ => Ok(()),
    }
}

fn checked<T>(pointer: *const T) -> Result<NonNull<T>, Status> {
    check(pointer.addr(), align_of::<T>())?;
    // SAFETY: `check` refuses null.
    Ok(unsafe { NonNull::new_unchecked(pointer.cast_mut()) })
}

fn checked_array<T>(first: *const T, len: usize) -> Result<NonNull<[T]>, Status> {
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(WL_ERR_ARGUMENT.into());
    }
    let first = if len == 0 { NonNull::dangling().as_ptr() } else { first.cast_mut() };
    Ok(NonNull::slice_from_raw_parts(checked(first)?, len))
}

pub(super) unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    // SAFETY: the pointer is checked, and the caller vouches for the memory.
    Ok(unsafe { checked(pointer)?.as_ref() })
}

pub(super) unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    // SAFETY: the pointer is checked, and the caller vouches for the memory.
    Ok(unsafe { checked(pointer)?.cast().as_mut() })
}

pub(super) unsafe fn array<'a, T>(first: *const T, len: usize) -> Result<&'a [T], Status> {
    // SAFETY: the pointer and length are checked, and the caller vouches for the memory.
    Ok(unsafe { checked_array(first, len)?.as_ref() })
}

pub(super) unsafe fn array_mut<'a, T>(first: *mut T, len: usize) -> Result<&'a mut [T], Status> {
    // SAFETY: the pointer and length are checked, and the caller vouches for the memory.
    Ok(unsafe { checked_array(first, len)?.as_mut() })
}

pub(super) unsafe fn ids_mut<'a>(first: *mut u32, len: usize) -> Result<&'a mut [WordId], Status> {
    // SAFETY: a `WordId` is a transparent `u32`, and the caller vouches for the memory.
    unsafe { array_mut(first.cast(), len) }
}

pub(super) unsafe fn text<'a>(text: *const c_char) -> Result<&'a str, Status> {
    // SAFETY: the pointer is checked, and the caller vouches that a NUL ends the text.
    let text = unsafe { CStr::from_ptr(checked(text)?.as_ptr()) };
    Ok(utf8::to_str(text.to_bytes()).ok_or(WL_ERR_UTF8)?)
}

/// An array that a handle keeps between calls. Unlike a reference, it claims nothing meanwhile.
pub(super) struct Lent<T>(NonNull<[T]>);

impl<T> Lent<T> {
    /// Here `'a` is every later call that borrows from the result.
    pub(super) unsafe fn new(first: *mut T, len: usize) -> Result<Self, Status> {
        checked_array(first, len).map(Self)
    }
}

impl<T> AsRef<[T]> for Lent<T> {
    fn as_ref(&self) -> &[T] {
        // SAFETY: the caller of `new` vouched for the memory.
        unsafe { self.0.as_ref() }
    }
}

impl<T> AsMut<[T]> for Lent<T> {
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: the caller of `new` vouched for the memory.
        unsafe { self.0.as_mut() }
    }
}

/// Where to say how many elements a buffer needs.
pub(super) struct Size<'a>(Option<&'a mut MaybeUninit<usize>>);

impl Size<'_> {
    pub(super) unsafe fn required(pointer: *mut usize) -> Result<Self, Status> {
        // SAFETY: the caller vouches for the memory.
        Ok(Self(Some(unsafe { output(pointer)? })))
    }

    pub(super) unsafe fn optional(pointer: *mut usize) -> Result<Self, Status> {
        // SAFETY: the caller vouches for the memory.
        if pointer.is_null() { Ok(Self(None)) } else { unsafe { Self::required(pointer) } }
    }

    pub(super) fn set(&mut self, size: usize) {
        if let Some(slot) = &mut self.0 {
            slot.write(size);
        }
    }

    /// Passes an error on, after noting the size that it asks for.
    pub(super) fn report(&mut self, error: Error) -> Status {
        if let Error::BufferTooSmall { needed, .. } | Error::ArenaFull { needed, .. } = error {
            self.set(needed);
        }
        error.into()
    }

    /// Copies as many items as fit, and notes how many there are.
    pub(super) fn fill<T>(&mut self, buffer: &mut [T], items: impl Iterator<Item = T>) -> Outcome {
        let mut len = 0;
        for item in items {
            if let Some(slot) = buffer.get_mut(len) {
                *slot = item;
            }
            len += 1;
        }
        self.set(len);
        if len <= buffer.len() { Ok(()) } else { Err(WL_ERR_BUFFER_TOO_SMALL.into()) }
    }

    /// Writes a C string. One that does not fit leaves an empty string, never an unterminated one.
    pub(super) fn spell(
        &mut self,
        buffer: &mut [c_char],
        letters: &mut impl Iterator<Item = char>,
    ) -> Outcome {
        let mut len = 0;
        for letter in letters {
            for &byte in letter.encode_utf8(&mut [0; 4]).as_bytes() {
                if let Some(slot) = buffer.get_mut(len) {
                    *slot = byte as c_char;
                }
                len += 1;
            }
        }
        self.set(len + 1);
        let fits = len < buffer.len();
        if let Some(end) = buffer.get_mut(if fits { len } else { 0 }) {
            *end = 0;
        }
        if fits { Ok(()) } else { Err(WL_ERR_BUFFER_TOO_SMALL.into()) }
    }

    /// Notes the length of what the core wrote into a buffer, or the size that it asks for.
    pub(super) fn written(&mut self, bytes: Result<&[u8], Error>) -> Outcome {
        let len = bytes.map_err(|error| self.report(error))?.len();
        self.set(len);
        Ok(())
    }
}
