//! Calls that open an image and look words up.

use std::mem::zeroed;

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{dictionary::*, handle::*, image::*, status::*},
    expected::{agree, answer, error, fitted, numbers, spelt},
    input::{RANKS, Text, layout},
    world::World,
};

impl World<'_> {
    pub(super) fn open(
        &mut self,
        a: &mut Arguments,
        cut: Option<u8>,
        flip: Option<(u8, u8)>,
        how: u8,
    ) -> Option<()> {
        let Self { image, .. } = self;
        // SAFETY: handles and results are made of integers.
        let (mut other, mut info): (wl_dictionary, wl_info) = unsafe { zeroed() };
        let mut bytes = image[..image.len().saturating_sub(cut.unwrap_or(0).into())].to_vec();
        if let Some((at, bits)) = flip
            && let Some(byte) = bytes.get_mut(usize::from(at))
        {
            *byte ^= bits;
        }
        let len = bytes.len();
        let mut size = 0;
        let got = call!(a, wl_image_len(a.array(&mut bytes), len, a.out(&mut size)));
        agree(got, || size, || Ok(split_image(&bytes).map_err(error)?.0.len()));
        let got = match how % 5 {
            0 => call!(a, wl_open(a.out(&mut other), a.array(&mut bytes), len)),
            1 => call!(a, wl_open_verified(a.out(&mut other), a.array(&mut bytes), len)),
            2 => call!(a, wl_open_small_compact(a.out(&mut other), a.array(&mut bytes), len)),
            3 => call!(a, wl_open_small_indexed(a.out(&mut other), a.array(&mut bytes), len)),
            _ => call!(a, wl_open_small_guided(a.out(&mut other), a.array(&mut bytes), len)),
        };
        let open = |bytes| match how % 5 {
            0 => Dictionary::open(bytes),
            small @ 2..=4 => Dictionary::open_small(bytes, layout(small - 2).1),
            _ => Dictionary::open_verified(bytes),
        };
        agree(got, || (), || open(&bytes).map(drop).map_err(error));
        let got =
            call!(a, wl_dictionary_info(a.handle(&mut other, got.0 == WL_OK), a.out(&mut info)));
        agree(got, || info.word_count as usize, || Ok(open(&bytes).unwrap().len()));
        Some(())
    }

    pub(super) fn id(&mut self, a: &mut Arguments, word: &Text) -> Option<()> {
        let Self { dictionary, c, .. } = self;
        let mut first = 0;
        let word = word.to_c();
        let got = call!(a, wl_id(a.out(&mut c.dictionary), a.text(&word), a.out(&mut first)));
        agree(
            got,
            || WordId::new(first),
            || answer(dictionary.id(word.to_str().unwrap()), WL_NONE),
        );
        Some(())
    }

    pub(super) fn describe(
        &mut self,
        a: &mut Arguments,
        number: u8,
        capacity: usize,
    ) -> Option<()> {
        let Self { dictionary, c, .. } = self;
        let (mut text, mut size) = (vec![1; capacity], 0);
        let id = WordId::new(u32::from(number % 32));
        let listed = answer(dictionary.word(id).map(|_| id), WL_ERR_ARGUMENT);
        let got = call!(
            a,
            wl_word(a.out(&mut c.dictionary), id.get(), a.array(&mut text), capacity, &mut size),
            size
        );
        agree(got, || text[..size].to_vec(), || spelt(dictionary.word(id), capacity));
        let mut rank = 0;
        let got = call!(a, wl_rank(a.out(&mut c.dictionary), id.get(), a.out(&mut rank)));
        let named = || RANKS.iter().find(|entry| entry.0 == rank).map(|entry| entry.1);
        agree(got, named, || Ok(dictionary.rank(listed?)));
        Some(())
    }

    pub(super) fn near(&mut self, a: &mut Arguments, word: &Text, capacity: usize) -> Option<()> {
        let Self { dictionary, c, .. } = self;
        let (mut ids, mut size) = (vec![0; capacity], 0);
        let word = word.to_c();
        let got = call!(
            a,
            wl_near(
                a.out(&mut c.dictionary),
                a.text(&word),
                a.array(&mut ids),
                capacity,
                a.out(&mut size)
            ),
            size
        );
        let near = numbers(dictionary.near(word.to_str().unwrap()));
        agree(got, || ids[..size].to_vec(), || fitted(near, capacity));
        Some(())
    }

    /// Leaves the generator and the record to meet other words. A search must be set up again.
    pub(super) fn swap_dictionary(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { image, dictionary, other, c, model, .. } = self;
        let got = call!(a, wl_open(a.out(&mut c.dictionary), other.0.as_ptr(), other.0.len()));
        assert_eq!(got.0, WL_OK);
        (*image, *dictionary) = std::mem::replace(other, (*image, *dictionary));
        // SAFETY: a handle is made of integers.
        (c.search, model.search) = (unsafe { zeroed() }, None);
        Some(())
    }
}
