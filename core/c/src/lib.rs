//! The C interface to `word-ladder-core`. `include/word_ladder.h` documents every public item here,
//! and gives the rules for pointers on which each function relies. `tests/scripts/c.sh` checks that
//! the two declare the same things.
//!
//! Modules name each other through `super`, so that the fuzz target can include this file as a module.

#![cfg_attr(any(target_os = "none", target_os = "unknown"), no_std)]
#![allow(non_camel_case_types, reason = "types have the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for all functions")]

#[cfg(any(target_os = "none", target_os = "unknown"))]
mod panic;
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod runtime;

// These turn C's arguments into Rust's, and Rust's results into C's.
pub mod handle;
mod pointer;
pub mod query;
pub mod slices;
pub mod status;
mod utf8;

// These are the calls.
pub mod arena;
pub mod dictionary;
pub mod game;
pub mod generator;
pub mod image;
pub mod saved;
pub mod search;
pub mod solution;
