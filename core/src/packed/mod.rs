//! Words as bits: the alphabet, the sorted and packed words, and their ranks.
//! `docs/image-format.md` defines the bytes, which are the same in an arena.
//!
//! An image can be forged to pass its checksum. Every call here then still returns, though with a
//! wrong answer.

pub(crate) mod numbers;
mod shape;

mod alphabet;
pub(crate) mod ranks;
mod words;

mod key;
mod spelling;

pub(crate) use self::{
    alphabet::Alphabet,
    key::{AnyKey, Found, Key, SmallKey},
    ranks::Ranks,
    shape::{LIMB_BITS, Place, Places, Shape, is_one_change},
    spelling::{BLANK, Letters, Spelling},
    words::{Codes, Words},
};
