//! One more source of neighbours, for steps that add or remove a letter.
//!
//! Words are padded with a blank that sorts first, so to add or remove the last letter is already
//! to change one. Of a run of equal letters, only the last is ever removed or added: each neighbour
//! then comes once, as counting needs.

use super::{
    spelling::{BLANK, Spelling},
    view::Dictionary,
    visit::Visit,
};

pub(super) fn neighbours(dictionary: &Dictionary, id: u32, visitor: Visit) {
    let Some(resizing) = &dictionary.reader().resizing else { return };
    (resizing.changed)(dictionary, id, visitor);
    let mut spelling = Spelling::EMPTY;
    spelling.read_id(dictionary, id);
    resized(dictionary, &spelling, visitor);
}

/// Visits the words that have a letter more or less, but for those that changing a letter finds.
pub(super) fn resized(dictionary: &Dictionary, word: &Spelling, visitor: Visit) {
    let (words, len, longest) = (dictionary.packed(), word.len(), dictionary.word_len());
    let matches = dictionary.reader().matches();
    if len > longest + 1 {
        return;
    }
    // Both differ from one position to the next in that position alone.
    let (mut shorter, mut longer) = (Spelling::EMPTY, Spelling::EMPTY);
    for position in 0..len {
        shorter.set(position, word.code(position + 1));
        longer.set(position + 1, word.code(position));
    }
    for position in 0..len {
        let (code, next) = (word.code(position), word.code(position + 1));
        if code != next && (next != BLANK || len > longest) {
            matches(words, shorter.codes(longest), usize::MAX, visitor);
        }
        shorter.set(position, code);
        longer.set(position, code);
        if len < longest {
            matches(words, longer.codes(longest), position, visitor);
        }
    }
}
