//! Looking words up.

use core::ffi::c_char;

use word_ladder_core::{Dictionary, Layout, MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS, Rank, WordId};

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
/// A layout: two bytes a word more than WL_COMPACT, and on a microcontroller three times as fast.
pub const WL_GUIDED: u32 = 3;

/// A rank: fit to be the end of a puzzle. The ranks that follow are worse, and their numbers greater.
pub const WL_EVERYDAY: u32 = 0;
/// A rank: fit for an answer key.
pub const WL_COMMON: u32 = 0x80;
/// A rank: accepted from a player.
pub const WL_RARE: u32 = 0x100;
/// A rank: accepted from a player, and offered only when no other shortest ladder exists.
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

/// A handle: distinct words, in an image or a sealed arena. A word's ID is its place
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
    /// The letters in the longest word, or 0 if there are no words.
    pub word_len: u32,
    /// WL_COMPACT, WL_GUIDED or WL_INDEXED.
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
            layout: number_of(LAYOUTS, dictionary.layout())?,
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
        needed.spell(text, dictionary.letters(WordId::new(id)).as_mut().ok_or(WL_ERR_ARGUMENT)?)
    })
}

/// Tells whether a listed word is WL_EVERYDAY or WL_COMMON. Puzzles and hints do not rely on the others.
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

/// Gives a listed word's rank: WL_EVERYDAY, WL_COMMON, WL_RARE or WL_SHUNNED.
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

/// Lists the `*len` words one step away from a listed word, in ascending order.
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

/// For buttons: gives the word that has, at `position` (from 0), the next letter that makes a word
/// there, going round the alphabet. WL_NONE if no other letter does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_next_at(
    dictionary: *const wl_dictionary,
    id: u32,
    position: usize,
    next: *mut u32,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { turn(dictionary, id, position, next, Dictionary::next_at) })
}

/// As wl_next_at, the other way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_previous_at(
    dictionary: *const wl_dictionary,
    id: u32,
    position: usize,
    previous: *mut u32,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { turn(dictionary, id, position, previous, Dictionary::previous_at) })
}

/// Safety: the pointers keep the header's rules.
unsafe fn turn(
    dictionary: *const wl_dictionary,
    id: u32,
    position: usize,
    turned: *mut u32,
    way: fn(&Dictionary<'static>, WordId, usize) -> Option<WordId>,
) -> Outcome {
    // SAFETY: the caller vouches for the memory.
    let (dictionary, turned) = unsafe { (handle::get(dictionary)?, pointer::output(turned)?) };
    if position >= dictionary.word_len() {
        return Err(WL_ERR_ARGUMENT.into());
    }
    turned.write(way(dictionary, listed(dictionary, id)?, position).ok_or(WL_NONE)?.get());
    Ok(())
}

fn listed(dictionary: &Dictionary, id: u32) -> Result<WordId, Status> {
    if (id as usize) < dictionary.len() { Ok(WordId::new(id)) } else { Err(WL_ERR_ARGUMENT.into()) }
}
