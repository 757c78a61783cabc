//! Tampering with images, and using what results.

use word_ladder_core::{CountCell, Dictionary, Generator, Query, Survey, WordId};

use crate::{
    build::{LAYOUTS, image_of, ladders, search_for},
    reference::Reference,
};

fn field(image: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(image[at..at + 4].try_into().unwrap())
}

/// Makes the header's check and the CRC-32 fit the other bytes, as `docs/image-format.md` defines them.
pub fn repair_checks(image: &mut [u8]) {
    if image.len() < 36 {
        return;
    }
    let sum = (0..7).fold(0u32, |sum, index| sum.wrapping_add(field(image, 4 * index)));
    image[28..32].copy_from_slice(&sum.wrapping_neg().to_le_bytes());
    let end = (field(image, 12) as usize).clamp(36, image.len());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&image[..end - 4]);
    image[end - 4..end].copy_from_slice(&checksum.to_le_bytes());
}

/// Whatever the bytes, every call returns; and if they pass verification, the answers are right.
pub fn use_image(image: &[u8], ranks: [u32; 2]) {
    let Ok(dictionary) = Dictionary::open(image) else {
        assert!(Dictionary::open_verified(image).is_err());
        return;
    };
    let [start, end] = ranks.map(|rank| {
        let id = WordId::new(rank.checked_rem(dictionary.len() as u32).unwrap_or(0));
        dictionary.word(id).map_or("a".to_owned(), |word| word.to_string())
    });
    let query = Query::new(&start, &end).any_end(true);
    call_everything(&dictionary, &query);

    if let Ok(dictionary) = Dictionary::open_verified(image) {
        let words: Vec<_> = dictionary.words().map(|word| word.to_string()).collect();
        assert!(words.len() == dictionary.len() && words.is_sorted_by(|a, b| a < b));
        assert!(dictionary.ids().all(|id| dictionary.id(&words[id.get() as usize]) == Some(id)));
        let expected = Reference::new(words.iter().map(String::as_str)).ladders(&start, &end, None);
        assert_eq!(ladders(&dictionary, &query, usize::MAX), expected);
        for layout in LAYOUTS {
            assert!(Dictionary::open_verified(&image_of(&dictionary, layout)).is_ok());
        }
    }
}

fn call_everything(dictionary: &Dictionary, query: &Query) {
    let search = &mut search_for(dictionary);
    let buffer = &mut [WordId::default(); 40];
    for query in [*query, query.common_only(true)] {
        let mut solution = search.solve(dictionary, &query).unwrap();
        for _ in 0..20 {
            if let Ok(Some(ladder)) = solution.next_ladder(buffer) {
                solution.words(ladder).for_each(drop);
            }
            solution.next_link();
        }
        solution.hint();
        let _ = solution.count(&mut [CountCell::<u8>::default(); 20]);
        for _ in 0..20 {
            let _ = solution.advance_ladder_within(8, buffer, 50);
        }
    }
    let _ = Generator::new(2, 1).advance(search, dictionary, 2000);
    let _ = Survey::new().diameter(true).advance(search, dictionary, 2000);
    for layout in LAYOUTS {
        let _ = dictionary.write_image(layout, &mut [0; 2000]);
    }
}
