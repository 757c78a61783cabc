//! Works out one word's links or its guide, for an arena or an image to store.

use super::{finder::Finder, guided::Guides};
use crate::packed::numbers::NumbersMut;

/// Appends a word's links to those of the words before it, and returns the number of targets so far.
/// If the room runs out it returns `None`, and the word can be tried again in more.
pub(crate) fn write_links(
    finder: &Finder,
    id: u32,
    offsets: &mut NumbersMut,
    targets: &mut NumbersMut,
) -> Option<u32> {
    let first = offsets.get(id as usize)?;
    let mut end = Some(first);
    finder.visit_neighbours(id, &mut |neighbour| {
        end = end.and_then(|end| insert_in_order(targets, first, end, neighbour));
    });
    offsets.set(id as usize + 1, end?)?;
    end
}

/// Puts `id` in its place among the ascending targets from `first` to `end`, and returns their new end.
fn insert_in_order(targets: &mut NumbersMut, first: u32, end: u32, id: u32) -> Option<u32> {
    let mut index = end as usize;
    while index > first as usize
        && let before = targets.get(index - 1)?
        && before > id
    {
        targets.set(index, before)?;
        index -= 1;
    }
    targets.set(index, id)?;
    end.checked_add(1)
}

/// The [guide](super::guided) of a listed word.
pub(crate) fn guide_of(finder: &Finder, id: u32) -> u16 {
    let shape = &finder.words.shape;
    let mut guide = 0;
    for (position, shift) in (0..shape.word_len.into()).zip(Guides::shifts(shape)) {
        let next = finder.turn(id, position, true).unwrap_or(id);
        guide |= u16::from(finder.codes(next).nth(position).unwrap_or(0)) << shift;
    }
    guide
}
