//! Calls that build a dictionary in an arena.

use std::mem::zeroed;

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{arena::*, dictionary::*, handle::*, status::*},
    expected::{agree, error, sliced},
    input::{Text, layout, rank},
    world::World,
};

impl World<'_> {
    pub(super) fn arena_init(
        &mut self,
        a: &mut Arguments,
        budget: u32,
        capacity: usize,
    ) -> Option<()> {
        let Self { c, model, storage, .. } = self;
        let len = arena_bytes(capacity, 3, 3) + link_bytes(usize::from(budget as u8), capacity);
        let mut bytes = vec![0xA5; len];
        let got = call!(a, wl_arena_init(a.out(&mut c.arena), a.array(&mut bytes), len));
        assert_eq!(got.0, WL_OK);
        (*storage, model.arena) = (bytes, Some(Arena::new(vec![0; len])));
        Some(())
    }

    pub(super) fn allow_add_remove(&mut self, a: &mut Arguments, longest: usize) -> Option<()> {
        let handle = a.handle(&mut self.c.arena, self.model.arena.is_some());
        let got = call!(a, wl_arena_allow_add_remove(handle, longest));
        let allowed = self.model.arena.as_mut()?.allow_add_remove(longest);
        agree(got, || (), || allowed.map_err(error));
        Some(())
    }

    pub(super) fn push(&mut self, a: &mut Arguments, word: &Text, grade: u8) -> Option<()> {
        let Self { c, model, .. } = self;
        let mut size = 0;
        let (word, (flags, rank)) = (word.to_c(), rank(grade));
        let got = call!(
            a,
            wl_arena_push(
                a.handle(&mut c.arena, model.arena.is_some()),
                a.text(&word),
                flags,
                &mut size
            ),
            size
        );
        agree(
            got,
            || (),
            || {
                model
                    .arena
                    .as_mut()
                    .unwrap()
                    .push_ranked(word.to_str().unwrap(), rank)
                    .map_err(error)
            },
        );
        Some(())
    }

    pub(super) fn seal(&mut self, a: &mut Arguments, form: u8, budget: u32) -> Option<()> {
        let Self { c, model, .. } = self;
        // SAFETY: a handle and a description are made of integers.
        let (mut sealed, mut info): (wl_dictionary, wl_info) = unsafe { zeroed() };
        let (code, wanted) = layout(form);
        let handle = a.handle(&mut c.arena, model.arena.is_some());
        let got = call!(a, wl_arena_seal(handle, code, budget, a.out(&mut sealed)));
        let arena = model.arena.as_mut()?;
        agree(got, || (), || sliced(budget, |budget| arena.advance_seal(wanted, budget)));

        call!(a, wl_dictionary_info(a.handle(&mut sealed, got.0 == WL_OK), a.out(&mut info)));
        let dictionary = arena.dictionary().unwrap();
        assert_eq!(
            [info.word_count, info.word_len, info.scratch_len].map(|number| number as usize),
            [dictionary.len(), dictionary.word_len(), dictionary.scratch_len()]
        );
        assert!((0..3).map(layout).any(|pair| pair == (info.layout, dictionary.layout())));
        Some(())
    }
}
