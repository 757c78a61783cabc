//! [`Game`]: its book, its ways out of dead ends, and the records that it refuses.

use std::task::Poll;

use word_ladder_core::{
    Dictionary, Error, Fault, Game, Generator, Layout, Puzzle, Query,
    Rank::{self, Common, Everyday, Rare, Shunned},
    SavedGame, game_record_bytes,
};
use word_ladder_test_support::{
    build::{self, add_remove_image, all_common, image, text},
    damage::{repair_record, use_record},
    lists::{SIX, built_in},
};

use crate::{images::THREE_LETTERS, saved::version_1_record};

pub const SCORED: &[u8] = include_bytes!("../../../fixtures/v2/saved-score.bin");
pub const ADD_REMOVE: &[u8] = include_bytes!("../../../fixtures/v2/saved-add-remove.bin");
pub const HINTED: &[u8] = include_bytes!("../../../fixtures/v3/saved-hint.bin");
const GROWING: [&str; 4] = ["car", "cat", "chat", "cheat"];
const DAY: u32 = 886_000;

type TestGame<'d> = Game<'d, Vec<u32>, 9>;

fn new_game<'d>(dictionary: &'d Dictionary) -> TestGame<'d> {
    Game::new(dictionary, vec![0; dictionary.scratch_len()])
}

fn puzzle(dictionary: &Dictionary, start: &str, end: &str, par: u32) -> Puzzle {
    Puzzle::new(dictionary.id(start).unwrap(), dictionary.id(end).unwrap(), par)
}

/// An image whose book has these puzzles from `DAY` on.
fn with_book(words: &[&str], book: &[(&str, &str, u32)]) -> Vec<u8> {
    let plain = image(&all_common(words), Layout::Guided);
    let dictionary = Dictionary::open(&plain).unwrap();
    let days = book.iter().map(|&(start, end, par)| Some(puzzle(&dictionary, start, end, par)));
    build::with_book(&dictionary, DAY, &Vec::from_iter(days))
}

fn saved(game: &TestGame) -> Vec<u8> {
    game.save(&mut [0; 200]).unwrap().to_vec()
}

/// The game of `DAY`, from `hot` to `cog`, after a hint and a move.
fn daily_record() -> Vec<u8> {
    let image = with_book(&SIX, &[("hot", "cog", 3)]);
    let dictionary = Dictionary::open(&image).unwrap();
    let mut game = new_game(&dictionary);
    game.start_day(DAY, Rare).unwrap();
    assert_eq!(game.hint(), dictionary.id("dot"));
    game.confirm().unwrap();
    saved(&game)
}

#[test]
fn a_game_without_a_puzzle_does_nothing() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = new_game(&dictionary);
    game.move_left();
    game.move_right();
    game.turn_up();
    assert_eq!((game.shown(), game.position(), game.day()), (game.current(), 0, None));
    assert_eq!((game.confirm(), game.play("cat")), (Err(Fault::NoPuzzle), Err(Fault::NoPuzzle)));
    assert!(!game.has_puzzle() && !game.is_finished());
    assert_eq!((game.hint(), game.steps_left(), game.undo()), (None, None, None));
    assert_eq!(game.save(&mut [0; 99]), Err(Error::NoPuzzle));
    assert_eq!(game.start_day(DAY, Rare), Err(Error::NoPuzzle));
}

#[test]
fn too_little_scratch_is_refused_at_the_start() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = Game::<_, 9>::new(&dictionary, [0; 3]);
    let refusal = Err(Error::ScratchTooSmall { capacity: 3, needed: dictionary.scratch_len() });
    assert_eq!(game.start(puzzle(&dictionary, "cat", "dog", 3), Rare), refusal);
    assert_eq!(game.resume(SCORED, None), refusal);
}

#[test]
fn a_day_comes_back_with_its_par_and_hints() {
    // An update that adds a word, and with it a shorter ladder.
    let image = with_book(&[&SIX[..], &["hog"]].concat(), &[("hot", "cog", 2)]);
    let dictionary = Dictionary::open(&image).unwrap();
    for day in [None, Some(DAY)] {
        let mut game = new_game(&dictionary);
        game.resume(&daily_record(), day).unwrap();
        assert_eq!((game.day(), game.puzzle().steps(), game.hints()), (Some(DAY), 2, 1));
        assert_eq!(text(&dictionary, game.current()), "dot");
    }
}

