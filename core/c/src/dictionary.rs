//! Looking words up.

use core::ffi::c_char;

use word_ladder_core::{Layout, MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS, Rank, WordId};

use super::{
    handle::{self, wl_dictionary},
    pointer::{self, Size},
    status::*,
};

pub const WL_MAX_WORD_LEN: usize = 64;
pub const WL_MAX_WORD_BYTES: usize = 257;
pub const WL_MAX_LETTERS: usize = 255;
pub const WL_MAX_WORDS: usize = 16777216;

// cbindgen can only copy literals.
const _: () = {
    assert!(WL_MAX_WORD_LEN == MAX_WORD_LEN && WL_MAX_WORD_BYTES == 4 * MAX_WORD_LEN + 1);
    assert!(WL_MAX_LETTERS == MAX_LETTERS && WL_MAX_WORDS == MAX_WORDS);
};

pub const WL_COMPACT: u32 = 0;
pub const WL_INDEXED: u32 = 1;
pub const WL_GUIDED: u32 = 3;

pub const WL_EVERYDAY: u32 = 0;
pub const WL_COMMON: u32 = 0x80;
pub const WL_RARE: u32 = 0x100;
pub const WL_SHUNNED: u32 = 0x200;

const LAYOUTS: [(u32, Layout); 3] =
    [(WL_COMPACT, Layout::Compact), (WL_INDEXED, Layout::Indexed), (WL_GUIDED, Layout::Guided)];
const RANKS: [(u32, Rank); 4] = [
    (WL_EVERYDAY, Rank::Everyday),
    (WL_COMMON, Rank::Common),
    (WL_RARE, Rank::Rare),
    (WL_SHUNNED, Rank::Shunned),
];

pub(super) fn layout_of(layout: u32) -> Result<Layout, Status> {
    look_up(LAYOUTS, layout)
}

pub(super) fn rank_of(rank: u32) -> Result<Rank, Status> {
    look_up(RANKS, rank)
}

fn number_of<T: PartialEq, const N: usize>(table: [(u32, T); N], value: T) -> Result<u32, Status> {
    look_up(table.map(|(number, value)| (value, number)), value)
}

fn look_up<K: PartialEq, V, const N: usize>(table: [(K, V); N], key: K) -> Result<V, Status> {
    Ok(table.into_iter().find(|entry| entry.0 == key).ok_or(WL_ERR_ARGUMENT)?.1)
}

#[repr(C)]
pub struct wl_info {
    pub word_count: u32,
    pub word_len: u32,
    pub layout: u32,
    pub scratch_len: u32,
}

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
            layout: number_of(LAYOUTS, dictionary.layout())?,
            scratch_len: dictionary.scratch_len() as u32,
        });
        Ok(())
    })
}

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
        needed.spell(text, dictionary.letters(WordId::new(id)).as_mut().ok_or(WL_ERR_ARGUMENT)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_rank(
    dictionary: *const wl_dictionary,
    id: u32,
    rank: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, rank) = unsafe { (handle::get(dictionary)?, pointer::output(rank)?) };
        rank.write(number_of(RANKS, dictionary.rank(WordId::new(id)).ok_or(WL_ERR_ARGUMENT)?)?);
        Ok(())
    })
}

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
