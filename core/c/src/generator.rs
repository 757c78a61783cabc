//! Setting puzzles.

use word_ladder_core::{Generator, WordId, daily_seed, day_number, seed_for_par};

use super::{
    handle::{self, Handle},
    pointer,
    search::wl_search,
    slices,
    status::*,
};

/// A flag for wl_generator_init: each puzzle must have exactly one shortest ladder.
pub const WL_UNIQUE: u32 = 0x10000;

/// A handle: gives every fair puzzle of one par, once each, in an order that a seed fixes.
///
/// In a fair puzzle, par is true on the whole dictionary, both ends are everyday words, and some
/// shortest ladder uses common words only. The same words, ranks and seed give the same puzzles on
/// every platform, in every layout, and in every release.
#[repr(C)]
pub struct wl_generator {
    opaque: [u64; 16],
}

impl Handle for wl_generator {
    type Value = Generator;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlG");
}

/// Gives the seed of a date's puzzle. Months and days count from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_daily_seed(
    year: u32,
    month: u32,
    day: u32,
    seed: *mut u64,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let seed = unsafe { pointer::output(seed)? };
        seed.write(of_date(year, month, day, daily_seed).ok_or(WL_ERR_ARGUMENT)?);
        Ok(())
    })
}

/// Numbers the days in order, so that the difference of two is the days between them. A calendar is
/// one generator that gives a puzzle a day, so that none comes twice.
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
        number.write(of_date(year, month, day, day_number).ok_or(WL_ERR_ARGUMENT)?);
        Ok(())
    })
}

fn of_date<T>(year: u32, month: u32, day: u32, of: fn(u16, u8, u8) -> Option<T>) -> Option<T> {
    of(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
}

/// A seed of its own for each par. Generators that share a seed try their start words in the same
/// order; with these seeds they are unrelated.
#[unsafe(no_mangle)]
pub extern "C" fn wl_seed_for_par(seed: u64, steps: u32) -> u64 {
    seed_for_par(seed, steps)
}

/// Sets up a generator of puzzles whose par is `steps`, with `flags` 0 or WL_UNIQUE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_init(
    generator: *mut wl_generator,
    steps: u32,
    seed: u64,
    flags: u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let generator = unsafe { handle::vacant(generator)? };
        check_flags(flags, WL_UNIQUE)?;
        generator.fill(Generator::new(steps, seed).unique(flags & WL_UNIQUE != 0));
        Ok(())
    })
}

/// Makes every puzzle start with the word of this ID, of any rank. The order starts afresh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_start_at(
    generator: *mut wl_generator,
    start: u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let generator = unsafe { handle::get_mut(generator)? };
        *generator = generator.clone().starting_at(WordId::new(start));
        Ok(())
    })
}

/// The same for the end. Only one of the two can be fixed: the last that is asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_end_at(generator: *mut wl_generator, end: u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let generator = unsafe { handle::get_mut(generator)? };
        *generator = generator.clone().ending_at(WordId::new(end));
        Ok(())
    })
}

/// Gives the IDs of the next puzzle's ends, for wl_query_between. WL_NONE when there are no more.
/// It works in `search`, and ends any search there. Passing another one, or using it for something
/// else between slices, changes no result; but the work on the current start word begins again, so a
/// job that is always interrupted never ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_next_puzzle(
    generator: *mut wl_generator,
    search: *mut wl_search,
    budget: u32,
    start: *mut u32,
    end: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (generator, searcher, start, end) = unsafe {
            (
                handle::get_mut(generator)?,
                handle::get_mut(search)?,
                pointer::output(start)?,
                pointer::output(end)?,
            )
        };
        let slice = |budget| generator.advance(&mut searcher.search, &searcher.dictionary, budget);
        let puzzle = slices::run(budget, slice)??.ok_or(WL_NONE)?;
        start.write(puzzle.start().get());
        end.write(puzzle.end().get());
        Ok(())
    })
}
