//! Finds every shortest word ladder: a chain of words in which each differs from the last by one
//! letter. It needs no allocator, never recurses and never panics; all memory is the caller's.
//!
//! ```
//! let words = ["hot", "dot", "dog", "lot", "log", "cog"];
//! // With 1 KiB for the words, it prints `hit hot dot dog cog`, then `hit hot lot log cog`.
//! word_ladder_core::find_ladders::<1>("hit", "cog", words, |ladder| println!("{ladder}"))?;
//! # Ok::<(), word_ladder_core::Error>(())
//! ```
//!
//! With the feature `alloc`, `collect_ladders("hit", "cog", words)` returns them, for a list of any size.
//!
//! Firmware reads its words in place, from an image that `word-ladder pack` has written:
//!
//! ```
#![doc = crate::doc_image!()]
//! use word_ladder_core::Dictionary;
//!
//! static WORDS: Dictionary = match Dictionary::open(include_bytes!("words.img")) {
//!     Ok(dictionary) => dictionary,
//!     Err(_) => panic!("not a whole image"), // fails the build
//! };
//! WORDS.find_ladders("cat", "dog", &mut [0; WORDS.scratch_len()], |ladder| println!("{ladder}"))?;
//! # Ok::<(), word_ladder_core::Error>(())
//! ```
//!
//! A [`Game`] is a whole puzzle in play: its moves, a dial for buttons, hints and a saved record.
//!
//! # The layer beneath
//!
//! An [`Arena`] makes a [`Dictionary`]. A [`Search`] answers a [`Query`] on it with a [`Solution`],
//! which writes each ladder into your buffer as [`WordId`]s.
//!
//! ```
//! use word_ladder_core::{Arena, Layout, Query, Search, WordId, arena_bytes, scratch_len};
//!
//! let mut arena = Arena::new([0; arena_bytes(6, 3, 26)]);
//! arena.push_all(["hot", "dot", "dog", "lot", "log", "cog"])?;
//! let dictionary = arena.seal(Layout::Compact);
//! let mut search = Search::new([0; scratch_len(6, 3)]);
//! let mut solution = search.solve(&dictionary, &Query::new("hit", "cog"))?;
//! let mut buffer = [WordId::default(); 8];
//! while let Some(ladder) = solution.next_ladder(&mut buffer)? {
//!     assert_eq!(solution.words(ladder).last().unwrap(), "cog");
//! }
//! # Ok::<(), word_ladder_core::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Build a dictionary at run time | [`Arena`], or [`StaticArena`] in a `static` |
//! | Keep one in flash | [`Dictionary::write_image`], [`Dictionary::open`], [`Dictionary::open_verified`], [`split_image`] |
//! | Let a step add or remove a letter | [`Arena::allow_add_remove`] |
//! | Count ladders, give a hint, or list longer ones | [`Solution::count`], [`Solution::hint`], [`Solution::next_ladder_within`] |
//! | Finish a ladder of which some words are known | `Rungs` |
//! | Check a player's ladder | [`Search::check`], [`Query::check_move`] |
//! | Set puzzles, and give their keys | [`Rank`], [`Generator`], [`Setter`], [`Solution::easiest_ladder`] |
//! | Measure a dictionary | [`Survey`] |
//!
//! A *step* is one changed letter, and *par* is the fewest steps possible.
//!
//! # Bounded slices
//!
//! The jobs that a player waits for can run in slices: the search, the walk from ladder to ladder,
//! hints and the easiest ladder, the generator, and sealing. Each has a form named `advance…` that does
//! at most `budget` units of work, and then returns [`Poll::Pending`](core::task::Poll). A unit is at
//! most finding one word's neighbours and a pass over the scratch, except that sealing's first unit
//! sorts all the words. A budget of 0 counts as 1. Call again to go on, or never, to drop the job. The
//! results are those of the one-call form.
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
//! | Feature | Effect |
//! |---|---|
//! | `alloc` | Adds `collect_ladders`, the only call that allocates |
//! | `bitvec` (default) | Adds `Rungs`. Turn it off for a target that its dependency `radium` does not compile for, such as `riscv32imafc` or an Xtensa ESP32 |
//! | `defmt` | Implements `defmt::Format` for the errors and values |
//!
//! The code is tuned for speed where pointers have 64 bits, and for size elsewhere. To choose, pass
//! `--cfg word_ladder_tuning="speed"` or `"size"` in `RUSTFLAGS`. For speed, a call takes up to
//! 60 KiB of stack, or 170 KiB among the stored links of over 65,535 words.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]
#![deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "alloc")]
extern crate alloc;

// These are the layers, from the bottom up. Each imports only from those before it, and so does each
// file within one.
mod doc_setup;
mod tuning;

mod bits;
mod budget;
mod checksum;
mod error;

mod word;

mod packed;
mod step;

mod neighbours;

mod dictionary;

mod arena;
mod image;

mod record;
mod search;

mod analysis;
mod game;
mod puzzle;

mod one_call;

#[cfg(feature = "bitvec")]
pub use crate::analysis::{Rungs, rungs_scratch_len};
use crate::doc_setup::{doc_image, doc_setup};
#[cfg(feature = "alloc")]
pub use crate::one_call::collect_ladders;
pub use crate::{
    analysis::{Count, Stats, Survey},
    arena::{Arena, StaticArena, arena_bytes, link_bytes, rank_bytes},
    dictionary::{Dictionary, Neighbours, Puzzle},
    error::{Damage, Error, NoLadder},
    game::{Fault, Game, SavedGame, Verdict, game_record_bytes},
    image::split_image,
    neighbours::Layout,
    one_call::{Ladder, find_ladders},
    puzzle::{Generator, Setter, day_number, seed_for_par},
    search::{Query, Search, Solution, scratch_len},
    step::is_one_step,
    word::{MAX_LETTERS, MAX_WORD_LEN, MAX_WORDS, Rank, Word, WordId},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

const _: () = assert!(usize::BITS >= 32, "sizes and offsets are computed in 32 bits");
