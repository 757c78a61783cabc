//! A read-only view of sorted, packed words with their ranks, and the one source of neighbours.
//!
//! The bytes behind it may be damaged. Every call here then still returns, with a wrong answer.

mod add_remove;
mod alphabet;
mod general;
mod guides;
mod key;
mod layout;
mod letters;
mod links;
mod neighbours;
pub(crate) mod numbers;
mod puzzle;
pub(crate) mod ranks;
mod reader;
mod shape;
mod small;
mod spelling;
mod twins;
mod view;
mod visit;
mod words;
mod writer;

pub(crate) use self::{
    alphabet::Alphabet,
    guides::Guides,
    layout::Index,
    links::Links,
    ranks::Ranks,
    reader::Reader,
    shape::{LIMB_BITS, Shape},
    twins::{Twins, TwinsWriter},
    visit::Visit,
    words::Words,
    writer::IndexWriter,
};
pub use self::{layout::Layout, neighbours::Neighbours, puzzle::Puzzle, view::Dictionary};