#[test]
fn each_foreign_record_has_its_error_and_changes_nothing() {
    let (hot_cog, other) = (("hot", "cog", 3), ("lot", "cog", 2));
    let wrong_length = Error::WrongLength { expected: 4, actual: 3 };
    for (words, book, day, error) in [
        (&SIX[..], [hot_cog, hot_cog], Some(DAY + 1), Error::OtherDay),
        (&SIX[..], [other, hot_cog], Some(DAY), Error::DictionaryChanged),
        (&["dot", "lot", "log", "cog"], [other, other], None, Error::DictionaryChanged),
        (&["cold", "cord"], [("cold", "cord", 1); 2], None, wrong_length),
    ] {
        let image = with_book(words, &book);
        let dictionary = Dictionary::open(&image).unwrap();
        let mut game = new_game(&dictionary);
        game.start_day(DAY + 1, Rare).unwrap();
        let before = saved(&game);
        assert_eq!(game.resume(&daily_record(), day), Err(error));
        assert_eq!(saved(&game), before);
    }
    let image = with_book(&SIX, &[hot_cog]);
    let dictionary = Dictionary::open(&image).unwrap();
    let refusal = Game::<_, 0>::new(&dictionary, [0; 99]).resume(&daily_record(), None);
    assert_eq!(refusal, Err(Error::BufferTooSmall { capacity: 0, needed: 1 }));
}

#[test]
fn a_version_1_record_resumes_with_its_true_par() {
    let image = with_book(&SIX, &[("hot", "cog", 3), ("lot", "cog", 2)]);
    let dictionary = Dictionary::open(&image).unwrap();
    let (record, mut game) = (version_1_record(&["hot", "cog", "lot"]), new_game(&dictionary));
    assert_eq!(game.resume(&record, Some(DAY + 1)), Err(Error::OtherDay));
    for day in [None, Some(DAY)] {
        game.resume(&record, day).unwrap();
        let moves = [dictionary.id("lot").unwrap()];
        assert_eq!((game.day(), game.puzzle().steps(), game.moves()), (day, 3, &moves[..]));
    }
}

#[test]
fn a_hint_that_was_saved_is_counted_once() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = new_game(&dictionary);
    game.resume(SCORED, None).unwrap();
    assert_eq!((game.hint(), game.hints()), (dictionary.id("cog"), 2));
    assert_eq!(saved(&game), HINTED);

    let mut game = new_game(&dictionary);
    game.resume(HINTED, None).unwrap();
    assert_eq!(saved(&game), HINTED);
    assert_eq!((game.hint(), game.hints()), (dictionary.id("cog"), 2));
    game.confirm().unwrap();
    assert_eq!((game.hint(), game.hints()), (dictionary.id("dog"), 3));
}

#[test]
fn a_hint_is_not_counted_without_room_for_its_move() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = Game::<_, 1>::new(&dictionary, vec![0; dictionary.scratch_len()]);
    game.start(puzzle(&dictionary, "cat", "dog", 3), Rare).unwrap();
    game.play("cot").unwrap();
    assert_eq!((game.hint(), game.hints(), game.steps_left()), (None, 0, Some(2)));
}

#[test]
fn hints_make_par_even_through_rare_words() {
    let image = image(&built_in(4), Layout::Guided);
    let dictionary = Dictionary::open(&image).unwrap();
    let mut game = new_game(&dictionary);
    game.start(puzzle(&dictionary, "dust", "kind", 5), Rare).unwrap();
    game.play("bust").unwrap();
    assert_eq!((game.hint(), game.steps_left()), (dictionary.id("bunt"), Some(4)));
}

#[test]
fn a_buffer_that_is_too_small_keeps_the_record_that_it_held() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let (mut game, mut flash) = (new_game(&dictionary), SCORED.to_vec());
    game.resume(&flash, None).unwrap();
    game.play("dot").unwrap();
    let too_small = Error::BufferTooSmall { capacity: SCORED.len(), needed: SCORED.len() + 3 };
    assert_eq!((game.save(&mut flash).err(), &*flash), (Some(too_small), SCORED));
}

#[test]
fn the_size_of_a_record_is_enough_where_words_differ_in_length() {
    let image = add_remove_image(&all_common(&["añ", "ñ", "ña", "ññ"]), Layout::Compact);
    let dictionary = Dictionary::open(&image).unwrap();
    let mut game = new_game(&dictionary);
    game.start(puzzle(&dictionary, "ññ", "ññ", 0), Rare).unwrap();
    assert_eq!(saved(&game).len(), game_record_bytes(0, 4));
    assert_eq!(game_record_bytes(usize::MAX, usize::MAX), usize::MAX);
}

