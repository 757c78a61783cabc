//! Makes any sequence of C calls, some with null, misaligned or short buffers, and holds each answer
//! to that of the Rust API given the same calls.

#![no_main]

// The static library cannot be a dependency: it has no rlib.
#[path = "../../core/c/src/lib.rs"]
mod c;

use std::{
    ffi::{CStr, CString, c_char},
    mem::zeroed,
    task::Poll,
};

use c::{
    arena::*, attempt::*, check::*, dictionary::*, generator::*, image::*, query::*, search::*,
    solution::*, status::*, survey::*,
};
use libfuzzer_sys::{
    arbitrary::{self, Arbitrary},
    fuzz_target,
};
use word_ladder_core::*;
use word_ladder_tests::build::{LAYOUTS, image, image_of, until_ready};

#[derive(Arbitrary, Debug)]
struct Session {
    words: Vec<(u8, bool)>,
    is_indexed: bool,
    calls: Vec<Step>,
}

#[derive(Arbitrary, Debug)]
struct Step {
    call: Call,
    flaw: Option<Flaw>,
    budget: u8,
    capacity: u8,
}

/// Which of a call's pointers to spoil, and how.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Flaw {
    place: u8,
    is_null: bool,
}

#[derive(Arbitrary, Debug)]
enum Call {
    Open { cut: Option<u8>, flip: Option<(u8, u8)>, how: u8 },
    Id(Text),
    Describe(u8),
    Near(Text),
    ArenaInit,
    Push(Text, bool),
    Seal(bool),
    SearchInit,
    SetQuery { start: Text, end: Text, avoid: [u8; 2], flags: u8 },
    Begin,
    Run,
    Solve,
    NextLadder(Option<u8>),
    NextLink,
    Rewind,
    SearchWord(i8),
    Count,
    Hint,
    Check(Vec<Text>),
    AttemptInit,
    Play(Text),
    Undo,
    Look,
    GeneratorInit { steps: u8, date: [u8; 3], is_unique: bool },
    NextPuzzle,
    SurveyInit(bool),
    Survey,
}

#[derive(Arbitrary, Debug)]
enum Text {
    Word(u8),
    Bytes(CString),
}

/// Three letters out of three, so that most words have neighbours.
fn word(number: u8) -> String {
    [1, 3, 9].map(|place| ['a', 'ñ', '語'][usize::from(number / place % 3)]).iter().collect()
}

impl Text {
    fn to_c(&self) -> CString {
        match self {
            Self::Word(number) => CString::new(word(*number)).unwrap(),
            Self::Bytes(bytes) => bytes.clone(),
        }
    }
}

/// Passes a call's pointers on, spoiling one, and notes the errors for which it must be refused.
struct Arguments {
    flaw: Option<Flaw>,
    passed: u8,
    refusals: Vec<wl_status>,
}

impl Arguments {
    fn pass<T>(&mut self, pointer: *const T) -> *mut T {
        self.passed = self.passed.saturating_add(1);
        match self.flaw.filter(|flaw| flaw.place % 8 == self.passed) {
            Some(Flaw { is_null: true, .. }) => {
                self.refusals.push(WL_ERR_NULL);
                std::ptr::null_mut()
            }
            Some(_) if align_of::<T>() > 1 => {
                self.refusals.push(WL_ERR_MISALIGNED);
                pointer.cast_mut().wrapping_byte_add(1)
            }
            _ => pointer.cast_mut(),
        }
    }

    fn handle<T>(&mut self, handle: &mut T, is_set_up: bool) -> *mut T {
        self.refusals.extend((!is_set_up).then_some(WL_ERR_UNINITIALISED));
        self.pass(&raw mut *handle)
    }

    fn out<T>(&mut self, result: &mut T) -> *mut T {
        self.handle(result, true)
    }

    fn array<T>(&mut self, array: &mut [T]) -> *mut T {
        if array.is_empty() { std::ptr::null_mut() } else { self.pass(array.as_mut_ptr()) }
    }

    fn text(&mut self, text: &CStr) -> *const c_char {
        self.refusals.extend(text.to_str().err().map(|_| WL_ERR_UTF8));
        self.pass(text.as_ptr())
    }

