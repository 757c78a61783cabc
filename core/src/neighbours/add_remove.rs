//! The further neighbours that a word has where a step may add or remove a letter.
//!
//! Words are padded with a blank that sorts first, so to add or remove the last letter is already
//! to change one. Of a run of equal letters, only the last is ever removed or added, so that each
//! neighbour comes once.

use super::{
    compact::{Matches, NONE_OPEN},
    visit::Visit,
};
use crate::packed::{BLANK, Spelling, Words};

/// Visits the words that have a letter more or less, except those that changing a letter finds.
pub(super) fn neighbours(words: &Words, matches: Matches, word: &Spelling, visitor: Visit) {
    let longest = usize::from(words.shape.word_len);
    if word.len > longest + 1 {
        return;
    }
    // These are the word without its letter at a position, and with that letter twice. From one
    // position to the next, each of them changes in only one place.
    let (mut shorter, mut longer) = (Spelling::EMPTY, Spelling::EMPTY);
    for position in 0..word.len {
        shorter.set(position, word.code(position + 1));
        longer.set(position + 1, word.code(position));
    }
    for position in 0..word.len {
        let (code, next) = (word.code(position), word.code(position + 1));
        if code != next && (next != BLANK || word.len > longest) {
            matches(words, &shorter, NONE_OPEN, visitor);
        }
        shorter.set(position, code);
        longer.set(position, code);
        if word.len < longest {
            matches(words, &longer, position, visitor);
        }
    }
}
