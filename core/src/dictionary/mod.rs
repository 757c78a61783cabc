//! A read-only view of sorted, packed words with their ranks, and the one source of neighbours.
//!
//! The bytes behind it may be damaged. Every call here then still returns, with a wrong answer.

mod alphabet;
mod guides;
mod key;
mod layout;
mod links;
mod look_up;
mod neighbours;
pub(crate) mod numbers;
mod puzzle;
pub(crate) mod ranks;
mod scan;
mod shape;
mod sieve;
mod spelling;
mod view;
mod visit;
mod words;
mod writer;

pub(crate) use self::{
    alphabet::Alphabet, guides::Guides, layout::Index, links::Links, ranks::Ranks, shape::Shape,
    sieve::Sieve, visit::Visit, words::Words, writer::IndexWriter,
};
pub use self::{layout::Layout, neighbours::Neighbours, puzzle::Puzzle, view::Dictionary};