    fn query(&mut self, rules: &mut Rules) -> *const wl_query {
        self.refusals.extend((rules.flags > 3).then_some(WL_ERR_ARGUMENT));
        rules.for_c = wl_query {
            start: self.text(&rules.start),
            end: self.text(&rules.end),
            avoid: self.pass(rules.avoid.as_ptr().cast()),
            avoid_len: rules.avoid.len(),
            flags: rules.flags,
            reserved: [0; 3],
        };
        self.out(&mut rules.for_c)
    }

    /// `None` if the call had to be refused, and was. The model then sees nothing of it.
    fn accepted(&self, status: wl_status) -> Option<wl_status> {
        assert!(self.refusals.is_empty() || self.refusals.contains(&status), "status {status}");
        self.refusals.is_empty().then_some(status)
    }
}

struct Rules {
    start: CString,
    end: CString,
    avoid: [WordId; 2],
    flags: u32,
    for_c: wl_query,
}

impl Rules {
    fn query(&self) -> Query<'_> {
        Query::new(self.start.to_str().unwrap(), self.end.to_str().unwrap())
            .avoid(&self.avoid)
            .any_end(self.flags & WL_ANY_END != 0)
            .common_only(self.flags & WL_COMMON_ONLY != 0)
    }
}

/// The C side of the comparison. Its handles start as zeros.
struct Handles {
    dictionary: wl_dictionary,
    arena: wl_arena,
    search: wl_search,
    attempt: wl_attempt,
    generator: wl_generator,
    survey: wl_survey,
    cells: [wl_count_cell; 16],
    ladder: [u32; 16],
}

/// The Rust side. `None` stands for a handle that is not set up.
#[derive(Default)]
struct Model {
    arena: Option<Arena<Vec<u8>>>,
    search: Option<Search<Vec<u32>>>,
    is_finished: bool,
    attempt: Option<Attempt<WL_MAX_MOVES>>,
    generator: Option<Generator>,
    survey: Option<Survey>,
    cells: [CountCell<u64>; 16],
    ladder: [WordId; 16],
}

struct World<'a> {
    image: &'a [u8],
    dictionary: &'a Dictionary<'a>,
    c: Handles,
    model: Model,
    rules: Rules,
    /// Exactly as long as C is told, so that a sanitizer sees any overrun.
    storage: Vec<u8>,
    scratch: Vec<u32>,
}

/// What C must return. `Err` holds the status, and the size it must report if a buffer is short.
type Expected<T> = Result<T, (wl_status, Option<usize>)>;

fn answer<T>(value: Option<T>, otherwise: wl_status) -> Expected<T> {
    value.ok_or((otherwise, None))
}

fn error(error: Error) -> (wl_status, Option<usize>) {
    let status = match error {
        Error::ArenaFull { needed, .. } | Error::BufferTooSmall { needed, .. } => {
            return (WL_ERR_BUFFER_TOO_SMALL, Some(needed));
        }
        Error::EmptyWord => WL_ERR_EMPTY_WORD,
        Error::WrongLength { .. } => WL_ERR_WRONG_LENGTH,
        Error::WordTooLong { .. } => WL_ERR_WORD_TOO_LONG,
        Error::TooManyLetters { .. } => WL_ERR_TOO_MANY_LETTERS,
        Error::Sealed => WL_ERR_SEALED,
        Error::BufferChanged => WL_ERR_BUFFER_CHANGED,
        Error::NoSearch => WL_ERR_NO_SEARCH,
        Error::NotAnImage => WL_ERR_NOT_AN_IMAGE,
        Error::TruncatedImage { .. } => WL_ERR_TRUNCATED_IMAGE,
        Error::NewerImage { .. } => WL_ERR_NEWER_IMAGE,
        Error::DamagedImage(_) => WL_ERR_DAMAGED_IMAGE,
        other => panic!("no session can cause {other:?}"),
    };
    (status, None)
}

fn no_ladder(reason: NoLadder) -> (wl_status, Option<usize>) {
    let status = match reason {
        NoLadder::EndNotListed => WL_NO_LADDER_END_NOT_LISTED,
        NoLadder::StartIsolated => WL_NO_LADDER_START_ISOLATED,
        NoLadder::EndIsolated => WL_NO_LADDER_END_ISOLATED,
        NoLadder::NotConnected => WL_NO_LADDER_NOT_CONNECTED,
        other => panic!("{other:?} has no status"),
    };
    (status, None)
}

