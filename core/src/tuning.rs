//! The one switch between a build that is tuned for speed and one that is tuned for size.
//!
//! Both give the same answers. The pointer width chooses, unless the build passes
//! `--cfg word_ladder_tuning="speed"` or `"size"`.

/// Whether to spend code and stack on speed, as a desktop can and a microcontroller cannot.
pub(crate) const FOR_SPEED: bool = cfg!(word_ladder_tuning = "speed")
    || cfg!(all(target_pointer_width = "64", not(word_ladder_tuning = "size")));
