//! Lists and ladders past what 16 bits can number.

use word_ladder_core::{Arena, Dictionary, Error, Layout, MAX_WORDS, Query, arena_bytes};
use word_ladder_test_support::{
    build::{LAYOUTS, all_common, image, ladders, search_for},
    damage::repair_checks,
    lists::{chain, every_string},
};

#[test]
fn a_ladder_of_seventy_thousand_steps() {
    let words = chain(70_000);
    for layout in LAYOUTS {
        let image = image(&all_common(&words), layout);
        let found =
            ladders(&Dictionary::open(&image).unwrap(), &Query::new(&words[0], &words[70_000]), 2);
        assert!(found == [&words[..]]);
    }
}

#[test]
fn a_hundred_thousand_words() {
    let words = every_string("jihgfedcba", 5);
    for layout in LAYOUTS {
        let image = image(&all_common(&words), layout);
        let dictionary = Dictionary::open_verified(&image).unwrap();
        assert!(dictionary.words().eq(words.iter().rev().map(String::as_str)));
        let found = ladders(&dictionary, &Query::new("jjjjj", "abcde"), 999);
        assert!(found.len() == 120 && found.is_sorted());
    }
}

#[test]
fn four_million_words() {
    let mut arena = Arena::new(vec![0; 2 * arena_bytes(4_000_000, 7, 10)]);
    (0..4_000_000).rev().for_each(|number| arena.push(&format!("{number:07}")).unwrap());
    let dictionary = arena.seal(Layout::Compact);
    let mut search = search_for(&dictionary);
    let mut solution = search.solve(&dictionary, &Query::new("3999999", "0000999")).unwrap();
    assert_eq!((dictionary.len(), solution.count(&mut [0u32; 10])), (4_000_000, Ok(24)));
}

#[test]
fn the_limit_on_words_is_an_error() {
    let mut arena = Arena::new(vec![0; arena_bytes(MAX_WORDS + 1, 1, 1)]);
    (0..MAX_WORDS).for_each(|_| arena.push("a").unwrap());
    assert_eq!(
        arena.push("a"),
        Err(Error::TooManyWords { limit: MAX_WORDS, needed: MAX_WORDS + 1 })
    );
}

/// Honest words would take minutes to link, so an image's offsets are forged to repeat its links.
#[test]
fn the_limit_on_images_is_an_error() {
    let words = every_string("abcdefghijklmnop", 4);
    let mut image = image(&all_common(&words), Layout::Indexed);
    let (targets, offsets) = (60 * words.len(), words.len() + 1);
    let offsets_start = image.len() - 4 * (offsets + targets + 1);
    let pairs = image[offsets_start..].as_chunks_mut::<8>().0.iter_mut();
    pairs.take(280).for_each(|pair| *pair = ((targets as u64) << 32).to_le_bytes());
    repair_checks(&mut image);
    let refusal = Dictionary::open(&image).unwrap().image_len(Layout::Indexed);
    let Err(Error::ImageTooLarge { limit, needed }) = refusal else { panic!("{refusal:?}") };
    assert!(limit == u32::MAX as usize && needed > 280 * 4 * targets);
}

/// Its IDs and offsets take 32 bits. Each word's one neighbour differs in the last letter.
#[test]
fn the_wide_version_1_image_opens_whole() {
    let fixture = include_bytes!("../../fixtures/v1/wide-indexed.img");
    let letter = |index: u32| char::from_u32(0x400 + index % 182).unwrap();
    let words: Vec<String> = (0..182 * 182 * 2)
        .map(|n| {
            [letter(n / 364), letter(n / 2), letter(n / 364 + n / 2), letter(n % 2)]
                .iter()
                .collect()
        })
        .collect();
    assert!(
        Dictionary::open_verified(fixture).unwrap().words().eq(words.iter().map(String::as_str))
    );
    assert!(image(&all_common(&words), Layout::Indexed) == fixture);
}
