//! Jobs that no player waits for, which are therefore plain loops without slices.
//!
//! Counting, links and longer ladders read a finished search, and each adds a method to
//! [`Solution`](crate::Solution). Rungs and surveys are searches of their own.
//!
//! A job on a finished search goes down its levels from the start, as [`links`] shows. It may use the
//! flags once it has called `free_the_flags`. It must change no level, and leave no word flagged or
//! reached.

mod count;
mod links;
mod longer;
#[cfg(feature = "bitvec")]
mod rung_sets;
#[cfg(feature = "bitvec")]
mod rungs;
mod stats;
mod survey;

#[cfg(feature = "bitvec")]
pub use self::rungs::{Rungs, rungs_scratch_len};
pub use self::{count::Count, stats::Stats, survey::Survey};
