//! One small routine by which a game reads its words, for the dial and for records.

use crate::{
    dictionary::Dictionary,
    word::{MAX_WORD_LEN, WordId},
};

/// Room for any word. Unlike a [`Word`](crate::Word), it is filled in place and never copied.
pub(super) struct Utf8([u8; MAX_WORD_LEN * size_of::<char>()]);

impl Utf8 {
    pub(super) const fn new() -> Self {
        Self([0; MAX_WORD_LEN * size_of::<char>()])
    }

    /// Empty if there is no such word.
    #[inline(never)]
    pub(super) fn spell(&mut self, dictionary: &Dictionary, word: WordId) -> &[u8] {
        let mut len = 0;
        if let Some(letters) = dictionary.letters(word) {
            for letter in letters {
                let room = self.0.get_mut(len..).and_then(<[u8]>::first_chunk_mut::<4>);
                len += room.map_or(0, |room| letter.encode_utf8(room).len());
            }
        }
        self.0.get(..len).unwrap_or_default()
    }
}
