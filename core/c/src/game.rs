//! A whole game in one handle.

use core::{ffi::c_char, mem::offset_of};

use word_ladder_core::{Dictionary, Game, Puzzle, WordId, day_number};

use super::{
    handle::{self, CGame, Placed, wl_dictionary, wl_game},
    pointer::{self, Size},
    query::min_rank,
    search::lend_scratch,
    slices,
    status::*,
};

pub const WL_NO_DAY: u32 = 0xFFFFFFFF;

pub const WL_KEY_LEFT: u32 = 1;
pub const WL_KEY_RIGHT: u32 = 2;
pub const WL_KEY_UP: u32 = 3;
pub const WL_KEY_DOWN: u32 = 4;
pub const WL_KEY_CONFIRM: u32 = 5;
pub const WL_KEY_UNDO: u32 = 6;

// The copy of the dictionary fits in its field, and the tag and the game end before that.
const _: () = {
    let room = size_of::<wl_game>() - offset_of!(wl_game, opaque_dictionary);
    assert!(size_of::<Dictionary>() <= room && align_of::<Dictionary>() <= align_of::<usize>());
    assert!(size_of::<u64>() + size_of::<Placed>() + room <= size_of::<wl_game>());
};

/// Refuses a game that was copied or moved, since it would read the dictionary at its old address.
///
/// Safety: as for [`handle::get`].
#[inline(never)]
unsafe fn check_place(handle: *const wl_game) -> Outcome {
    // SAFETY: the caller vouches for the memory.
    let Placed { address, .. } = unsafe { handle::get(handle)? };
    if *address == handle.addr() { Ok(()) } else { Err(WL_ERR_UNINITIALISED.into()) }
}

/// Safety: as for [`handle::get`].
unsafe fn placed<'a>(handle: *const wl_game) -> Result<&'a CGame, Status> {
    // SAFETY: the check shows that there is a value, and the caller vouches for the memory.
    unsafe { check_place(handle).map(|()| &(*handle::value(handle)).game) }
}

/// Safety: as for [`handle::get_mut`].
unsafe fn placed_mut<'a>(handle: *mut wl_game) -> Result<&'a mut CGame, Status> {
    // SAFETY: the same.
    unsafe { check_place(handle).map(|()| &mut (*handle::value(handle)).game) }
}

#[repr(C)]
pub struct wl_game_view {
    pub start: u32,
    pub end: u32,
    pub par: u32,
    pub day: u32,
    pub current: u32,
    pub shown: u32,
    pub position: u32,
    pub steps: u32,
    pub hints: u32,
    pub is_finished: bool,
    pub has_puzzle: bool,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_day_number(
    year: u32,
    month: u32,
    day: u32,
    number: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let number = unsafe { pointer::output(number)? };
        let (Ok(year), Ok(month), Ok(day)) = (year.try_into(), month.try_into(), day.try_into())
        else {
            return Err(WL_ERR_ARGUMENT.into());
        };
        number.write(day_number(year, month, day).ok_or(WL_ERR_ARGUMENT)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_book_days(
    dictionary: *const wl_dictionary,
    first: *mut u32,
    count: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, first, count) =
            unsafe { (handle::get(dictionary)?, pointer::output(first)?, pointer::output(count)?) };
        let days = dictionary.book_days();
        first.write(days.start);
        count.write(days.len() as u32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_init(
    game: *mut wl_game,
    dictionary: *const wl_dictionary,
    scratch: *mut u32,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (vacant, dictionary) = unsafe { (handle::vacant(game)?, handle::get(dictionary)?) };
        // SAFETY: the same.
        let scratch = unsafe { lend_scratch(dictionary, scratch, capacity, needed)? };
        // SAFETY: `vacant` has checked the handle, and covers none of this field, which nothing else
        // writes. A game is used only while its handle is at this address.
        let dictionary = unsafe {
            let copy = (&raw mut (*game).opaque_dictionary).cast::<Dictionary>();
            copy.copy_from_nonoverlapping(dictionary, 1);
            &*copy
        };
        vacant.fill(Placed { address: game.addr(), game: Game::new(dictionary, scratch) });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_start_day(game: *mut wl_game, day: u32, flags: u32) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| Ok(unsafe { placed_mut(game)? }.start_day(day, min_rank(flags)?)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_start(
    game: *mut wl_game,
    start: u32,
    end: u32,
    par: u32,
    flags: u32,
) -> wl_status {
    let puzzle = Puzzle::new(WordId::new(start), WordId::new(end), par);
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| Ok(unsafe { placed_mut(game)? }.start(puzzle, min_rank(flags)?)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_look(game: *const wl_game, view: *mut wl_game_view) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, view) = unsafe { (placed(game)?, pointer::output(view)?) };
        view.write(wl_game_view {
            start: game.puzzle().start().get(),
            end: game.puzzle().end().get(),
            par: game.puzzle().steps(),
            day: game.day().unwrap_or(WL_NO_DAY),
            current: game.current().get(),
            shown: game.shown().get(),
            position: game.position() as u32,
            steps: game.moves().len() as u32,
            hints: game.hints(),
            is_finished: game.is_finished(),
            has_puzzle: game.has_puzzle(),
        });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_moves(
    game: *const wl_game,
    ids: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, ids, mut len) =
            unsafe { (placed(game)?, pointer::ids_mut(ids, capacity)?, Size::required(len)?) };
        len.fill(ids, game.moves().iter().copied())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_press(game: *mut wl_game, key: u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let game = unsafe { placed_mut(game)? };
        match key {
            WL_KEY_LEFT => game.move_left(),
            WL_KEY_RIGHT => game.move_right(),
            WL_KEY_UP => game.turn_up(),
            WL_KEY_DOWN => game.turn_down(),
            WL_KEY_CONFIRM => game.confirm()?,
            WL_KEY_UNDO => _ = game.undo().ok_or(WL_NONE)?,
            _ => return Err(WL_ERR_ARGUMENT.into()),
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_play(game: *mut wl_game, word: *const c_char) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { Ok(placed_mut(game)?.play(pointer::text(word)?)?) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_hint(game: *mut wl_game, budget: u32, id: *mut u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, id) = unsafe { (placed_mut(game)?, pointer::output(id)?) };
        id.write(slices::run(budget, |budget| game.advance_hint(budget))?.ok_or(WL_NONE)?.get());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_steps_left(
    game: *mut wl_game,
    budget: u32,
    steps: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, steps) = unsafe { (placed_mut(game)?, pointer::output(steps)?) };
        steps.write(slices::run(budget, |budget| game.advance_steps_left(budget))?.ok_or(WL_NONE)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_save(
    game: *const wl_game,
    record: *mut u8,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, record, mut len) =
            unsafe { (placed(game)?, pointer::array_mut(record, capacity)?, Size::required(len)?) };
        len.written(game.save(record))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_resume(
    game: *mut wl_game,
    record: *const u8,
    record_len: usize,
    day: u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, record) = unsafe { (placed_mut(game)?, pointer::array(record, record_len)?) };
        Ok(game.resume(record, (day != WL_NO_DAY).then_some(day))?)
    })
}
