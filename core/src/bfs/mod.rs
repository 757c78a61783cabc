//! Breadth-first search in four bits a word.
//!
//! A search is [`Grow`], then [`Trace`], then [`Walk`]. They read a [`Graph`], and keep what they
//! learn in [`Marks`]: a [`Mark`] for each word. Every other job in the crate is a [`Wave`] over the
//! same marks, a [`Path`] through them, or both. `docs/architecture.md` has a worked example.

mod batch;
mod frontier;
mod graph;
mod grow;
mod mark;
mod marks;
mod path;
mod trace;
mod walk;
mod wave;

pub(crate) use self::{
    graph::{Ends, Graph, NO_LETTER},
    grow::Grow,
    mark::{Level, Mark},
    marks::Marks,
    path::Path,
    trace::{Par, Trace},
    walk::Walk,
    wave::Wave,
};