fn fault(fault: Fault) -> wl_status {
    match fault {
        Fault::WrongLength { .. } => WL_FAULT_WRONG_LENGTH,
        Fault::NoChange => WL_FAULT_NO_CHANGE,
        Fault::ManyChanges { .. } => WL_FAULT_MANY_CHANGES,
        Fault::NotAWord => WL_FAULT_NOT_A_WORD,
        Fault::Avoided => WL_FAULT_AVOIDED,
        Fault::NotCommon => WL_FAULT_NOT_COMMON,
        Fault::WrongStart => WL_FAULT_WRONG_START,
        Fault::WrongEnd => WL_FAULT_WRONG_END,
        Fault::Finished => WL_FAULT_FINISHED,
        Fault::TooManyMoves { .. } => WL_FAULT_TOO_MANY_MOVES,
        other => panic!("{other:?} has no status"),
    }
}

fn sliced<T>(budget: u32, mut slice: impl FnMut(u32) -> Poll<T>) -> Expected<T> {
    match if budget == 0 { Poll::Ready(until_ready(|| slice(u32::MAX))) } else { slice(budget) } {
        Poll::Ready(result) => Ok(result),
        Poll::Pending => Err((WL_PENDING, None)),
    }
}

fn fitted<T>(items: Vec<T>, capacity: usize) -> Expected<Vec<T>> {
    let needed = items.len();
    if needed <= capacity { Ok(items) } else { Err((WL_ERR_BUFFER_TOO_SMALL, Some(needed))) }
}

fn spelt(word: Option<Word>, capacity: usize) -> Expected<Vec<c_char>> {
    let word = answer(word, WL_ERR_ARGUMENT)?;
    fitted(word.bytes().chain([0]).map(|byte| byte as c_char).collect(), capacity)
}

fn numbers(ids: impl IntoIterator<Item = WordId>) -> Vec<u32> {
    ids.into_iter().map(WordId::get).collect()
}

/// `result` is read only on `WL_OK`.
#[track_caller]
fn agree<T: PartialEq + std::fmt::Debug>(
    (status, size): (wl_status, usize),
    result: impl FnOnce() -> T,
    expected: impl FnOnce() -> Expected<T>,
) {
    let size = (status == WL_ERR_BUFFER_TOO_SMALL).then_some(size);
    assert_eq!(if status == WL_OK { Ok(result()) } else { Err((status, size)) }, expected());
    // SAFETY: the text is a static C string.
    assert_ne!(unsafe { CStr::from_ptr(wl_status_text(status)) }, c"unknown status");
}

fn solution<'a>(
    search: &'a mut Search<Vec<u32>>,
    is_finished: bool,
    dictionary: &'a Dictionary,
) -> Expected<Solution<'a>> {
    answer(is_finished.then_some(()), WL_ERR_NO_SEARCH)?;
    let Poll::Ready(solution) = search.advance(dictionary, 1) else { panic!("it had finished") };
    solution.map_err(error)
}

