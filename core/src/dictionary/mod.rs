//! The public view of packed words and their neighbours, and the book that an image may carry.

mod book;
mod in_order;
mod view;

pub(crate) use self::book::Book;
pub use self::{book::Puzzle, in_order::Neighbours, view::Dictionary};
