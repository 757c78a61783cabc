//! Games and generators as bytes that outlast a reset.

use core::{ffi::c_char, ptr::null};

use word_ladder_core::{Generator, SavedGame};

use super::{
    attempt::wl_attempt,
    dictionary::wl_dictionary,
    generator::wl_generator,
    handle,
    pointer::{self, Size},
    query::{self, MIN_RANKS, WL_ANY_END, wl_query},
    status::*,
};

/// The bytes that wl_generator_save writes.
pub const WL_SAVED_GENERATOR_BYTES: usize = 44;

// cbindgen can only copy literals.
const _: () = assert!(WL_SAVED_GENERATOR_BYTES == Generator::SAVED_BYTES);

/// Writes a game as a record of `*len` bytes; see WL_SAVED_GAME_BYTES. It holds words rather than
/// IDs, so it outlasts an update of the dictionary. Calls that read a record ignore bytes after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_save(
    attempt: *const wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    record: *mut u8,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, record, mut len) = unsafe {
            (
                handle::get(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::array_mut(record, capacity)?,
                Size::required(len)?,
            )
        };
        len.written(attempt.save(dictionary, &query, record))
    })
}

/// Gives a saved game's query. Its ends are spelt into `start` and `end`, each of `capacity`, and it
/// points to them. Words to avoid are not saved: add them again.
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
        let spelt = [(start_text, saved.start()), (end_text, saved.end())]
            .map(|(text, word)| needed.spell(text, &mut word.chars()));
        needed.set(saved.start().len().max(saved.end().len()) + 1);
        spelt.into_iter().collect::<Outcome>()?;
        let min_rank = MIN_RANKS.iter().find(|(_, rank)| *rank == saved.min_rank());
        let any_end = if saved.any_end() { WL_ANY_END } else { 0 };
        let flags = min_rank.map_or(0, |&(flag, _)| flag) | any_end;
        query.write(wl_query { start, end, avoid: null(), avoid_len: 0, flags, reserved: [0; 3] });
        Ok(())
    })
}

/// Plays a saved game's moves in place of the attempt's. The query must have the saved ends, or the
/// result is WL_FAULT_WRONG_START or WL_FAULT_WRONG_END, and nothing changes.
///
/// Any other WL_FAULT_ code is that of the first move that is no longer allowed. The attempt then has
/// the moves before it, so its steps are the index for wl_saved_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_attempt_restore(
    attempt: *mut wl_attempt,
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    record: *const u8,
    record_len: usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (attempt, dictionary, query, record) = unsafe {
            (
                handle::get_mut(attempt)?,
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::array(record, record_len)?,
            )
        };
        Ok(attempt.restore(dictionary, &query, &SavedGame::open(record)?)?)
    })
}

/// Spells a saved game's move at `index`, from 0. WL_NONE if there are not that many.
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

/// Writes a generator's settings and place as a record of `*len` bytes, so that a device can go on
/// after a reset and never repeat a puzzle. It reads all of the dictionary's words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_save(
    generator: *const wl_generator,
    dictionary: *const wl_dictionary,
    record: *mut u8,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (generator, dictionary, record, mut len) = unsafe {
            (
                handle::get(generator)?,
                handle::get(dictionary)?,
                pointer::array_mut(record, capacity)?,
                Size::required(len)?,
            )
        };
        len.written(generator.save(dictionary, record))
    })
}

/// Sets up the generator that wl_generator_save wrote. WL_ERR_DICTIONARY_CHANGED if the words or
/// ranks are others, since they have other puzzles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_restore(
    generator: *mut wl_generator,
    dictionary: *const wl_dictionary,
    record: *const u8,
    record_len: usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (generator, dictionary, record) = unsafe {
            (
                handle::vacant(generator)?,
                handle::get(dictionary)?,
                pointer::array(record, record_len)?,
            )
        };
        generator.fill(Generator::restore(dictionary, record)?);
        Ok(())
    })
}
