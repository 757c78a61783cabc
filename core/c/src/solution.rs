//! What a finished search can tell: ladders, their count, and a hint.

use core::{ffi::c_char, task::Poll};

use word_ladder_core::{Error, Solution, WordId};

use super::{
    handle::{self, Searcher, wl_search},
    pointer::{self, Size},
    slices,
    status::*,
};

pub const WL_ID_START: u32 = 0xFFFFFFFE;
pub const WL_ID_END: u32 = 0xFFFFFFFF;

// cbindgen can only copy literals.
const _: () = assert!(WL_ID_START == WordId::START.get() && WL_ID_END == WordId::END.get());

/// The result of a search that has finished, unless another job has used its scratch since.
fn solution_of(searcher: &mut Searcher) -> Result<Solution<'_>, Status> {
    if searcher.search.is_finished()
        && let Poll::Ready(solution) = searcher.search.advance(&searcher.dictionary, 1)
    {
        return Ok(solution?);
    }
    Err(WL_ERR_NO_SEARCH.into())
}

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
    let mut solution = solution_of(searcher)?;
    let found = slices::run(budget, |budget| {
        slice(&mut solution, ladder, budget).map_ok(|found| found.map(<[_]>::len))
    })?;
    let words = found.map_err(|error| len.report(error))?.ok_or(WL_NONE)?;
    len.set(words);
    Ok(())
}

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
        let solution = solution_of(searcher)?;
        needed.spell(text, solution.letters(WordId::new(id)).as_mut().ok_or(WL_ERR_ARGUMENT)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_count(
    search: *mut wl_search,
    cells: *mut u64,
    capacity: usize,
    needed: *mut usize,
    count: *mut u64,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, cells, mut needed, count) = unsafe {
            (
                handle::get_mut(search)?,
                pointer::array_mut(cells, capacity)?,
                Size::optional(needed)?,
                pointer::output(count)?,
            )
        };
        count.write(solution_of(searcher)?.count(cells).map_err(|error| needed.report(error))?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_hint(search: *mut wl_search, budget: u32, id: *mut u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, id) = unsafe { (handle::get_mut(search)?, pointer::output(id)?) };
        let mut solution = solution_of(searcher)?;
        let hint = slices::run(budget, |budget| solution.advance_hint(budget))?;
        id.write(hint.ok_or(WL_NONE)?.get());
        Ok(())
    })
}
