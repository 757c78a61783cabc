//! Breadth-first search in four bits a word, with no queue.
//!
//! A search is [`Grow`], then [`Trace`], then [`Walk`]. They read a [`Graph`], and keep what they
//! learn in [`Marks`]: a [`Label`] for each word, and whether it is on a [`Frontier`](frontier::Frontier). Every other
//! job in the crate is a [`Wave`] over the same marks, a [`Path`] through them, or both.
//! `docs/architecture.md` has a worked example.

mod batch;
mod frontier;
mod graph;
mod grow;
mod label;
mod marks;
mod path;
mod trace;
mod walk;
mod wave;

pub(crate) use self::{
    graph::Graph,
    grow::Grow,
    label::{Label, Side},
    marks::Marks,
    path::Path,
    trace::{Par, Trace},
    walk::Walk,
    wave::Wave,
};
