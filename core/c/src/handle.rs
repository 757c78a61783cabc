//! Handles: each keeps a Rust value in an opaque struct of the caller's, behind a tag that shows it
//! is there.

use core::mem::{MaybeUninit, offset_of};

use word_ladder_core::{Arena, Dictionary, Game, Generator, Search};

use super::{
    pointer::{Lent, check},
    status::{Outcome, Status, WL_ERR_UNINITIALISED},
};

pub const WL_MAX_MOVES: usize = 100;

#[repr(C)]
pub struct wl_dictionary {
    opaque_head: u64,
    opaque: [usize; 30],
}

#[repr(C)]
pub struct wl_game {
    opaque_head: [u64; 96],
    opaque: [usize; 64],
    pub(super) opaque_dictionary: [usize; 32],
}

#[repr(C)]
pub struct wl_search {
    opaque_head: u64,
    opaque: [usize; 94],
}

#[repr(C)]
pub struct wl_generator {
    opaque: [u64; 16],
}

#[repr(C)]
pub struct wl_arena {
    opaque_head: u64,
    opaque: [usize; 62],
}

pub(super) type CGame = Game<'static, Lent<u32>, WL_MAX_MOVES>;

/// A game borrows the copy of its dictionary that lies after it, in the handle at `address`.
pub(super) struct Placed {
    pub(super) address: usize,
    pub(super) game: CGame,
}

/// A search, with a copy of the dictionary that it was set up for.
pub(super) struct Searcher {
    pub(super) search: Search<Lent<u32>>,
    pub(super) dictionary: Dictionary<'static>,
}

/// A struct whose size C knows, and which has room for a `Value`.
pub(super) trait Handle: Sized {
    type Value;
    const TAG: u32;
}

/// Says what each handle holds. Their tags are the variants of one enum, so no two can be equal.
macro_rules! handles {
    ($($handle:ident holds $value:ty,)*) => {
        enum Kind { $($handle),* }

        $(impl Handle for $handle {
            type Value = $value;
            const TAG: u32 = FIRST_TAG + Kind::$handle as u32;
        })*
    };
}

/// Memory is seldom filled with this or the numbers after it, and no UTF-8 text has its first byte.
const FIRST_TAG: u32 = u32::from_le_bytes(*b"\xF7wlH");

handles! {
    wl_dictionary holds Dictionary<'static>,
    wl_game holds Placed,
    wl_search holds Searcher,
    wl_generator holds Generator,
    wl_arena holds Arena<Lent<u8>>,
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

/// Every handle has this alignment.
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
