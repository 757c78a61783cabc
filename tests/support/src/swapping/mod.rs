//! Legal calls in any order, with searches, buffers and dictionaries swapped between slices.
//!
//! Every result must be the right one or a typed error, and an error must have a cause.

mod reading;

use std::{array::from_fn, task::Poll};

use word_ladder_core::{
    Dictionary, Error, Generator, MAX_WORD_LEN, Puzzle, Query, Search, Stats, Survey, scratch_len,
};

use self::reading::{Answers, Buffers, Read, Reading};
use crate::{build::search_for, case::Case};

#[derive(Clone, Copy, Debug)]
enum Action {
    Begin,
    Read(Read),
    Generate,
    Survey,
    /// Makes the other search and generator copies of these.
    Copy,
}

/// One call. There are two of everything that it takes, and it says which.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    action: Action,
    search: usize,
    dictionary: usize,
    /// The buffer, the generator, or the kind of survey.
    part: usize,
    budget: u32,
    times: u8,
}

impl Call {
    pub fn from_bytes([action, choices, effort]: [u8; 3]) -> Self {
        let action = match action % 16 {
            0 | 1 => Action::Begin,
            2 => Action::Generate,
            3 => Action::Survey,
            4 => Action::Copy,
            read => Action::Read(Read::ALL[usize::from(read) % Read::ALL.len()]),
        };
        let choice = |mask| usize::from(choices & mask == mask);
        let (budget, times) = ([1, 2, 5, 40][usize::from(effort % 4)], 1 + effort / 4 % 8);
        // The second dictionary is the rarer choice, or few jobs would get far.
        Self { action, search: choice(1), part: choice(2), dictionary: choice(28), budget, times }
    }
}

/// One of the two dictionaries, and what is true of it.
struct World<'a> {
    dictionary: &'a Dictionary<'a>,
    query: &'a Query<'a>,
    answers: Answers,
    /// What jobs that are left alone give. [`compare`](crate::compare) holds those to the reference.
    puzzles: [Vec<Puzzle>; 2],
    stats: [Stats; 2],
}

fn generator(part: usize) -> Generator {
    Generator::new(2 + part as u32, 7)
}

fn survey(part: usize) -> Survey {
    Survey::new().diameter(part == 0)
}

impl<'a> World<'a> {
    fn new(case: &Case, dictionary: &'a Dictionary<'a>, query: &'a Query<'a>) -> Self {
        let search = &mut search_for(dictionary);
        let puzzles = from_fn(|part| {
            let mut generator = generator(part);
            std::iter::from_fn(|| generator.next_puzzle(search, dictionary).unwrap()).collect()
        });
        let stats = from_fn(|part| survey(part).run(search, dictionary).unwrap());
        Self { dictionary, query, answers: Answers::new(case), puzzles, stats }
    }
}

/// A generator: which it began as, where, and how many puzzles it has given.
#[derive(Clone)]
struct Job {
    generator: Generator,
    kind: usize,
    world: Option<usize>,
    given: usize,
    /// The search on which it has just given way. It may not do so again until another call is made.
    gave_way_on: Option<usize>,
}

impl Job {
    fn new(kind: usize) -> Self {
        Self { generator: generator(kind), kind, world: None, given: 0, gave_way_on: None }
    }
}

/// The world that a search began in, and what has been read from it.
type Begun = Option<(usize, Reading)>;

struct Model<'a> {
    worlds: [World<'a>; 2],
    have_same_words: bool,
    searches: [(Search<Vec<u32>>, Begun); 2],
    generators: [Job; 2],
    buffers: Buffers,
}

/// Makes the `calls` on the dictionaries and queries of two cases.
pub fn run(cases: [&Case; 2], calls: &[Call]) {
    let scratch = scratch_len(cases[0].words.len().max(cases[1].words.len()), MAX_WORD_LEN + 1);
    cases[0].run(|first, first_query| {
        cases[1].run(|second, second_query| {
            let mut model = Model {
                worlds: [
                    World::new(cases[0], first, first_query),
                    World::new(cases[1], second, second_query),
                ],
                have_same_words: cases[0].listed() == cases[1].listed(),
                searches: from_fn(|_| (Search::new(vec![0xA5A5_A5A5; scratch]), None)),
                generators: from_fn(Job::new),
                buffers: Buffers::default(),
            };
            calls.iter().for_each(|&call| (0..call.times).for_each(|_| model.make(call)));
        });
    });
}

impl Model<'_> {
    fn make(&mut self, call: Call) {
        let world = &self.worlds[call.dictionary];
        let (search, begun) = &mut self.searches[call.search];
        // The same words in another form may be refused, but need not be.
        let check_refusal = |began_in: Option<usize>, is_refused: bool| {
            let is_another = began_in.is_some_and(|world| world != call.dictionary);
            assert!(is_refused == is_another || is_another && self.have_same_words, "{call:?}");
            is_refused
        };
        match call.action {
            Action::Begin => {
                search.begin(world.dictionary, world.query).unwrap();
                *begun = Some((call.dictionary, Reading::default()));
            }
            Action::Read(read) => {
                let slice = search.advance(world.dictionary, call.budget);
                let Some((began_in, reading)) = begun else {
                    return assert!(matches!(slice, Poll::Ready(Err(Error::NoSearch))));
                };
                if !check_refusal(Some(*began_in), is_refusal(&slice))
                    && let Poll::Ready(solution) = slice
                {
                    let answers = &self.worlds[*began_in].answers;
                    reading.read(read, &mut solution.unwrap(), answers, &mut self.buffers, call);
                }
            }
            Action::Generate => {
                let job = &mut self.generators[call.part];
                let slice = job.generator.advance(search, world.dictionary, call.budget);
                if slice == Poll::Ready(Err(Error::Interrupted)) {
                    assert_ne!(job.gave_way_on.replace(call.search), Some(call.search));
                    return;
                }
                if !check_refusal(job.world, is_refusal(&slice)) {
                    (*begun, job.world) = (None, job.world.or(Some(call.dictionary)));
                    if let Poll::Ready(puzzle) = slice {
                        assert_eq!(puzzle, Ok(world.puzzles[job.kind].get(job.given).copied()));
                        job.given += 1;
                    }
                }
            }
            Action::Survey => {
                let stats = survey(call.part).run(search, world.dictionary);
                assert_eq!(stats, Ok(world.stats[call.part]));
                *begun = None;
            }
            Action::Copy => {
                self.searches[1 - call.search] = self.searches[call.search].clone();
                if call.dictionary == 1 {
                    self.generators[1 - call.part] = self.generators[call.part].clone();
                }
            }
        }
        self.generators.iter_mut().for_each(|job| job.gave_way_on = None);
    }
}

fn is_refusal<T>(slice: &Poll<Result<T, Error>>) -> bool {
    matches!(slice, Poll::Ready(Err(Error::DictionaryChanged)))
}
