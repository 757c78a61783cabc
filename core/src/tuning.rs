//! The one switch between a build that is tuned for speed and one that is tuned for size.
//!
//! Both give the same answers. The pointer width chooses, unless the build passes
//! `--cfg word_ladder_tuning="speed"` or `"size"`.
//!
//! Apart from this, a few small functions are `inline(never)` on `arm` alone. A Cortex-M0 takes
//! dozens of bytes for each copy of them, where a host would only lose time by the call.

/// Whether to take the short cuts that cost code and stack, as a desktop can and a microcontroller
/// cannot. They are `search/short_cut.rs`, `neighbours/twins.rs`, `arena/ascii.rs`, `arena/keys.rs`,
/// and the large tables of the CRC. This guards each way into them.
pub(crate) const FOR_SPEED: bool = cfg!(word_ladder_tuning = "speed")
    || cfg!(all(target_pointer_width = "64", not(word_ladder_tuning = "size")));

/// Calls `work` with a word's length. Each usual length gets a copy of it, with its loops unrolled.
#[inline(always)]
pub(crate) fn unrolled<T>(len: usize, work: impl FnOnce(usize) -> T) -> T {
    match len {
        4 => work(4),
        5 => work(5),
        6 => work(6),
        7 => work(7),
        _ => work(len),
    }
}
