//! The one switch between a build that is tuned for speed and one that is tuned for size.
//!
//! Both give the same answers. The pointer width chooses, unless the build passes
//! `--cfg word_ladder_tuning="speed"` or `"size"`.

/// Whether to spend code and stack on speed, as a desktop can and a microcontroller cannot.
pub(crate) const FOR_SPEED: bool = cfg!(word_ladder_tuning = "speed")
    || cfg!(all(target_pointer_width = "64", not(word_ladder_tuning = "size")));

/// Calls `work` with a word's length. A host gets a copy for each usual one, with its loop unrolled.
#[inline(always)]
pub(crate) fn unrolled<T>(len: usize, work: impl FnOnce(usize) -> T) -> T {
    match len {
        4 if FOR_SPEED => work(4),
        5 if FOR_SPEED => work(5),
        6 if FOR_SPEED => work(6),
        7 if FOR_SPEED => work(7),
        _ => work(len),
    }
}
