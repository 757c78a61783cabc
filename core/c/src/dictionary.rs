//! Looking words up.

use core::ffi::c_char;

use word_ladder_core::{Dictionary, Layout, MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS, WordId};

use super::{
    handle::{self, Handle},
    pointer::{self, Size},
    status::*,
};

/// The most letters in a word.
pub const WL_MAX_WORD_LEN: usize = 64;
/// The bytes that hold any word and its NUL. A word of N letters takes at most 4 * N + 1.
pub const WL_MAX_WORD_BYTES: usize = 257;
/// The most distinct letters in a dictionary.
pub const WL_MAX_LETTERS: usize = 255;
/// The most words in a dictionary.
pub const WL_MAX_WORDS: usize = 16777216;

// cbindgen can only copy literals.
const _: () = {
    assert!(WL_MAX_WORD_LEN == MAX_WORD_LEN && WL_MAX_WORD_BYTES == 4 * MAX_WORD_LEN + 1);
    assert!(WL_MAX_LETTERS == MAX_LETTERS && WL_MAX_WORDS == MAX_WORDS);
};

/// A layout: words only. The smallest, and the quickest to build.
pub const WL_COMPACT: u32 = 0;
/// A layout: words and the links between them. The fastest to search, with the same answers.
pub const WL_INDEXED: u32 = 1;

pub(super) fn layout_of(layout: u32) -> Result<Layout, Status> {
    match layout {
        WL_COMPACT => Ok(Layout::Compact),
        WL_INDEXED => Ok(Layout::Indexed),
        _ => Err(WL_ERR_ARGUMENT.into()),
    }
}

/// A handle: distinct words of one length, in an image or a sealed arena. A word's ID is its rank
/// in code-point order, from 0. No call changes a dictionary, so threads may share one.
#[repr(C)]
pub struct wl_dictionary {
    opaque_head: u64,
    opaque: [usize; 30],
}

impl Handle for wl_dictionary {
    type Value = Dictionary<'static>;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlD");
}

/// What wl_dictionary_info tells.
#[repr(C)]
pub struct wl_info {
    /// IDs run from 0 to one less than this.
    pub word_count: u32,
    /// The letters in a word, or 0 if there are no words.
    pub word_len: u32,
    /// WL_COMPACT or WL_INDEXED.
    pub layout: u32,
    /// The elements of scratch that wl_search_init needs.
    pub scratch_len: u32,
    /// Zeros, until a later release has more to tell.
    pub reserved: [u32; 4],
}

/// Describes a dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dictionary_info(
    dictionary: *const wl_dictionary,
    info: *mut wl_info,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, info) = unsafe { (handle::get(dictionary)?, pointer::output(info)?) };
        info.write(wl_info {
            word_count: dictionary.len() as u32,
            word_len: dictionary.word_len() as u32,
            layout: if dictionary.layout() == Layout::Indexed { WL_INDEXED } else { WL_COMPACT },
            scratch_len: dictionary.scratch_len() as u32,
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Finds a word's ID. WL_NONE if it is not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_id(
    dictionary: *const wl_dictionary,
    word: *const c_char,
    id: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, word, id) =
            unsafe { (handle::get(dictionary)?, pointer::text(word)?, pointer::output(id)?) };
        id.write(dictionary.id(word).ok_or(WL_NONE)?.get());
        Ok(())
    })
}

/// Spells a listed word. For a ladder, whose ends need not be listed, use wl_search_word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_word(
    dictionary: *const wl_dictionary,
    id: u32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, text, mut needed) = unsafe {
            (handle::get(dictionary)?, pointer::array_mut(text, capacity)?, Size::optional(needed)?)
        };
        needed.spell(text, &dictionary.word(WordId::new(id)).ok_or(WL_ERR_ARGUMENT)?)
    })
}

/// Tells whether a listed word is common. Puzzles and hints do not rely on the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_is_common(
    dictionary: *const wl_dictionary,
    id: u32,
    is_common: *mut bool,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, is_common) =
            unsafe { (handle::get(dictionary)?, pointer::output(is_common)?) };
        is_common.write(dictionary.is_common(listed(dictionary, id)?));
        Ok(())
    })
}

/// Lists the `*len` words one letter away from a listed word, in ascending order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_neighbours(
    dictionary: *const wl_dictionary,
    id: u32,
    ids: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, ids, mut len) = unsafe {
            (handle::get(dictionary)?, pointer::ids_mut(ids, capacity)?, Size::required(len)?)
        };
        len.fill(ids, dictionary.neighbours(listed(dictionary, id)?))
    })
}

/// As wl_neighbours, for a word that need not be listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_near(
    dictionary: *const wl_dictionary,
    word: *const c_char,
    ids: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, word, ids, mut len) = unsafe {
            (
                handle::get(dictionary)?,
                pointer::text(word)?,
                pointer::ids_mut(ids, capacity)?,
                Size::required(len)?,
            )
        };
        len.fill(ids, dictionary.near(word))
    })
}

fn listed(dictionary: &Dictionary, id: u32) -> Result<WordId, Status> {
    if (id as usize) < dictionary.len() { Ok(WordId::new(id)) } else { Err(WL_ERR_ARGUMENT.into()) }
}
