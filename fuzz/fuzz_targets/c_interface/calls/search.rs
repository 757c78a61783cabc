//! Calls that set up a search and run it, or check a move.

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{search::*, status::*},
    expected::{agree, error, fault, fitted, no_ladder, sliced},
    input::Text,
    world::World,
};

impl World<'_> {
    pub(super) fn search_init(&mut self, a: &mut Arguments, capacity: usize) -> Option<()> {
        let Self { dictionary, c, model, scratch, .. } = self;
        let mut size = 0;
        let len = scratch_len(dictionary.len(), 3).max(dictionary.scratch_len()) + capacity - 2;
        let mut elements = vec![0xA5A5_A5A5; len];
        let got = call!(
            a,
            wl_search_init(
                a.out(&mut c.search),
                a.out(&mut c.dictionary),
                a.array(&mut elements),
                len,
                &mut size
            ),
            size
        );
        let fits = || fitted(vec![(); dictionary.scratch_len()], len).map(drop);
        agree(got, || (), || if dictionary.is_empty() { Ok(()) } else { fits() });
        if got.0 == WL_OK {
            model.search = Some(Search::new(elements.clone()));
            *scratch = elements;
        }
        Some(())
    }

    pub(super) fn set_query(&mut self, start: &Text, end: &Text, avoid: [u8; 2], flags: u8) {
        let Self { rules, .. } = self;
        (rules.start, rules.end) = (start.to_c(), end.to_c());
        rules.avoid =
            avoid.iter().filter(|&&id| id < 32).map(|&id| WordId::new(id.into())).collect();
        rules.flags = u32::from(flags % 17);
    }

    pub(super) fn begin(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let got = call!(
            a,
            wl_search_begin(a.handle(&mut c.search, model.search.is_some()), a.query(rules))
        );
        agree(
            got,
            || (),
            || model.search.as_mut().unwrap().begin(dictionary, &rules.query()).map_err(error),
        );
        Some(())
    }

    pub(super) fn run(&mut self, a: &mut Arguments, budget: u32) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let mut first = 0;
        let got = call!(
            a,
            wl_search_run(
                a.handle(&mut c.search, model.search.is_some()),
                budget,
                a.out(&mut first)
            )
        );
        let search = model.search.as_mut()?;
        let steps = sliced(budget, |budget| {
            search.advance(dictionary, budget).map_ok(|found| found.steps())
        });
        agree(got, || first, || steps?.map_err(error)?.map_err(no_ladder));
        Some(())
    }

    pub(super) fn solve(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let mut first = 0;
        let got = call!(
            a,
            wl_solve(
                a.handle(&mut c.search, model.search.is_some()),
                a.query(rules),
                a.out(&mut first)
            )
        );
        let solution = model.search.as_mut()?.solve(dictionary, &rules.query());
        agree(got, || first, || solution.map_err(error)?.steps().map_err(no_ladder));
        Some(())
    }

    pub(super) fn check_move(&mut self, a: &mut Arguments, from: &Text, to: &Text) -> Option<()> {
        let Self { dictionary, c, rules, .. } = self;
        let (from, to) = (from.to_c(), to.to_c());
        let (words, query) = (a.out(&mut c.dictionary), a.query(rules));
        let got = call!(a, wl_check_move(words, query, a.text(&from), a.text(&to)));
        let checked =
            rules.query().check_move(dictionary, from.to_str().unwrap(), to.to_str().unwrap());
        assert_eq!(got.0, checked.map_or_else(fault, |_| WL_OK));
        Some(())
    }
}
