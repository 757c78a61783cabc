//! The work whose code, stack and instructions are measured.

use core::hint::black_box;

use word_ladder_core::{Dictionary, Error, Query, Search, WordId};

/// Looks up two words, searches, and walks every ladder.
///
/// Callers keep the compiler from knowing the arguments, so the code serves every layout and any list.
#[inline(never)]
pub fn query<S: AsMut<[u32]>>(
    dictionary: &Dictionary,
    ends: &[&str; 2],
    search: &mut Search<S>,
    buffer: &mut [WordId],
) -> Result<u32, Error> {
    let mut solution = search.solve(dictionary, &Query::new(ends[0], ends[1]))?;
    let mut count = 0;
    while let Some(ladder) = solution.next_ladder(buffer)? {
        black_box(ladder);
        count += 1;
    }
    Ok(count)
}
