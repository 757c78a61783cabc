//! The bytes of an image, old images, and damaged ones.

use word_ladder_core::{Damage, Dictionary, Error, Layout, Query, Rank, WordId, split_image};
use word_ladder_test_support::{
    build::{LAYOUTS, RANKS, all_common, image, image_of, ladders},
    damage::repair_checks,
    reference::Rule,
};

/// In the order of [`LAYOUTS`].
pub const THREE_LETTERS: [&[u8]; 3] = [
    include_bytes!("../../../fixtures/v1/three-letters-compact.img"),
    include_bytes!("../../../fixtures/v1/three-letters-indexed.img"),
    include_bytes!("../../../fixtures/v1/three-letters-guided.img"),
];
pub const FOUR_RANKS: &[u8] = include_bytes!("../../../fixtures/v1/three-letters-four-ranks.img");

/// Each with whether it is common.
pub fn three_letter_words() -> Vec<(&'static str, bool)> {
    let listing = include_str!("../../../fixtures/v1/three-letters.txt").lines();
    listing.map(|line| (&line[..3], !line.ends_with("rare"))).collect()
}

/// The bytes of each example in a page of the docs.
pub fn documented_bytes(page: &str) -> Vec<Vec<u8>> {
    let bytes = |example: &str| {
        let lines = example.lines().skip(1);
        let digits = lines.flat_map(|line| line.split('#').next().unwrap().split_whitespace());
        digits.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
    };
    page.split("```").skip(1).step_by(2).map(bytes).collect()
}

fn small(layout: Layout) -> Vec<u8> {
    image(&[("ab", true), ("añ", false), ("bb", true)], layout)
}

fn small_ranked(layout: Layout) -> Vec<u8> {
    image(&[("ab", Rank::Everyday), ("añ", Rank::Shunned), ("bb", Rank::Common)], layout)
}

pub fn verify_changed(mut image: Vec<u8>, at: usize, byte: u8) -> Option<Error> {
    image[at] = byte;
    repair_checks(&mut image);
    Dictionary::open_verified(&image).err()
}

#[test]
fn the_bytes_are_as_specified() {
    let examples = documented_bytes(include_str!("../../../../docs/image-format.md"));
    assert_eq!(examples, [small(Layout::Indexed), small_ranked(Layout::Guided)]);
}

/// `H`, by the rule in `docs/image-format.md`, for an alphabet of 17 to 32 letters.
fn specified_head_len(words: usize, word_len: usize, letters: usize) -> usize {
    let heads = |head_len| if head_len == 0 { 1 } else { letters << (5 * (head_len - 1)) };
    let bytes =
        |head_len| 2 * (heads(head_len) + 1 + words * usize::div_ceil(word_len - head_len, 3));
    let candidates = (1..word_len).take_while(|&head_len| heads(head_len) <= words / 2);
    candidates
        .fold(0, |last, next| if bytes(next) <= bytes(last) + words / 4 { next } else { last })
}

#[test]
fn the_head_is_chosen_as_specified() {
    for (word_len, count) in (3..=5).flat_map(|len| [20, 39, 40, 151, 152, 1300].map(|n| (len, n)))
    {
        let letter = |number: usize| char::from(b'a' + (number % 20) as u8);
        let words: Vec<String> = (0..count)
            .map(|n| [n, n / 20, n / 400, 0, 0].map(letter)[..word_len].iter().collect())
            .collect();
        let head_len = image(&all_common(&words), Layout::Compact)[26];
        assert_eq!(usize::from(head_len), specified_head_len(count, word_len, 20), "{count}");
    }
}

