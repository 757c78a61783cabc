//! Sequences of arena and slice calls, each abandoned or interleaved at will, with searches, buffers
//! and dictionaries swapped between them, against a model.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_core::{Arena, Error, Rank};
use word_ladder_fuzz::Space;
use word_ladder_test_support::{
    build::{LAYOUTS, bytes_for, image_of, longest},
    case::Case,
    reference::Rule,
    swapping::{self, Call},
};

fn run(bytes: &mut Unstructured) -> Result<()> {
    let space = Space::new(bytes)?;
    if bytes.ratio(1, 4)? { build(space, bytes) } else { swap(space, bytes) }
}

fn swap(space: Space, bytes: &mut Unstructured) -> Result<()> {
    let case = space.case(bytes, 40)?;
    let mut other = space.updated(&case, bytes)?;
    if bytes.arbitrary()? {
        (other.start, other.end) = (space.end(bytes)?, space.end(bytes)?);
    }
    let calls = bytes.bytes(bytes.len())?.as_chunks().0.iter().copied().map(Call::from_bytes);
    swapping::run([&case, &other], &Vec::from_iter(calls));
    Ok(())
}

/// Fills and seals one arena again and again.
fn build(space: Space, bytes: &mut Unstructured) -> Result<()> {
    let capacity = bytes.int_in_range(0..=3000)?;
    let mut arena = Arena::new(vec![0x5A; capacity]);
    while !bytes.is_empty() {
        let mut case = space.case(bytes, 50)?;
        arena.clear();
        fill(&mut arena, capacity, &mut case);
        for _ in 0..bytes.int_in_range(0..=3)? {
            let _ = arena.advance_seal(*bytes.choose(&LAYOUTS)?, bytes.arbitrary::<u8>()?.into());
            assert_eq!(arena.push(&case.start), Err(Error::Sealed));
        }
        if arena.dictionary().is_none() || bytes.arbitrary()? {
            arena.seal(*bytes.choose(&LAYOUTS)?);
        }
        let (dictionary, listed) = (arena.dictionary().unwrap(), Vec::from_iter(case.listed()));
        for layout in LAYOUTS {
            assert_eq!(image_of(&dictionary, layout), case.rule.image(&listed, layout));
        }
    }
    Ok(())
}

/// Pushes the case's words, and leaves in it those that fit.
fn fill(arena: &mut Arena<Vec<u8>>, capacity: usize, case: &mut Case) {
    let limit = longest(&case.words).max(1);
    if case.rule == Rule::AddRemove {
        arena.allow_add_remove(limit).unwrap();
    }
    for (word, rank) in std::mem::take(&mut case.words) {
        // A short cut may take a bad word that the plain path refuses, even as the very first.
        assert_refuses_bad_words(arena, case, limit, rank);
        let pushed = arena.push_ranked(&word, rank);
        case.words.push((word, rank));
        let needed = bytes_for(&case.words, limit);
        if needed > capacity {
            assert_eq!(pushed, Err(Error::ArenaFull { capacity, needed }));
            case.words.pop();
        } else {
            assert_eq!(pushed, Ok(()));
        }
    }
}

/// Pushes words of each wrong length, in a letter that the arena may know and in one that it cannot.
fn assert_refuses_bad_words(arena: &mut Arena<Vec<u8>>, case: &Case, limit: usize, rank: Rank) {
    let known = case.words.first().and_then(|(word, _)| word.chars().next()).unwrap_or('a');
    for (letter, len) in
        [known, 'é'].into_iter().flat_map(|it| [0, limit - 1, limit + 1, 65].map(|len| (it, len)))
    {
        let expected = match len {
            _ if case.rule == Rule::Change && !case.words.is_empty() => {
                Error::WrongLength { expected: limit, actual: len }
            }
            0 => Error::EmptyWord,
            65 => Error::WordTooLong { limit: 64, needed: len },
            _ if case.rule == Rule::AddRemove && len > limit => {
                Error::WordTooLong { limit, needed: len }
            }
            _ => continue,
        };
        assert_eq!(arena.push_ranked(&String::from(letter).repeat(len), rank), Err(expected));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
