//! What can be done for a list that has too many letters for one dictionary.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_script::{Script, UnicodeScript};
use word_ladder_core::MAX_LETTERS;

/// Finds a script that has too many letters in these words all by itself.
pub fn crowded_script(words: &[impl AsRef<str>]) -> Option<Script> {
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.as_ref().chars()).collect();
    let mut counts = HashMap::new();
    letters.iter().map(char::script).find(|&script| {
        *counts.entry(script).and_modify(|count| *count += 1).or_insert(1) > MAX_LETTERS
    })
}

/// Returns the words that have a ladder to one of `ends`. Leaving out the rest changes no answer.
pub fn joined_to<'a>(ends: &[&'a str], words: &'a [impl AsRef<str>]) -> HashSet<&'a str> {
    let all: Vec<&str> = ends.iter().copied().chain(words.iter().map(AsRef::as_ref)).collect();
    // In this union-find the lowest index leads, so that a group with an end is led by one.
    let mut leaders: Vec<usize> = (0..all.len()).collect();
    for place in 0..ends.first().map_or(0, |end| end.chars().count()) {
        let mut first_with_rest = HashMap::new();
        for (index, word) in all.iter().enumerate() {
            let Some((at, letter)) = word.char_indices().nth(place) else { continue };
            let rest = (&word[..at], &word[at + letter.len_utf8()..]);
            let neighbour = *first_with_rest.entry(rest).or_insert(index);
            let [a, b] = [index, neighbour].map(|index| leader(&mut leaders, index));
            leaders[a.max(b)] = a.min(b);
        }
    }
    let joined = (0..all.len()).filter(|&index| leader(&mut leaders, index) < ends.len());
    joined.map(|index| all[index]).collect()
}

fn leader(leaders: &mut [usize], mut index: usize) -> usize {
    while leaders[index] != index {
        leaders[index] = leaders[leaders[index]];
        index = leaders[index];
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ladders_are_followed_across_scripts_in_any_order() {
        let joined = joined_to(&["aa"], &["βγ", "βb", "жя", "ba", "ab", "γβ"]);
        assert_eq!(joined, HashSet::from(["aa", "ab", "ba", "βb", "βγ"]));
    }
}
