//! Building a dictionary at run time.

use core::ffi::c_char;

use word_ladder_core::{Arena, arena_bytes, link_bytes};

use super::{
    dictionary::{layout_of, rank_of, wl_dictionary},
    handle::{self, Handle},
    pointer::{self, Lent, Size},
    slices,
    status::*,
};

/// A handle: takes words at run time, and seals them into a dictionary.
#[repr(C)]
pub struct wl_arena {
    opaque_head: u64,
    opaque: [usize; 62],
}

impl Handle for wl_arena {
    type Value = Arena<Lent<u8>>;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlA");
}

/// The bytes of storage that take `words` pushes (repeats count) of `word_len` letters each, from an
/// alphabet of up to `letters`. Twice as many seal several times faster. See also WL_ARENA_BYTES.
#[unsafe(no_mangle)]
pub extern "C" fn wl_arena_bytes(words: usize, word_len: usize, letters: usize) -> usize {
    arena_bytes(words, word_len, letters)
}

/// The further bytes with which WL_INDEXED is sure to store `links` pairs of neighbours. English
/// words of five letters have about 2.5 links each, and of four, 6. See also WL_LINK_BYTES.
#[unsafe(no_mangle)]
pub extern "C" fn wl_link_bytes(words: usize, links: usize) -> usize {
    link_bytes(words, links)
}

/// Sets up an empty arena, or empties one. The storage is lent to it.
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

/// Lets a step also add or remove a letter, and the words have any length up to `longest`. Call it
/// before the first push. Size the arena by `longest`, and a search's scratch by one letter more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_allow_add_remove(
    arena: *mut wl_arena,
    longest: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| Ok(unsafe { handle::get_mut(arena)? }.allow_add_remove(longest)?))
}

/// Copies a word in, with its rank as `flags`. Words come in any order, and the first sets the
/// length. One that is pushed again keeps its best rank, unless it is ever shunned. WL_COMMON and
/// WL_SHUNNED take WL_RANK_BYTES more storage. If that is full, `*needed` is the size that would hold
/// this word too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_arena_push(
    arena: *mut wl_arena,
    word: *const c_char,
    flags: u32,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (arena, word, mut needed) =
            unsafe { (handle::get_mut(arena)?, pointer::text(word)?, Size::optional(needed)?) };
        arena.push_ranked(word, rank_of(flags)?).map_err(|error| needed.report(error))
    })
}

/// Sorts and packs the words. On WL_OK they are in `dictionary`, to which the storage is then lent.
/// WL_GUIDED takes WL_GUIDE_BYTES more, and WL_INDEXED takes WL_LINK_BYTES. Without that room the
/// layout is WL_COMPACT, as wl_dictionary_info tells.
///
/// Sealing again can add guides or links. After that, as after wl_arena_init, stop using the earlier
/// dictionary and the searches that were set up with it.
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
