//! Finds a query's ends in a dictionary, and whether they need a search at all.

use core::fmt;

use super::{endpoint::Endpoint, query::Query};
use crate::{
    bfs::Ends,
    dictionary::{Dictionary, NO_LETTER, Visit},
    error::{Error, NoLadder},
    word::WordId,
};

/// Par if it is 0 or 1, or why there is plainly no ladder. `None` if it takes a search.
pub(super) type Answer = Option<Result<u32, NoLadder>>;
type Locate = fn(&Query, &Dictionary, &mut [u32], usize, &mut Ends) -> Result<Answer, Error>;

/// A query names the function that it needs, so firmware links code only for the ends that it asks by.
#[derive(Clone, Copy)]
pub(super) struct Locator(Locate);

impl Locator {
    pub(super) const IDS: Self = Self(locate_ids);
    pub(super) const TEXT: Self = Self(locate_spelt::<false>);
    pub(super) const MIXED: Self = Self(locate_spelt::<true>);
}

impl Query<'_> {
    /// Fills in `ends`, which may keep their letters at the front of `scratch`. That must have `other`
    /// elements after them. An error leaves both as they were.
    pub(super) fn locate(
        &self,
        dictionary: &Dictionary,
        scratch: &mut [u32],
        other: usize,
        ends: &mut Ends,
    ) -> Result<Answer, Error> {
        (self.locator.0)(self, dictionary, scratch, other, ends)
    }
}

/// The room for two ends of `room` letters, and the `other` elements after it.
#[inline(never)]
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
    ends: &mut Ends,
) -> Result<Answer, Error> {
    let (Endpoint::Listed(start), Endpoint::Listed(end)) = (query.start, query.end) else {
        return Err(Error::EmptyWord);
    };
    dictionary.check_fingerprint(query.fingerprint)?;
    query.check_avoided(dictionary)?;
    locate_listed([start, end], dictionary, scratch, other, ends)
}

/// [`Query::locate`] for two IDs.
#[inline]
pub(super) fn locate_listed(
    [start, end]: [WordId; 2],
    dictionary: &Dictionary,
    scratch: &mut [u32],
    other: usize,
    ends: &mut Ends,
) -> Result<Answer, Error> {
    dictionary.check_id(start)?;
    dictionary.check_id(end)?;
    split_scratch(scratch, dictionary.end_len(), other)?;
    *ends = Ends { ids: [start.0, end.0], room: dictionary.end_len(), near: None };
    let mut is_near = start == end;
    dictionary.visit_neighbours(start.0, &mut |id| is_near |= id == end.0);
    Ok(is_near.then_some(Ok((start != end).into())))
}

fn locate_spelt<const MAY_BE_ID: bool>(
    query: &Query,
    dictionary: &Dictionary,
    scratch: &mut [u32],
    other: usize,
    ends: &mut Ends,
) -> Result<Answer, Error> {
    let room = query.check(dictionary)?;
    let letters = split_scratch(scratch, room, other)?.0;
    let (start, end) = letters.split_at_mut(letters.len() / 2);
    let spell = |word, room| match word {
        Endpoint::Text(text) => write(text.chars(), room),
        Endpoint::Listed(id) if MAY_BE_ID => write(dictionary.spell(id.0, &[]), room),
        Endpoint::Listed(_) => &[],
    };
    let (start, end) = (spell(query.start, start), spell(query.end, end));
    let ids = [id_or(WordId::START, dictionary, start), id_or(WordId::END, dictionary, end)];
    *ends = Ends { ids, room, near: Some(visit_near) };
    Ok(if start.is_empty() || end.is_empty() {
        Some(Err(NoLadder::TooLong))
    } else if ids[1] == WordId::END.0 && !query.any_end {
        Some(Err(NoLadder::EndNotListed))
    } else {
        direct_steps(start, end).map(Ok)
    })
}

/// Writes a word's letters into `room`, and returns them: none, if they are too many.
#[inline(never)]
fn write(letters: impl Iterator<Item = char>, room: &mut [u32]) -> &[u32] {
    let mut len = 0;
    for letter in letters {
        let Some(slot) = room.get_mut(len) else {
            len = 0;
            break;
        };
        (*slot, len) = (letter.into(), len + 1);
    }
    let (word, rest) = room.split_at_mut(len.min(room.len()));
    if let Some(after) = rest.first_mut() {
        *after = NO_LETTER;
    }
    word
}

fn scalars(letters: &[u32]) -> impl Iterator<Item = u32> {
    letters.iter().map_while(|&letter| (letter != NO_LETTER).then_some(letter))
}

#[inline(never)]
fn id_or(unlisted: WordId, dictionary: &Dictionary, letters: &[u32]) -> u32 {
    dictionary.id_of_letters(scalars(letters)).unwrap_or(unlisted.0)
}

fn visit_near(dictionary: &Dictionary, letters: &[u32], visitor: Visit) {
    dictionary.visit_near(scalars(letters), visitor);
}

/// The steps between two words, if one changed, added or removed letter is enough.
#[inline(never)]
fn direct_steps(mut a: &[u32], mut b: &[u32]) -> Option<u32> {
    let mut steps = 0;
    while !(a.is_empty() && b.is_empty()) && steps < 2 {
        let (is_same, order) = (a.first() == b.first(), a.len().cmp(&b.len()));
        steps += u32::from(!is_same);
        if is_same || order.is_ge() {
            a.split_off_first();
        }
        if is_same || order.is_le() {
            b.split_off_first();
        }
    }
    (steps < 2).then_some(steps)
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
