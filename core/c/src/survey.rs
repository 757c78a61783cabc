//! Measuring a dictionary as a graph.

use word_ladder_core::Survey;

use super::{
    handle::{self, Handle},
    pointer,
    search::wl_search,
    slices,
    status::*,
};

/// A flag for wl_survey_init: find the diameter too, which takes some hundreds of searches on real
/// lists, and at worst one from every word.
pub const WL_DIAMETER: u32 = 0x1000000;

/// A handle: the progress of measuring a dictionary.
#[repr(C)]
pub struct wl_survey {
    opaque: [u64; 20],
}

impl Handle for wl_survey {
    type Value = Survey;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlM");
}

/// What a survey finds.
#[repr(C)]
pub struct wl_stats {
    /// The pairs of words that are one letter apart.
    pub links: u64,
    /// The groups of words within which any two have a ladder. An isolated word is one.
    pub components: u32,
    /// The words in the largest component.
    pub largest_component: u32,
    /// The words that have no neighbour.
    pub isolated: u32,
    /// The greatest par between any two words. This and the next two are 0 without WL_DIAMETER.
    pub diameter: u32,
    /// The ID of one end of the first pair whose par is the diameter.
    pub hardest_start: u32,
    /// The ID of the other end.
    pub hardest_end: u32,
    /// Zeros, until a later release has more to tell.
    pub reserved: [u32; 4],
}

/// Sets up a survey, with `flags` 0 or WL_DIAMETER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_survey_init(survey: *mut wl_survey, flags: u32) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let survey = unsafe { handle::vacant(survey)? };
        check_flags(flags, WL_DIAMETER)?;
        survey.fill(Survey::new().diameter(flags & WL_DIAMETER != 0));
        Ok(())
    })
}

/// Goes on surveying the dictionary of `search`, which it uses as wl_next_puzzle does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_survey_run(
    survey: *mut wl_survey,
    search: *mut wl_search,
    budget: u32,
    stats: *mut wl_stats,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (survey, searcher, stats) = unsafe {
            (handle::get_mut(survey)?, handle::get_mut(search)?, pointer::output(stats)?)
        };
        let slice = |budget| survey.advance(&mut searcher.search, &searcher.dictionary, budget);
        let found = slices::run(budget, slice)??;
        let (start, end) = found.hardest().unwrap_or_default();
        stats.write(wl_stats {
            links: found.links(),
            components: found.components(),
            largest_component: found.largest_component(),
            isolated: found.isolated(),
            diameter: found.diameter().unwrap_or(0),
            hardest_start: start.get(),
            hardest_end: end.get(),
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// For a progress bar: how many of the dictionary's words the diameter has been measured from, or has
/// been found not to need.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_survey_progress(
    survey: *const wl_survey,
    words_measured: *mut u32,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (survey, words_measured) =
            unsafe { (handle::get(survey)?, pointer::output(words_measured)?) };
        words_measured.write(survey.words_measured() as u32);
        Ok(())
    })
}
