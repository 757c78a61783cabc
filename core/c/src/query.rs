//! What a search is asked, and the rules that a player's ladder is held to.

use core::ffi::c_char;

use word_ladder_core::{Query, Rank, WordId};

use super::{pointer, status::*};

pub const WL_ANY_END: u32 = 1;
pub const WL_COMMON_ONLY: u32 = 2;
pub const WL_EVERYDAY_ONLY: u32 = 4;
pub const WL_NO_SHUNNED: u32 = 8;

#[repr(C)]
pub struct wl_query {
    pub start: *const c_char,
    pub end: *const c_char,
    pub avoid: *const u32,
    pub avoid_len: usize,
    pub flags: u32,
}

/// Safety: the query and its pointers meet the terms of the `pointer` module.
pub(super) unsafe fn read<'a>(query: *const wl_query) -> Result<Query<'a>, Status> {
    // SAFETY: the caller vouches for the memory.
    let &wl_query { start, end, avoid, avoid_len, flags } = unsafe { pointer::input(query)? };
    // SAFETY: the same, and a `WordId` is a transparent `u32`.
    let (start, end, avoided) = unsafe {
        (
            pointer::text(start)?,
            pointer::text(end)?,
            pointer::array(avoid.cast::<WordId>(), avoid_len)?,
        )
    };
    let (any_end, min_rank) = (flags & WL_ANY_END != 0, min_rank(flags & !WL_ANY_END)?);
    Ok(Query::new(start, end).avoid(avoided).any_end(any_end).min_rank(min_rank))
}

/// The least rank that the strictest of `flags` allows. Any other flag is refused.
pub(super) fn min_rank(flags: u32) -> Result<Rank, Status> {
    check_flags(flags, WL_COMMON_ONLY | WL_EVERYDAY_ONLY | WL_NO_SHUNNED)?;
    Ok(match flags {
        _ if flags & WL_EVERYDAY_ONLY != 0 => Rank::Everyday,
        _ if flags & WL_COMMON_ONLY != 0 => Rank::Common,
        _ if flags & WL_NO_SHUNNED != 0 => Rank::Rare,
        _ => Rank::Shunned,
    })
}

/// The flags of a query that has these rules.
pub(super) fn flags_for(min_rank: Rank, any_end: bool) -> u32 {
    let rank_flag = match min_rank {
        Rank::Everyday => WL_EVERYDAY_ONLY,
        Rank::Common => WL_COMMON_ONLY,
        Rank::Rare => WL_NO_SHUNNED,
        Rank::Shunned => 0,
    };
    if any_end { rank_flag | WL_ANY_END } else { rank_flag }
}
