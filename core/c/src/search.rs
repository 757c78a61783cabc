//! Setting up a search, and running it to find par.

use core::task::Poll;

use word_ladder_core::{Dictionary, Search, Solution, scratch_len};

use super::{
    dictionary::wl_dictionary,
    handle::{self, Handle},
    pointer::{self, Lent, Size},
    query::{self, wl_query},
    slices::{self, WL_NO_LIMIT},
    status::*,
};

/// A handle: a dictionary, scratch for searching it, and the progress or result of one search.
#[repr(C)]
pub struct wl_search {
    opaque_head: u64,
    opaque: [usize; 94],
}

impl Handle for wl_search {
    type Value = Searcher;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlS");
}

pub(super) struct Searcher {
    pub(super) search: Search<Lent<u32>>,
    pub(super) dictionary: Dictionary<'static>,
}

impl Searcher {
    pub(super) fn solution(&mut self) -> Result<Solution<'_>, Status> {
        match self.search.is_finished().then(|| self.search.advance(&self.dictionary, 1)) {
            Some(Poll::Ready(solution)) => Ok(solution?),
            _ => Err(WL_ERR_NO_SEARCH.into()),
        }
    }

    /// Out of line, so that the query's stack is free again before the search.
    ///
    /// Safety: the query meets the terms of the `pointer` module.
    #[inline(never)]
    unsafe fn begin(&mut self, query: *const wl_query) -> Outcome {
        // SAFETY: the caller vouches for the memory.
        match &unsafe { query::read(query) } {
            Ok(query) => Ok(self.search.begin(&self.dictionary, query)?),
            Err(status) => Err(*status),
        }
    }

    fn run(&mut self, budget: u32) -> Result<u32, Status> {
        let steps = slices::run(budget, |budget| {
            self.search.advance(&self.dictionary, budget).map_ok(|solution| solution.steps())
        })??;
        Ok(steps?)
    }
}

/// The elements of scratch that search up to `words` words of `word_len` letters: just over four bits
/// a word. See also WL_SCRATCH_LEN.
#[unsafe(no_mangle)]
pub extern "C" fn wl_scratch_len(words: usize, word_len: usize) -> usize {
    scratch_len(words, word_len)
}

/// Sets up `search` for any number of queries on one dictionary. The scratch is lent to it, and so is
/// the dictionary's image or storage. The wl_dictionary itself is copied.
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

/// Drops any earlier search, and begins one for wl_search_run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_begin(
    search: *mut wl_search,
    query: *const wl_query,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { handle::get_mut(search)?.begin(query) })
}

/// Goes on searching. It finishes with WL_OK and par in `*steps` (a shortest ladder has one word
/// more), or with a WL_NO_LADDER_ reason. Further calls give the same answer at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_search_run(
    search: *mut wl_search,
    budget: u32,
    steps: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, steps) = unsafe { (handle::get_mut(search)?, pointer::output(steps)?) };
        steps.write(searcher.run(budget)?);
        Ok(())
    })
}

/// wl_search_begin, then wl_search_run to the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_solve(
    search: *mut wl_search,
    query: *const wl_query,
    steps: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, steps) = unsafe { (handle::get_mut(search)?, pointer::output(steps)?) };
        // SAFETY: the same.
        unsafe { searcher.begin(query)? };
        steps.write(searcher.run(WL_NO_LIMIT)?);
        Ok(())
    })
}
