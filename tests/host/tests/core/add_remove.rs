//! Steps that add or remove a letter: limits, known answers and images. The property tests do the rest.

use word_ladder_core::{
    Arena, Damage, Dictionary, Error, Fault, Layout, NoLadder, Query, Search, Verdict, scratch_len,
};
use word_ladder_test_support::{
    build::{LAYOUTS, add_remove_image, all_common, image_of, ladders, search_for},
    lists::built_in,
    reference::{Reference, Rule},
};

use crate::{
    arena::letters,
    images::{three_letter_words, verify_changed},
};

/// In the order of [`LAYOUTS`].
const VERSION_2: [&[u8]; 3] = [
    include_bytes!("../../../fixtures/v2/add-remove-compact.img"),
    include_bytes!("../../../fixtures/v2/add-remove-indexed.img"),
    include_bytes!("../../../fixtures/v2/add-remove-guided.img"),
];

#[test]
fn the_rule_is_chosen_while_an_arena_is_empty_and_cleared_with_it() {
    let mut arena = Arena::new([0xA5; 2000]);
    assert_eq!(arena.allow_add_remove(0), Err(Error::EmptyWord));
    assert_eq!(arena.allow_add_remove(65), Err(Error::WordTooLong { limit: 64, needed: 65 }));
    arena.push("cat").unwrap();
    assert_eq!(arena.allow_add_remove(4), Err(Error::NotEmpty));
    assert!(!arena.seal(Layout::Compact).adds_and_removes());
    assert_eq!(arena.allow_add_remove(4), Err(Error::Sealed));

    arena.clear();
    arena.allow_add_remove(4).unwrap();
    arena.push_all(["chat", "cat", "at"]).unwrap();
    assert_eq!(arena.push("catch"), Err(Error::WordTooLong { limit: 4, needed: 5 }));
    assert_eq!(arena.push(""), Err(Error::EmptyWord));
    assert!(arena.seal(Layout::Compact).words().eq(["at", "cat", "chat"]));

    arena.clear();
    assert_eq!(arena.push_all(["cat", "at"]), Err(Error::WrongLength { expected: 3, actual: 2 }));
}

#[test]
fn an_alphabet_has_254_letters() {
    let mut arena = Arena::new([0; 4000]);
    arena.allow_add_remove(2).unwrap();
    assert_eq!(
        arena.push_all(letters(255)),
        Err(Error::TooManyLetters { limit: 254, needed: 255 })
    );
    let word = letters(254).max().unwrap();
    arena.push(&word.repeat(2)).unwrap();
    for image in LAYOUTS.map(|layout| image_of(&arena.seal(layout), layout)) {
        let dictionary = Dictionary::open_verified(&image).unwrap();
        assert_eq!(dictionary.neighbours(dictionary.id(&word).unwrap()).count(), 254);
    }
}

#[test]
fn a_run_of_one_letter_is_one_ladder_up_to_a_letter_past_the_longest_word() {
    let runs = Vec::from_iter((1..=64).map(|len| "a".repeat(len)));
    for (listed, layout) in [3, 63, 64].into_iter().flat_map(|len| LAYOUTS.map(|it| (len, it))) {
        let image = add_remove_image(&all_common(&runs[..listed]), layout);
        let (dictionary, ladder) = (Dictionary::open(&image).unwrap(), &runs[..64.min(listed + 1)]);
        let query = Query::new("a", &ladder[ladder.len() - 1]).any_end(true);
        assert_eq!(ladders(&dictionary, &query, 9), [ladder]);
        assert_eq!(dictionary.scratch_len(), scratch_len(listed, listed + 1));
        let mut short = Search::new(vec![0; scratch_len(listed, listed)]);
        assert!(matches!(short.begin(&dictionary, &query), Err(Error::ScratchTooSmall { .. })));
        if let Some(end) = runs.get(listed + 1) {
            let query = Query::new("a", end).any_end(true);
            assert_eq!(
                search_for(&dictionary).solve(&dictionary, &query).unwrap().steps(),
                Err(NoLadder::TooLong)
            );
            let (ladder, query) =
                ([&runs[listed], end], Query::new(&runs[listed], end).any_end(true));
            let verdict = search_for(&dictionary).check(&dictionary, &query, &ladder).unwrap();
            assert!(matches!(verdict, Verdict::Invalid { index: 1, fault: Fault::TooLong, .. }));
        }
    }
}

/// So many words have a head of several letters, into which the blank reaches.
#[test]
fn real_words_have_the_neighbours_of_the_reference() {
    let words = Vec::from_iter((1..=5).flat_map(built_in).chain(built_in(14)));
    let reference = Reference::new(Rule::AddRemove, words.iter().map(|(word, _)| *word));
    for image in LAYOUTS.map(|layout| add_remove_image(&words, layout)) {
        let dictionary = Dictionary::open(&image).unwrap();
        for (id, word) in dictionary.ids().zip(dictionary.words()).step_by(3) {
            let near = dictionary.neighbours(id).map(|id| dictionary.word(id).unwrap());
            assert_eq!(Vec::from_iter(near), reference.neighbours(&word), "{word}");
        }
    }
}

#[test]
fn version_2_images_open_whole_and_are_written_again_unchanged() {
    let starts = three_letter_words().into_iter().filter(|(word, _)| word.starts_with(['a', 'b']));
    let mut words = Vec::from_iter(
        starts.flat_map(|(word, is_common)| [(word, is_common), (&word[1..], false)]),
    );
    words.push(("a", true));
    for (fixture, layout) in VERSION_2.into_iter().zip(LAYOUTS) {
        let dictionary = Dictionary::open_verified(fixture).unwrap();
        assert_eq!(
            ladders(&dictionary, &Query::new("a", "bat"), 9),
            [["a", "at", "bat"], ["a", "ba", "bat"]]
        );
        assert_eq!((&fixture[8..10], &*add_remove_image(&words, layout)), (&[2, 0][..], fixture));
        assert_eq!(LAYOUTS.map(|layout| image_of(&dictionary, layout)), VERSION_2);
    }
}

#[test]
fn a_blank_may_only_end_a_word() {
    let image = add_remove_image(&all_common(&["a", "aba"]), Layout::Compact);
    // The last four bytes are the checksum. Before them is each word's one limb, with two bits a letter.
    let first = image.len() - 7;
    assert_eq!(image[first], 0b01_00_00_00);
    for byte in [0b00_00_00_00, 0b00_01_00_00, 0b01_00_01_00] {
        let refusal = verify_changed(image.clone(), first, byte);
        assert_eq!(refusal, Some(Error::DamagedImage(Damage::Words)), "{byte:08b}");
    }
    assert_eq!(verify_changed(image, 8, 3), Some(Error::NewerImage { version: 3, supported: 2 }));
}
