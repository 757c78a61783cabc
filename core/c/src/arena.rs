//! Building a dictionary at run time.

use core::ffi::c_char;

use word_ladder_core::Arena;

use super::{
    dictionary::{layout_of, rank_of},
    handle::{self, wl_arena, wl_dictionary},
    pointer::{self, Lent, Size},
    slices,
    status::*,
};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_init(
    arena: *mut wl_arena,
    storage: *mut u8,
    capacity: usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (arena, storage) = unsafe { (handle::vacant(arena)?, Lent::new(storage, capacity)?) };
        arena.fill(Arena::new(storage));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_allow_add_remove(
    arena: *mut wl_arena,
    longest: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| Ok(unsafe { handle::get_mut(arena)? }.allow_add_remove(longest)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_push(
    arena: *mut wl_arena,
    word: *const c_char,
    rank: u32,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (arena, word, mut needed) =
            unsafe { (handle::get_mut(arena)?, pointer::text(word)?, Size::optional(needed)?) };
        arena.push_ranked(word, rank_of(rank)?).map_err(|error| needed.report(error))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_seal(
    arena: *mut wl_arena,
    layout: u32,
    budget: u32,
    dictionary: *mut wl_dictionary,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (arena, dictionary) = unsafe { (handle::get_mut(arena)?, handle::vacant(dictionary)?) };
        let layout = layout_of(layout)?;
        slices::run(budget, |budget| arena.advance_seal(layout, budget))?;
        dictionary.fill(arena.dictionary().ok_or(WL_ERR_OTHER)?);
        Ok(())
    })
}