#[test]
fn an_update_keeps_the_hints_and_the_moves_before_the_first_word_that_is_gone() {
    let image_with = |changed: &[(&str, Rank)]| {
        image(&[&[("hot", Everyday), ("cog", Everyday)], changed].concat(), Layout::Guided)
    };
    let before = image_with(&[("dot", Everyday), ("dog", Everyday)]);
    let dictionary = Dictionary::open(&before).unwrap();
    let mut game = new_game(&dictionary);
    game.start(puzzle(&dictionary, "hot", "cog", 3), Rare).unwrap();
    for _ in 0..2 {
        game.hint();
        game.confirm().unwrap();
    }
    for (changed, current) in [
        (&[("dot", Shunned), ("dog", Everyday)][..], "dog"),
        (&[("dot", Everyday)], "dot"),
        (&[("dog", Everyday)], "hot"),
    ] {
        let after = image_with(changed);
        let updated = Dictionary::open(&after).unwrap();
        let mut resumed = new_game(&updated);
        resumed.resume(&saved(&game), None).unwrap();
        assert_eq!(text(&updated, resumed.current()), current);
        assert_eq!((resumed.hints(), resumed.puzzle().steps()), (2, 3));
    }
}

#[test]
fn a_par_that_is_still_true_on_all_the_words_outlasts_an_update() {
    let image_with = |rank, layout| {
        let others = ["cat", "dot", "can", "con", "don"].map(|word| (word, Everyday));
        image(&[&others[..], &[("cot", rank)]].concat(), layout)
    };
    let before = image_with(Common, Layout::Guided);
    let dictionary = Dictionary::open(&before).unwrap();
    for (min_rank, after) in [
        (Everyday, image_with(Common, Layout::Indexed)),
        (Rare, image_with(Shunned, Layout::Guided)),
    ] {
        // The first is par on all the words, and the second under the game's least rank.
        for par in [2, 4] {
            let (mut game, updated) = (new_game(&dictionary), Dictionary::open(&after).unwrap());
            game.start(puzzle(&dictionary, "cat", "dot", par), min_rank).unwrap();
            let mut resumed = new_game(&updated);
            resumed.resume(&saved(&game), None).unwrap();
            assert_eq!(resumed.puzzle().steps(), par);
        }
    }
}

#[test]
fn a_hint_that_leads_back_to_a_word_that_an_update_has_shunned_can_be_played() {
    let images = [Everyday, Shunned].map(|rank| {
        let others = ["cat", "cot", "cog", "bad"].map(|word| (word, Everyday));
        image(&[&others[..], &[("bat", rank)]].concat(), Layout::Compact)
    });
    let [before, after] = images.each_ref().map(|image| Dictionary::open(image).unwrap());
    let mut game = new_game(&before);
    game.start(puzzle(&before, "cat", "cog", 2), Rare).unwrap();
    ["bat", "bad"].iter().for_each(|word| game.play(word).unwrap());
    let mut resumed = new_game(&after);
    resumed.resume(&saved(&game), None).unwrap();
    assert_eq!(resumed.hint(), after.id("bat"));
    assert_eq!((resumed.clone().confirm(), resumed.play("bat")), (Ok(()), Ok(())));
}

#[test]
fn a_hint_and_a_generator_that_take_turns_both_finish() {
    let image = image(&built_in(4), Layout::Guided);
    let dictionary = &Dictionary::open(&image).unwrap();
    let (mut game, mut generator) = (new_game(dictionary), Generator::new(5, 1));
    let expected = generator.clone().next_puzzle(game.search(), dictionary).unwrap();
    game.start(puzzle(dictionary, "bust", "kind", 4), Rare).unwrap();
    let mut refusals = 0;
    let found = (0..1000).find_map(|_| {
        let hint = game.advance_hint(4);
        match generator.advance(game.search(), dictionary, 32) {
            Poll::Ready(Ok(puzzle)) => return Some((hint, puzzle)),
            Poll::Ready(Err(error)) => {
                assert_eq!(error, Error::Interrupted);
                refusals += 1;
            }
            Poll::Pending => {}
        }
        None
    });
    assert_eq!(found, Some((Poll::Ready(dictionary.id("bunt")), expected)));
    assert!(refusals > 0);
}

#[test]
fn a_hint_ends_even_if_another_search_comes_between_all_its_slices() {
    let dictionary = &Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = new_game(dictionary);
    game.start(puzzle(dictionary, "cot", "dog", 2), Rare).unwrap();
    let hint = (0..20).map(|_| {
        game.search().begin(dictionary, &Query::new("ape", "man")).unwrap();
        game.advance_hint(1)
    });
    assert_eq!(hint.last(), Some(Poll::Ready(dictionary.id("cog"))));
}

#[test]
fn the_version_2_record_opens_and_is_written_again_unchanged() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = new_game(&dictionary);
    game.resume(SCORED, None).unwrap();
    assert_eq!((game.puzzle(), game.hints()), (puzzle(&dictionary, "cat", "dog", 3), 1));
    assert_eq!(saved(&game), SCORED);
    assert!(SavedGame::open(SCORED).unwrap().moves().eq(["cot"]));
}

