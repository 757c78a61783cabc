//! Calls that write a saved record, and that read one, sound or damaged.

use std::mem::zeroed;

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{generator::*, query::*, saved::*, status::*},
    expected::{agree, answer, error, spelt},
    world::{World, min_rank},
};

impl World<'_> {
    pub(super) fn save_generator(&mut self, a: &mut Arguments, capacity: usize) -> Option<()> {
        let Self { dictionary, c, model, record, .. } = self;
        let (mut bytes, mut size) = (vec![0xFF; capacity], 0);
        let generator = a.handle(&mut c.generator, model.generator.is_some());
        let (words, buffer, len) =
            (a.out(&mut c.dictionary), a.array(&mut bytes), a.out(&mut size));
        let got = call!(a, wl_generator_save(generator, words, buffer, capacity, len), size);
        *record = vec![0xFF; capacity];
        let saved = model.generator.as_ref()?.save(dictionary, record);
        agree(got, || &bytes[..size], || saved.map_err(error));
        Some(())
    }

    /// Flips these bits, or else cuts the record there.
    pub(super) fn damage_record(&mut self, at: usize, bits: Option<u8>) -> Option<()> {
        match bits {
            Some(bits) => *self.record.get_mut(at)? ^= bits,
            None => self.record = self.record.get(..at)?.to_vec(),
        }
        Some(())
    }

    pub(super) fn read_game(
        &mut self,
        a: &mut Arguments,
        index: usize,
        capacity: usize,
    ) -> Option<()> {
        let (mut start, mut end, mut size) = (vec![1; capacity], vec![1; capacity], 0);
        let (record, len) = (a.array(&mut self.record), self.record.len());
        let got = call!(
            a,
            wl_saved_move(record, len, index, a.array(&mut start), capacity, &mut size),
            size
        );
        let saved = SavedGame::open(&self.record).map_err(error);
        let played = || spelt(Some(answer(saved?.moves().nth(index), WL_NONE)?), capacity);
        agree(got, || start[..size].to_vec(), played);

        // SAFETY: a query is made of integers and raw pointers.
        let mut query: wl_query = unsafe { zeroed() };
        let ends = (a.array(&mut start), a.array(&mut end));
        let got = call!(
            a,
            wl_saved_query(record, len, ends.0, ends.1, capacity, &mut size, a.out(&mut query)),
            size
        );
        let text = |text: &[_]| text.split_inclusive(|&byte| byte == 0).next().unwrap().to_vec();
        agree(
            got,
            || (text(&start), text(&end), min_rank(query.flags), query.flags & WL_ANY_END != 0),
            || {
                let saved = saved?;
                let longer = std::cmp::max_by_key(saved.start(), saved.end(), |word| word.len());
                spelt(Some(longer), capacity)?;
                let [start, end] =
                    [saved.start(), saved.end()].map(|word| spelt(Some(word), capacity));
                Ok((start?, end?, saved.min_rank(), saved.any_end()))
            },
        );
        Some(())
    }

    pub(super) fn restore_generator(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, record, .. } = self;
        let (generator, words) = (a.out(&mut c.generator), a.out(&mut c.dictionary));
        let got = call!(a, wl_generator_restore(generator, words, a.array(record), record.len()));
        let restored = Generator::restore(dictionary, record).map_err(error);
        agree(got, || (), || restored.map(|generator| model.generator = Some(generator)));
        Some(())
    }
}
