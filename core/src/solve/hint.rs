//! Picks the next word for a player, and by doing so again and again, the easiest ladder.
//!
//! A wave comes back from the end through words of the best rank only. If it reaches a move, the
//! hint is among those that it reaches. If not, it tries again with the next rank down.

use core::task::{Poll, ready};

use crate::{
    bfs::{Graph, Level, Mark, Marks, Path, Wave},
    budget::Budget,
    error::Error,
    word::{MAX_WORDS, Rank, WordId},
};

/// Above every ID that has a mark.
const ID_RANGE: u32 = MAX_WORDS as u32;

#[derive(Clone)]
pub(super) struct Hinting {
    from: u32,
    /// Par from that word.
    par: u32,
    min_rank: Rank,
    wave: Option<Wave>,
}

impl Hinting {
    pub(super) fn new(graph: &Graph, from: u32, par: u32) -> Self {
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
        loop {
            let needs_wave = !graph.dictionary().ranks().are_all(self.min_rank);
            let good_move = match needs_wave {
                true => Some(ready!(self.gather_good_moves(graph, marks, budget))),
                false => None,
            };
            ready!(budget.spend());
            let hint = best_move(graph, self.from, |id| {
                let mark = marks.get(id);
                good_move
                    .map_or(mark.level() == Level::at(self.par - 1), |good_move| mark == good_move)
            });
            if hint.is_some() || !needs_wave {
                return Poll::Ready(hint);
            }
            (self.min_rank, self.wave) = (self.min_rank.lower(), None);
        }
    }

    /// Ends with the mark of the words on the moves' level that have a good way to the end.
    fn gather_good_moves(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Mark> {
        let (ranks, min_rank) = (graph.dictionary().ranks(), self.min_rank);
        let wave = self.wave.get_or_insert_with(|| {
            marks.forget_visits();
            Wave::new(graph.end())
        });
        loop {
            if wave.depth() + 1 >= self.par {
                return Poll::Ready(wave.current_mark(Level::at(self.par - 1)));
            }
            ready!(budget.spend());
            match wave.pop(marks) {
                Some(word) => wave.follow(graph, marks, word, Level::at(wave.depth() + 1), |id| {
                    ranks.get(id) >= min_rank
                }),
                None => wave.turn(),
            }
        }
    }
}

/// The best ranked, and then the first, of a word's neighbours that are moves.
pub(super) fn best_move(graph: &Graph, from: u32, is_move: impl Fn(u32) -> bool) -> Option<u32> {
    // The least number wins: an ID, with how far its rank is from the best above it.
    let mut best = u32::MAX;
    graph.for_each_neighbour(from, |id| {
        if is_move(id) {
            let shortfall = Rank::Everyday as u32 - graph.dictionary().ranks().get(id) as u32;
            best = best.min(shortfall * ID_RANGE + id);
        }
    });
    (best != u32::MAX).then_some(best % ID_RANGE)
}

#[derive(Clone)]
pub(super) struct Easiest {
    path: Path,
    hinting: Hinting,
}

impl Easiest {
    pub(super) fn new(graph: &Graph, par: u32) -> Self {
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
                return Poll::Pending;
            };
            let Some(word) = hint else { return Poll::Ready(Ok(None)) };
            self.path.push(ladder, word);
            self.hinting = Hinting::new(graph, word, self.hinting.par - 1);
        }
        Poll::Ready(Ok(Some(ladder.len())))
    }
}
