//! What can be done for a list that has too many letters for one dictionary.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::slice;

use unicode_script::UnicodeScript;
use word_ladder_core::{MAX_LETTERS, Rank};

use super::list::List;

/// Returns the words that a search among `ends` needs, without the strays. It is `None` if the script
/// of the ends has too many letters all by itself, since its words are no strays.
pub fn words_around<'a>(list: &'a List, ends: &[&'a str]) -> Option<Vec<(&'a str, Rank)>> {
    let scripts = letters_by_script(slice::from_ref(list));
    let is_crowded = |c: char| scripts.get(c.script().full_name()) > Some(&MAX_LETTERS);
    if ends.concat().chars().all(is_crowded) {
        return None;
    }
    let joined = joined_to(ends, list.iter().map(|(word, _)| word));
    Some(list.iter().filter(|(word, _)| joined.contains(word)).collect())
}

/// Says in which scripts the letters are, and what to do.
pub fn blame(lists: &[List]) -> String {
    let scripts = letters_by_script(lists);
    match scripts.iter().find(|&(_, &letters)| letters > MAX_LETTERS) {
        Some((script, _)) => format!(
            "in the {script} script alone, where each character counts as a letter; use a list with fewer, or remove words with --exclude"
        ),
        None => format!(
            "in all ({}); use a list in one alphabet, or remove words of other scripts with --exclude",
            Vec::from_iter(scripts.into_keys()).join(", ")
        ),
    }
}

fn letters_by_script(lists: &[List]) -> BTreeMap<&'static str, usize> {
    let mut letters = BTreeSet::new();
    lists.iter().flat_map(List::iter).for_each(|(word, _)| letters.extend(word.chars()));
    let mut counts = BTreeMap::new();
    for letter in letters {
        *counts.entry(letter.script().full_name()).or_default() += 1;
    }
    counts
}

/// Returns the words that have a ladder to one of `ends`. Leaving out the rest changes no answer.
fn joined_to<'a>(ends: &[&'a str], words: impl IntoIterator<Item = &'a str>) -> HashSet<&'a str> {
    let all: Vec<&str> = ends.iter().copied().chain(words).collect();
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
        let joined = joined_to(&["aa"], ["βγ", "βb", "жя", "ba", "ab", "γβ"]);
        assert_eq!(joined, HashSet::from(["aa", "ab", "ba", "βb", "βγ"]));
    }
}
