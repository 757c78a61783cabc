//! A player's ladder, checked move by move.

use core::ffi::c_char;

use word_ladder_core::{Attempt, WordId};

use super::{
    dictionary::wl_dictionary,
    handle::{self, Handle},
    pointer::{self, Size},
    query::{self, wl_query},
    search::wl_search,
    status::*,
};

/// The most moves that a wl_game or a wl_attempt holds. wl_check has no such limit.
pub const WL_MAX_MOVES: usize = 100;

/// A handle: a player's moves so far. Pass the same dictionary and query to each call: once there are
/// moves, another dictionary gives WL_ERR_DICTIONARY_CHANGED. wl_attempt_save carries a game over.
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

/// As wl_attempt_play, for a listed word such as one from wl_next_at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_play_id(
    attempt: *mut wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    id: u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query) =
            unsafe { (handle::get_mut(attempt)?, handle::get(dictionary)?, query::read(query)?) };
        attempt.play_id(dictionary, &query, WordId::new(id))?;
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
        attempt.current_id(dictionary, &query)?;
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
        attempt.current_id(dictionary, &query)?;
        needed.spell(text, &mut attempt.current(dictionary, &query).chars())
    })
}

/// Gives the ID of the word that the player stands on: WL_ID_START or WL_ID_END for an end that is
/// not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_current_id(
    attempt: *const wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    id: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, id) = unsafe {
            (
                handle::get(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::output(id)?,
            )
        };
        id.write(attempt.current_id(dictionary, &query)?.get());
        Ok(())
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

/// As wl_search_begin, from where the player stands. The search keeps to common words if any ladder
/// does, even a longer one, and never passes through a shunned word. Then wl_search_run gives the
/// steps left, and wl_hint the next word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_begin_hint(
    search: *mut wl_search,
    query: *const wl_query,
    attempt: *const wl_attempt,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, query, attempt) =
            unsafe { (handle::get_mut(search)?, query::read(query)?, handle::get(attempt)?) };
        let remaining = attempt.remaining(&query).prefer_common(true);
        searcher.search.begin(&searcher.dictionary, &remaining)?;
        Ok(())
    })
}
