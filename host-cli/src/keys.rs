//! Searches for the par and the key of a puzzle, and spells them.

use anyhow::{Result, bail};
use word_ladder_core::{Dictionary, Layout, MAX_WORD_LEN, Puzzle, Query, Rank, Search, WordId};

use crate::source::Source;

pub fn new_search(dictionary: &Dictionary) -> Search<Vec<u32>> {
    Search::new(vec![0; dictionary.scratch_len()])
}

/// Returns the easiest of the shortest ladders. It is empty if there is none.
pub fn easiest_ladder(dictionary: &Dictionary, query: &Query) -> Result<Vec<WordId>> {
    let mut search = new_search(dictionary);
    let mut solution = search.solve(dictionary, query)?;
    let mut buffer = vec![WordId::default(); solution.steps().unwrap_or(0) as usize + 1];
    Ok(solution.easiest_ladder(&mut buffer)?.unwrap_or_default().to_vec())
}

/// Chooses a key to print: the easiest ladder of common words, however long, or else the easiest
/// without a shunned word. No word between its ends ranks below `least`.
pub fn printable_key(dictionary: &Dictionary, query: Query, least: Rank) -> Result<Vec<WordId>> {
    for rank in [Rank::Common, Rank::Rare] {
        let key = easiest_ladder(dictionary, &query.min_rank(rank.max(least)))?;
        if !key.is_empty() {
            return Ok(key);
        }
    }
    bail!("every ladder between its ends has a shunned word")
}

/// With `--add-remove`, puzzles are set on the words up to `--length`, but a player may take a short
/// cut through longer ones. This says whether those leave the par of a puzzle as it is, and its ladder
/// the only one if it `is_unique`. `source` must have those longer words.
pub fn holds_on_all_words(
    puzzle: Puzzle,
    is_unique: bool,
    dictionary: &Dictionary,
    source: &Source,
) -> Result<bool> {
    let [start, end] = spell_ends(puzzle, dictionary);
    // A rival ladder has no word longer than this, since it must grow to it and shrink again.
    let rival_steps = puzzle.steps() as usize - usize::from(!is_unique);
    let longest = (start.chars().count() + end.chars().count() + rival_steps) / 2;
    if !source.adds_and_removes || longest <= dictionary.word_len() {
        return Ok(true);
    }
    let all = &source.dictionary(longest.min(MAX_WORD_LEN), Layout::Compact)?;
    let mut search = new_search(all);
    let mut solution = search.solve(all, &Query::new(&start, &end))?;
    let mut ladder = vec![WordId::default(); puzzle.steps() as usize + 1];
    solution.next_ladder(&mut ladder)?;
    let has_rival = is_unique && solution.next_ladder(&mut ladder)?.is_some();
    Ok(solution.steps() == Ok(puzzle.steps()) && !has_rival)
}

pub fn spell_ends(puzzle: Puzzle, dictionary: &Dictionary) -> [String; 2] {
    let ends = [puzzle.start(), puzzle.end()];
    ends.map(|id| dictionary.word(id).map(|word| word.to_string()).unwrap_or_default())
}

/// Returns the text of listed words.
pub fn spell(words: &[WordId], dictionary: &Dictionary) -> Vec<String> {
    words.iter().filter_map(|&id| Some(dictionary.word(id)?.to_string())).collect()
}
