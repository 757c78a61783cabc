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
                Walk::Within(steps) =>
                    wl_next_ladder_within(search, (steps % 8).into(), budget, ladder, capacity, len),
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
                        Walk::Within(steps) => {
                            solution.advance_ladder_within((steps % 8).into(), ladder, budget)
                        }
                        Walk::Easiest => solution.advance_easiest_ladder(ladder, budget),
                    };
                    found.map_ok(|found| found.map(|ids| numbers(ids.iter().copied())))
                });
                answer(found?.map_err(error)?, WL_NONE)
            },
        );
        Some(())
    }

    pub(super) fn next_link(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let (mut first, mut second) = (0, 0);
        let got = call!(
            a,
            wl_next_link(
                a.handle(&mut c.search, model.search.is_some()),
                a.out(&mut first),
                a.out(&mut second)
            )
        );
        agree(
            got,
            || (WordId::new(first), WordId::new(second)),
            || answer(solution(&mut model.search, dictionary)?.next_link(), WL_NONE),
        );
        Some(())
    }

    pub(super) fn rewind(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let got = call!(a, wl_rewind(a.handle(&mut c.search, model.search.is_some())));
        agree(
            got,
            || (),
            || {
                solution(&mut model.search, dictionary)?.rewind();
                Ok(())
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

    pub(super) fn count(&mut self, a: &mut Arguments, budget: u32, capacity: usize) -> Option<()> {
        let Self { dictionary, c, model, .. } = self;
        let (mut size, mut wide) = (0, 0);
        let cells = a.array(&mut c.cells[..capacity]);
        let got = call!(
            a,
            wl_count(
                a.handle(&mut c.search, model.search.is_some()),
                budget,
                cells,
                capacity,
                &mut size,
                a.out(&mut wide)
            ),
            size
        );
        agree(
            got,
            || wide,
            || {
                let (mut solution, cells) =
                    (solution(&mut model.search, dictionary)?, &mut model.cells[..capacity]);
                sliced(budget, |budget| solution.advance_count(cells, budget))?.map_err(error)
            },
        );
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
