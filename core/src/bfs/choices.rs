//! Which of a word's neighbours a [`Walk`](super::Walk) may go on to.

use super::{graph::Graph, mark::Level, marks::Marks};
use crate::{dictionary::numbers::narrow, tuning::FOR_SPEED};

/// Fills the places for which there is no further choice.
pub(super) const NO_CHOICE: u32 = u32::MAX;

const ENTRIES: usize = if FOR_SPEED { 128 } else { 0 };

/// The first three choices of the words that a host has lately walked through, since ladders share
/// most of their words. It only saves look-ups, so it need not outlast a call.
pub(crate) struct Choices([Entry; ENTRIES]);

#[derive(Clone, Copy)]
struct Entry {
    word: u32,
    first_three: [u32; 3],
}

impl Choices {
    pub(crate) const fn new() -> Self {
        Self([Entry { word: NO_CHOICE, first_three: [NO_CHOICE; 3] }; ENTRIES])
    }

    /// The first two neighbours from the ID `least` on that are `steps_left` from the end.
    #[inline]
    pub(super) fn next_two(
        &mut self,
        (graph, marks): (&Graph, &Marks),
        word: u32,
        least: u32,
        steps_left: u32,
    ) -> [u32; 2] {
        let place = (word as usize).checked_rem(self.0.len());
        if let Some(entry) = place.and_then(|place| self.0.get_mut(place)) {
            if entry.word != word {
                *entry = Entry { word, first_three: first_from(graph, marks, word, 0, steps_left) };
            }
            match entry.first_three {
                [first, second, _] if least <= first => return [first, second],
                [_, second, third] if least <= second => return [second, third],
                _ => {}
            }
        }
        first_from(graph, marks, word, least, steps_left)
    }
}

#[cfg_attr(target_pointer_width = "32", inline(never))]
fn first_from<const COUNT: usize>(
    graph: &Graph,
    marks: &Marks,
    word: u32,
    least: u32,
    steps_left: u32,
) -> [u32; COUNT] {
    let (mut found, level) = ([NO_CHOICE; COUNT], Level::at(steps_left));
    if FOR_SPEED
        && let Some(mut ids) = graph.dictionary().narrow_links(word)
        && ids.len() <= u64::BITS as usize
    {
        // Stored links are in order, and a host would rather not branch on each.
        while ids.first().is_some_and(|id| narrow(id) < least) {
            ids.split_off_first();
        }
        let mut fits = marks.which_have_level(ids, level);
        return found.map(|none| {
            let link = ids.get(fits.trailing_zeros() as usize);
            fits &= fits.wrapping_sub(1);
            link.map_or(none, narrow)
        });
    }
    let in_order = &mut found;
    graph.visit_neighbours(word, &mut move |mut id| {
        if id >= least && marks.has_level(id, level) {
            in_order.iter_mut().for_each(|place| (*place, id) = (id.min(*place), id.max(*place)));
        }
    });
    found
}
