//! Calls that read a finished search.

use std::task::Poll;

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{solution::*, status::*},
    expected::{Expected, agree, answer, error, numbers, sliced, spelt},
    input::Walk,
    world::World,
};

impl World<'_> {
    pub(super) fn next_ladder(
        &mut self,
        a: &mut Arguments,
        walk: Walk,
        budget: u32,
        capacity: usize,
    ) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let mut size = 0;
        let (search, ladder) =
            (a.handle(&mut c.search, model.search.is_some()), a.array(&mut c.ladder[..capacity]));
        let len = a.out(&mut size);
        let got = call!(
            a,
            match walk {
                Walk::Shortest => wl_next_ladder(search, budget, ladder, capacity, len),
                Walk::Easiest => wl_easiest_ladder(search, budget, ladder, capacity, len),
            },
            size
        );
        agree(
            got,
            || c.ladder[..size].to_vec(),
            || {
                let (mut solution, ladder) =
                    (solution(&mut model.search, dictionary)?, &mut model.ladder[..capacity]);
                let found = sliced(budget, |budget| {
                    let found = match walk {
                        Walk::Shortest => solution.advance_ladder(ladder, budget),
                        Walk::Easiest => solution.advance_easiest_ladder(ladder, budget),
                    };
                    found.map_ok(|found| found.map(|ids| numbers(ids.iter().copied())))
                });
                answer(found?.map_err(error)?, WL_NONE)
            },
        );
        Some(())
    }

    pub(super) fn search_word(
        &mut self,
        a: &mut Arguments,
        id: WordId,
        capacity: usize,
    ) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let (mut text, mut size) = (vec![1; capacity], 0);
        let got = call!(
            a,
            wl_search_word(
                a.handle(&mut c.search, model.search.is_some()),
                id.get(),
                a.array(&mut text),
                capacity,
                &mut size
            ),
            size
        );
        agree(
            got,
            || text[..size].to_vec(),
            || spelt(solution(&mut model.search, dictionary)?.word(id), capacity),
        );
        Some(())
    }

    pub(super) fn count(&mut self, a: &mut Arguments, capacity: usize) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let (mut cells, mut size, mut count) = (vec![0xA5; capacity], 0, 0);
        let (search, room) = (a.handle(&mut c.search, model.search.is_some()), a.array(&mut cells));
        let got = call!(a, wl_count(search, room, capacity, &mut size, a.out(&mut count)), size);
        let solution = solution(&mut model.search, dictionary);
        agree(got, || count, || solution?.count(&mut cells).map_err(error));
        Some(())
    }

    pub(super) fn hint(&mut self, a: &mut Arguments, budget: u32) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let mut first = 0;
        let got = call!(
            a,
            wl_hint(a.handle(&mut c.search, model.search.is_some()), budget, a.out(&mut first))
        );
        agree(
            got,
            || WordId::new(first),
            || {
                let mut solution = solution(&mut model.search, dictionary)?;
                answer(sliced(budget, |budget| solution.advance_hint(budget))?, WL_NONE)
            },
        );
        Some(())
    }
}

fn solution<'a>(
    search: &'a mut Option<Search<Vec<u32>>>,
    dictionary: &'a Dictionary,
) -> Expected<Solution<'a>> {
    let search = search.as_mut().unwrap();
    answer(search.is_finished().then_some(()), WL_ERR_NO_SEARCH)?;
    let Poll::Ready(solution) = search.advance(dictionary, 1) else { panic!("it had finished") };
    solution.map_err(error)
}