#[test]
fn version_1_images_open_whole_and_are_written_again_unchanged() {
    let words = three_letter_words();
    for (fixture, layout) in THREE_LETTERS.into_iter().zip(LAYOUTS) {
        let dictionary = Dictionary::open_verified(fixture).unwrap();
        assert!(dictionary.words().eq(words.iter().map(|(word, _)| *word)));
        assert!(
            dictionary
                .ids()
                .map(|id| dictionary.rank(id) == Some(Rank::Everyday))
                .eq(words.iter().map(|(_, is_common)| *is_common))
        );
        assert_eq!(
            ladders(&dictionary, &Query::new("cat", "dog"), 1),
            [["cat", "cot", "cog", "dog"]]
        );
        assert_eq!(image(&words, layout), fixture);
        assert_eq!(LAYOUTS.map(|layout| image_of(&dictionary, layout)), THREE_LETTERS);
    }
}

#[test]
fn the_four_rank_image_opens_whole_and_is_written_again_unchanged() {
    let ranked = three_letter_words().into_iter().zip(0..).map(|((word, is_common), id)| {
        (word, RANKS[2 * usize::from(is_common) + usize::from(id % 3 != 0)])
    });
    let (words, dictionary) =
        (Vec::from_iter(ranked), Dictionary::open_verified(FOUR_RANKS).unwrap());
    assert!(dictionary.ids().map(|id| dictionary.rank(id)).eq(words.iter().map(|it| Some(it.1))));
    assert_eq!(image(&words, Layout::Indexed), FOUR_RANKS);
}

#[test]
fn a_short_buffer_is_told_the_size() {
    let image = small(Layout::Indexed);
    let (needed, dictionary) = (image.len(), Dictionary::open(&image).unwrap());
    let too_small = Error::BufferTooSmall { capacity: needed - 1, needed };
    assert_eq!(dictionary.write_image(Layout::Indexed, &mut vec![0; needed - 1]), Err(too_small));
    assert_eq!(dictionary.write_image(Layout::Indexed, &mut vec![0; needed + 9]), Ok(&image[..]));
}

#[test]
fn padding_and_later_sections_are_passed_over() {
    let mut image = [&[0][..], &small(Layout::Compact), &[0xFF; 9]].concat();
    assert_eq!(Dictionary::open_verified(&image[1..]).unwrap().len(), 3);
    image[1 + 12] += 9;
    image[1 + 11] |= 0x80;
    repair_checks(&mut image[1..]);
    assert_eq!(Dictionary::open_verified(&image[1..]).unwrap().len(), 3);
}

#[test]
fn images_laid_end_to_end_split_apart() {
    let [first, second, _] = LAYOUTS.map(small);
    let flash = [&first[..], &second].concat();
    assert_eq!(split_image(&flash), Ok((&first[..], &second[..])));
    assert_eq!(split_image(&second), Ok((&second[..], &[][..])));
    assert_eq!(split_image(&flash[1..]), Err(Error::NotAnImage));
}

#[test]
fn with_32_bit_ids_links_and_look_ups_agree() {
    let dictionary =
        Dictionary::open(include_bytes!("../../../fixtures/v1/wide-indexed.img")).unwrap();
    for id in dictionary.ids().step_by(3001).chain(dictionary.ids().next_back()) {
        let (word, other) = (dictionary.word(id).unwrap(), WordId::new(id.get() ^ 1));
        assert_eq!(dictionary.id(&word), Some(id));
        assert!(dictionary.neighbours(id).eq([other]) && dictionary.near(&word).eq([other]));
        let changed: String = ['ж'].into_iter().chain(word.chars().skip(1)).collect();
        assert!(changed == word.as_str() || dictionary.near(&changed).any(|near| near == id));
    }
}

