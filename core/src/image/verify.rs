//! Checks that an image means what it claims, which its checksum cannot show.

use crate::{
    dictionary::Dictionary,
    error::{Damage, Error},
    neighbours::{Finder, Index, Links, guide_of},
    packed::{Spelling, Words},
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
    // A binary search finds every word in its own place only if all are well formed and in order.
    let is_found_again = |id| {
        let mut spelling = Spelling::EMPTY;
        compact.spell(id, &mut spelling);
        compact.id_of(&spelling) == Some(id)
    };
    require(ids().all(is_found_again), Damage::Words)?;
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
