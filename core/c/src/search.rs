//! Setting up a search, running it to find par, and checking a move by a query's rules.

use core::ffi::c_char;

use word_ladder_core::{Dictionary, Search};

use super::{
    handle::{self, Searcher, wl_dictionary, wl_search},
    pointer::{self, Lent, Size},
    query::{self, wl_query},
    slices::{self, WL_NO_LIMIT},
    status::*,
};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_init(
    search: *mut wl_search,
    dictionary: *const wl_dictionary,
    scratch: *mut u32,
    capacity: usize,
    needed: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (search, dictionary) = unsafe { (handle::vacant(search)?, handle::get(dictionary)?) };
        // SAFETY: the same.
        let scratch = unsafe { lend_scratch(dictionary, scratch, capacity, needed)? };
        search.fill(Searcher { search: Search::new(scratch), dictionary: *dictionary });
        Ok(())
    })
}

/// Safety: the pointers keep the header's rules.
pub(super) unsafe fn lend_scratch(
    dictionary: &Dictionary,
    scratch: *mut u32,
    capacity: usize,
    needed: *mut usize,
) -> Result<Lent<u32>, Status> {
    let len = dictionary.scratch_len();
    // SAFETY: the caller vouches for the memory.
    let (scratch, mut needed) = unsafe { (Lent::new(scratch, capacity)?, Size::optional(needed)?) };
    needed.set(len);
    // With no words to set the length, the room for a query's ends is checked when it begins.
    if capacity < len && !dictionary.is_empty() {
        Err(WL_ERR_BUFFER_TOO_SMALL.into())
    } else {
        Ok(scratch)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_solve(
    search: *mut wl_search,
    query: *const wl_query,
    steps: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, steps) = unsafe { (handle::get_mut(search)?, pointer::output(steps)?) };
        if cfg!(target_os = "none") {
            // SAFETY: the same.
            unsafe { begin(searcher, query)? };
            steps.write(run(searcher, WL_NO_LIMIT)?);
        } else {
            // `solve` takes more code and stack, and only it can take a host's short cut.
            // SAFETY: the same.
            let query = unsafe { query::read(query)? };
            steps.write(searcher.search.solve(&searcher.dictionary, &query)?.steps()?);
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_begin(
    search: *mut wl_search,
    query: *const wl_query,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { begin(handle::get_mut(search)?, query) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_run(
    search: *mut wl_search,
    budget: u32,
    steps: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, steps) = unsafe { (handle::get_mut(search)?, pointer::output(steps)?) };
        steps.write(run(searcher, budget)?);
        Ok(())
    })
}

/// This is out of line so that the query's stack is free again before the search.
///
/// Safety: the query meets the terms of the `pointer` module.
#[inline(never)]
unsafe fn begin(searcher: &mut Searcher, query: *const wl_query) -> Outcome {
    // SAFETY: the caller vouches for the memory.
    let query = unsafe { query::read(query)? };
    Ok(searcher.search.begin(&searcher.dictionary, &query)?)
}

/// Gives par, once the search has finished.
fn run(Searcher { search, dictionary }: &mut Searcher, budget: u32) -> Result<u32, Status> {
    let slice = |budget| search.advance(dictionary, budget).map_ok(|solution| solution.steps());
    let answer = slices::run(budget, slice)??;
    Ok(answer?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_check_move(
    dictionary: *const wl_dictionary,
    query: *const wl_query,
    from: *const c_char,
    to: *const c_char,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, query, from, to) = unsafe {
            (
                handle::get(dictionary)?,
                query::read(query)?,
                pointer::text(from)?,
                pointer::text(to)?,
            )
        };
        query.check_move(dictionary, from, to)?;
        Ok(())
    })
}
