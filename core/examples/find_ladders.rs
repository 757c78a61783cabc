//! The classic interface to the problem, on a host with an allocator.

use word_ladder_core::{Arena, Error, Layout, MAX_LETTERS, Query, Search, WordId, arena_bytes};

/// Every shortest ladder from `begin` to `end`, which must be in `list`.
fn find_ladders(begin: &str, end: &str, list: &[&str]) -> Result<Vec<Vec<String>>, Error> {
    let word_len = begin.chars().count();
    let mut arena = Arena::new(vec![0; 2 * arena_bytes(list.len(), word_len, MAX_LETTERS)]);
    for word in list.iter().filter(|word| word.chars().count() == word_len) {
        arena.push(word)?;
    }
    // For a single search, links would cost more than they save.
    let dictionary = arena.seal(Layout::Compact);

    let mut search = Search::new(vec![0; dictionary.scratch_len()]);
    let mut solution = search.solve(&dictionary, &Query::new(begin, end))?;
    let mut buffer = vec![WordId::default(); solution.steps().unwrap_or(0) as usize + 1];
    let mut ladders = Vec::new();
    while let Some(ladder) = solution.next_ladder(&mut buffer)? {
        ladders.push(solution.words(ladder).map(|word| word.to_string()).collect());
    }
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
