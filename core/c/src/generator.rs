//! Setting puzzles.

use word_ladder_core::Generator;

use super::{
    handle::{self, Searcher, wl_dictionary, wl_generator, wl_search},
    pointer::{self, Size},
    slices::{self, WL_NO_LIMIT},
    status::*,
};

pub const WL_UNIQUE: u32 = 0x10000;
pub const WL_SAVED_GENERATOR_BYTES: usize = 44;

// cbindgen can only copy literals.
const _: () = assert!(WL_SAVED_GENERATOR_BYTES == Generator::SAVED_BYTES);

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
        let (generator, Searcher { search, dictionary }, start, end) = unsafe {
            (
                handle::get_mut(generator)?,
                handle::get_mut(search)?,
                pointer::output(start)?,
                pointer::output(end)?,
            )
        };
        let puzzle = match budget {
            WL_NO_LIMIT => generator.next_puzzle(search, dictionary)?,
            _ => slices::run(budget, |budget| generator.advance(search, dictionary, budget))??,
        };
        let puzzle = puzzle.ok_or(WL_NONE)?;
        start.write(puzzle.start().get());
        end.write(puzzle.end().get());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_save(
    generator: *const wl_generator,
    dictionary: *const wl_dictionary,
    record: *mut u8,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (generator, dictionary, record, mut len) = unsafe {
            (
                handle::get(generator)?,
                handle::get(dictionary)?,
                pointer::array_mut(record, capacity)?,
                Size::required(len)?,
            )
        };
        len.written(generator.save(dictionary, record))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_generator_restore(
    generator: *mut wl_generator,
    dictionary: *const wl_dictionary,
    record: *const u8,
    record_len: usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (generator, dictionary, record) = unsafe {
            (
                handle::vacant(generator)?,
                handle::get(dictionary)?,
                pointer::array(record, record_len)?,
            )
        };
        generator.fill(Generator::restore(dictionary, record)?);
        Ok(())
    })
}
