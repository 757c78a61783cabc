//! The C interface to `word-ladder-core`. `include/word_ladder.h` is generated from this crate, and
//! opens with the rules for pointers on which every function here relies.
//!
//! Modules name each other through `super`, so that the fuzz target can include this file as a module.

#![cfg_attr(any(target_os = "none", target_os = "unknown"), no_std)]
#![allow(non_camel_case_types, reason = "types have the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for all functions")]

mod handle;
#[cfg(any(target_os = "none", target_os = "unknown"))]
mod panic;
mod pointer;
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod runtime;
mod utf8;

// The header follows this order, and the blank lines keep rustfmt from sorting it.
pub mod status;

pub mod slices;

pub mod image;

pub mod dictionary;

pub mod arena;

pub mod query;

pub mod game;

pub mod search;

pub mod solution;

pub mod attempt;

pub mod check;

pub mod generator;

pub mod saved;

pub mod survey;
