//! Takes words at run time into the caller's storage, and seals them there into a dictionary.
//!
//! Words grow from the bottom of the storage and the alphabet from its top. Each push also
//! reserves what sealing will need, so sealing cannot fail.

mod contents;
mod dedupe;
mod fill;
mod fixed;
mod heap_sort;
mod letters;
mod packer;
mod radix_sort;
mod recode;
mod rows;
mod seal;

pub use self::{
    contents::{arena_bytes, link_bytes, rank_bytes},
    fill::Arena,
    fixed::{StaticArena, StaticBytes},
};
