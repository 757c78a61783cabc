//! Finds every shortest word ladder: a chain of words in which each differs from the last by one
//! letter. It needs no allocator, never recurses and never panics; all memory is the caller's.
//!
//! ```
//! use word_ladder_core::{Arena, Layout, Query, Search, WordId, arena_bytes, scratch_len};
//!
//! let mut arena = Arena::new([0; arena_bytes(6, 3, 26)]);
//! for word in ["hot", "dot", "dog", "lot", "log", "cog"] {
//!     arena.push(word)?;
//! }
//! let dictionary = arena.seal(Layout::Compact);
//! let mut search = Search::new([0; scratch_len(6, 3)]);
//! let mut solution = search.solve(&dictionary, &Query::new("hit", "cog"))?;
//! let mut buffer = [WordId::default(); 8];
//! while let Some(ladder) = solution.next_ladder(&mut buffer)? {
//!     solution.words(ladder).for_each(|word| print!("{word} "));
//!     println!(); // hit hot dot dog cog, then hit hot lot log cog
//! }
//! # Ok::<(), word_ladder_core::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Build a dictionary at run time | [`Arena`], or [`StaticArena`] in a `static` |
//! | Keep one in flash | [`Dictionary::write_image`], [`Dictionary::open`], [`Dictionary::open_verified`], [`split_image`] |
//! | Find ladders | [`Query`], [`Search`], [`Solution`] |
//! | Count them, give a hint, or list longer ones | [`Solution::count`], [`Solution::hint`], [`Solution::next_ladder_within`] |
//! | Check a player's ladder | [`Attempt`], [`Search::check`] |
//! | Set puzzles | [`Generator`], [`daily_seed`] |
//! | Measure a dictionary | [`Survey`] |
//!
//! A *step* is one changed letter, and *par* is the fewest steps possible.
//!
//! # Bounded slices
//!
//! Each long call has a form named `advance…` that does at most `budget` units of work, then returns
//! [`Poll::Pending`](core::task::Poll). A unit is at most finding one word's neighbours, or clearing
//! the scratch. Call again to go on, or never, to drop the job. The results are those of the one-call
//! form. A budget of 0 counts as 1.
//!
//! ```
#![doc = crate::doc_setup!()]
//! use core::task::Poll;
//! use word_ladder_core::Query;
//!
//! search.begin(&dictionary, &Query::new("hit", "cog"))?;
//! let par = loop {
//!     match search.advance(&dictionary, 10)? {
//!         Poll::Ready(solution) => break solution.steps(),
//!         Poll::Pending => { /* Feed the watchdog. */ }
//!     }
//! };
//! assert_eq!(par, Ok(4));
//! # Ok::<(), word_ladder_core::Error>(())
//! ```
//!
//! # Features
//!
//! `defmt` implements `defmt::Format` for the errors and values.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]
#![deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod arena;
mod budget;
mod dictionary;
mod doc_setup;
mod error;
mod game;
mod image;
mod search;
mod word;

use crate::doc_setup::doc_setup;
pub use crate::{
    arena::{Arena, StaticArena, StaticBytes, arena_bytes, link_bytes},
    dictionary::{Dictionary, Layout, Neighbours},
    error::{Damage, Error},
    game::{
        Attempt, Count, CountCell, Fault, Generator, Puzzle, Stats, Survey, Verdict, daily_seed,
    },
    image::{Verifier, split_image},
    search::{NoLadder, Query, Search, Solution, scratch_len},
    word::{MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS, Word, WordId},
};

const _: () = assert!(usize::BITS >= 32, "sizes and offsets are computed in 32 bits");
