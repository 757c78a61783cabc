//! The `pathfinding` crate's search for all shortest paths, with the Hamming distance as heuristic.

use crate::{Solver, adjacency::Adjacency};

pub struct AStar<'a>(pub &'a Adjacency<'a>);

impl Solver for AStar<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[u32])) {
        let (graph, goal) = (self.0, self.0.ids[end]);
        let found = pathfinding::prelude::astar_bag(
            &graph.ids[start],
            |&id| graph.neighbours(id).iter().map(|&neighbour| (neighbour, 1)),
            |&id| {
                graph.words[id as usize].bytes().zip(end.bytes()).filter(|(a, b)| a != b).count()
                    as u32
            },
            |&id| id == goal,
        );
        found.into_iter().flat_map(|(ladders, _)| ladders).for_each(|ladder| each(&ladder));
    }

    fn spell(&self, word: u32) -> String {
        self.0.words[word as usize].to_owned()
    }
}
