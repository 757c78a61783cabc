//! One breadth-first search from one root, over marks that no search is growing in.

use super::{
    frontier::Frontier,
    graph::Graph,
    mark::{Level, Mark, Side},
    marks::Marks,
};
use crate::{dictionary::numbers::narrow, tuning::FOR_SPEED};

/// A job [pops](Self::pop) each current word, [follows](Self::follow) it by the job's own rule, and
/// [turns](Self::turn) when they run out.
///
/// A wave borrows the two seen bits. A word has neither until it is gathered, then the one of its
/// frontier, and both once it is [visited](Mark::visited). So a wave can leave the levels alone.
#[derive(Clone, Copy)]
pub(crate) struct Wave {
    current: Frontier,
    next: Frontier,
    /// One more current word, which has no mark: an end, say, which is barred or unlisted.
    root: Option<u32>,
    /// The steps from the root to the current words.
    depth: u32,
}

impl Wave {
    /// No other wave may have words gathered.
    pub(crate) const fn new(root: u32) -> Self {
        Self { current: Frontier::new(0), next: Frontier::new(1), root: Some(root), depth: 0 }
    }

    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// The seen bit that the current words have.
    fn current_bit(&self) -> Side {
        if self.depth.is_multiple_of(2) { Side::Start } else { Side::End }
    }

    /// How many words have been gathered for the next level.
    pub(crate) fn gathered(&self) -> usize {
        self.next.len()
    }

    /// The mark of a current word that has `level`.
    pub(crate) fn current_mark(&self, level: Level) -> Mark {
        Mark::seen_from(self.current_bit()).with(level)
    }

    /// The same for a word that has been gathered.
    pub(crate) fn gathered_mark(&self, level: Level) -> Mark {
        Mark::seen_from(self.current_bit().other()).with(level)
    }

    pub(crate) fn add_root(&mut self, word: u32) {
        self.root = Some(word);
    }

    /// Visits any current word.
    pub(crate) fn pop(&mut self, marks: &mut Marks) -> Option<u32> {
        if self.root.is_some() {
            return self.root.take();
        }
        let start_bit = self.current_mark(Level::NONE).fill(Side::Start as usize);
        let word = self.current.pop(marks, |[start, end, ..]| (start ^ end) & (end ^ start_bit))?;
        marks.see(self.current_bit().other(), word);
        Some(word)
    }

    /// Visits the current word that has the least ID.
    pub(crate) fn pop_least(&mut self, marks: &mut Marks) -> Option<u32> {
        self.current.bring_least_forward(marks);
        self.pop(marks)
    }

    /// Gathers a word that is on neither frontier, and gives it this level.
    #[inline]
    pub(crate) fn gather(&mut self, marks: &mut Marks, id: u32, level: Level) {
        marks.set(id, self.gathered_mark(level));
        self.next.push(&mut marks.lists, id);
    }

    /// Gathers the unvisited neighbours of `word` that have this level and that `admits`, which is told of all.
    #[inline]
    pub(crate) fn follow(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        level: Level,
        mut admits: impl FnMut(u32) -> bool,
    ) {
        graph.for_each_neighbour(word, |id| {
            if admits(id) && marks.get(id) == Mark::unvisited(level) {
                self.gather(marks, id, level);
            }
        });
    }

    /// Visits the neighbours of `word`, but may pass over those that are current or visited. A host
    /// sifts them out of stored links, which spares it a branch on each.
    #[inline]
    pub(crate) fn for_each_onward(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        mut visit: impl FnMut(&mut Self, &mut Marks, u32),
    ) {
        let Some(ids) = graph.dictionary().narrow_links(word).filter(|_| FOR_SPEED) else {
            return graph.visit_neighbours(word, &mut move |id| visit(self, marks, id));
        };
        for ids in ids.chunks(u64::BITS as usize) {
            let mut onward = marks.which_lack(ids, self.current_bit());
            while let Some(id) = ids.get(onward.trailing_zeros() as usize) {
                visit(self, marks, narrow(id));
                onward &= onward.wrapping_sub(1);
            }
        }
    }

    /// Moves on to the gathered words, once the current ones have run out.
    pub(crate) fn turn(&mut self) {
        Frontier::swap(&mut self.current, &mut self.next);
        self.next = self.next.refilled(0);
        self.depth += 1;
    }
}
