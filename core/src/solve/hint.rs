//! Picks the next word for a player, and by doing so again and again, the easiest ladder.
//!
//! A wave comes back from the end through words of the best rank only. If it reaches a move, the
//! hint is among those that it reaches. If not, it tries again with the next rank down.

use core::{
    cmp::Reverse,
    task::{Poll, ready},
};

use crate::{
    bfs::{Graph, Label, Marks, Par, Path, Side, Wave},
    budget::Budget,
    error::Error,
    word::{Rank, WordId},
};

#[derive(Clone)]
pub(super) struct Hinting {
    from: u32,
    /// Par from that word.
    par: Par,
    min_rank: Rank,
    wave: Option<Wave>,
}

impl Hinting {
    pub(super) fn new(graph: &Graph, from: u32, par: Par) -> Self {
        // With two ranks, every common word is an everyday one, and one wave serves for both.
        let has_four_ranks = graph.dictionary().ranks().has_demoted_words();
        let min_rank = if has_four_ranks { Rank::Everyday } else { Rank::Common };
        Self { from, par, min_rank, wave: None }
    }

    /// Visits one word for each unit of budget. Par must be 2 or more.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Option<u32>> {
        while !graph.dictionary().ranks().are_all(self.min_rank) {
            ready!(self.flag_good_moves(graph, marks, budget));
            ready!(budget.spend());
            if let Some(hint) = self.best_move(graph, |id| marks.is_flagged(id)) {
                return Poll::Ready(Some(hint));
            }
            (self.min_rank, self.wave) =
                (Rank::from_bits((self.min_rank as u8).saturating_sub(1)), None);
        }
        ready!(budget.spend());
        Poll::Ready(self.best_move(graph, |id| marks.has_level_of(id, self.par.first_move)))
    }

    /// Ends with a frontier of the words on the moves' level that have a good way to the end.
    fn flag_good_moves(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<()> {
        let (ranks, min_rank) = (graph.dictionary().ranks(), self.min_rank);
        let wave = self.wave.get_or_insert_with(|| {
            marks.tidy();
            Wave::outward(graph.end(), Label::root(Side::End))
        });
        while wave.depth() + 1 < self.par.steps {
            ready!(budget.spend());
            let onward = wave.next.tag();
            match wave.current.pop(marks) {
                Some(word) => wave.next.follow(graph, marks, word, |id, label| {
                    label == onward && ranks.get(id) >= min_rank
                }),
                None => wave.turn(Label::farther),
            }
        }
        Poll::Ready(())
    }

    /// The best ranked, and then the first, of the neighbours that are moves.
    fn best_move(&self, graph: &Graph, is_move: impl Fn(u32) -> bool) -> Option<u32> {
        let mut best = None;
        graph.for_each_neighbour(self.from, |id| {
            if is_move(id) {
                best = best.max(Some((graph.dictionary().ranks().get(id), Reverse(id))));
            }
        });
        best.map(|(_, Reverse(id))| id)
    }
}

#[derive(Clone)]
pub(super) struct Easiest {
    path: Path,
    hinting: Hinting,
}

impl Easiest {
    pub(super) fn new(graph: &Graph, par: Par) -> Self {
        Self { path: Path::START, hinting: Hinting::new(graph, graph.start(), par) }
    }

    /// Ends with the length of the ladder in `buffer`. Only a damaged image leaves it without one.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        steps: u32,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        let ladder = self.path.resume(graph, buffer, steps)?;
        while !self.path.is_complete(ladder) {
            let Poll::Ready(hint) = self.hinting.advance(graph, marks, budget) else {
                self.path.suspend(ladder);
                return Poll::Pending;
            };
            let Some(word) = hint else { return Poll::Ready(Ok(None)) };
            self.path.push(ladder, word);
            let Par { steps, first_move } = self.hinting.par;
            let par = Par { steps: steps - 1, first_move: first_move.nearer() };
            self.hinting = Hinting::new(graph, word, par);
        }
        Poll::Ready(Ok(Some(ladder.len())))
    }
}
