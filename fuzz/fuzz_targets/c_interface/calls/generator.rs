//! Calls that make puzzles.

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{game::wl_day_number, generator::*, slices::WL_NO_LIMIT, status::*},
    expected::{agree, answer, error, sliced},
    world::World,
};

impl World<'_> {
    pub(super) fn generator_init(
        &mut self,
        a: &mut Arguments,
        steps: u8,
        [year, month, day]: [u8; 3],
        is_unique: bool,
    ) -> Option<()> {
        let Self { c, model, .. } = self;
        let (steps, month, day) = (u32::from(steps % 6), month % 14, day % 33);
        let mut number = 0;
        let got =
            call!(a, wl_day_number(year.into(), month.into(), day.into(), a.out(&mut number)));
        agree(got, || number, || answer(day_number(year.into(), month, day), WL_ERR_ARGUMENT));
        let seed = u64::from(number) << month;
        let flags = if is_unique { WL_UNIQUE } else { 0 };
        assert_eq!(
            call!(a, wl_generator_init(a.out(&mut c.generator), steps, seed, flags)).0,
            WL_OK
        );
        model.generator = Some(Generator::new(steps, seed).unique(is_unique));
        Some(())
    }

    pub(super) fn next_puzzle(&mut self, a: &mut Arguments, budget: u32) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let (mut first, mut second) = (0, 0);
        let generator = a.handle(&mut c.generator, model.generator.is_some());
        let got = call!(
            a,
            wl_next_puzzle(
                generator,
                a.handle(&mut c.search, model.search.is_some()),
                budget,
                a.out(&mut first),
                a.out(&mut second)
            )
        );
        let (generator, search) = (model.generator.as_mut()?, model.search.as_mut()?);
        let puzzle = match budget {
            WL_NO_LIMIT => Ok(generator.next_puzzle(search, dictionary)),
            _ => sliced(budget, |budget| generator.advance(search, dictionary, budget)),
        };
        let ends = |puzzle: Puzzle| (puzzle.start().get(), puzzle.end().get());
        agree(got, || (first, second), || answer(puzzle?.map_err(error)?.map(ends), WL_NONE));
        Some(())
    }
}
