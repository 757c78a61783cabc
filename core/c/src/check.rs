//! The verdict on a whole ladder.

use core::ffi::c_char;

use word_ladder_core::Verdict;

use super::{
    handle, pointer,
    query::{self, wl_query},
    search::wl_search,
    status::*,
};

/// Checks a whole ladder of `len` words, both ends included. Going back to a listed word is allowed.
///
/// A valid one has `len - 1` steps: the result is WL_OK and `*par`, and `search` is finished as by
/// wl_solve. Otherwise it is the first WL_FAULT_ code, in the word at `*fault_index`, from 0.
/// To check in slices, play a wl_attempt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_check(
    search: *mut wl_search,
    query: *const wl_query,
    words: *const *const c_char,
    len: usize,
    par: *mut u32,
    fault_index: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (searcher, query, words, par_out, fault_index) = unsafe {
            (
                handle::get_mut(search)?,
                query::read(query)?,
                checked_words(words, len)?,
                pointer::output(par)?,
                pointer::output(fault_index)?,
            )
        };
        match searcher.search.check(&searcher.dictionary, &query, words)? {
            Verdict::Valid { par, .. } => {
                par_out.write(par);
                Ok(())
            }
            Verdict::Invalid { index, fault, .. } => {
                fault_index.write(index);
                Err(fault.into())
            }
        }
    })
}

/// A C string that is known to be UTF-8, so that the core can read C's array in place.
#[repr(transparent)]
struct CheckedWord(*const c_char);

impl AsRef<str> for CheckedWord {
    fn as_ref(&self) -> &str {
        // SAFETY: only `checked_words` makes these, and its caller vouched for the memory.
        unsafe { pointer::text(self.0) }.unwrap_or_default()
    }
}

/// Safety: the array and its strings meet the terms of the `pointer` module.
unsafe fn checked_words<'a>(
    words: *const *const c_char,
    len: usize,
) -> Result<&'a [CheckedWord], Status> {
    // SAFETY: the caller vouches for the memory, and a `CheckedWord` is a transparent pointer.
    unsafe {
        let words = pointer::array(words.cast::<CheckedWord>(), len)?;
        words.iter().try_for_each(|word| pointer::text(word.0).map(drop))?;
        Ok(words)
    }
}
