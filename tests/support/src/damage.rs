//! Tampering with images and saved records, and using what results.

use std::task::Poll;

use word_ladder_core::{
    Dictionary, Game, Generator, Puzzle, Query, Rank, Rungs, SavedGame, Survey, WordId,
    rungs_scratch_len,
};

use crate::{
    build::{LAYOUTS, image_of, ladders, search_for, spell, text},
    reference::{Reference, Rule, easiest},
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
    write_checksum(image, (field(image, 12) as usize).max(36));
}

/// The same for a record, as `docs/saved-records.md` defines it.
pub fn repair_record(record: &mut [u8]) {
    if record.len() >= 12 {
        write_checksum(record, (field(record, 4) as usize).max(12));
    }
}

fn write_checksum(bytes: &mut [u8], length: usize) {
    let end = length.min(bytes.len());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes[..end - 4]);
    bytes[end - 4..end].copy_from_slice(&checksum.to_le_bytes());
}

/// Whatever the bytes, every call returns. What is restored can be saved again, and a generator's
/// puzzle has its par.
pub fn use_record(record: &[u8], dictionary: &Dictionary) {
    let (buffer, search) = (&mut vec![0; record.len()], &mut search_for(dictionary));
    let mut game = Game::<_, 20>::new(dictionary, vec![0; dictionary.scratch_len()]);
    if game.resume(record, None).is_ok() {
        let moves = Vec::from_iter(game.moves().iter().map(|&id| text(dictionary, id)));
        assert!(SavedGame::open(record).unwrap().moves().take(moves.len()).eq(&moves));
        // A record of version 1 gains a score.
        let again = game.save(&mut vec![0; record.len() + 16]).unwrap().to_vec();
        assert!(SavedGame::open(&again).unwrap().moves().eq(&moves));
    }
    if let Ok(mut generator) = Generator::restore(dictionary, record) {
        assert!(record.starts_with(generator.save(dictionary, buffer).unwrap()));
        if let Poll::Ready(Ok(Some(puzzle))) = generator.advance(search, dictionary, 2000) {
            assert_eq!(
                search.solve(dictionary, &puzzle.query()).unwrap().steps(),
                Ok(puzzle.steps())
            );
        }
    }
}

/// Whatever the bytes, every call returns; and if they pass verification, the answers are right.
pub fn use_image(image: &[u8], ranks: [u32; 2]) {
    let Ok(dictionary) = Dictionary::open(image) else {
        assert!(Dictionary::open_verified(image).is_err());
        return;
    };
    let [start, end] = ranks.map(|rank| {
        let id = WordId::new(rank.checked_rem(dictionary.len() as u32).unwrap_or(0));
        // Damage can leave a word all blanks, and an empty end is an error.
        let word = dictionary.word(id).filter(|word| !word.is_empty());
        word.map_or("a".to_owned(), |word| word.to_string())
    });
    let query = Query::new(&start, &end).any_end(true);
    call_everything(&dictionary, &query);

    if let Ok(dictionary) = Dictionary::open_verified(image) {
        let words: Vec<_> = dictionary.words().map(|word| word.to_string()).collect();
        assert!(words.len() == dictionary.len() && words.is_sorted_by(|a, b| a < b));
        assert!(dictionary.ids().all(|id| dictionary.id(&words[id.get() as usize]) == Some(id)));
        let reference = Reference::new(Rule::of(&dictionary), words.iter().map(String::as_str));
        let expected = reference.ladders(&start, &end, None);
        assert_eq!(ladders(&dictionary, &query, usize::MAX), expected);
        let (mut search, buffer) =
            (search_for(&dictionary), &mut vec![WordId::default(); words.len() + 2]);
        let mut solution = search.solve(&dictionary, &query).unwrap();
        let key = solution.easiest_ladder(buffer).unwrap().map(|key| spell(&solution, key));
        assert_eq!(key, easiest(&expected, |word| dictionary.rank(dictionary.id(word)?)));
        for puzzle in dictionary.book_days().filter_map(|day| dictionary.puzzle_of(day)) {
            assert!(dictionary.word(puzzle.start().max(puzzle.end())).is_some());
        }
        for layout in LAYOUTS {
            assert!(Dictionary::open_verified(&image_of(&dictionary, layout)).is_ok());
        }
    }
}

fn call_everything(dictionary: &Dictionary, query: &Query) {
    let search = &mut search_for(dictionary);
    let buffer = &mut [WordId::default(); 40];
    for query in [*query, query.min_rank(Rank::Everyday), query.min_rank(Rank::Rare)] {
        let mut solution = search.solve(dictionary, &query).unwrap();
        for _ in 0..20 {
            if let Ok(Some(ladder)) = solution.next_ladder(buffer) {
                solution.words(ladder).for_each(drop);
            }
        }
        solution.for_each_link(|_, _| {});
        solution.hint();
        let _ = solution.easiest_ladder(buffer);
        let _ = solution.count(&mut [0_u8; 20]);
        for _ in 0..20 {
            let _ = solution.next_ladder_within(6, buffer);
        }
    }
    let blank = "_".repeat(dictionary.word_len().max(1));
    let (patterns, scratch) =
        ([&*blank; 5], &mut vec![0; rungs_scratch_len(dictionary.len(), blank.len() + 1, 5)]);
    let mut rungs = Rungs::new(dictionary, query, &patterns, scratch).unwrap();
    let mut here = WordId::default();
    for turn in 0..20 {
        let _ = rungs.next_ladder(buffer);
        let next = dictionary.next_at(here, turn % 3).or(dictionary.previous_at(here, 0));
        let [from, to] = [here, next.unwrap_or_default()].map(|id| dictionary.word(id));
        let _ = query.check_move(dictionary, &from.unwrap_or_default(), &to.unwrap_or_default());
        here = next.unwrap_or_default();
    }
    let (mut game, flash) =
        (Game::<_, 9>::new(dictionary, vec![0; dictionary.scratch_len()]), &mut [0; 999]);
    let _ = game.start(Puzzle::new(WordId::new(0), WordId::new(2), 2), Rank::Rare);
    let _ = game.start_day(dictionary.book_days().start, Rank::Rare);
    for _ in 0..4 {
        game.hint();
        game.turn_up();
        let _ = game.confirm();
        game.move_left();
    }
    let _ = game.save(flash);
    let _ = game.resume(flash, None);
    for mut generator in [Generator::new(2, 1), Generator::new(3, 1).ending_at(WordId::default())] {
        let _ = generator.advance(search, dictionary, 2000);
        generator.save(dictionary, &mut [0; Generator::SAVED_BYTES]).unwrap();
    }
    let _ = Survey::new().diameter(true).run(search, dictionary);
    for layout in LAYOUTS {
        let _ = dictionary.write_image(layout, &mut [0; 2000]);
    }
}
