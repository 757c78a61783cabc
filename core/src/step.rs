//! The rule of the game, for two words that are spelt out: are they one step apart?

use crate::word::letter_count;

/// The steps between two words if they are 0 or 1, where a step changes, adds or removes a letter.
/// Under the classic rule, the caller has already refused words of different lengths.
pub(crate) fn direct_steps<L>(mut from: L, mut to: L) -> Option<u32>
where
    L: Iterator<Item: PartialEq> + Clone,
{
    loop {
        let (from_here, to_here) = (from.clone(), to.clone());
        let letter = from.next();
        if letter != to.next() {
            // After their first difference, the words must be alike again.
            let is_step = are_alike(&from, &to) // The letter was changed,
                || are_alike(&from, &to_here) // or removed,
                || are_alike(&from_here, &to); // or added.
            return is_step.then_some(1);
        }
        if letter.is_none() {
            return Some(0);
        }
    }
}

fn are_alike<L: Iterator<Item: PartialEq> + Clone>(a: &L, b: &L) -> bool {
    a.clone().eq(b.clone())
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
    has_legal_length && direct_steps(from.chars(), to.chars()) == Some(1)
}