#[test]
fn truncation_and_each_flipped_bit_are_named() {
    for image in [LAYOUTS.map(small), LAYOUTS.map(small_ranked)].concat() {
        assert_eq!(Dictionary::open(&[]).err(), Some(Error::NotAnImage));
        for actual in 1..image.len() {
            let expected = if actual < 32 { 32 } else { image.len() };
            assert_eq!(
                Dictionary::open(&image[..actual]).err(),
                Some(Error::TruncatedImage { expected, actual })
            );
        }
        for bit in 0..8 * image.len() {
            let mut flipped = image.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            let expected = match bit / 8 {
                0..8 => Error::NotAnImage,
                8..32 => Error::DamagedImage(Damage::Header),
                _ => Error::DamagedImage(Damage::Checksum),
            };
            let layout = Dictionary::open(&image).unwrap().layout();
            assert_eq!(Dictionary::open(&flipped).err(), Some(expected));
            assert_eq!(Dictionary::open_small(&flipped, layout).err(), Some(expected));
            assert_eq!(Dictionary::open_verified(&flipped).err(), Some(expected));
        }
    }
}

#[test]
fn damage_under_a_good_checksum_is_named() {
    assert_eq!(
        verify_changed(small(Layout::Indexed), 8, 2),
        Some(Error::NewerImage { version: 2, supported: 1 })
    );
    for (at, byte, damage, what) in [
        (8, 0, Damage::Header, "version 0"),
        (16, 0, Damage::Header, "a length without words"),
        (16, 99, Damage::Header, "more words than bytes"),
        (24, 0, Damage::Header, "words without a length"),
        (24, 65, Damage::Header, "too long"),
        (26, 2, Damage::Header, "no tail"),
        (36, b'a', Damage::Alphabet, "a letter twice"),
        (41, 0xD8, Damage::Alphabet, "a surrogate"),
        (44, 1, Damage::Words, "a table that skips a word"),
        (46, 2, Damage::Words, "a table that ends early"),
        (48, 1, Damage::Words, "a stray bit"),
        (51, 0x10, Damage::Words, "a word twice"),
        (53, 0x70, Damage::Words, "a code outside the alphabet"),
        (60, 1, Damage::Links, "a missing link"),
        (64, 5, Damage::Links, "links past their end"),
        (66, 0, Damage::Links, "a false link"),
    ] {
        assert_eq!(
            verify_changed(small(Layout::Indexed), at, byte),
            Some(Error::DamagedImage(damage)),
            "{what}"
        );
    }
}

#[test]
fn any_wrong_bit_of_a_guide_is_named() {
    let image = small_ranked(Layout::Guided);
    let guides = image.len() - 4 - 3 * 2..image.len() - 4;
    for (at, bit) in guides.flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let refusal = verify_changed(image.clone(), at, image[at] ^ 1 << bit);
        assert_eq!(refusal, Some(Error::DamagedImage(Damage::Guides)), "byte {at}, bit {bit}");
    }
}

#[test]
fn flags_that_do_not_fit_the_sections_are_named() {
    for (image, flags, what) in [
        (small(Layout::Compact), 0b0101, "demoted bits that are not there"),
        (small(Layout::Compact), 0b1001, "guides that are not there"),
        (small(Layout::Guided), 0b1101, "room for only one of the two"),
        (small(Layout::Indexed), 0b1011, "both links and guides"),
    ] {
        let refusal = verify_changed(image, 10, flags);
        assert_eq!(refusal, Some(Error::DamagedImage(Damage::Header)), "{what}");
    }
}

#[test]
fn an_image_with_a_forged_bit_is_verified_only_if_each_word_is_still_found() {
    let words = all_common(&["a", "abcde", "abcdeabcde", "abcdeabcdeab", "b", "eeeeee"]);
    let image = Rule::AddRemove.image(&words, Layout::Compact);
    let mut refused = 0;
    for bit in 8 * 32..8 * image.len() {
        let mut forged = image.clone();
        forged[bit / 8] ^= 1 << (bit % 8);
        repair_checks(&mut forged);
        let Ok(dictionary) = Dictionary::open_verified(&forged) else {
            refused += 1;
            continue;
        };
        let is_found = |id| dictionary.id(&dictionary.word(id).unwrap()) == Some(id);
        assert!(dictionary.ids().all(is_found), "bit {bit}");
    }
    assert!(refused > 100);
}
