//! Filling and sealing: limits, sizes, and that a refusal loses nothing.

use word_ladder_core::{
    Arena, Error, Layout, MAX_LETTERS, Rank, StaticArena, arena_bytes, link_bytes, rank_bytes,
};
use word_ladder_test_support::{
    build::{LAYOUTS, RANKS, all_common, filled, image, image_of, until_ready},
    lists::{SIX, built_in, every_string},
    reference::{Reference, Rule},
};

pub fn letters(count: u32) -> impl Iterator<Item = String> {
    (0..count).map(|index| char::from_u32(0x4E00 + index * 7 % 256).unwrap().to_string())
}

#[test]
fn a_refused_word_changes_nothing() {
    let capacity = arena_bytes(2, 3, 4);
    let mut arena = Arena::new(vec![0; capacity]);
    assert_eq!(arena.push(""), Err(Error::EmptyWord));
    assert_eq!(arena.push(&"é".repeat(65)), Err(Error::WordTooLong { limit: 64, needed: 65 }));
    arena.push("hot").unwrap();
    for (word, actual) in [("", 0), ("ho", 2), ("hoot", 4), ("żółw", 4)] {
        assert_eq!(arena.push(word), Err(Error::WrongLength { expected: 3, actual }));
    }
    assert_eq!(arena.push("zaa"), Err(Error::ArenaFull { capacity, needed: arena_bytes(2, 3, 5) }));
    arena.push("dod").unwrap();
    assert_eq!(arena.push("hot"), Err(Error::ArenaFull { capacity, needed: arena_bytes(3, 3, 4) }));
    assert!(arena.dictionary().is_none());
    assert_eq!(
        image_of(&arena.seal(Layout::Compact), Layout::Compact),
        image(&all_common(&["dod", "hot"]), Layout::Compact)
    );
    assert_eq!(arena.push("hot"), Err(Error::Sealed));

    arena.clear();
    arena.push("zz").unwrap();
    assert!(arena.seal(Layout::Compact).words().eq(["zz"]));
}

/// With ample room, a host takes the usual words in a loop of their own.
#[test]
fn pushing_many_words_stops_at_the_first_fault_and_keeps_those_before() {
    for capacity in [arena_bytes(4, 3, 7), 5000] {
        let mut arena = Arena::new(vec![0xA5; capacity]);
        assert_eq!(arena.push_all([""; 0]), Ok(()));
        for (wrong, actual) in [("hoot", 4), ("hö", 2)] {
            let mut words = ["hot", "höt", wrong, "dot"].into_iter();
            assert_eq!(arena.push_all(&mut words), Err(Error::WrongLength { expected: 3, actual }));
            assert_eq!(words.next(), Some("dot"));
        }
        assert!(arena.seal(Layout::Compact).words().eq(["hot", "höt"]));
        assert_eq!(arena.push_all(["hot"]), Err(Error::Sealed));
    }
}

#[test]
fn an_empty_first_word_is_refused_however_much_room_there_is() {
    for capacity in [100, 4096] {
        let mut arena = Arena::new(vec![0; capacity]);
        assert_eq!(arena.push_all(["", "aab", "baa"]), Err(Error::EmptyWord));
        arena.push_all(["aab", "baa"]).unwrap();
        assert!(arena.seal(Layout::Compact).words().eq(["aab", "baa"]));
    }
}

#[test]
fn pushing_many_words_fills_an_arena_to_the_last_byte() {
    let (words, capacity) = (every_string("fedcba", 5), arena_bytes(5000, 5, 6));
    let mut arena = Arena::new(vec![0xA5; capacity]);
    let full = Error::ArenaFull { capacity, needed: arena_bytes(5001, 5, 6) };
    assert_eq!(arena.push_all(&words), Err(full));
    assert!(arena.seal(Layout::Compact).words().eq(words[..5000].iter().rev().map(String::as_str)));
}

#[test]
fn a_word_pushed_again_keeps_its_best_rank_unless_it_is_ever_shunned() {
    for (first, second) in RANKS.into_iter().flat_map(|first| RANKS.map(|second| (first, second))) {
        let worst = first.min(second);
        let kept = if worst == Rank::Shunned { worst } else { first.max(second) };
        for spare in [0, 1000] {
            let mut arena =
                filled(&[("hot", first), ("dot", Rank::Everyday), ("hot", second)], spare);
            assert_eq!(
                image_of(&arena.seal(Layout::Compact), Layout::Compact),
                image(&[("dot", Rank::Everyday), ("hot", kept)], Layout::Compact)
            );
        }
    }
}

