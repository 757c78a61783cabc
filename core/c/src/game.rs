//! A whole game in one handle.

use core::{ffi::c_char, mem::offset_of};

use word_ladder_core::{Dictionary, Game, Puzzle, WordId};

use super::{
    attempt::WL_MAX_MOVES,
    dictionary::wl_dictionary,
    handle::{self, Handle},
    pointer::{self, Lent, Size},
    query::min_rank,
    search::lend_scratch,
    slices,
    status::*,
};

/// The day of a puzzle that is from no book. To wl_game_resume, it means any day.
pub const WL_NO_DAY: u32 = 0xFFFFFFFF;

/// A key: moves the dial to the letter before, or from the first to the last, and drops any turn.
pub const WL_KEY_LEFT: u32 = 1;
/// A key: the same, to the next letter.
pub const WL_KEY_RIGHT: u32 = 2;
/// A key: turns the dial's letter to the next that makes a word, and in the end back again. It passes
/// over shunned words and those that the rules forbid, except for the puzzle's own ends.
pub const WL_KEY_UP: u32 = 3;
/// A key: the same, the other way round.
pub const WL_KEY_DOWN: u32 = 4;
/// A key: plays the word on the dial, or gives a WL_FAULT_ code.
pub const WL_KEY_CONFIRM: u32 = 5;
/// A key: takes back the last move, or gives WL_NONE. Hints stay counted.
pub const WL_KEY_UNDO: u32 = 6;

/// A handle: a puzzle, the moves made in it, a dial for buttons, and hints. It must stay where it was
/// set up: a copy gives WL_ERR_UNINITIALISED.
#[repr(C)]
pub struct wl_game {
    opaque_head: [u64; 96],
    opaque: [usize; 64],
    opaque_dictionary: [usize; 32],
}

type CGame = Game<'static, Lent<u32>, WL_MAX_MOVES>;

/// A game borrows the copy of its dictionary that lies after it, in the handle at `address`.
pub(super) struct Placed {
    address: usize,
    game: CGame,
}

const _: () = {
    let room = size_of::<wl_game>() - offset_of!(wl_game, opaque_dictionary);
    assert!(size_of::<Dictionary>() <= room && align_of::<Dictionary>() <= align_of::<usize>());
    assert!(size_of::<u64>() + size_of::<Placed>() + room <= size_of::<wl_game>());
};

impl Handle for wl_game {
    type Value = Placed;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlM");
}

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

/// What wl_game_look tells. Words are IDs, for wl_word; without a puzzle they are WL_ID_START.
#[repr(C)]
pub struct wl_game_view {
    /// The puzzle's first word.
    pub start: u32,
    /// The word to reach.
    pub end: u32,
    /// The fewest steps between them.
    pub par: u32,
    /// As wl_day_number gives it, or WL_NO_DAY.
    pub day: u32,
    /// The word that the player stands on.
    pub current: u32,
    /// The word on the dial.
    pub shown: u32,
    /// The letter that the dial is at, from 0. Where a step may add one, it can be just past the last.
    pub position: u32,
    /// The moves that stand, to set against par.
    pub steps: u32,
    /// The hints taken. To ask again before the next move or undo adds none.
    pub hints: u32,
    /// Whether the player stands on the end.
    pub is_finished: bool,
    /// Zeros, until a later release has more to tell.
    pub reserved: [u32; 2],
}

/// Gives the days that an image's book covers: `*count` of them, from the wl_day_number `*first`.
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

/// Sets up a game without a puzzle. It takes its dictionary and scratch as wl_search_init does.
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

/// Drops any game under way, and starts the book's puzzle for a wl_day_number. `flags` say which
/// words the player may use: 0, WL_NO_SHUNNED, WL_COMMON_ONLY or WL_EVERYDAY_ONLY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_start_day(game: *mut wl_game, day: u32, flags: u32) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| Ok(unsafe { placed_mut(game)? }.start_day(day, min_rank(flags)?)?))
}

/// The same for a puzzle between two IDs, such as those of wl_next_puzzle. `par` is taken on trust.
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

/// Tells all that a display needs.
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
            reserved: [0; 2],
        });
        Ok(())
    })
}

/// Lists the `*len` words played, without the start.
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

/// Does what a WL_KEY_ says.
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

/// Plays a word that was typed, or returns a WL_FAULT_ code and stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_play(game: *mut wl_game, word: *const c_char) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { Ok(placed_mut(game)?.play(pointer::text(word)?)?) })
}

/// Gives the next word, turns the dial to it, and counts the hint. It keeps to common words if any
/// ladder does, and out of a dead end it leads back the way that the player came. WL_NONE if the game
/// is finished, or has no ladder. Any call may come between two slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_game_hint(game: *mut wl_game, budget: u32, id: *mut u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (game, id) = unsafe { (placed_mut(game)?, pointer::output(id)?) };
        id.write(slices::run(budget, |budget| game.advance_hint(budget))?.ok_or(WL_NONE)?.get());
        Ok(())
    })
}

/// Gives the steps to the end, on the way that the hint begins, or WL_NONE. It is not counted as a
/// hint, and after one it takes no time.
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

/// Writes the game as a record of `*len` bytes; see WL_GAME_RECORD_BYTES. Save before showing a hint,
/// and no reset can wipe it from the score.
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

/// Goes on with a game from wl_game_save or wl_attempt_save, under its own rules. On an error, the game
/// under way is kept: WL_ERR_OTHER_DAY if the record is not of `day`, WL_ERR_WRONG_LENGTH if it is for
/// words of another length, and WL_ERR_DICTIONARY_CHANGED if these words or this book do not allow it.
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
