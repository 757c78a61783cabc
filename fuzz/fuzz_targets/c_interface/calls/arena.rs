//! Calls that build a dictionary in an arena and write its image.

use std::mem::zeroed;

use word_ladder_core::*;
use word_ladder_tests::build::image_of;

use crate::{
    arguments::{Arguments, call},
    c::{arena::*, dictionary::*, image::*, status::*},
    expected::{agree, error, fitted, sliced},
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
        let len =
            wl_arena_bytes(capacity, 3, 3) + wl_link_bytes(usize::from(budget as u8), capacity);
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

    pub(super) fn seal(
        &mut self,
        a: &mut Arguments,
        form: u8,
        len: usize,
        budget: u32,
    ) -> Option<()> {
        let Self { c, model, .. } = self;
        let mut size = 0;
        // SAFETY: a handle is made of integers.
        let mut other: wl_dictionary = unsafe { zeroed() };
        let (code, layout) = layout(form);
        let got = call!(
            a,
            wl_arena_seal(
                a.handle(&mut c.arena, model.arena.is_some()),
                code,
                budget,
                a.out(&mut other)
            )
        );
        let arena = model.arena.as_mut()?;
        agree(got, || (), || sliced(budget, |budget| arena.advance_seal(layout, budget)));
        let mut bytes = vec![0; len];
        let got = call!(
            a,
            wl_write_image(
                a.handle(&mut other, got.0 == WL_OK),
                code,
                a.array(&mut bytes),
                len,
                a.out(&mut size)
            ),
            size
        );
        agree(
            got,
            || bytes[..size].to_vec(),
            || fitted(image_of(&arena.dictionary().unwrap(), layout), len),
        );
        Some(())
    }
}
