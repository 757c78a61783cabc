//! Calls that measure the whole dictionary.

use std::mem::zeroed;

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{status::*, survey::*},
    expected::{agree, error, sliced},
    world::World,
};

impl World<'_> {
    pub(super) fn survey_init(&mut self, a: &mut Arguments, has_diameter: bool) -> Option<()> {
        let Self { c, model, .. } = self;
        let flags = if has_diameter { WL_DIAMETER } else { 0 };
        assert_eq!(call!(a, wl_survey_init(a.out(&mut c.survey), flags)).0, WL_OK);
        model.survey = Some(Survey::new().diameter(has_diameter));
        Some(())
    }

    pub(super) fn survey(&mut self, a: &mut Arguments, budget: u32) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let mut first = 0;
        // SAFETY: the result is made of integers.
        let mut stats: wl_stats = unsafe { zeroed() };
        let survey = a.handle(&mut c.survey, model.survey.is_some());
        let got = call!(
            a,
            wl_survey_run(
                survey,
                a.handle(&mut c.search, model.search.is_some()),
                budget,
                a.out(&mut stats)
            )
        );
        let (survey, search) = (model.survey.as_mut()?, model.search.as_mut()?);
        let counts = (stats.links, stats.components, stats.largest_component, stats.isolated);
        let hardest = (WordId::new(stats.hardest_start), WordId::new(stats.hardest_end));
        agree(
            got,
            || (counts, stats.diameter, hardest),
            || {
                let stats = sliced(budget, |budget| survey.advance(search, dictionary, budget))?
                    .map_err(error)?;
                let counts = (
                    stats.links(),
                    stats.components(),
                    stats.largest_component(),
                    stats.isolated(),
                );
                Ok((counts, stats.diameter().unwrap_or(0), stats.hardest().unwrap_or_default()))
            },
        );
        let got = call!(a, wl_survey_progress(&c.survey, a.out(&mut first)));
        agree(got, || first as usize, || Ok(survey.words_measured()));
        Some(())
    }
}