impl World<'_> {
    /// Ends early, with `None`, at a call that was rightly refused.
    fn step(&mut self, step: &Step) -> Option<()> {
        let Self { image, dictionary, c, model, rules, storage, scratch } = self;
        let (image, dictionary) = (*image, *dictionary);
        let (budget, capacity) = (u32::from(step.budget % 8), usize::from(step.capacity % 16));
        let mut a = Arguments { flaw: step.flaw, passed: 0, refusals: Vec::new() };
        let (mut text, mut ids) = (vec![1; capacity], vec![0; capacity]);
        let (mut size, mut first, mut second, mut wide, mut flag) = (0, 0, 0, 0, false);
        let (has_search, has_attempt) = (model.search.is_some(), model.attempt.is_some());

        // Makes a call, and leaves the step if it was rightly refused.
        macro_rules! call {
            ($call:expr) => {{
                // SAFETY: each pointer is to enough live memory, or is one that must be refused.
                let status = unsafe { $call };
                (a.accepted(status)?, size)
            }};
        }
        macro_rules! solution {
            () => {
                solution(model.search.as_mut().unwrap(), model.is_finished, dictionary)?
            };
        }
        // SAFETY: handles and results are made of integers.
        let (mut other, mut verifier, mut info, mut stats): (wl_dictionary, _, wl_info, wl_stats) =
            unsafe { zeroed() };
        let (search, words) = (&mut c.search, &mut c.dictionary);

        match &step.call {
            Call::Open { cut, flip, how } => {
                let mut bytes =
                    image[..image.len().saturating_sub(cut.unwrap_or(0).into())].to_vec();
                if let Some((at, bits)) = *flip
                    && let Some(byte) = bytes.get_mut(usize::from(at))
                {
                    *byte ^= bits;
                }
                let len = bytes.len();
                let got = match how % 3 {
                    0 => call!(wl_open(a.out(&mut other), a.array(&mut bytes), len)),
                    1 => call!(wl_open_verified(a.out(&mut other), a.array(&mut bytes), len)),
                    _ => {
                        let mut got =
                            call!(wl_verifier_init(a.out(&mut verifier), a.array(&mut bytes), len));
                        assert_eq!(std::mem::replace(&mut got.0, WL_PENDING), WL_OK);
                        while got.0 == WL_PENDING {
                            got = call!(wl_verifier_run(
                                a.out(&mut verifier),
                                budget,
                                a.out(&mut other)
                            ));
                        }
                        got
                    }
                };
                let open = if how % 3 == 0 { Dictionary::open } else { Dictionary::open_verified };
                agree(got, || (), || open(&bytes).map(drop).map_err(error));
                let got = call!(wl_dictionary_info(
                    a.handle(&mut other, got.0 == WL_OK),
                    a.out(&mut info)
                ));
                agree(got, || info.word_count as usize, || Ok(open(&bytes).unwrap().len()));
            }
            Call::Id(word) => {
                let word = word.to_c();
                let got = call!(wl_id(a.out(words), a.text(&word), a.out(&mut first)));
                agree(
                    got,
                    || WordId::new(first),
                    || answer(dictionary.id(word.to_str().unwrap()), WL_NONE),
                );
            }
            Call::Describe(number) => {
                let id = WordId::new(u32::from(number % 32));
                let listed = answer(dictionary.word(id).map(|_| id), WL_ERR_ARGUMENT);
                let got =
                    call!(wl_word(a.out(words), id.get(), a.array(&mut text), capacity, &mut size));
                agree(got, || text[..size].to_vec(), || spelt(dictionary.word(id), capacity));
                let got = call!(wl_is_common(a.out(words), id.get(), a.out(&mut flag)));
                agree(got, || flag, || Ok(dictionary.is_common(listed?)));
                let got = call!(wl_neighbours(
                    a.out(words),
                    id.get(),
                    a.array(&mut ids),
                    capacity,
                    a.out(&mut size)
                ));
                agree(
                    got,
                    || ids[..size].to_vec(),
                    || fitted(numbers(dictionary.neighbours(listed?)), capacity),
                );
            }
            Call::Near(word) => {
                let word = word.to_c();
                let got = call!(wl_near(
                    a.out(words),
                    a.text(&word),
                    a.array(&mut ids),
                    capacity,
                    a.out(&mut size)
                ));
                let near = numbers(dictionary.near(word.to_str().unwrap()));
                agree(got, || ids[..size].to_vec(), || fitted(near, capacity));
            }
            Call::ArenaInit => {
                let len = wl_arena_bytes(capacity, 3, 3) + wl_link_bytes(budget as usize, capacity);
                let mut bytes = vec![0xA5; len];
                let got = call!(wl_arena_init(a.out(&mut c.arena), a.array(&mut bytes), len));
                assert_eq!(got.0, WL_OK);
                (*storage, model.arena) = (bytes, Some(Arena::new(vec![0; len])));
            }
            Call::Push(word, is_rare) => {
                let (word, flags) = (word.to_c(), if *is_rare { WL_RARE } else { 0 });
                let got = call!(wl_arena_push(
                    a.handle(&mut c.arena, model.arena.is_some()),
                    a.text(&word),
                    flags,
                    &mut size
                ));
                let push = if *is_rare { Arena::push_rare } else { Arena::push };
                agree(
                    got,
                    || (),
                    || push(model.arena.as_mut().unwrap(), word.to_str().unwrap()).map_err(error),
                );
            }
            Call::Seal(is_indexed) => {
                let (code, layout) = (u32::from(*is_indexed), LAYOUTS[usize::from(*is_indexed)]);
                let got = call!(wl_arena_seal(
                    a.handle(&mut c.arena, model.arena.is_some()),
                    code,
                    budget,
                    a.out(&mut other)
                ));
                let arena = model.arena.as_mut()?;
                agree(got, || (), || sliced(budget, |budget| arena.advance_seal(layout, budget)));
                let mut bytes = vec![0; usize::from(step.capacity)];
                let len = bytes.len();
                let got = call!(wl_write_image(
                    a.handle(&mut other, got.0 == WL_OK),
                    code,
                    a.array(&mut bytes),
                    len,
                    a.out(&mut size)
                ));
                agree(
                    got,
                    || bytes[..size].to_vec(),
                    || fitted(image_of(&arena.dictionary().unwrap(), layout), len),
                );
            }
            Call::SearchInit => {
                let len = wl_scratch_len(dictionary.len(), 3).max(dictionary.scratch_len())
                    + capacity
                    - 2;
                let mut elements = vec![0xA5A5_A5A5; len];
                let got = call!(wl_search_init(
                    a.out(search),
                    a.out(words),
                    a.array(&mut elements),
                    len,
                    &mut size
                ));
                agree(got, || (), || fitted(vec![(); dictionary.scratch_len()], len).map(drop));
                if got.0 == WL_OK {
                    model.search = Some(Search::new(elements.clone()));
                    (*scratch, model.is_finished) = (elements, false);
                }
            }
            Call::SetQuery { start, end, avoid, flags } => {
                (rules.start, rules.end) = (start.to_c(), end.to_c());
                (rules.avoid, rules.flags) =
                    (avoid.map(|id| WordId::new(id.into())), u32::from(flags % 5));
            }
            Call::Begin => {
                let got = call!(wl_search_begin(a.handle(search, has_search), a.query(rules)));
                agree(
                    got,
                    || (),
                    || {
                        model
                            .search
                            .as_mut()
                            .unwrap()
                            .begin(dictionary, &rules.query())
                            .map_err(error)
                    },
                );
                model.is_finished &= got.0 != WL_OK;
            }
            Call::Run => {
                let got =
                    call!(wl_search_run(a.handle(search, has_search), budget, a.out(&mut first)));
                let search = model.search.as_mut()?;
                let steps = sliced(budget, |budget| {
                    search.advance(dictionary, budget).map_ok(|found| found.steps())
                });
                model.is_finished |= matches!(steps, Ok(Ok(_)));
                agree(got, || first, || steps?.map_err(error)?.map_err(no_ladder));
            }
            Call::Solve => {
                let got = call!(wl_solve(
                    a.handle(search, has_search),
                    a.query(rules),
                    a.out(&mut first)
                ));
                let solution = model.search.as_mut()?.solve(dictionary, &rules.query());
                model.is_finished |= solution.is_ok();
                agree(got, || first, || solution.map_err(error)?.steps().map_err(no_ladder));
            }
            Call::NextLadder(within) => {
                let within = within.map(|steps| u32::from(steps % 8));
                let (search, ladder) =
                    (a.handle(search, has_search), a.array(&mut c.ladder[..capacity]));
                let got = call!(match within {
                    None => wl_next_ladder(search, budget, ladder, capacity, a.out(&mut size)),
                    Some(steps) => wl_next_ladder_within(
                        search,
                        steps,
                        budget,
                        ladder,
                        capacity,
                        a.out(&mut size)
                    ),
                });
                agree(
                    got,
                    || c.ladder[..size].to_vec(),
                    || {
                        let (mut solution, ladder) = (solution!(), &mut model.ladder[..capacity]);
                        let found = sliced(budget, |budget| {
                            let found = match within {
                                None => solution.advance_ladder(ladder, budget),
                                Some(steps) => {
                                    solution.advance_ladder_within(steps, ladder, budget)
                                }
                            };
                            found.map_ok(|found| found.map(|ids| numbers(ids.iter().copied())))
                        });
                        answer(found?.map_err(error)?, WL_NONE)
                    },
                );
            }
            Call::NextLink => {
                let got = call!(wl_next_link(
                    a.handle(search, has_search),
                    a.out(&mut first),
                    a.out(&mut second)
                ));
                agree(
                    got,
                    || (WordId::new(first), WordId::new(second)),
                    || answer(solution!().next_link(), WL_NONE),
                );
            }
            Call::Rewind => {
                let got = call!(wl_rewind(a.handle(search, has_search)));
                agree(
                    got,
                    || (),
                    || {
                        solution!().rewind();
                        Ok(())
                    },
                );
            }
            Call::SearchWord(number) => {
                // Small negative numbers are the IDs of unlisted ends.
                let id = (number % 32) as u32;
                let got = call!(wl_search_word(
                    a.handle(search, has_search),
                    id,
                    a.array(&mut text),
                    capacity,
                    &mut size
                ));
                agree(
                    got,
                    || text[..size].to_vec(),
                    || spelt(solution!().word(WordId::new(id)), capacity),
                );
            }
            Call::Count => {
                let cells = a.array(&mut c.cells[..capacity]);
                let got = call!(wl_count(
                    a.handle(search, has_search),
                    budget,
                    cells,
                    capacity,
                    &mut size,
                    a.out(&mut wide)
                ));
                agree(
                    got,
                    || wide,
                    || {
                        let (mut solution, cells) = (solution!(), &mut model.cells[..capacity]);
                        sliced(budget, |budget| solution.advance_count(cells, budget))?
                            .map_err(error)
                    },
                );
            }
            Call::Hint => {
                let got = call!(wl_hint(a.handle(search, has_search), budget, a.out(&mut first)));
                agree(
                    got,
                    || WordId::new(first),
                    || {
                        let mut solution = solution!();
                        answer(sliced(budget, |budget| solution.advance_hint(budget))?, WL_NONE)
                    },
                );
            }
            Call::Check(between) => {
                let between = between.iter().map(Text::to_c);
                let ladder: Vec<_> = [rules.start.clone()]
                    .into_iter()
                    .chain(between)
                    .chain([rules.end.clone()])
                    .take(capacity)
                    .collect();
                let mut pointers: Vec<_> = ladder.iter().map(|word| a.text(word)).collect();
                let got = call!(wl_check(
                    a.handle(search, has_search),
                    a.query(rules),
                    a.array(&mut pointers),
                    ladder.len(),
                    a.out(&mut first),
                    a.out(&mut size)
                ));
                let ladder: Vec<_> = ladder.iter().map(|word| word.to_str().unwrap()).collect();
                let verdict = model.search.as_mut()?.check(dictionary, &rules.query(), &ladder);
                model.is_finished |= got.0 == WL_OK;
                agree(
                    got,
                    || first,
                    || match verdict.map_err(error)? {
                        Verdict::Valid { par, .. } => Ok(par),
                        Verdict::Invalid { index, fault: found, .. } => {
                            assert_eq!(size, index);
                            Err((fault(found), None))
                        }
                    },
                );
            }
            Call::AttemptInit => {
                assert_eq!(call!(wl_attempt_init(a.out(&mut c.attempt))).0, WL_OK);
                model.attempt = Some(Attempt::new());
            }
            Call::Play(word) => {
                let word = word.to_c();
                let got = call!(wl_attempt_play(
                    a.handle(&mut c.attempt, has_attempt),
                    a.out(words),
                    a.query(rules),
                    a.text(&word)
                ));
                let played = model.attempt.as_mut()?.play(
                    dictionary,
                    &rules.query(),
                    word.to_str().unwrap(),
                );
                assert_eq!(got.0, played.map_or_else(fault, |_| WL_OK));
            }
            Call::Undo => {
                let got = call!(wl_attempt_undo(a.handle(&mut c.attempt, has_attempt)));
                assert_eq!(got.0, model.attempt.as_mut()?.undo().map_or(WL_NONE, |_| WL_OK));
            }
            Call::Look => {
                let got = call!(wl_attempt_moves(
                    a.handle(&mut c.attempt, has_attempt),
                    a.array(&mut ids),
                    capacity,
                    a.out(&mut size)
                ));
                let attempt = model.attempt.as_ref()?;
                agree(
                    got,
                    || ids[..size].to_vec(),
                    || fitted(numbers(attempt.moves().iter().copied()), capacity),
                );
                let got = call!(wl_attempt_current(
                    &c.attempt,
                    words,
                    a.query(rules),
                    a.array(&mut text),
                    capacity,
                    &mut size
                ));
                agree(
                    got,
                    || text[..size].to_vec(),
                    || spelt(Some(attempt.current(dictionary, &rules.query())), capacity),
                );
                let got = call!(wl_attempt_progress(
                    &c.attempt,
                    words,
                    &rules.for_c,
                    a.out(&mut first),
                    a.out(&mut flag)
                ));
                agree(
                    got,
                    || (first, flag),
                    || Ok((attempt.steps(), attempt.is_finished(dictionary, &rules.query()))),
                );
            }
            Call::GeneratorInit { steps, date: [year, month, day], is_unique } => {
                let (steps, month, day) = (u32::from(steps % 6), month % 14, day % 33);
                let got = call!(wl_daily_seed(
                    (*year).into(),
                    month.into(),
                    day.into(),
                    a.out(&mut wide)
                ));
                agree(
                    got,
                    || wide,
                    || answer(daily_seed((*year).into(), month, day), WL_ERR_ARGUMENT),
                );
                let flags = if *is_unique { WL_UNIQUE } else { 0 };
                assert_eq!(
                    call!(wl_generator_init(a.out(&mut c.generator), steps, wide, flags)).0,
                    WL_OK
                );
                model.generator = Some(Generator::new(steps, wide).unique(*is_unique));
            }
            Call::NextPuzzle => {
                let generator = a.handle(&mut c.generator, model.generator.is_some());
                let got = call!(wl_next_puzzle(
                    generator,
                    a.handle(search, has_search),
                    budget,
                    a.out(&mut first),
                    a.out(&mut second)
                ));
                let (generator, search) = (model.generator.as_mut()?, model.search.as_mut()?);
                agree(
                    got,
                    || (first, second),
                    || {
                        let puzzle =
                            sliced(budget, |budget| generator.advance(search, dictionary, budget))?
                                .map_err(error)?;
                        answer(
                            puzzle.map(|puzzle| (puzzle.start().get(), puzzle.end().get())),
                            WL_NONE,
                        )
                    },
                );
            }
            Call::SurveyInit(has_diameter) => {
                let flags = if *has_diameter { WL_DIAMETER } else { 0 };
                assert_eq!(call!(wl_survey_init(a.out(&mut c.survey), flags)).0, WL_OK);
                model.survey = Some(Survey::new().diameter(*has_diameter));
            }
            Call::Survey => {
                let survey = a.handle(&mut c.survey, model.survey.is_some());
                let got = call!(wl_survey_run(
                    survey,
                    a.handle(search, has_search),
                    budget,
                    a.out(&mut stats)
                ));
                let (survey, search) = (model.survey.as_mut()?, model.search.as_mut()?);
                let counts =
                    (stats.links, stats.components, stats.largest_component, stats.isolated);
                let hardest = (WordId::new(stats.hardest_start), WordId::new(stats.hardest_end));
                agree(
                    got,
                    || (counts, stats.diameter, hardest),
                    || {
                        let stats =
                            sliced(budget, |budget| survey.advance(search, dictionary, budget))?
                                .map_err(error)?;
                        let counts = (
                            stats.links(),
                            stats.components(),
                            stats.largest_component(),
                            stats.isolated(),
                        );
                        Ok((
                            counts,
                            stats.diameter().unwrap_or(0),
                            stats.hardest().unwrap_or_default(),
                        ))
                    },
                );
                let got = call!(wl_survey_progress(&c.survey, a.out(&mut first)));
                agree(got, || first as usize, || Ok(survey.words_measured()));
            }
        }
        Some(())
    }
}

fuzz_target!(|session: Session| {
    let words: Vec<_> =
        session.words.iter().map(|&(number, is_common)| (word(number), is_common)).collect();
    let image = image(&words, LAYOUTS[usize::from(session.is_indexed)]);
    let dictionary = Dictionary::open(&image).unwrap();
    // SAFETY: these are made of integers and raw pointers.
    let (mut c, for_c): (Handles, wl_query) = unsafe { zeroed() };
    // SAFETY: the image outlives every use of the handle.
    assert_eq!(unsafe { wl_open(&mut c.dictionary, image.as_ptr(), image.len()) }, WL_OK);
    let (start, end) = (Text::Word(0).to_c(), Text::Word(13).to_c());
    let mut world = World {
        image: &image,
        dictionary: &dictionary,
        c,
        model: Model::default(),
        rules: Rules { start, end, avoid: [WordId::END; 2], flags: 0, for_c },
        storage: Vec::new(),
        scratch: Vec::new(),
    };
    for step in &session.calls {
        world.step(step);
    }
});
