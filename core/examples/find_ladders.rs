//! The classic problem for a list of any size, on a host with an allocator.

use word_ladder_core::{Arena, Error, Layout, MAX_LETTERS, arena_bytes};

/// Every shortest ladder from `begin` to `end`, which must be in `list`.
fn find_ladders(begin: &str, end: &str, list: &[&str]) -> Result<Vec<Vec<String>>, Error> {
    let word_len = begin.chars().count();
    let bytes = arena_bytes(list.len(), word_len, MAX_LETTERS) + 24 * list.len();
    let mut arena = Arena::new(vec![0; bytes]);
    arena.push_all(list.iter().filter(|word| word.chars().count() == word_len))?;
    // For a single search, links would cost more than they save.
    let dictionary = arena.seal(Layout::Compact);

    let (mut scratch, mut ladders) = (vec![0; dictionary.scratch_len()], Vec::new());
    dictionary.find_ladders(begin, end, &mut scratch, |ladder| {
        ladders.push(ladder.words().map(|word| word.to_string()).collect());
    })?;
    Ok(ladders)
}

fn main() -> Result<(), Error> {
    for ladder in find_ladders("hit", "cog", &["hot", "dot", "dog", "lot", "log", "cog"])? {
        println!("{}", ladder.join(" "));
    }
    Ok(())
}

#[test]
fn finds_both_ladders_in_a_list_of_mixed_lengths() {
    let found = find_ladders("hot", "dog", &["hot", "dot", "hog", "dog", "dodo"]).unwrap();
    assert_eq!(found, [["hot", "dot", "dog"], ["hot", "hog", "dog"]]);
}
