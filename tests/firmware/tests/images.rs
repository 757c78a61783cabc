//! The built-in five-letter words in flash, against the reference solver's answers; and bad images.

#![no_std]
#![no_main]

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{Arena, Damage, Dictionary, Error, Layout, split_image};
use word_ladder_firmware_tests::{
    until_ready,
    workload::{ANSWERS, COMPACT, GUIDED, INDEXED, WORDS, WorkloadSearch, new_search},
};

static SEARCH: ConstStaticCell<WorkloadSearch> = ConstStaticCell::new(new_search());

type State = &'static mut WorkloadSearch;

#[defmt_test::tests]
mod tests {
    use defmt::{assert, assert_eq};

    use super::*;

    #[init]
    fn init() -> State {
        SEARCH.take()
    }

    #[test]
    fn every_layout_verifies() {
        assert_eq!(unwrap!(Dictionary::open_verified(GUIDED)).layout(), Layout::Guided);
        assert_eq!(unwrap!(Dictionary::open_verified(COMPACT)).layout(), Layout::Compact);
        let dictionary = unwrap!(Dictionary::open_verified(INDEXED));
        assert_eq!((dictionary.layout(), dictionary.len()), (Layout::Indexed, WORDS));
    }

    #[test]
    fn every_layout_gives_the_reference_ladders_and_counts(search: &mut State) {
        for image in [COMPACT, GUIDED, INDEXED] {
            let dictionary = unwrap!(Dictionary::open(image));
            for answer in ANSWERS {
                let mut solution = unwrap!(search.solve(&dictionary, &answer.query()));
                assert_eq!(solution.count(&mut [0; 160]), Ok(answer.count));
                answer.check(&mut solution);
            }
        }
    }

    #[test]
    fn slices_give_the_same_and_can_be_dropped(search: &mut State) {
        let dictionary = unwrap!(Dictionary::open(INDEXED));
        for answer in ANSWERS {
            unwrap!(search.begin(&dictionary, &ANSWERS[0].query()));
            let _ = search.advance(&dictionary, 9);
            unwrap!(search.begin(&dictionary, &answer.query()));
            until_ready(|| {
                search.advance(&dictionary, 1).map(|solution| answer.check(&mut unwrap!(solution)))
            });
        }
    }

    #[test]
    fn one_file_holds_several_lengths() {
        let (file, mut used) = (&mut [0; 300], 0);
        let words =
            [("hot", Layout::Guided), ("cold", Layout::Indexed), ("black", Layout::Compact)];
        for (word, layout) in words {
            let mut arena = Arena::new([0; 64]);
            unwrap!(arena.push(word));
            used += unwrap!(arena.seal(layout).write_image(layout, &mut file[used..])).len();
        }
        let mut rest = &file[..used];
        for (word, layout) in words {
            let image;
            (image, rest) = unwrap!(split_image(rest));
            let dictionary = unwrap!(Dictionary::open_verified(image));
            assert!(dictionary.words().eq([word]) && dictionary.layout() == layout);
        }
        assert!(rest.is_empty());
    }

    #[test]
    fn bad_images_say_what_is_wrong() {
        let mut arena = Arena::new([0; 64]);
        unwrap!(arena.push("hot"));
        let (dictionary, buffer) = (arena.seal(Layout::Compact), &mut [0; 99]);
        let len = unwrap!(dictionary.write_image(Layout::Indexed, buffer)).len();
        let refusal = Error::BufferTooSmall { capacity: 9, needed: len };
        assert_eq!(dictionary.write_image(Layout::Indexed, &mut [0; 9]), Err(refusal));
        assert!(Dictionary::open_verified(buffer).is_ok());

        let refusal = |image: &[u8]| unwrap!(Dictionary::open(image).err());
        assert_eq!(refusal(b"hot\ndot\n"), Error::NotAnImage);
        assert_eq!(refusal(&buffer[..40]), Error::TruncatedImage { expected: len, actual: 40 });
        buffer[40] ^= 1;
        assert_eq!(refusal(buffer), Error::DamagedImage(Damage::Checksum));
        buffer[8] += 1;
        assert_eq!(refusal(buffer), Error::DamagedImage(Damage::Header));
        buffer[28] = buffer[28].wrapping_sub(1);
        assert_eq!(refusal(buffer), Error::NewerImage { version: 2, supported: 1 });
    }
}
