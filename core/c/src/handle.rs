//! Keeps a Rust value in an opaque struct of the caller's, behind a tag that shows it is there.

use core::mem::MaybeUninit;

use super::{
    pointer::{checked, output},
    status::{Status, WL_ERR_UNINITIALISED},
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

fn tagged<H: Handle>(handle: *const H) -> Result<*mut Tagged<H::Value>, Status> {
    const {
        assert!(size_of::<Tagged<H::Value>>() <= size_of::<H>());
        assert!(align_of::<Tagged<H::Value>>() <= align_of::<H>());
    }
    Ok(checked(handle)?.as_ptr().cast())
}

/// Safety: a pointer that is aligned and not null is to an `H` that nothing else uses during `'a`.
pub(super) unsafe fn vacant<'a, H: Handle>(handle: *mut H) -> Result<Vacant<'a, H>, Status> {
    // SAFETY: the caller lends an `H`, and `tagged` has shown that the value fits in one.
    unsafe { output(tagged(handle)?) }.map(Vacant)
}

/// Safety: a pointer that is aligned and not null is to a readable `H`.
unsafe fn filled<H: Handle>(handle: *const H) -> Result<*mut H::Value, Status> {
    let tagged = tagged(handle)?;
    // SAFETY: both fields lie within the `H`, and only the tag is read, for which any bits will do.
    let (tag, value) = unsafe { ((*tagged).tag, &raw mut (*tagged).value) };
    if tag == H::TAG { Ok(value) } else { Err(WL_ERR_UNINITIALISED.into()) }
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
