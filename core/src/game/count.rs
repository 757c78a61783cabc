//! Counts shortest ladders a level at a time: the ways to a word are the sum of those to the words
//! before it. Only two levels are held, one at each end of the caller's cells.

use core::task::{Poll, ready};

use super::{Count, CountCell, Task};
use crate::{
    Error, Solution,
    budget::{Budget, finish},
    search::engine::Engine,
};

#[derive(Clone, Copy)]
pub(crate) struct Counting {
    /// The steps from the start to the words being counted.
    level: u32,
    /// The cells that the level before takes, and those that this one has filled.
    previous: u32,
    filled: u32,
    /// The most cells needed so far. Past the capacity, the count goes on only to find this.
    needed: u32,
    capacity: usize,
}

impl Solution<'_> {
    /// The number of shortest ladders, found without walking them.
    ///
    /// `cells` must hold the words of any two successive levels of the ladders; on English lists,
    /// 100 is rarely too few.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::{CountCell, Query};
    ///
    /// let mut solution = search.solve(&dictionary, &Query::new("hit", "cog"))?;
    /// assert_eq!(solution.count(&mut [CountCell::<u32>::default(); 16])?, 2);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::CountOverflow`], or [`Error::BufferTooSmall`] with the exact number of cells needed.
    pub fn count<T: Count>(&mut self, cells: &mut [CountCell<T>]) -> Result<T, Error> {
        self.0.state.task = Task::None;
        finish(|budget| self.advance_count(cells, budget))
    }

    /// One [slice](crate#bounded-slices) of [`count`](Self::count). Pass the same cells each time.
    ///
    /// # Errors
    /// As for [`count`](Self::count), and [`Error::BufferChanged`].
    pub fn advance_count<T: Count>(
        &mut self,
        cells: &mut [CountCell<T>],
        budget: u32,
    ) -> Poll<Result<T, Error>> {
        let steps = match self.steps() {
            Err(_) => return Poll::Ready(Ok(T::zero())),
            Ok(0 | 1) => return Poll::Ready(Ok(T::one())),
            Ok(steps) => steps,
        };
        let mut counting = match self.0.state.task {
            Task::Count(counting) if counting.capacity == cells.len() => counting,
            Task::Count(_) => return Poll::Ready(Err(Error::BufferChanged)),
            _ => {
                self.0.start_wave_at_start();
                Counting { level: 0, previous: 0, filled: 0, needed: 0, capacity: cells.len() }
            }
        };
        let result = counting.advance(&mut self.0, steps, cells, &mut Budget::new(budget));
        self.0.state.task = if result.is_pending() { Task::Count(counting) } else { Task::None };
        result
    }
}

impl Counting {
    fn advance<T: Count>(
        &mut self,
        engine: &mut Engine,
        steps: u32,
        cells: &mut [CountCell<T>],
        budget: &mut Budget,
    ) -> Poll<Result<T, Error>> {
        loop {
            // The words next to the end all add into one cell: the total.
            let is_last = self.level + 1 == steps;
            let width = if is_last { 1 } else { engine.state.wave.current.size };
            self.needed = self.needed.max(self.previous + width);
            let (previous, current) = self.levels(cells, width).unwrap_or_default();
            loop {
                ready!(budget.spend());
                let Some(word) = engine.pop() else { break };
                let ways = self.visit(engine, word, previous, is_last)?;
                match current.get_mut(if is_last { 0 } else { self.filled as usize }) {
                    Some(total) if is_last && self.filled > 0 => {
                        total.ways = add(&total.ways, &ways)?
                    }
                    Some(cell) => *cell = CountCell { ways, word },
                    None => {}
                }
                self.filled += 1;
            }
            if is_last {
                let too_small =
                    Error::BufferTooSmall { capacity: self.capacity, needed: self.needed as usize };
                let total = current.first_mut().ok_or(too_small)?;
                return Poll::Ready(Ok(core::mem::replace(&mut total.ways, T::zero())));
            }
            engine.turn_toward_end();
            (self.level, self.previous, self.filled) = (self.level + 1, width, 0);
        }
    }

    /// The cells of the previous level and of this one, unless they have ever been too few.
    fn levels<'c, C>(&self, cells: &'c mut [C], width: u32) -> Option<(&'c [C], &'c mut [C])> {
        cells.get(..self.needed as usize)?;
        let is_at_front = self.level.is_multiple_of(2);
        let (front, back) =
            if is_at_front { (width, self.previous) } else { (self.previous, width) };
        let (front, rest) = cells.split_at_mut_checked(front as usize)?;
        let back = rest.get_mut(rest.len().checked_sub(back as usize)?..)?;
        Some(if is_at_front { (back, front) } else { (front, back) })
    }

    /// Gathers the words after `word`, and returns the number of ways to it.
    fn visit<T: Count>(
        &self,
        engine: &mut Engine,
        word: u32,
        previous: &[CountCell<T>],
        is_last: bool,
    ) -> Result<T, Error> {
        let mut ways = if self.level == 1 { T::one() } else { T::zero() };
        for neighbour in engine.graph.neighbours(word) {
            if !is_last && engine.marks.label(neighbour.0) == engine.state.wave.next.label {
                engine.take(neighbour.0);
            } else if let Ok(index) = previous.binary_search_by_key(&neighbour.0, |cell| cell.word)
                && let Some(cell) = previous.get(index)
            {
                ways = add(&ways, &cell.ways)?;
            }
        }
        Ok(ways)
    }
}

fn add<T: Count>(a: &T, b: &T) -> Result<T, Error> {
    a.checked_sum(b).ok_or(Error::CountOverflow)
}
