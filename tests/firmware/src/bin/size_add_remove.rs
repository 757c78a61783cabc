//! `size_static` where a step may also add or remove a letter. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;
#[path = "../static_query.rs"]
mod static_query;
#[macro_use]
#[path = "../static_words.rs"]
mod static_words;

static_words!("/add-remove.img");
