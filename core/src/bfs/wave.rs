//! One breadth-first search from one root, over marks that no search is growing in.

use super::{
    frontier::Frontier,
    graph::Graph,
    mark::{Level, Mark, Side},
    marks::Marks,
};

/// A job [pops](Self::pop) each current word, [follows](Self::follow) it by the job's own rule, and
/// [turns](Self::turn) when they run out.
///
/// A wave borrows the two seen bits. A word has neither until it is gathered, then the one of its
/// frontier, and both once it is [visited](Mark::visited). So a wave can leave the levels alone.
#[derive(Clone, Copy)]
pub(crate) struct Wave {
    current: Frontier,
    next: Frontier,
    /// The bit that the current words have.
    current_bit: Side,
    /// One more current word, which has no mark: an end, say, which is barred or unlisted.
    root: Option<u32>,
    /// The steps from the root to the current words.
    depth: u32,
    next_level: Level,
}

impl Wave {
    /// A wave whose next words are on `next_level`. No other wave may have words gathered.
    pub(crate) const fn new(root: u32, next_level: Level) -> Self {
        let (current, next) = (Frontier::new(0), Frontier::new(1));
        Self { current, next, current_bit: Side::Start, root: Some(root), depth: 0, next_level }
    }

    /// A wave whose levels count up from `root`.
    pub(crate) const fn outward(root: u32) -> Self {
        Self::new(root, Level::ROOT.farther())
    }

    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    pub(crate) fn next_level(&self) -> Level {
        self.next_level
    }

    /// How many words have been gathered for the next level.
    pub(crate) fn gathered(&self) -> usize {
        self.next.len()
    }

    /// The mark of a current word that has `level`.
    pub(crate) fn current_mark(&self, level: Level) -> Mark {
        Mark::seen_from(self.current_bit).with(level)
    }

    /// The same for a word that has been gathered.
    pub(crate) fn gathered_mark(&self, level: Level) -> Mark {
        Mark::seen_from(self.current_bit.other()).with(level)
    }

    pub(crate) fn add_root(&mut self, word: u32) {
        self.root = Some(word);
    }

    /// Visits any current word.
    pub(crate) fn pop(&mut self, marks: &mut Marks) -> Option<u32> {
        if self.root.is_some() {
            return self.root.take();
        }
        let start_bit = Mark::seen_from(self.current_bit).fill(Side::Start as usize);
        let word =
            self.current.pop(marks, |[start, end, ..]| (start ^ end) & !(start ^ start_bit))?;
        marks.see(self.current_bit.other(), word);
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
        self.next.push(marks, id);
    }

    /// Gathers the unvisited neighbours of `word` on the next level that `admits`, which is told of all.
    #[inline]
    pub(crate) fn follow(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        mut admits: impl FnMut(u32) -> bool,
    ) {
        let level = self.next_level;
        graph.for_each_neighbour(word, |id| {
            if admits(id) && marks.get(id) == Mark::unvisited(level) {
                self.gather(marks, id, level);
            }
        });
    }

    /// Moves on to the gathered words, once the current ones have run out.
    /// `onward` gives the level after theirs.
    pub(crate) fn turn(&mut self, onward: impl FnOnce(Level) -> Level) {
        (self.current, self.next) = (self.next, self.current.refilled(0));
        (self.current_bit, self.next_level) = (self.current_bit.other(), onward(self.next_level));
        self.depth += 1;
    }
}
