//! `size_empty` with a query by text on a `static` dictionary. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;
#[path = "../static_query.rs"]
mod static_query;
#[macro_use]
#[path = "../static_words.rs"]
mod static_words;

static_words!("/four-letters.img");
