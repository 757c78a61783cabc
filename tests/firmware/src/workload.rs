//! The dictionaries and answers that the build script made.

use word_ladder_core::{Dictionary, Query, Search, Solution, WordId, scratch_len};

use crate::digest::add_word;

pub static COMPACT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compact.img"));
pub static GUIDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/guided.img"));
pub static INDEXED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/indexed.img"));
pub static LAYOUTS: [(&str, &[u8]); 3] =
    [("compact", COMPACT), ("guided", GUIDED), ("indexed", INDEXED)];

/// The built-in four-letter words with their four ranks, guided, whatever the workload is.
pub static FOUR_LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/four-letters.img"));
/// The same with a book.
pub static DAILY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/daily.img"));
/// The built-in words of up to four letters, where a step may add or remove one, guided and with a book.
pub static ADD_REMOVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/add-remove.img"));
pub const FOUR_LETTER_SCRATCH: usize = match Dictionary::open(FOUR_LETTERS) {
    Ok(dictionary) => dictionary.scratch_len(),
    Err(_) => panic!("four-letters.img is not a whole image"),
};

include!(concat!(env!("OUT_DIR"), "/answers.rs"));

pub type WorkloadSearch = Search<[u32; scratch_len(WORDS, WORD_LEN)]>;
pub type FourLetterSearch = Search<[u32; FOUR_LETTER_SCRATCH]>;
pub type LadderBuffer = [WordId; 32];

pub const fn new_search<const LEN: usize>() -> Search<[u32; LEN]> {
    Search::new([0; LEN])
}

/// What the reference solver found for a pair.
pub struct Answer {
    pub start: &'static str,
    pub end: &'static str,
    pub steps: u32,
    pub count: u32,
    digest: u32,
}

impl Answer {
    pub fn query(&self) -> Query<'static> {
        Query::new(self.start, self.end)
    }

    /// Walks the solution's ladders, and fails unless they are the expected ones.
    pub fn check(&self, solution: &mut Solution) {
        // Room for any English ladder, though the measured buffer has less.
        let (mut buffer, mut count, mut digest) = ([WordId::default(); 64], 0, 0);
        while let Some(ladder) = defmt::unwrap!(solution.next_ladder(&mut buffer)) {
            digest = solution.words(ladder).fold(digest, |digest, word| add_word(digest, &word));
            count += 1;
        }
        defmt::assert_eq!(
            (solution.steps(), count, digest),
            (Ok(self.steps), self.count, self.digest)
        );
    }
}
