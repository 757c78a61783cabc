//! Legal calls in any order, with searches, buffers and dictionaries swapped between slices.
//!
//! Every result must be the right one or a typed error, and an error must have a cause.

mod reading;

use std::{array::from_fn, task::Poll};

use word_ladder_core::{
    Attempt, Dictionary, Error, Fault, Generator, MAX_WORD_LEN, Puzzle, Query, Search, Stats,
    Survey, scratch_len,
};

use self::reading::{Answers, Buffers, Read, Reading};
use crate::{
    build::{search_for, text},
    case::Case,
};

#[derive(Clone, Copy, Debug)]
enum Action {
    Begin,
    Read(Read),
    Generate,
    Survey,
    Play,
    /// Makes the other search, generator and survey copies of these.
    Copy,
}

/// One call. There are two of everything that it takes, and it says which.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    action: Action,
    search: usize,
    dictionary: usize,
    /// The buffer, generator or survey.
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
            4 => Action::Play,
            5 => Action::Copy,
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

/// A generator or a survey: which it began as, where, and how many results it has given.
#[derive(Clone)]
struct Job<T> {
    job: T,
    kind: usize,
    world: Option<usize>,
    given: usize,
}

impl<T> Job<T> {
    fn pair(new: fn(usize) -> T) -> [Self; 2] {
        from_fn(|kind| Self { job: new(kind), kind, world: None, given: 0 })
    }
}

/// The world that a search began in, and what has been read from it.
type Begun = Option<(usize, Reading)>;

struct Model<'a> {
    worlds: [World<'a>; 2],
    have_same_words: bool,
    searches: [(Search<Vec<u32>>, Begun); 2],
    generators: [Job<Generator>; 2],
    surveys: [Job<Survey>; 2],
    /// With the world of its moves, and the word that they led to.
    attempt: (Attempt<4>, Option<(usize, String)>),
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
                generators: Job::pair(generator),
                surveys: Job::pair(survey),
                attempt: (Attempt::new(), None),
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
                let Job { job, kind, world: began_in, given } = &mut self.generators[call.part];
                let slice = job.advance(search, world.dictionary, call.budget);
                if !check_refusal(*began_in, is_refusal(&slice)) {
                    (*begun, *began_in) = (None, began_in.or(Some(call.dictionary)));
                    if let Poll::Ready(puzzle) = slice {
                        assert_eq!(puzzle, Ok(world.puzzles[*kind].get(*given).copied()));
                        *given += 1;
                    }
                }
            }
            Action::Survey => {
                let Job { job, kind, world: began_in, .. } = &mut self.surveys[call.part];
                let slice = job.advance(search, world.dictionary, call.budget);
                if !check_refusal(*began_in, is_refusal(&slice)) {
                    (*begun, *began_in) = (None, began_in.or(Some(call.dictionary)));
                    if let Poll::Ready(stats) = slice {
                        assert_eq!(stats, Ok(world.stats[*kind]));
                        (*job, *began_in) = (survey(*kind), None);
                    }
                }
            }
            Action::Play => {
                let ((attempt, moved), dictionary) = (&mut self.attempt, world.dictionary);
                let here = attempt.current_id(dictionary, world.query);
                let began_in = moved.as_ref().map(|(world, _)| *world);
                if check_refusal(began_in, here == Err(Error::DictionaryChanged)) {
                    let refusal = attempt.play(dictionary, world.query, "a");
                    assert_eq!(refusal, Err(Fault::DictionaryChanged));
                    let refusal = search.begin(dictionary, &attempt.remaining(world.query));
                    return assert_eq!(refusal, Err(Error::DictionaryChanged));
                }
                let current = attempt.current(dictionary, world.query);
                assert!(moved.as_ref().is_none_or(|(_, word)| current == **word));
                let near = dictionary.near(&current).nth(call.part);
                *moved = near
                    .and_then(|id| attempt.play_id(dictionary, world.query, id).ok())
                    .map(|id| (call.dictionary, text(dictionary, id)));
                if moved.is_none() {
                    *attempt = Attempt::new();
                }
            }
            Action::Copy => {
                self.searches[1 - call.search] = self.searches[call.search].clone();
                if call.dictionary == 1 {
                    self.generators[1 - call.part] = self.generators[call.part].clone();
                    self.surveys[1 - call.part] = self.surveys[call.part].clone();
                }
            }
        }
    }
}

fn is_refusal<T>(slice: &Poll<Result<T, Error>>) -> bool {
    matches!(slice, Poll::Ready(Err(Error::DictionaryChanged)))
}
