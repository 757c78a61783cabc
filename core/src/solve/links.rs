//! Lists the links that shortest ladders use, each once, however many ladders share it.

use crate::bfs::{Graph, Level, Mark, Marks, Wave};

#[derive(Clone)]
pub(super) struct Listing {
    wave: Wave,
    /// The link given last, if its first word may have more.
    last: Option<(u32, u32)>,
}

impl Listing {
    pub(super) fn new(graph: &Graph, marks: &mut Marks) -> Self {
        marks.forget_visits();
        Self { wave: Wave::new(graph.start()), last: None }
    }

    pub(super) fn next(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        steps: u32,
    ) -> Option<(u32, u32)> {
        while self.wave.depth() < steps {
            let resumed = self.last.take().map(|(from, to)| (from, to + 1));
            let Some((from, least)) = resumed.or_else(|| Some((self.wave.pop_least(marks)?, 0)))
            else {
                self.wave.turn();
                continue;
            };
            if self.wave.depth() + 1 == steps {
                return Some((from, graph.end()));
            }
            let onward = Level::at(steps - self.wave.depth() - 1);
            if let Some(to) = graph.first_neighbour(from, least, |id| marks.has_level(id, onward)) {
                if marks.get(to) == Mark::unvisited(onward) {
                    self.wave.gather(marks, to, onward);
                }
                self.last = Some((from, to));
                return self.last;
            }
        }
        None
    }
}
