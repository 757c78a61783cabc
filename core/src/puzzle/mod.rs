//! Sets fair puzzles: in an order that a seed fixes, or for the days of a book.

mod shuffle;

mod calendar;
mod wave;

mod generator;
mod judge;
mod setter;

pub use self::{
    calendar::{day_number, seed_for_par},
    generator::Generator,
    setter::Setter,
};
