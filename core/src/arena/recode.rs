//! Gives the records their final letter codes, and notices if they are in order already.

use core::task::{Poll, ready};

use super::{
    contents::{Contents, split_mut},
    letters::{self, Entry},
    rows::Keys,
};
use crate::{budget::Budget, tuning::unrolled};

#[derive(Clone, Copy)]
pub(super) struct Recode {
    done: usize,
    is_sorted: bool,
    last_key: u64,
}

impl Recode {
    pub(super) const START: Self = Self { done: 0, is_sorted: true, last_key: 0 };

    /// Does one record for each unit of budget: where it lies, or as a key in the
    /// [second copy](Contents::second_copy). Ends with whether they are in order.
    pub(super) fn advance(
        &mut self,
        room: &mut [u8],
        alphabet: &mut [Entry],
        contents: Contents,
        keys: Option<Keys>,
        budget: &mut Budget,
    ) -> Poll<bool> {
        let final_codes = letters::final_codes(alphabet, contents.has_blank);
        let final_code = |code: &u8| final_codes.get(usize::from(*code)).copied().unwrap_or(0);
        let (width, longest) = (contents.record_width(), usize::from(contents.longest));
        while self.done < contents.count {
            let first = self.done;
            self.done += ready!(budget.spend_up_to(contents.count - first));
            if let Some(keys) = keys {
                let start = contents.second_copy(Keys::WIDTH) as usize * Keys::WIDTH;
                let (records, rows) = split_mut(room, start);
                let records = records.get(first * width..).unwrap_or_default().chunks_exact(width);
                let rows = rows.as_chunks_mut().0.get_mut(first..self.done).unwrap_or_default();
                unrolled(
                    longest,
                    #[inline(always)]
                    |longest| {
                        let Self { mut is_sorted, mut last_key, .. } = *self;
                        for (record, row) in records.zip(rows) {
                            let Some([rank, codes @ ..]) = record.get(..longest + 1) else { break };
                            let key = keys.key(codes.iter().map(final_code), *rank);
                            (is_sorted, last_key) = (is_sorted & (last_key <= key), key);
                            *row = key.to_le_bytes();
                        }
                        (self.is_sorted, self.last_key) = (is_sorted, last_key);
                    },
                );
                continue;
            }
            for index in first..self.done {
                let (before, record) = split_mut(room, index * width);
                let codes = record.get_mut(1..width).unwrap_or_default();
                codes.iter_mut().for_each(|code| *code = final_code(code));
                let earlier =
                    before.get(before.len().wrapping_sub(width - 1)..).unwrap_or_default();
                self.is_sorted = self.is_sorted && earlier.iter().le(codes.iter());
            }
        }
        letters::drop_provisional_codes(alphabet);
        Poll::Ready(self.is_sorted)
    }
}
