//! Breadth-first search in four bits a word.
//!
//! A search [grows](grow) its two [`Sides`], [traces](trace) them, and then [`Walk`]s. These read a [`Graph`], and keep what they
//! learn in [`Marks`]: a [`Mark`] for each word. Every other job in the crate is a [`Wave`] over the
//! same marks, a [`Path`] through them, or both. `docs/architecture.md` has a worked example.

mod batch;
mod choices;
mod frontier;
mod graph;
mod grow;
mod line;
mod lists;
mod mark;
mod marks;
mod path;
mod sides;
mod trace;
mod walk;
mod wave;

pub(crate) use self::{
    choices::Choices,
    graph::{Ends, Graph},
    mark::{Level, Mark},
    marks::Marks,
    path::Path,
    sides::Sides,
    walk::Walk,
    wave::Wave,
};
