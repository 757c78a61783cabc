//! Asks a [`Query`] of a [`Search`], and reads the [`Solution`].
//!
//! Each way to read a solution is a job in a file of its own: a struct with its progress, and an
//! `advance` that spends a budget on the graph and the marks. `solution.rs` gives it a public name.
//! [`Rungs`] is a search of its own, with other scratch.

mod count;
mod count_cell;
mod endpoint;
mod hint;
mod layers;
mod links;
mod locate;
mod longer;
mod query;
mod rungs;
mod search;
mod solution;
mod way_out;
mod workspace;

pub use self::{
    count_cell::{Count, CountCell},
    query::Query,
    rungs::{Rungs, rungs_scratch_len},
    search::{Search, scratch_len},
    solution::Solution,
};
pub(crate) use self::{
    endpoint::Endpoint,
    workspace::{Owner, Workspace},
};
