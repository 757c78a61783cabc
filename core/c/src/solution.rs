//! What a finished search can tell: ladders, their count, their links, and a hint.

use core::{ffi::c_char, task::Poll};

use word_ladder_core::{CountCell, Error, Solution, WordId};

use super::{
    handle,
    pointer::{self, Size},
    search::wl_search,
    slices,
    status::*,
};

/// Stands in a ladder for a start word that is not listed.
pub const WL_ID_START: u32 = 0xFFFFFFFE;
/// Stands in a ladder for an end word that is not listed.
pub const WL_ID_END: u32 = 0xFFFFFFFF;

/// Room for one word's count. See wl_count.
#[repr(C)]
pub struct wl_count_cell {
    opaque: [u64; 2],
}

const _: () = {
    assert!(WL_ID_START == WordId::START.get() && WL_ID_END == WordId::END.get());
    assert!(size_of::<CountCell<u64>>() <= size_of::<wl_count_cell>());
    assert!(align_of::<CountCell<u64>>() == align_of::<wl_count_cell>());
};

/// Writes a finished search's next shortest ladder as `*len` IDs, both ends included, in
/// lexicographic order. WL_NONE when there are no more. The buffer is how one ladder leads to the
/// next: pass the same one each time, unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_next_ladder(
    search: *mut wl_search,
    budget: u32,
    ladder: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe {
        write_ladder(search, budget, ladder, capacity, len, |solution, ladder, budget| {
            solution.advance_ladder(ladder, budget)
        })
    })
}

/// As wl_next_ladder, for every ladder of at most `max_steps` that repeats no word, fewest steps
/// first. The time to the next has no useful bound, so firmware should give a budget.
/// After WL_ERR_BUFFER_TOO_SMALL the walk goes on with any larger buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_next_ladder_within(
    search: *mut wl_search,
    max_steps: u32,
    budget: u32,
    ladder: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe {
        write_ladder(search, budget, ladder, capacity, len, |solution, ladder, budget| {
            solution.advance_ladder_within(max_steps, ladder, budget)
        })
    })
}

/// Writes the ladder that following wl_hint gives, as `*len` IDs: the one for an answer key. WL_NONE
/// if there is no ladder. Pass the same buffer to each slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_easiest_ladder(
    search: *mut wl_search,
    budget: u32,
    ladder: *mut u32,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe {
        write_ladder(search, budget, ladder, capacity, len, |solution, ladder, budget| {
            solution.advance_easiest_ladder(ladder, budget)
        })
    })
}

type LadderSlice<'b> = Poll<Result<Option<&'b [WordId]>, Error>>;

/// Safety: the pointers keep the header's rules.
unsafe fn write_ladder(
    search: *mut wl_search,
    budget: u32,
    ladder: *mut u32,
    capacity: usize,
    len: *mut usize,
    slice: impl for<'b> Fn(&mut Solution, &'b mut [WordId], u32) -> LadderSlice<'b>,
) -> Outcome {
    // SAFETY: the caller vouches for the memory.
    let (searcher, ladder, mut len) = unsafe {
        (handle::get_mut(search)?, pointer::ids_mut(ladder, capacity)?, Size::required(len)?)
    };
    let mut solution = searcher.solution()?;
    let found = slices::run(budget, |budget| {
        slice(&mut solution, ladder, budget).map_ok(|found| found.map(<[_]>::len))
    })?;
    let words = found.map_err(|error| len.report(error))?.ok_or(WL_NONE)?;
    len.set(words);
    Ok(())
}

/// Gives the next link of any shortest ladder, each once, level by level from the start.
/// WL_NONE when there are no more. Each call is short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_next_link(
    search: *mut wl_search,
    from: *mut u32,
    to: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, from, to) =
            unsafe { (handle::get_mut(search)?, pointer::output(from)?, pointer::output(to)?) };
        let (before, after) = searcher.solution()?.next_link().ok_or(WL_NONE)?;
        from.write(before.get());
        to.write(after.get());
        Ok(())
    })
}

/// Goes back to before a finished search's first ladder and first link, and drops a count under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_rewind(search: *mut wl_search) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let searcher = unsafe { handle::get_mut(search)? };
        searcher.solution()?.rewind();
        Ok(())
    })
}

/// Spells an ID from a finished search, which may be WL_ID_START or WL_ID_END.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_word(
    search: *mut wl_search,
    id: u32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, text, mut needed) = unsafe {
            (handle::get_mut(search)?, pointer::array_mut(text, capacity)?, Size::optional(needed)?)
        };
        let solution = searcher.solution()?;
        needed.spell(text, solution.letters(WordId::new(id)).as_mut().ok_or(WL_ERR_ARGUMENT)?)
    })
}

/// Counts a finished search's shortest ladders without walking them: 0 if there is none. The cells
/// must hold the words of any two successive levels of the ladders; on English lists, 100 is rarely
/// too few. Pass the same cells to each slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_count(
    search: *mut wl_search,
    budget: u32,
    cells: *mut wl_count_cell,
    capacity: usize,
    needed: *mut usize,
    count: *mut u64,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers. A `CountCell<u64>` fits in a
        // `wl_count_cell`, and is made of integers, for which any bits will do.
        let (searcher, cells, mut needed, count) = unsafe {
            (
                handle::get_mut(search)?,
                pointer::array_mut(cells.cast::<CountCell<u64>>(), capacity)?,
                Size::optional(needed)?,
                pointer::output(count)?,
            )
        };
        let mut solution = searcher.solution()?;
        let counted = slices::run(budget, |budget| solution.advance_count(cells, budget))?;
        count.write(counted.map_err(|error| needed.report(error))?);
        Ok(())
    })
}

/// Gives the word after a finished search's start, on a shortest ladder whose worst word between the
/// ends ranks best. WL_NONE if there is no ladder, or the start is the end. In a game, begin the
/// search with wl_search_begin_hint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_hint(search: *mut wl_search, budget: u32, id: *mut u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, id) = unsafe { (handle::get_mut(search)?, pointer::output(id)?) };
        let mut solution = searcher.solution()?;
        id.write(
            slices::run(budget, |budget| solution.advance_hint(budget))?.ok_or(WL_NONE)?.get(),
        );
        Ok(())
    })
}
