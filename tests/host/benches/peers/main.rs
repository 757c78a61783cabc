//! Times the core beside three peers in one run, after checking that all give the same ladders.
//!
//! A query takes two words as text, and finds and walks every shortest ladder between them.

mod a_star;
mod adjacency;
mod heap_bfs;
mod ours;
mod packed_map;

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use word_ladder_core::{Dictionary, Layout};
use word_ladder_tests::{build::image, reference::Ladder, workload::Workload};

const ROUNDS: usize = 11;

trait Solver {
    /// What the solver's ladders are made of.
    type Word: Copy;

    /// Calls `each` with every shortest ladder, in any order.
    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[Self::Word]));

    /// Spells a word of the last query's ladders.
    fn spell(&self, word: Self::Word) -> String;
}

/// Checks a solver's answers, and returns a closure that times it over all pairs.
fn contender<'a>(
    name: &'static str,
    mut solver: impl Solver + 'a,
    pairs: &'a [[String; 2]],
    expected: &[Vec<Ladder>],
) -> (&'static str, Box<dyn FnMut() -> Duration + 'a>) {
    for ([start, end], expected) in pairs.iter().zip(expected) {
        let mut found = Vec::new();
        solver.solve(start, end, |ladder| found.push(ladder.to_vec()));
        let mut found: Vec<Ladder> = found
            .iter()
            .map(|ladder| ladder.iter().map(|&word| solver.spell(word)).collect())
            .collect();
        found.sort();
        assert_eq!(&found, expected, "{name} is wrong on {start} {end}");
    }
    let time = move || {
        let began = Instant::now();
        for [start, end] in pairs {
            solver.solve(black_box(start), black_box(end), |ladder| _ = black_box(ladder));
        }
        began.elapsed()
    };
    (name, Box::new(time))
}

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let workload = match Workload::from_arguments(&arguments, 1000) {
        Ok(workload) => workload,
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::from(2);
        }
    };
    let (reference, pairs) = (workload.reference(), &workload.pairs);
    let expected: Vec<_> =
        pairs.iter().map(|[start, end]| reference.ladders(start, end, None)).collect();
    let words: Vec<_> = workload.words.iter().map(|(word, _)| word.as_str()).collect();
    let is_packable = |word: &str| word.len() <= 12 && word.bytes().all(|b| b.is_ascii_lowercase());
    if let Some(word) = words.iter().find(|word| !is_packable(word)) {
        eprintln!("error: a peer takes only words of up to 12 letters from a to z, not `{word}`");
        return ExitCode::from(2);
    }
    let indexed = image(&workload.words, Layout::Indexed);
    let graph = adjacency::Adjacency::new(&words, &reference);

    let mut contenders = [
        contender(
            "word-ladder, prepared",
            ours::Prepared::new(Dictionary::open(&indexed).unwrap()),
            pairs,
            &expected,
        ),
        contender("pathfinding::astar_bag, prepared", a_star::AStar(&graph), pairs, &expected),
        contender(
            "two-sided BFS on the heap, prepared",
            heap_bfs::HeapBfs::new(&graph),
            pairs,
            &expected,
        ),
        contender("word-ladder, one shot", ours::OneShot::new(&words), pairs, &expected),
        contender(
            "two-sided BFS on an FxHashMap of packed words, one shot",
            packed_map::PackedMap(&words),
            pairs,
            &expected,
        ),
    ];
    // Taking turns spreads any disturbance over all, and the best round is the least disturbed.
    let mut best = [f64::INFINITY; 5];
    for _ in 0..ROUNDS {
        for ((_, time), best) in contenders.iter_mut().zip(&mut best) {
            *best = best.min(time().as_secs_f64() * 1e6 / pairs.len() as f64);
        }
    }

    let ladders: usize = expected.iter().map(Vec::len).sum();
    println!(
        "{} words, {} pairs, {ladders} ladders; best of {ROUNDS} rounds",
        words.len(),
        pairs.len()
    );
    for ((name, _), microseconds) in contenders.iter().zip(best) {
        println!("{microseconds:10.2} µs a query  {name}");
    }
    let [prepared, a_star, heap_bfs, one_shot, packed_map] = best;
    println!("vs_pathfinding {:.2}", a_star / prepared);
    println!("vs_heap_bfs {:.2}", heap_bfs / prepared);
    println!("vs_packed_map {:.2}", packed_map / one_shot);
    ExitCode::SUCCESS
}
