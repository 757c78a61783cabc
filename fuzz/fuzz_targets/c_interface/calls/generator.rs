//! Calls that make puzzles.

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{generator::*, status::*},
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
        let mut wide = 0;
        let (steps, month, day) = (u32::from(steps % 6), month % 14, day % 33);
        let got = call!(a, wl_daily_seed(year.into(), month.into(), day.into(), a.out(&mut wide)));
        agree(got, || wide, || answer(daily_seed(year.into(), month, day), WL_ERR_ARGUMENT));
        let mut number = 0;
        let got =
            call!(a, wl_day_number(year.into(), month.into(), day.into(), a.out(&mut number)));
        agree(got, || number, || answer(day_number(year.into(), month, day), WL_ERR_ARGUMENT));
        assert_eq!(wl_seed_for_par(wide, steps), seed_for_par(wide, steps));
        let flags = if is_unique { WL_UNIQUE } else { 0 };
        assert_eq!(
            call!(a, wl_generator_init(a.out(&mut c.generator), steps, wide, flags)).0,
            WL_OK
        );
        model.generator = Some(Generator::new(steps, wide).unique(is_unique));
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
        agree(
            got,
            || (first, second),
            || {
                let puzzle =
                    sliced(budget, |budget| generator.advance(search, dictionary, budget))?
                        .map_err(error)?;
                answer(puzzle.map(|puzzle| (puzzle.start().get(), puzzle.end().get())), WL_NONE)
            },
        );
        Some(())
    }

    pub(super) fn fix_end(&mut self, a: &mut Arguments, id: WordId, is_start: bool) -> Option<()> {
        let Self { c, model, .. } = self;
        let in_c = if is_start { wl_generator_start_at } else { wl_generator_end_at };
        let in_rust = if is_start { Generator::starting_at } else { Generator::ending_at };
        let got = call!(a, in_c(a.handle(&mut c.generator, model.generator.is_some()), id.get()));
        assert_eq!(got.0, WL_OK);
        model.generator = Some(in_rust(model.generator.take()?, id));
        Some(())
    }
}
