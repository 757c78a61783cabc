//! Checks that an image means what it claims, which its checksum cannot show.

use crate::{
    dictionary::Dictionary,
    error::{Damage, Error},
    neighbours::{Finder, Index, Links, guide_of},
    packed::{BLANK, LIMB_BITS, Words, numbers::narrow},
};

impl<'a> Dictionary<'a> {
    /// [Opens](Self::open) an image, and also checks its structure: that its words are sorted and well
    /// formed, and that its links or guides are exact. Answers from it are then right, whoever made it.
    /// That takes about as long as finding every word's neighbours.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_verified(image: &'a [u8]) -> Result<Self, Error> {
        let dictionary = Self::open(image)?;
        check(&dictionary).map_err(Error::DamagedImage)?;
        Ok(dictionary)
    }
}

/// Each check relies on those before it.
fn check(dictionary: &Dictionary) -> Result<(), Damage> {
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let (words, ids) = (dictionary.finder.words, || 0..dictionary.shape().words);
    let compact = &Finder::new(words, Index::None);
    require(dictionary.alphabet.is_well_formed(), Damage::Alphabet)?;
    require(has_sound_table(&words), Damage::Words)?;
    require((0..words.shape.heads()).all(|head| has_sound_bucket(&words, head)), Damage::Words)?;
    match &dictionary.finder.index {
        Index::Guides(guides) => {
            let is_sound = |id| guides.of(id) == Some(guide_of(compact, id).into());
            require(ids().all(is_sound), Damage::Guides)?;
        }
        Index::Links(links) => {
            require(ids().all(|id| has_its_links(compact, links, id)), Damage::Links)?
        }
        Index::None | Index::Twins(_) => {}
    }
    let is_sound = |day| dictionary.book.entry(&words.shape, day).is_some();
    require(dictionary.book_days().all(is_sound), Damage::Book)
}

/// Whether the buckets follow each other, from the first word to the last.
fn has_sound_table(words: &Words) -> bool {
    let (table, heads) = (words.table(), words.shape.heads());
    table.get(0) == Some(0)
        && table.get(heads as usize) == Some(words.shape.words)
        && (0..heads).all(|head| table.span(head).is_some_and(|bucket| bucket.start <= bucket.end))
}

/// Whether the words that have this head are well formed, and in strictly ascending order.
fn has_sound_bucket(words: &Words, head: u32) -> bool {
    let ids = words.bucket(head).map(|id| id as u32);
    let tail = |id| words.tail(id).iter().map(narrow);
    ids.clone().all(|id| has_sound_codes(words, id, head) && has_no_stray_bits(words, id))
        && ids.is_sorted_by(|&a, &b| tail(a).lt(tail(b)))
}

/// Whether a word is one or more letters of the alphabet, and then only blanks.
fn has_sound_codes(words: &Words, id: u32, head: u32) -> bool {
    let (mut letters, shape) = (0, &words.shape);
    for (position, code) in words.codes(id, head).enumerate() {
        if shape.has_blank && code == BLANK {
            continue;
        }
        if code >= shape.codes || position != letters {
            return false;
        }
        letters += 1;
    }
    letters > 0
}

/// Whether the bits below the last letter of each limb are zero.
fn has_no_stray_bits(words: &Words, id: u32) -> bool {
    let Some((last, full)) = words.tail(id).split_last() else { return false };
    let spare_bits = LIMB_BITS.checked_rem(words.shape.letter_bits()).unwrap_or(0);
    let last_spare_bits = words.shape.places().last().map_or(0, |place| place.shift);
    full.iter().all(|limb| narrow(limb).trailing_zeros() >= spare_bits)
        && narrow(last).trailing_zeros() >= last_spare_bits
}

/// Whether a word's stored links are just its neighbours, in ascending order.
fn has_its_links(compact: &Finder, links: &Links, id: u32) -> bool {
    let Some(span) = links.offsets.span(id).filter(|span| span.start <= span.end) else {
        return false;
    };
    let stored = || span.clone().map_while(|index| links.targets.get(index));
    let (mut count, mut are_all_stored) = (0_usize, true);
    compact.visit_neighbours(id, &mut |neighbour| {
        count += 1;
        are_all_stored &= stored().any(|link| link == neighbour);
    });
    are_all_stored && count == span.len() && stored().is_sorted()
}
