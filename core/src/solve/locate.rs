//! Finds a query's ends in a dictionary, and whether they need a search at all.

use core::fmt;

use super::{endpoint::Endpoint, query::Query};
use crate::{
    bfs::{Ends, NO_LETTER},
    dictionary::{Dictionary, Visit},
    error::{Error, NoLadder},
    word::WordId,
};

pub(super) struct Located {
    pub(super) ends: Ends,
    /// Par if it is 0 or 1, or why there is plainly no ladder.
    pub(super) answer: Option<Result<u32, NoLadder>>,
}

/// A query names the function that it needs, so firmware that asks by IDs links no code for text.
#[derive(Clone, Copy)]
pub(super) struct Locator(fn(&Query, &Dictionary, &mut [u32], usize) -> Result<Located, Error>);

impl Locator {
    pub(super) const IDS: Self = Self(locate_ids);
    pub(super) const ANY: Self = Self(locate_any);
}

impl Query<'_> {
    /// The ends may keep their letters at the front of `scratch`, which must have `other` elements
    /// after them. An error leaves it as it was.
    pub(super) fn locate(
        &self,
        dictionary: &Dictionary,
        scratch: &mut [u32],
        other: usize,
    ) -> Result<Located, Error> {
        (self.locator.0)(self, dictionary, scratch, other)
    }
}

/// The room for two ends of `room` letters, and the `other` elements after it.
pub(super) fn split_scratch(
    scratch: &mut [u32],
    room: usize,
    other: usize,
) -> Result<(&mut [u32], &mut [u32]), Error> {
    let (capacity, needed) = (scratch.len(), other.saturating_add(2 * room));
    let parts = scratch.get_mut(..needed).and_then(|used| used.split_at_mut_checked(2 * room));
    parts.ok_or(Error::ScratchTooSmall { capacity, needed })
}

fn locate_ids(
    query: &Query,
    dictionary: &Dictionary,
    scratch: &mut [u32],
    other: usize,
) -> Result<Located, Error> {
    let (Endpoint::Listed(start), Endpoint::Listed(end)) = (query.start, query.end) else {
        return Err(Error::EmptyWord);
    };
    dictionary.check_fingerprint(query.fingerprint)?;
    dictionary.check_id(start)?;
    dictionary.check_id(end)?;
    query.check_avoided(dictionary)?;
    let ends = Ends { ids: [start.0, end.0], room: dictionary.end_len(), near: None };
    split_scratch(scratch, ends.room, other)?;
    let mut is_near = start == end;
    dictionary.visit_neighbours(start.0, &mut |id| is_near |= id == end.0);
    Ok(Located { ends, answer: is_near.then_some(Ok((start != end).into())) })
}

fn locate_any(
    query: &Query,
    dictionary: &Dictionary,
    scratch: &mut [u32],
    other: usize,
) -> Result<Located, Error> {
    let room = query.check(dictionary)?;
    let letters = split_scratch(scratch, room, other)?.0;
    let (start, end) = letters.split_at_mut(letters.len() / 2);
    let (start, end) = (spell(query.start, dictionary, start), spell(query.end, dictionary, end));
    let id = |letters: &[u32]| dictionary.id_of_letters(letters.iter().copied());
    let ids = [id(start).unwrap_or(WordId::START.0), id(end).unwrap_or(WordId::END.0)];
    let answer = if start.is_empty() || end.is_empty() {
        Some(Err(NoLadder::TooLong))
    } else if ids[1] == WordId::END.0 && !query.any_end {
        Some(Err(NoLadder::EndNotListed))
    } else {
        direct_steps(start, end).map(Ok)
    };
    Ok(Located { ends: Ends { ids, room, near: Some(visit_near) }, answer })
}

/// Writes a word's letters into `room`, and returns them: none, if they are too many.
#[inline(never)]
fn spell<'r>(word: Endpoint, dictionary: &Dictionary, room: &'r mut [u32]) -> &'r [u32] {
    let mut len = 0;
    for letter in word.letters(dictionary) {
        let Some(slot) = room.get_mut(len) else {
            len = 0;
            break;
        };
        (*slot, len) = (letter.into(), len + 1);
    }
    let (letters, padding) = room.split_at_mut_checked(len).unwrap_or_default();
    if let Some(after) = padding.first_mut() {
        *after = NO_LETTER;
    }
    letters
}

fn visit_near(dictionary: &Dictionary, letters: &[u32], visitor: Visit) {
    dictionary
        .visit_near(letters.iter().copied().take_while(|&letter| letter != NO_LETTER), visitor);
}

/// The steps between two words, if one changed, added or removed letter is enough.
fn direct_steps(mut a: &[u32], mut b: &[u32]) -> Option<u32> {
    while let ([first, a_rest @ ..], [other, b_rest @ ..]) = (a, b)
        && first == other
    {
        (a, b) = (a_rest, b_rest);
    }
    while let ([a_rest @ .., last], [b_rest @ .., other]) = (a, b)
        && last == other
    {
        (a, b) = (a_rest, b_rest);
    }
    Some(a.len().max(b.len()) as u32).filter(|&steps| steps <= 1)
}

impl fmt::Debug for Locator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Locator {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "..");
    }
}
