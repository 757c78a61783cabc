//! Counts shortest ladders a level at a time: the ways to a word are the sum of the ways to the words
//! before it.
//!
//! The words of the two levels in hand are flagged, which keeps their frontiers exact. Each word has a
//! cell, in the order of their IDs, and the two levels lie at opposite ends of the caller's cells.

use crate::{
    error::Error,
    search::{Frontier, Graph, Label, Mark, Marks, REACHED, Side, Solution},
};

/// A number that ladders are counted in: an unsigned integer, or a type of your own.
///
/// ```
/// /// A count that is never too large, and only roughly right.
/// struct Rough(f32);
///
/// impl word_ladder_core::Count for Rough {
///     fn zero() -> Self { Self(0.0) }
///     fn one() -> Self { Self(1.0) }
///     fn checked_sum(&self, other: &Self) -> Option<Self> { Some(Self(self.0 + other.0)) }
/// }
/// ```
pub trait Count: Sized {
    /// The count of no ladders.
    fn zero() -> Self;
    /// The count of one ladder.
    fn one() -> Self;
    /// The sum of two counts, or `None` if it does not fit.
    fn checked_sum(&self, other: &Self) -> Option<Self>;
}

macro_rules! impl_count {
    ($($integer:ty),*) => {$(
        impl Count for $integer {
            fn zero() -> Self {
                0
            }

            fn one() -> Self {
                1
            }

            fn checked_sum(&self, other: &Self) -> Option<Self> {
                self.checked_add(*other)
            }
        }
    )*};
}

impl_count!(u8, u16, u32, u64, u128, usize);

impl Solution<'_> {
    /// The number of shortest ladders, found without walking them.
    ///
    /// `cells` needs a number for each word of any two successive levels of the ladders. On English
    /// lists, 100 is rarely too few. What they hold does not matter.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let mut solution = search.solve(&dictionary, &word_ladder_core::Query::new("hit", "cog"))?;
    /// assert_eq!(solution.count(&mut [0_u32; 16])?, 2);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::CountOverflow`], or [`Error::BufferTooSmall`] with the exact number of cells needed.
    pub fn count<T: Count>(&mut self, cells: &mut [T]) -> Result<T, Error> {
        let par = match self.steps() {
            Err(_) => return Ok(T::zero()),
            Ok(0 | 1) => return Ok(T::one()),
            Ok(par) => par,
        };
        self.free_the_flags();
        let count = count_ladders(&self.graph, &mut self.marks, par, cells);
        self.marks.clear_flags();
        count
    }
}

fn count_ladders<T: Count>(
    graph: &Graph,
    marks: &mut Marks,
    par: u32,
    cells: &mut [T],
) -> Result<T, Error> {
    // The side only says which of the two frontiers a level has, and which end of the cells.
    let mut side = Side::Start;
    marks.reach_from(graph, graph.start());
    let mut level = marks.settle(side, Label::unflagged(par - 1), Label::flagged(par - 1));
    let (capacity, mut needed) = (cells.len(), level.len as usize);
    cells.iter_mut().take(needed).for_each(|ways| *ways = T::one());

    for steps_left in (1..par - 1).rev() {
        marks.expand_whole(graph, level.clone());
        let (unflagged, flagged) = (Label::unflagged(steps_left), Label::flagged(steps_left));
        let next = marks.settle(side.other(), unflagged, flagged);
        needed = needed.max((level.len as usize).saturating_add(next.len as usize));
        // Once the cells are too few, the count goes on only to learn how many are needed.
        if needed <= capacity {
            let (ways, next_ways) = split_cells(cells, side, level.len, next.len);
            next_ways.iter_mut().for_each(|ways| *ways = T::zero());
            number_the_blocks(marks, next.clone(), true);
            let summed = pass_on(graph, marks, level.clone(), ways, flagged, next_ways);
            number_the_blocks(marks, next.clone(), false);
            summed.ok_or(Error::CountOverflow)?;
        }
        while let Some(word) = marks.next_word(&mut level) {
            marks.give(word, Label::unflagged(steps_left + 1));
        }
        (level, side) = (next, side.other());
    }

    if needed > capacity {
        return Err(Error::BufferTooSmall { capacity, needed });
    }
    let (ways, _) = split_cells(cells, side, level.len, 0);
    ways.iter().try_fold(T::zero(), |sum, ways| sum.checked_sum(ways)).ok_or(Error::CountOverflow)
}

/// The `len` cells at the end that `side` has, and `other_len` at the other.
fn split_cells<T>(cells: &mut [T], side: Side, len: u32, other_len: u32) -> (&mut [T], &mut [T]) {
    let (front_len, back_len) =
        if side == Side::Start { (len, other_len) } else { (other_len, len) };
    let (front, rest) = cells.split_at_mut_checked(front_len as usize).unwrap_or_default();
    let back = rest.get_mut(rest.len().wrapping_sub(back_len as usize)..).unwrap_or_default();
    if side == Side::Start { (front, back) } else { (back, front) }
}

/// Adds the ways to each word of `level` into the cells of its neighbours that have the label `next`.
/// It gives `None` if a sum overflows.
fn pass_on<T: Count>(
    graph: &Graph,
    marks: &Marks,
    mut level: Frontier<Label>,
    ways: &[T],
    next: Label,
    next_ways: &mut [T],
) -> Option<()> {
    let mut fits = true;
    for ways in ways {
        graph.visit_neighbours(marks.next_word(&mut level)?, &mut |id| {
            if let Some(cell) = cell_of(marks, id, next).and_then(|cell| next_ways.get_mut(cell)) {
                match cell.checked_sum(ways) {
                    Some(sum) => *cell = sum,
                    None => fits = false,
                }
            }
        });
    }
    fits.then_some(())
}

/// While nothing is being reached, the reached bits of each block can hold a number instead: that of
/// the level's words in earlier blocks. This writes those numbers, or takes them out again.
fn number_the_blocks(marks: &mut Marks, mut level: Frontier<Label>, is_numbered: bool) {
    let mut words_before = 0_u32;
    while let Some((index, words)) = marks.next_block(&mut level)
        && let Some(block) = marks.blocks.get_mut(index)
    {
        block[REACHED] = if is_numbered { words_before } else { 0 };
        words_before = words_before.wrapping_add(words.count_ones());
    }
}

/// The place of a word among those of a [numbered](number_the_blocks) level, if it has that label.
fn cell_of(marks: &Marks, word: u32, label: Label) -> Option<usize> {
    let (block, bit) = (marks.blocks.get(word as usize / 32)?, 1 << (word % 32));
    let words = label.words_in(block);
    let earlier_in_block = (words & (bit - 1)).count_ones();
    (words & bit != 0).then_some(block[REACHED].wrapping_add(earlier_in_block) as usize)
}