#[test]
fn a_damaged_record_is_refused() {
    let dictionary = Dictionary::open(THREE_LETTERS[0]).unwrap();
    let mut game = new_game(&dictionary);
    for bit in 24..8 * SCORED.len() {
        let mut flipped = [SCORED, &[0xFF; 300]].concat();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(game.resume(&flipped, None), Err(Error::DamagedRecord), "bit {bit}");
        repair_record(&mut flipped);
        use_record(&flipped, &dictionary);
    }
    let newer = |version, supported| Error::NewerRecord { version, supported };
    for (at, byte, error) in
        [(3, 4, newer(4, 3)), (3, 3, newer(3, 2)), (3, 1, Error::DamagedRecord)]
    {
        let mut changed = SCORED.to_vec();
        changed[at] = byte;
        repair_record(&mut changed);
        assert_eq!(game.resume(&changed, None), Err(error));
    }
}

/// Plays `moves` from `cat` towards `dog`, and gives the words that hints then lead through.
fn way_out(words: &[(&str, Rank)], min_rank: Rank, moves: &[&str]) -> Vec<String> {
    let words = [words, &["cot", "cog", "dog"].map(|word| (word, Everyday))].concat();
    let image = image(&words, Layout::Compact);
    let dictionary = Dictionary::open(&image).unwrap();
    let mut game = new_game(&dictionary);
    game.start(puzzle(&dictionary, "cat", "dog", 3), min_rank).unwrap();
    moves.iter().for_each(|word| game.play(word).unwrap());
    let (steps, mut way) = (game.steps_left().unwrap(), Vec::new());
    while let Some(hint) = game.hint() {
        way.push(text(&dictionary, hint));
        game.play(&way[way.len() - 1]).unwrap();
    }
    assert!(game.is_finished() && game.hints() == steps);
    way
}

#[test]
fn a_hint_leads_back_through_a_start_that_the_rules_would_forbid() {
    for (rank, min_rank) in [(Rare, Common), (Shunned, Shunned)] {
        let words = [("cat", rank), ("cab", Everyday), ("tab", Everyday)];
        let way = way_out(&words, min_rank, &["cab", "tab"]);
        assert_eq!(way, ["cab", "cat", "cot", "cog", "dog"]);
    }
}

#[test]
fn a_hint_leads_back_through_a_shunned_word_that_was_typed() {
    let words = [("cat", Everyday), ("cab", Shunned), ("tab", Everyday)];
    assert_eq!(way_out(&words, Shunned, &["cab", "tab"]), ["cab", "cat", "cot", "cog", "dog"]);
}

#[test]
fn the_record_whose_steps_add_letters_opens_whole() {
    let saved = SavedGame::open(ADD_REMOVE).unwrap();
    assert_eq!((saved.start(), saved.end(), saved.any_end()), ("car", "cheats", true));
    assert!(saved.moves().eq(["cat", "chat"]));
    let image =
        add_remove_image(&all_common(&[&GROWING[..], &["cheats"]].concat()), Layout::Compact);
    let dictionary = Dictionary::open(&image).unwrap();
    let mut game = new_game(&dictionary);
    game.resume(ADD_REMOVE, None).unwrap();
    assert_eq!((game.puzzle().steps(), game.moves().len(), game.steps_left()), (4, 2, Some(2)));
}

#[test]
fn a_game_outlasts_longer_words_but_not_the_other_rule() {
    let images = [
        add_remove_image(&all_common(&GROWING[..3]), Layout::Guided),
        add_remove_image(&all_common(&GROWING), Layout::Indexed),
        image(&all_common(&GROWING[..2]), Layout::Guided),
    ];
    let [words, longer, fixed] = images.each_ref().map(|image| Dictionary::open(image).unwrap());
    let (mut game, flash) = (new_game(&words), &mut [0; 99]);
    game.start(Puzzle::new(words.id("chat").unwrap(), words.id("car").unwrap(), 2), Rare).unwrap();
    assert_eq!(game.hint(), words.id("cat"));
    game.confirm().unwrap();
    game.save(flash).unwrap();

    let mut game = new_game(&longer);
    game.resume(flash, None).unwrap();
    assert_eq!(
        (&*text(&longer, game.current()), game.hints(), game.steps_left()),
        ("cat", 1, Some(1))
    );
    assert_eq!(new_game(&fixed).resume(flash, None), Err(Error::DictionaryChanged));

    assert_eq!(
        game.resume(&version_1_record(&["car", "cat"]), None),
        Err(Error::DictionaryChanged)
    );
}
