//! Keeps a Rust value in an opaque struct of the caller's, behind a tag that shows it is there.

use core::mem::{MaybeUninit, offset_of};

use super::{
    pointer::check,
    status::{Outcome, Status, WL_ERR_UNINITIALISED},
};

/// A struct whose size C knows, and which has room for a `Value`.
pub(super) trait Handle: Sized {
    type Value;
    /// Differs between handles, and from what memory is usually filled with.
    const TAG: u32;
}

#[repr(C)]
struct Tagged<T> {
    tag: u32,
    value: T,
}

/// A handle that is about to be given a value.
pub(super) struct Vacant<'a, H: Handle>(&'a mut MaybeUninit<Tagged<H::Value>>);

impl<H: Handle> Vacant<'_, H> {
    pub(super) fn fill(self, value: H::Value) {
        self.0.write(Tagged { tag: H::TAG, value });
    }
}

/// That of every handle.
const ALIGNMENT: usize = align_of::<u64>();

fn tagged<H: Handle>(handle: *const H) -> *mut Tagged<H::Value> {
    const {
        assert!(size_of::<Tagged<H::Value>>() <= size_of::<H>());
        assert!(align_of::<Tagged<H::Value>>() <= ALIGNMENT && align_of::<H>() == ALIGNMENT);
    }
    handle.cast_mut().cast()
}

/// Safety: a pointer that is aligned and not null is to an `H` that nothing else uses during `'a`.
pub(super) unsafe fn vacant<'a, H: Handle>(handle: *mut H) -> Result<Vacant<'a, H>, Status> {
    check(handle.addr(), ALIGNMENT)?;
    // SAFETY: the caller lends an `H`, and `tagged` has shown that the value fits in one.
    Ok(Vacant(unsafe { &mut *tagged(handle).cast() }))
}

/// Safety: a pointer that is aligned and not null is to a readable `H`.
unsafe fn filled<H: Handle>(handle: *const H) -> Result<*mut H::Value, Status> {
    // SAFETY: the caller vouches for the memory, which starts with the tag.
    unsafe { check_tag(handle.cast(), H::TAG).map(|()| value(handle)) }
}

/// Where a handle's value lies, if it has one.
pub(super) fn value<H: Handle>(handle: *const H) -> *mut H::Value {
    tagged(handle).wrapping_byte_add(offset_of!(Tagged<H::Value>, value)).cast()
}

/// Safety: a pointer that is aligned and not null is to a readable handle.
#[inline(never)]
unsafe fn check_tag(tag: *const u32, expected: u32) -> Outcome {
    check(tag.addr(), ALIGNMENT)?;
    // SAFETY: the pointer is checked, and any bits will do for a tag.
    if unsafe { *tag } == expected { Ok(()) } else { Err(WL_ERR_UNINITIALISED.into()) }
}

/// Safety: as for [`get_mut`], but others may read the handle too.
pub(super) unsafe fn get<'a, H: Handle>(handle: *const H) -> Result<&'a H::Value, Status> {
    // SAFETY: the tag shows that `fill` put a value there, and the caller has left it alone.
    unsafe { Ok(&*filled(handle)?) }
}

/// Safety: as for [`vacant`]. Also, only this library has written to a handle that has its tag, and
/// the memory lent to that handle is still there.
pub(super) unsafe fn get_mut<'a, H: Handle>(handle: *mut H) -> Result<&'a mut H::Value, Status> {
    // SAFETY: the tag shows that `fill` put a value there, and the caller has left it alone.
    unsafe { Ok(&mut *filled(handle)?) }
}
