//! The rule of the game, for two words that are spelt out: are they one step apart?

use crate::word::letter_count;

/// Stands for the letters after a word's last.
const PAST_THE_END: u32 = u32::MAX;

/// The steps between two words if they are 0 or 1, where a step changes, adds or removes a letter.
/// Under the classic rule, the caller has already refused words of different lengths.
pub(crate) fn direct_steps<L: Iterator<Item: Into<u32>>>(from: &mut L, to: &mut L) -> Option<u32> {
    // After the first difference, the words must be alike again: in line if a letter was changed
    // there, and a place apart if one was removed or added.
    let (mut are_same, mut is_change, mut is_removal, mut is_addition) = (true, true, true, true);
    let (mut last_from, mut last_to) = (PAST_THE_END, PAST_THE_END);
    loop {
        let (from, to) = (next_letter(from), next_letter(to));
        if are_same {
            are_same = from == to;
        } else {
            is_change &= from == to;
            is_removal &= from == last_to;
            is_addition &= to == last_from;
        }
        if from == PAST_THE_END && to == PAST_THE_END {
            return (is_change || is_removal || is_addition).then_some(u32::from(!are_same));
        }
        (last_from, last_to) = (from, to);
    }
}

fn next_letter(word: &mut impl Iterator<Item: Into<u32>>) -> u32 {
    word.next().map_or(PAST_THE_END, Into::into)
}

/// Whether one changed letter, or if `adds_and_removes` one letter more or less, leads from one word
/// to the other. Neither has to be listed anywhere.
///
/// ```
/// use word_ladder_core::is_one_step;
///
/// assert!(is_one_step("cat", "cot", false));
/// assert!(is_one_step("cat", "chat", true) && !is_one_step("cat", "chat", false));
/// ```
pub fn is_one_step(from: &str, to: &str, adds_and_removes: bool) -> bool {
    let has_legal_length = adds_and_removes || letter_count(from) == letter_count(to);
    has_legal_length && direct_steps(&mut from.chars(), &mut to.chars()) == Some(1)
}
