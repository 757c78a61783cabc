//! A player's ladder, checked move by move.

use core::ffi::c_char;

use word_ladder_core::Attempt;

use super::{
    dictionary::wl_dictionary,
    handle::{self, Handle},
    pointer::{self, Size},
    query::{self, wl_query},
    status::*,
};

/// The most moves that a wl_attempt holds. wl_check has no such limit.
pub const WL_MAX_MOVES: usize = 100;

/// A handle: a player's moves so far. Pass the same dictionary and query to each call.
#[repr(C)]
pub struct wl_attempt {
    opaque: [u64; 64],
}

impl Handle for wl_attempt {
    type Value = Attempt<WL_MAX_MOVES>;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlP");
}

/// Sets up an attempt that stands at the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_init(attempt: *mut wl_attempt) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let attempt = unsafe { handle::vacant(attempt)? };
        attempt.fill(Attempt::new());
        Ok(())
    })
}

/// Moves to `word`, or returns a WL_FAULT_ code and stays. Going back to a listed word is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_play(
    attempt: *mut wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    word: *const c_char,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, word) = unsafe {
            (
                handle::get_mut(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::text(word)?,
            )
        };
        attempt.play(dictionary, &query, word)?;
        Ok(())
    })
}

/// Takes back the last move. WL_NONE if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_undo(attempt: *mut wl_attempt) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let attempt = unsafe { handle::get_mut(attempt)? };
        attempt.undo().ok_or(WL_NONE)?;
        Ok(())
    })
}

/// Tells how many moves stand, to set against par, and whether the player has reached the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_progress(
    attempt: *const wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    steps: *mut u32,
    is_finished: *mut bool,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, steps, is_finished) = unsafe {
            (
                handle::get(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::output(steps)?,
                pointer::output(is_finished)?,
            )
        };
        steps.write(attempt.steps());
        is_finished.write(attempt.is_finished(dictionary, &query));
        Ok(())
    })
}

/// Spells the word that the player stands on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_current(
    attempt: *const wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, text, mut needed) = unsafe {
            (
                handle::get(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::array_mut(text, capacity)?,
                Size::optional(needed)?,
            )
        };
        needed.spell(text, &attempt.current(dictionary, &query))
    })
}

/// Lists the `*len` words played, without the start. An end that is not listed is WL_ID_END.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_moves(
    attempt: *const wl_attempt,
    ids: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, ids, mut len) = unsafe {
            (handle::get(attempt)?, pointer::ids_mut(ids, capacity)?, Size::required(len)?)
        };
        len.fill(ids, attempt.moves().iter().copied())
    })
}