#[test]
fn a_word_refused_for_its_rank_changes_nothing() {
    let capacity = arena_bytes(1, 3, 3);
    let mut arena = Arena::new(vec![0; capacity]);
    let full = Error::ArenaFull { capacity, needed: capacity + rank_bytes(1) };
    assert_eq!(arena.push_ranked("hot", Rank::Common), Err(full));
    assert_eq!(arena.push_ranked("hot", Rank::Rare), Ok(()));
}

#[test]
fn an_alphabet_has_255_letters() {
    let mut arena = Arena::new(vec![0; 4000]);
    let mut words: Vec<_> = letters(256).collect();
    let extra = words.pop().unwrap();
    words.iter().for_each(|word| arena.push(word).unwrap());
    assert_eq!(arena.push(&extra), Err(Error::TooManyLetters { limit: MAX_LETTERS, needed: 256 }));
    let dictionary = arena.seal(Layout::Compact);
    words.sort();
    assert!(dictionary.words().eq(words.iter().map(String::as_str)));
    assert_eq!(dictionary.near(&extra).count(), 255);
}

#[test]
fn the_longest_words_in_the_widest_letters_fit() {
    let first: String = (0..64).map(|index| char::from_u32(0x1F600 + index).unwrap()).collect();
    let second = first.replace('😀', "🦀");
    let mut arena = filled(&all_common(&[&second, &first]), 0);
    let dictionary = arena.seal(Layout::Compact);
    assert!(dictionary.words().eq([&*first, &*second]));
    assert!(dictionary.near(&first).eq(dictionary.id(&second)));
    assert_eq!(dictionary.id(&first.repeat(5)), None);
}

#[test]
fn an_empty_arena_seals_whatever_its_size() {
    for (capacity, layout) in (0..12).flat_map(|capacity| LAYOUTS.map(|layout| (capacity, layout)))
    {
        let mut arena = Arena::new(vec![0xA5; capacity]);
        let dictionary = arena.seal(layout);
        assert!(dictionary.is_empty() && dictionary.word_len() == 0);
        assert_eq!((dictionary.id(""), dictionary.near("").next()), (None, None));
        assert_eq!(image_of(&dictionary, layout), image(&all_common::<&str>(&[]), layout));
    }
}

#[test]
fn sizes_are_exact_and_saturate() {
    assert_eq!(arena_bytes(1000, 5, 26), 6000 + 1004 + 128 + 104);
    assert_eq!(arena_bytes(100_000, 5, 26), 600_000 + 200_008 + 12_500 + 104);
    assert_eq!((link_bytes(1000, 2500), link_bytes(100_000, 10)), (14_004, 400_084));
    assert_eq!(arena_bytes(usize::MAX, usize::MAX, usize::MAX), usize::MAX);
    assert_eq!(link_bytes(usize::MAX, usize::MAX), usize::MAX);
    assert_eq!(word_ladder_core::scratch_len(usize::MAX, usize::MAX), usize::MAX);
}

#[test]
fn any_amount_of_room_gives_the_same_dictionary() {
    let mut words = all_common(&SIX);
    words.extend([("cat", false), ("hot", false), ("cot", false), ("cot", true)]);
    let expected = image(&words, Layout::Indexed);
    let layouts: Vec<_> = (0..200)
        .map(|spare| {
            let mut arena = filled(&words, spare);
            assert_eq!(arena.seal(Layout::Compact).layout(), Layout::Compact);
            let dictionary = arena.seal(Layout::Indexed);
            assert_eq!(image_of(&dictionary, Layout::Indexed), expected);
            dictionary.layout()
        })
        .collect();
    assert_eq!((layouts[0], layouts[link_bytes(8, 13)]), (Layout::Compact, Layout::Indexed));
}

#[test]
fn an_arena_stores_more_links_than_16_bits_can_count() {
    let words = every_string("abcdefghijklm", 3);
    let mut arena = filled(&all_common(&words), link_bytes(words.len(), 18 * words.len()));
    let dictionary = arena.seal(Layout::Indexed);
    assert_eq!(dictionary.layout(), Layout::Indexed);
    for (id, word) in dictionary.ids().zip(&words).rev().take(400) {
        assert!(dictionary.neighbours(id).eq(dictionary.near(word)), "{word}");
    }
}

