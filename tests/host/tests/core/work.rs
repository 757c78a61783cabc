//! Short cuts change no answer, so only the units of work show that they are still taken.

use std::task::Poll;

use word_ladder_core::{CountCell, Dictionary, Generator, Query, Survey, WordId};
use word_ladder_tests::build::search_for;

use crate::{images::THREE_LETTERS, slices::slices};

const PAIRS: [[&str; 2]; 5] =
    [["ape", "man"], ["odd", "rig"], ["cat", "ivy"], ["oak", "elm"], ["dos", "ago"]];

/// The units that each job takes on the three-letter fixture.
fn units(dictionary: &Dictionary) -> [usize; 8] {
    let (search, buffer) = (&mut search_for(dictionary), &mut [WordId::default(); 32]);
    let [mut solve, mut walk, mut count, mut hint, mut longer] = [0; 5];
    for [start, end] in PAIRS {
        search.begin(dictionary, &Query::new(start, end)).unwrap();
        solve += slices(|| search.advance(dictionary, 1).map(drop));
        let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 1) else {
            panic!("unfinished")
        };
        let max_steps = solution.steps().unwrap_or(0) + 1;
        let is_over =
            |slice| if slice == Poll::Ready(Ok(false)) { Poll::Ready(()) } else { Poll::Pending };
        walk += slices(|| is_over(solution.advance_ladder(buffer, 1).map_ok(|it| it.is_some())));
        let cells = &mut [CountCell::<u32>::default(); 99];
        count += slices(|| solution.advance_count(cells, 1));
        hint += slices(|| solution.advance_hint(1));
        longer += slices(|| solution.advance_ladder_within(max_steps, buffer, 1).map(drop));
    }
    let (mut generator, mut survey) = (Generator::new(8, 1).unique(true), Survey::new());
    let generate = slices(|| generator.advance(search, dictionary, 1));
    let survey = slices(|| survey.advance(search, dictionary, 1));
    let mut hopeless = Generator::new(dictionary.len() as u32, 1);
    let give_up = slices(|| hopeless.advance(search, dictionary, 1));
    [solve, walk, count, hint, longer, generate, survey, give_up]
}

/// Each bound is about a quarter above what the job takes.
#[test]
fn no_job_takes_far_more_units_than_it_needs() {
    let bounds = [340, 145, 100, 330, 2400, 26_000, 2000, 2];
    for image in THREE_LETTERS {
        let units = units(&Dictionary::open(image).unwrap());
        assert!(units.iter().zip(bounds).all(|(&units, bound)| units <= bound), "{units:?}");
    }
}
