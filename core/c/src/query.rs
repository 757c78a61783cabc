//! What a search is asked, and the rules that a player's ladder is held to.

use core::{ffi::c_char, ptr::null};

use word_ladder_core::{Query, Rank, WordId};

use super::{pointer, status::*};

/// A flag for wl_query: the end may be a word that is not listed.
pub const WL_ANY_END: u32 = 1;
/// A flag for wl_query: the words between the ends must all be WL_COMMON or better.
pub const WL_COMMON_ONLY: u32 = 2;
/// A flag for wl_query: the words between the ends must all be WL_EVERYDAY.
pub const WL_EVERYDAY_ONLY: u32 = 4;
/// A flag for wl_query: no word between the ends may be WL_SHUNNED.
pub const WL_NO_SHUNNED: u32 = 8;

/// The flags that set a least rank, strictest first.
pub(super) const MIN_RANKS: [(u32, Rank); 3] = [
    (WL_EVERYDAY_ONLY, Rank::Everyday),
    (WL_COMMON_ONLY, Rank::Common),
    (WL_NO_SHUNNED, Rank::Rare),
];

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
    /// The flags above, or-ed together.
    pub flags: u32,
    /// Zeros, or as wl_query_between leaves them.
    pub reserved: [u32; 3],
}

/// A query between two listed words, by their IDs, such as those of wl_next_puzzle. Its `start` and
/// `end` are null and must stay so; set its other fields as usual.
#[unsafe(no_mangle)]
pub extern "C" fn wl_query_between(start: u32, end: u32) -> wl_query {
    // One more than each ID, so that zeros mean none.
    let reserved = [start.saturating_add(1), end.saturating_add(1), 0];
    wl_query { start: null(), end: null(), avoid: null(), avoid_len: 0, flags: 0, reserved }
}

/// Safety: the query and its pointers meet the terms of the `pointer` module.
pub(super) unsafe fn read<'a>(query: *const wl_query) -> Result<Query<'a>, Status> {
    // SAFETY: the caller vouches for the memory, and a `WordId` is a transparent `u32`.
    let (&wl_query { start, end, flags, reserved, .. }, avoided) = unsafe {
        let query = pointer::input(query)?;
        (query, pointer::array(query.avoid.cast::<WordId>(), query.avoid_len)?)
    };
    let ends = match reserved {
        // SAFETY: the caller vouches for the memory.
        [0, 0, 0] => unsafe { Query::new(pointer::text(start)?, pointer::text(end)?) },
        [from @ (1..), to @ (1..), 0] if start.is_null() && end.is_null() => {
            Query::between(WordId::new(from - 1), WordId::new(to - 1))
        }
        _ => return Err(WL_ERR_ARGUMENT.into()),
    };
    let min_rank = min_rank(flags & !WL_ANY_END)?;
    Ok(ends.avoid(avoided).any_end(flags & WL_ANY_END != 0).min_rank(min_rank))
}

/// The least rank that `flags` allow. Any other flag is refused.
pub(super) fn min_rank(flags: u32) -> Result<Rank, Status> {
    check_flags(flags, WL_COMMON_ONLY | WL_EVERYDAY_ONLY | WL_NO_SHUNNED)?;
    let strictest = MIN_RANKS.iter().find(|(flag, _)| flags & flag != 0);
    Ok(strictest.map_or(Rank::Shunned, |&(_, rank)| rank))
}