#[test]
fn every_sort_orders_a_real_list() {
    let sorted = built_in(5);
    let mut shuffled = [&sorted[..], &sorted[..500]].concat();
    fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
    for (spare, budget) in
        [(0, 1000), (60_000, 7), (60_000, u32::MAX), (300_000, 7), (300_000, u32::MAX)]
    {
        let mut arena = filled(&shuffled, spare);
        until_ready(|| arena.advance_seal(Layout::Compact, budget));
        let dictionary = arena.dictionary().unwrap();
        assert!(dictionary.words().eq(sorted.iter().map(|(word, _)| *word)));
        assert!(
            dictionary
                .ids()
                .map(|id| dictionary.rank(id))
                .eq(sorted.iter().map(|&(_, rank)| Some(rank)))
        );
    }
}

/// With a thousand words to a head, neighbours are found by narrowing rather than by scanning.
#[test]
fn neighbours_are_found_among_words_that_start_alike() {
    let mut random = fastrand::Rng::with_seed(2);
    let tails = every_string("abcd", 6).into_iter().filter(|_| random.u8(..3) == 0);
    let words: Vec<_> = tails
        .map(|tail| format!("bbbbbdab{tail}"))
        .chain(["abbbbdabaaaaaa", "bbbbbdacdddddd", "bbbbbdbbaaaaaa"].map(String::from))
        .collect();
    let reference = Reference::new(Rule::Change, words.iter().map(String::as_str));
    let mut arena = filled(&all_common(&words), 2 * words.len());
    let others =
        ["bbbbbdabaaaaaa", "bbbbbdabdddddd", "bbbbbdaadddddd", "bbbbbd_bdddddd", "bbbbbdabddddd_"];
    for layout in [Layout::Compact, Layout::Guided] {
        let dictionary = arena.seal(layout);
        assert_eq!(dictionary.layout(), layout);
        for word in words.iter().map(String::as_str).step_by(9).chain(others) {
            let near: Vec<_> =
                dictionary.near(word).map(|id| dictionary.word(id).unwrap()).collect();
            assert_eq!(near, reference.neighbours(word), "{word}");
            assert!(
                dictionary
                    .id(word)
                    .is_none_or(|id| dictionary.neighbours(id).eq(dictionary.near(word)))
            );
        }
    }
}

/// A host chains the words that end alike. A chain may be longer than one pass takes, or too long to
/// use, and so may the run of words that start alike.
#[test]
fn neighbours_are_found_however_many_words_start_or_end_alike() {
    let lists = [
        ("abcdefgh", 2, "", "zzzzzzzz"),
        ("abcdefghijklmnopqrstuvwxy", 2, "", "zzzzzz"),
        ("abcd", 7, "zzzzzzzz", ""),
    ];
    for (alphabet, varying, start, end) in lists {
        let mut words = every_string(alphabet, varying);
        words.iter_mut().for_each(|word| *word = format!("{start}{word}{end}"));
        // Repeats are dropped, so only other words make the table larger and the heads longer.
        let others = every_string(&alphabet[..4], 6).into_iter().take(2000);
        words.extend(
            others.map(|word| format!("{word:y>len$}", len = varying + start.len() + end.len())),
        );
        let reference = Reference::new(Rule::Change, words.iter().map(String::as_str));
        let mut arena = filled(&all_common(&words), 40 * words.len());
        let dictionary = arena.seal(Layout::Compact);
        for (id, word) in dictionary.ids().zip(dictionary.words()).step_by(7) {
            let near = dictionary.neighbours(id).map(|id| dictionary.word(id).unwrap());
            assert_eq!(Vec::from_iter(near), reference.neighbours(&word), "{word}");
        }
    }
}

#[test]
fn a_static_arena_holds_what_its_size_promises() {
    let mut arena = StaticArena::<{ arena_bytes(6, 3, 7) }>::empty();
    SIX.iter().for_each(|word| arena.push(word).unwrap());
    assert!(matches!(arena.push("hot"), Err(Error::ArenaFull { .. })));
    assert!(arena.seal(Layout::Compact).words().eq(["cog", "dog", "dot", "hot", "log", "lot"]));
}
