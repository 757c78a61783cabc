//! Finds the words that are one step from a word. There is a file for each layout, one for steps
//! that add or remove a letter, and one for a host's short cut. A [`Finder`] chooses among them.
//!
//! Each function here visits a word at most once, and in any order.

mod visit;

mod compact;
mod guided;
mod indexed;

mod add_remove;
mod twins;

mod finder;
mod writer;

pub use self::finder::Layout;
pub(crate) use self::{
    finder::{Finder, Index},
    guided::Guides,
    indexed::Links,
    twins::Twins,
    visit::Visit,
    writer::{guide_of, write_links},
};
