//! The state that lasts between calls: the C handles and their Rust model.

use std::ffi::CString;

use word_ladder_core::*;

use crate::c::{handle::*, query::*};

pub struct Rules {
    pub start: CString,
    pub end: CString,
    pub avoid: Vec<WordId>,
    pub flags: u32,
    pub for_c: wl_query,
}

impl Rules {
    pub fn query(&self) -> Query<'_> {
        let ends = Query::new(self.start.to_str().unwrap(), self.end.to_str().unwrap());
        ends.avoid(&self.avoid).any_end(self.flags & WL_ANY_END != 0).min_rank(min_rank(self.flags))
    }
}

pub fn min_rank(flags: u32) -> Rank {
    match flags {
        _ if flags & WL_EVERYDAY_ONLY != 0 => Rank::Everyday,
        _ if flags & WL_COMMON_ONLY != 0 => Rank::Common,
        _ if flags & WL_NO_SHUNNED != 0 => Rank::Rare,
        _ => Rank::Shunned,
    }
}

/// The C side of the comparison. Its handles start as zeros.
pub struct Handles {
    pub dictionary: wl_dictionary,
    pub arena: wl_arena,
    pub search: wl_search,
    pub game: wl_game,
    pub generator: wl_generator,
    pub ladder: [u32; 16],
}

/// The Rust side. `None` stands for a handle that is not set up.
#[derive(Default)]
pub struct Model {
    pub arena: Option<Arena<Vec<u8>>>,
    pub search: Option<Search<Vec<u32>>>,
    pub generator: Option<Generator>,
    pub ladder: [WordId; 16],
}

pub struct World<'a> {
    pub image: &'a [u8],
    pub dictionary: &'a Dictionary<'a>,
    /// The same without the first push, to be swapped in.
    pub other: (&'a [u8], &'a Dictionary<'a>),
    pub c: Handles,
    pub model: Model,
    pub game: Option<Game<'a, Vec<u32>, WL_MAX_MOVES>>,
    pub rules: Rules,
    /// Exactly as long as C is told, so that a sanitizer sees any overrun.
    pub storage: Vec<u8>,
    pub scratch: Vec<u32>,
    pub game_scratch: Vec<u32>,
    /// What was saved last.
    pub record: Vec<u8>,
}
