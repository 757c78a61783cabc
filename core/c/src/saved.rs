//! Reading a saved game without a dictionary.

use core::{ffi::c_char, ptr::null};

use word_ladder_core::SavedGame;

use super::{
    pointer::{self, Size},
    query::{flags_for, wl_query},
    status::*,
};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_saved_query(
    record: *const u8,
    record_len: usize,
    start: *mut c_char,
    end: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    query: *mut wl_query,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (record, start_text, end_text, mut needed, query) = unsafe {
            (
                pointer::array(record, record_len)?,
                pointer::array_mut(start, capacity)?,
                pointer::array_mut(end, capacity)?,
                Size::optional(needed)?,
                pointer::output(query)?,
            )
        };
        let saved = SavedGame::open(record)?;
        let start_spelt = needed.spell(start_text, &mut saved.start().chars());
        let end_spelt = needed.spell(end_text, &mut saved.end().chars());
        needed.set(saved.start().len().max(saved.end().len()) + 1);
        start_spelt.and(end_spelt)?;
        let flags = flags_for(saved.min_rank(), saved.any_end());
        query.write(wl_query { start, end, avoid: null(), avoid_len: 0, flags });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_saved_move(
    record: *const u8,
    record_len: usize,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (record, text, mut needed) = unsafe {
            (
                pointer::array(record, record_len)?,
                pointer::array_mut(text, capacity)?,
                Size::optional(needed)?,
            )
        };
        needed.spell(text, &mut SavedGame::open(record)?.moves().nth(index).ok_or(WL_NONE)?.chars())
    })
}
