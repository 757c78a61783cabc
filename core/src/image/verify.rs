//! Checks every byte of an image: first its checksum, then that it means what it claims.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::header::{Header, split_checksum};
use crate::{
    budget::{Budget, finish},
    checksum::crc,
    dictionary::{Dictionary, Index, Layout},
    error::{Damage, Error},
    word::WordId,
};

const BYTES_PER_UNIT: usize = 64;

impl<'a> Dictionary<'a> {
    /// [Opens](Self::open) an image and checks all of it: its CRC-32, that its words are sorted and
    /// well formed, and that its links or guides are exact. Answers from it are then right.
    ///
    /// # Errors
    /// As for [`open`](Self::open), and [`Error::DamagedImage`] for damage anywhere.
    pub fn open_verified(image: &'a [u8]) -> Result<Self, Error> {
        let mut verifier = Verifier::new(image);
        finish(|budget| verifier.advance(budget))
    }

    /// The same, but it leaves any links or guides unused, so only the CRC-32 has to cover them. The
    /// result is [compact](Layout::Compact). For a few searches, checking them costs more than they save.
    ///
    /// # Errors
    /// As for [`open_verified`](Self::open_verified).
    pub fn open_words_verified(image: &'a [u8]) -> Result<Self, Error> {
        let (mut verifier, words) =
            (Verifier::new(image), Self::open(image)?.with_index(Index::None));
        finish(|budget| verifier.advance_on(words, budget))
    }
}

/// [`Dictionary::open_verified`] in [slices](crate#bounded-slices).
///
/// ```
#[doc = crate::doc_setup!()]
/// # let mut buffer = [0; 200];
/// # let image = dictionary.write_image(word_ladder_core::Layout::Compact, &mut buffer).unwrap();
/// use core::task::Poll;
/// use word_ladder_core::Verifier;
///
/// let mut verifier = Verifier::new(image);
/// let dictionary = loop {
///     match verifier.advance(10) {
///         Poll::Ready(result) => break result?,
///         Poll::Pending => { /* Feed the watchdog. */ }
///     }
/// };
/// assert_eq!(dictionary.len(), 6);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Verifier<'a> {
    image: &'a [u8],
    crc: u32,
    bytes_done: usize,
    heads_done: u32,
    words_done: u32,
    days_done: u32,
}

impl<'a> Verifier<'a> {
    /// Prepares to check `image`.
    pub fn new(image: &'a [u8]) -> Self {
        Self { image, crc: 0, bytes_done: 0, heads_done: 0, words_done: 0, days_done: 0 }
    }

    /// Checks 64 bytes, one table entry, one word or one day of a book for each unit of `budget`.
    ///
    /// # Errors
    /// As for [`Dictionary::open_verified`].
    pub fn advance(&mut self, budget: u32) -> Poll<Result<Dictionary<'a>, Error>> {
        self.advance_on(Dictionary::open(self.image)?, budget)
    }

    fn advance_on(
        &mut self,
        dictionary: Dictionary<'a>,
        budget: u32,
    ) -> Poll<Result<Dictionary<'a>, Error>> {
        let (covered, checksum) =
            split_checksum(self.image, &Header::read(self.image)?).unwrap_or_default();
        let checked = ready!(self.check(&dictionary, covered, checksum, &mut Budget::new(budget)));
        Poll::Ready(checked.map(|()| dictionary).map_err(Error::DamagedImage))
    }

    fn check(
        &mut self,
        dictionary: &Dictionary,
        covered: &[u8],
        checksum: u32,
        budget: &mut Budget,
    ) -> Poll<Result<(), Damage>> {
        for chunk in covered.get(self.bytes_done..).unwrap_or_default().chunks(BYTES_PER_UNIT) {
            ready!(budget.spend());
            self.crc = crc(self.crc, chunk);
            self.bytes_done += chunk.len();
        }
        require(self.crc == checksum, Damage::Checksum)?;
        require(dictionary.alphabet().is_well_formed(), Damage::Alphabet)?;

        let words = dictionary.packed();
        let ends = (words.table().get(0), words.table().get(words.shape.heads() as usize));
        require(ends == (Some(0), Some(words.shape.words)), Damage::Words)?;
        while self.heads_done < words.shape.heads() {
            ready!(budget.spend());
            let bucket = words.table().span(self.heads_done);
            require(bucket.is_some_and(|bucket| bucket.start <= bucket.end), Damage::Words)?;
            self.heads_done += 1;
        }
        // All words come first, since finding neighbours relies on their order.
        let passes = if dictionary.layout() == Layout::Compact { 1 } else { 2 };
        while self.words_done < passes * words.shape.words {
            ready!(budget.spend());
            match self.words_done.checked_sub(words.shape.words) {
                None => require(words.is_sound(self.words_done), Damage::Words)?,
                Some(id) => check_index(dictionary, id)?,
            }
            self.words_done += 1;
        }
        let days = dictionary.book_days();
        while let Some(day) = days.clone().nth(self.days_done as usize) {
            ready!(budget.spend());
            require(dictionary.is_sound_on(day), Damage::Book)?;
            self.days_done += 1;
        }
        Poll::Ready(Ok(()))
    }
}

impl fmt::Debug for Verifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").finish_non_exhaustive()
    }
}

fn require(holds: bool, otherwise: Damage) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Checks one word's links or guide.
fn check_index(dictionary: &Dictionary, id: u32) -> Result<(), Damage> {
    if let Index::Guides(guides) = dictionary.index() {
        return require(guides.is_sound(dictionary, id), Damage::Guides);
    }
    let compact = dictionary.with_index(Index::None);
    let neighbours = compact.neighbours(WordId(id)).map(WordId::get);
    let mut links = dictionary.stored_links(id).ok_or(Damage::Links)?;
    require(neighbours.eq(core::iter::from_fn(|| links.take_first())), Damage::Links)
}
