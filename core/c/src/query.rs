//! What a search is asked, and the rules that a player's ladder is held to.

use core::ffi::c_char;

use word_ladder_core::{Query, WordId};

use super::{pointer, status::*};

/// A flag for wl_query: the end may be a word that is not listed.
pub const WL_ANY_END: u32 = 1;
/// A flag for wl_query: the words between the ends must all be common.
pub const WL_COMMON_ONLY: u32 = 2;

/// The two ends of a ladder, and the rules for the words between them. Zero what you do not need:
/// `wl_query query = {.start = "cold", .end = "warm"};`. No call keeps a pointer from it.
#[repr(C)]
pub struct wl_query {
    /// It never has to be listed.
    pub start: *const c_char,
    /// It has to be listed, unless `flags` has WL_ANY_END.
    pub end: *const c_char,
    /// The IDs of listed words that a ladder may not pass through, in any order. The ends are exempt.
    pub avoid: *const u32,
    /// The number of IDs in `avoid`.
    pub avoid_len: usize,
    /// WL_ANY_END and WL_COMMON_ONLY, or-ed together.
    pub flags: u32,
    /// Must be zeros.
    pub reserved: [u32; 3],
}

/// Safety: the query and its pointers meet the terms of the `pointer` module.
pub(super) unsafe fn read<'a>(query: *const wl_query) -> Result<Query<'a>, Status> {
    // SAFETY: the caller vouches for the memory, and a `WordId` is a transparent `u32`.
    let (query, start, end, avoided) = unsafe {
        let query = pointer::input(query)?;
        let avoided = pointer::array(query.avoid.cast::<WordId>(), query.avoid_len)?;
        (query, pointer::text(query.start)?, pointer::text(query.end)?, avoided)
    };
    check_flags(query.flags, WL_ANY_END | WL_COMMON_ONLY)?;
    query.reserved.iter().try_for_each(|&bits| check_flags(bits, 0))?;
    Ok(Query::new(start, end)
        .avoid(avoided)
        .any_end(query.flags & WL_ANY_END != 0)
        .common_only(query.flags & WL_COMMON_ONLY != 0))
}
