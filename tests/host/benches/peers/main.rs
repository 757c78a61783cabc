//! Times the core beside its peers in one run, after checking that all give the same ladders.
//!
//! A query takes two words as text, and finds and walks every shortest ladder between them.

mod a_star;
mod adjacency;
mod every_edit;
mod heap_bfs;
mod ours;
mod packed_map;
mod two_sided;

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use word_ladder_core::{Dictionary, Layout};
use word_ladder_test_support::{
    reference::{Ladder, Rule},
    workload::Workload,
};

const ROUNDS: usize = 11;

trait Solver {
    /// What the solver's ladders are made of.
    type Word: Copy;

    /// Calls `each` with every shortest ladder, in any order.
    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[Self::Word]));

    /// Spells a word of the last query's ladders.
    fn spell(&self, word: Self::Word) -> String;
}

/// A solver's name, and a closure that times it over all pairs.
type Contender<'a> = (&'static str, Box<dyn FnMut() -> Duration + 'a>);

fn answer(solver: &mut impl Solver, [start, end]: &[String; 2]) -> Vec<Ladder> {
    let mut found = Vec::new();
    solver.solve(start, end, |ladder| found.push(ladder.to_vec()));
    let mut found: Vec<Ladder> = found
        .iter()
        .map(|ladder| ladder.iter().map(|&word| solver.spell(word)).collect())
        .collect();
    found.sort();
    found
}

struct Race<'a> {
    workload: &'a Workload,
    /// The ladders of each pair.
    expected: Vec<Vec<Ladder>>,
}

impl<'a> Race<'a> {
    /// Checks a solver's answers.
    fn enter(&self, name: &'static str, mut solver: impl Solver + 'a) -> Contender<'a> {
        let pairs = &self.workload.pairs;
        for (pair, expected) in pairs.iter().zip(&self.expected) {
            assert_eq!(&answer(&mut solver, pair), expected, "{name} is wrong on {pair:?}");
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

    /// Prints and returns each contender's microseconds a query.
    fn run<const N: usize>(&self, mut contenders: [Contender; N]) -> [f64; N] {
        let (words, pairs) = (self.workload.words.len(), self.expected.len());
        // Taking turns spreads any disturbance over all, and the best round is the least disturbed.
        let mut best = [f64::INFINITY; N];
        for _ in 0..ROUNDS {
            for ((_, time), best) in contenders.iter_mut().zip(&mut best) {
                *best = best.min(time().as_secs_f64() * 1e6 / pairs as f64);
            }
        }
        let ladders: usize = self.expected.iter().map(Vec::len).sum();
        println!("{words} words, {pairs} pairs, {ladders} ladders; best of {ROUNDS} rounds");
        for ((name, _), microseconds) in contenders.iter().zip(best) {
            println!("{microseconds:10.2} µs a query  {name}");
        }
        best
    }
}

fn race_one_length(workload: &Workload, words: &[&str]) {
    let (reference, pairs) = (workload.reference(), workload.pairs.iter());
    let expected = pairs.map(|[start, end]| reference.ladders(start, end, None)).collect();
    let indexed = Rule::Change.image(&workload.words, Layout::Indexed);
    let (race, graph) = (Race { workload, expected }, adjacency::Adjacency::new(words, &reference));
    let [prepared, a_star, heap_bfs, one_shot, packed_map] = race.run([
        race.enter(
            "word-ladder, prepared",
            ours::Prepared::new(Dictionary::open(&indexed).unwrap()),
        ),
        race.enter("pathfinding::astar_bag, prepared", a_star::AStar(&graph)),
        race.enter("two-sided BFS on the heap, prepared", heap_bfs::HeapBfs::new(&graph)),
        race.enter("word-ladder, collect_ladders", ours::Collected::new(words)),
        race.enter(
            "two-sided BFS on an FxHashMap of packed words, one shot",
            packed_map::PackedMap(words),
        ),
    ]);
    println!("vs_pathfinding {:.2}", a_star / prepared);
    println!("vs_heap_bfs {:.2}", heap_bfs / prepared);
    println!("vs_packed_map {:.2}", packed_map / one_shot);
}

fn race_add_remove(workload: &Workload, words: &[&str]) {
    // The reference's own search would take minutes, so a peer searches the reference's links.
    let graph = adjacency::Adjacency::new(words, &workload.reference());
    let mut heap_bfs = heap_bfs::HeapBfs::new(&graph);
    let expected = workload.pairs.iter().map(|pair| answer(&mut heap_bfs, pair)).collect();
    let indexed = Rule::AddRemove.image(&workload.words, Layout::Indexed);
    let mut arena = ours::add_remove_arena(words);
    let race = Race { workload, expected };
    let [indexed, compact, heap_bfs, every_edit, one_shot, every_edit_once] = race.run([
        race.enter(
            "word-ladder, prepared",
            ours::Prepared::new(Dictionary::open(&indexed).unwrap()),
        ),
        race.enter(
            "word-ladder, prepared without links",
            ours::Prepared::new(arena.seal(Layout::Compact)),
        ),
        race.enter("two-sided BFS on the heap, prepared", heap_bfs),
        race.enter("every edit in an FxHashMap, prepared", every_edit::Prepared::new(words)),
        race.enter("word-ladder, one shot", ours::AddRemoveOneShot::new(words)),
        race.enter("every edit in an FxHashMap, one shot", every_edit::OneShot(words)),
    ]);
    println!("vs_heap_bfs {:.2}", heap_bfs / indexed);
    println!("vs_every_edit {:.2}", every_edit / indexed);
    println!("vs_every_edit_without_links {:.2}", every_edit / compact);
    println!("vs_every_edit_one_shot {:.2}", every_edit_once / one_shot);
}

fn run(arguments: &[String]) -> Result<(), String> {
    let workload = match arguments {
        [option, list @ ..] if option == "--add-remove" => Workload::add_remove(list, 50)?,
        _ => Workload::from_arguments(arguments, 1000)?,
    };
    let words: Vec<_> = workload.words.iter().map(|(word, _)| word.as_str()).collect();
    if let Some(word) = words.iter().find(|word| !word.bytes().all(|it| it.is_ascii_lowercase())) {
        return Err(format!("a peer takes only the letters from a to z, not `{word}`"));
    }
    match workload.rule {
        Rule::AddRemove => race_add_remove(&workload, &words),
        Rule::Change if words[0].len() <= packed_map::MOST_PACKED => {
            race_one_length(&workload, &words)
        }
        Rule::Change => return Err("a peer takes only words of up to 12 letters".into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments =
        Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    let Err(message) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("error: {message}");
    ExitCode::from(2)
}
