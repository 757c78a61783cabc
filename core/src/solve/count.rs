//! Counts shortest ladders a level at a time: the ways to a word are the sum of those to the words
//! before it. Only two levels are held, one at each end of the caller's cells.

use core::task::Poll;

use super::count_cell::{Count, CountCell};
use crate::{
    bfs::{Graph, Level, Marks, Wave},
    budget::Budget,
    checksum::mix,
    error::Error,
};

#[derive(Clone)]
pub(super) struct Counting {
    wave: Wave,
    steps: u32,
    /// The cells of the previous level and of this one, and how many words of this one are done.
    previous: usize,
    width: usize,
    done: usize,
    /// The most cells needed so far. Past the capacity, the count goes on only to find this.
    needed: usize,
    capacity: usize,
    /// A digest of every word counted so far, and one of the cells that are in use.
    history: u32,
    cells_digest: u32,
}

impl Counting {
    /// Par must be 2 or more.
    pub(super) fn new(graph: &Graph, marks: &mut Marks, par: u32, capacity: usize) -> Self {
        marks.forget_visits();
        Self {
            wave: Wave::new(graph.start()),
            steps: par,
            previous: 0,
            width: 0,
            done: 0,
            needed: 0,
            capacity,
            history: graph.dictionary().fingerprint(),
            cells_digest: 0,
        }
    }

    /// Checks that the cells are as the last slice left them.
    pub(super) fn check<T>(&self, cells: &mut [CountCell<T>]) -> Result<(), Error> {
        let is_same = cells.len() == self.capacity && self.digest_of(cells) == self.cells_digest;
        if is_same { Ok(()) } else { Err(Error::BufferChanged) }
    }

    /// Counts the ways to one word for each unit of budget.
    pub(super) fn advance<T: Count>(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        cells: &mut [CountCell<T>],
        budget: &mut Budget,
    ) -> Poll<Result<T, Error>> {
        while budget.spend().is_ready() {
            let (previous, current) = self.levels(cells).unwrap_or_default();
            if let Some(word) = self.wave.pop_least(marks) {
                let ways = self.visit(graph, marks, word, previous)?;
                self.record(word, ways, current)?;
            } else if self.is_at_last_level() {
                let too_small =
                    Error::BufferTooSmall { capacity: self.capacity, needed: self.needed };
                let total = current.first_mut().ok_or(too_small)?;
                // Its history goes too, or a copy of this search could take the emptied cell for its own.
                return Poll::Ready(Ok(core::mem::replace(total, CountCell::new(T::zero())).ways));
            } else {
                self.turn();
            }
        }
        self.cells_digest = self.digest_of(cells);
        Poll::Pending
    }

    /// The words next to the end all add into one cell: the total.
    fn is_at_last_level(&self) -> bool {
        self.wave.depth() + 1 == self.steps
    }

    fn turn(&mut self) {
        let gathered = self.wave.gathered();
        self.wave.turn();
        // The same words on other levels have other ways.
        self.history = mix(self.history, u32::MAX);
        let width = if self.is_at_last_level() { 1 } else { gathered };
        (self.previous, self.width, self.done) = (self.width, width, 0);
        self.needed = self.needed.max(self.previous + width);
    }

    /// Gathers the words after `word`, and returns the number of ways to it.
    fn visit<T: Count>(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        previous: &[CountCell<T>],
    ) -> Result<T, Error> {
        let mut ways = Some(if self.wave.depth() == 1 { T::one() } else { T::zero() });
        let goes_on = !self.is_at_last_level();
        let onward = Level::at(self.steps - self.wave.depth() - 1);
        self.wave.follow(graph, marks, word, onward, |id| {
            let before = previous.binary_search_by_key(&id, |cell| cell.word);
            if let Some(cell) = before.ok().and_then(|index| previous.get(index)) {
                ways = ways.as_ref().and_then(|ways| ways.checked_sum(&cell.ways));
            }
            goes_on
        });
        ways.ok_or(Error::CountOverflow)
    }

    fn record<T: Count>(
        &mut self,
        word: u32,
        mut ways: T,
        cells: &mut [CountCell<T>],
    ) -> Result<(), Error> {
        let index = if self.is_at_last_level() { 0 } else { self.done };
        self.history = mix(self.history, word);
        if let Some(cell) = cells.get_mut(index) {
            if index < self.done {
                ways = ways.checked_sum(&cell.ways).ok_or(Error::CountOverflow)?;
            }
            *cell = CountCell { ways, word, history: self.history };
        }
        self.done += 1;
        Ok(())
    }

    /// The cells of the previous level and of this one, unless they have ever been too few.
    fn levels<'c, C>(&self, cells: &'c mut [C]) -> Option<(&'c [C], &'c mut [C])> {
        cells.get(..self.needed)?;
        let is_at_front = self.wave.depth().is_multiple_of(2);
        let (front, back) =
            if is_at_front { (self.width, self.previous) } else { (self.previous, self.width) };
        let (front, rest) = cells.split_at_mut_checked(front)?;
        let back = rest.get_mut(rest.len().checked_sub(back)?..)?;
        Some(if is_at_front { (back, front) } else { (front, back) })
    }

    fn digest_of<T>(&self, cells: &mut [CountCell<T>]) -> u32 {
        let (previous, current) = self.levels(cells).unwrap_or_default();
        let in_use = previous.iter().chain(current.iter().take(self.done));
        in_use.fold(0, |digest, cell| mix(digest, cell.history))
    }
}
