//! Takes words at run time into the caller's storage, and seals them there into a dictionary.
//!
//! Words grow from the bottom of the storage and the alphabet from its top. Each push also reserves
//! what sealing will need, so sealing cannot fail. The plain path is [`records`]; [`ascii`] and
//! [`keys`] are a host's short cuts through pushing and sealing.

mod letters;

mod contents;
mod sections;

mod ascii;
mod keys;
mod records;

mod sealed;

mod fill;

pub use self::{
    contents::{arena_bytes, link_bytes, rank_bytes},
    fill::{Arena, StaticArena},
};
