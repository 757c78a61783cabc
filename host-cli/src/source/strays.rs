//! Tells which letters a search could meet, so that words in other scripts can be left out of a
//! list that has too many letters for one dictionary.

use std::collections::BTreeSet;

use word_ladder_core::MAX_LETTERS;

/// Letters that spell every word that has a ladder to one of `ends`. `None` if there are too many.
///
/// A step brings in at most one new letter. So once no word has exactly one letter outside the set,
/// no ladder can leave it, and dropping the other words changes no answer.
pub fn letters_within_reach<Words: Iterator<Item: AsRef<str>>>(
    ends: &[&str],
    words: impl Fn() -> Words,
) -> Option<BTreeSet<char>> {
    let mut letters: BTreeSet<char> = ends.iter().flat_map(|word| word.chars()).collect();
    let mut known = 0;
    while known < letters.len() {
        known = letters.len();
        for word in words() {
            let mut new = word.as_ref().chars().filter(|letter| !letters.contains(letter));
            if let (Some(letter), None) = (new.next(), new.next()) {
                letters.insert(letter);
            }
        }
        // The ends need not be listed, so their own letters may take no room in the dictionary.
        if letters.len() > MAX_LETTERS + ends.iter().map(|end| end.chars().count()).sum::<usize>() {
            return None;
        }
    }
    Some(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_followed_across_scripts_in_any_order() {
        let words = ["βγ", "βb", "жя", "ab"];
        let letters = letters_within_reach(&["aa"], || words.iter());
        assert_eq!(letters, Some("abβγ".chars().collect()));
    }
}
