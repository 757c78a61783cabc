//! Numbers for days, and seeds for pars.

use super::shuffle::branch;

/// Numbers the days in order, so that the difference of two numbers is the days between them. It is
/// `None` if the Gregorian calendar has no such day.
///
/// ```
/// use word_ladder_core::day_number;
///
/// assert_eq!(day_number(1970, 1, 1), Some(865_566)); // Add a Unix clock's days to this.
/// assert_eq!(day_number(2029, 1, 1).unwrap() - day_number(2028, 1, 1).unwrap(), 366);
/// assert_eq!(day_number(2100, 2, 29), None);
/// ```
pub const fn day_number(year: u16, month: u8, day: u8) -> Option<u32> {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days_in_month = match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + is_leap as u8,
        _ => return None,
    };
    if day == 0 || day > days_in_month {
        return None;
    }
    // Years that begin in March have their leap day last. Starting 400 early keeps them positive.
    let year = year as u32 + 400 - (month < 3) as u32;
    let month = (month as u32 + 9) % 12;
    Some(year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 + day as u32)
}

/// A seed of its own for each par. Generators of different pars that share a seed try their start
/// words in the same order, and with these seeds they are unrelated. It is the same in every release.
///
/// ```
/// use word_ladder_core::{Generator, seed_for_par};
///
/// let easy_and_hard = [4, 7].map(|steps| Generator::new(steps, seed_for_par(2027, steps)));
/// assert_ne!(seed_for_par(2027, 4), seed_for_par(2027, 7));
/// ```
pub const fn seed_for_par(seed: u64, steps: u32) -> u64 {
    branch(seed, steps)
}
