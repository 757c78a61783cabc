//! Setting puzzles from the built-in four-letter words, with their four ranks and their guides.

#![no_std]
#![no_main]

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{
    Dictionary, Error, Generator, Puzzle, Rank, WordId, day_number, seed_for_par,
};
use word_ladder_firmware_tests::{
    until_ready,
    workload::{COMPACT, FOUR_LETTERS, FourLetterSearch, new_search},
};

static SEARCH: ConstStaticCell<FourLetterSearch> = ConstStaticCell::new(new_search());

struct State {
    dictionary: Dictionary<'static>,
    search: &'static mut FourLetterSearch,
}

impl State {
    fn next(&mut self, generator: &mut Generator) -> Puzzle {
        unwrap!(unwrap!(until_ready(|| generator.advance(self.search, &self.dictionary, 20))))
    }
}

#[defmt_test::tests]
mod tests {
    use defmt::{assert, assert_eq, assert_ne};

    use super::*;

    #[init]
    fn init() -> State {
        State {
            dictionary: unwrap!(Dictionary::open_verified(FOUR_LETTERS)),
            search: SEARCH.take(),
        }
    }

    #[test]
    fn ends_are_everyday_words_and_keys_are_common_ones(state: &mut State) {
        let (dictionary, mut generator) = (state.dictionary, Generator::new(5, 1));
        for _ in 0..10 {
            let puzzle = state.next(&mut generator);
            let ends = [puzzle.start(), puzzle.end()];
            assert_eq!(ends.map(|id| dictionary.rank(id)), [Some(Rank::Everyday); 2]);
            let mut solution = unwrap!(state.search.solve(&dictionary, &puzzle.query()));
            let buffer = &mut [WordId::default(); 8];
            let key = unwrap!(unwrap!(solution.easiest_ladder(buffer)));
            assert!(
                key.len() == 6 && key.iter().all(|&id| dictionary.rank(id) >= Some(Rank::Common))
            );
        }
    }

    #[test]
    fn a_fixed_end_stays_and_the_other_changes(state: &mut State) {
        let cold = unwrap!(state.dictionary.id("cold"));
        let mut from = Generator::new(4, 2).starting_at(cold);
        let mut to = Generator::new(4, 2).ending_at(cold);
        let puzzles = [(); 2].map(|()| [state.next(&mut from), state.next(&mut to)]);
        for [from, to] in puzzles {
            assert_eq!([from.start(), to.end()], [cold; 2]);
            for query in [from.query(), to.query()] {
                assert_eq!(unwrap!(state.search.solve(&state.dictionary, &query)).steps(), Ok(4));
            }
        }
        assert!(puzzles[0][0] != puzzles[1][0] && puzzles[0][1] != puzzles[1][1]);
    }

    #[test]
    fn a_saved_generator_goes_on_from_its_place(state: &mut State) {
        let (dictionary, mut generator) = (state.dictionary, Generator::new(4, 3));
        let first = state.next(&mut generator);
        let record = &mut [0; Generator::SAVED_BYTES];
        unwrap!(generator.save(&dictionary, record));

        let second = state.next(&mut unwrap!(Generator::restore(&dictionary, record)));
        assert_eq!(second, state.next(&mut generator));
        assert_ne!(second, first);

        let other = unwrap!(Dictionary::open(COMPACT));
        assert_eq!(Generator::restore(&other, record).err(), Some(Error::DictionaryChanged));
        assert!(
            (0..record.len()).all(|cut| Generator::restore(&dictionary, &record[..cut]).is_err())
        );
    }

    #[test]
    fn calendars_count_days_and_keep_pars_apart(state: &mut State) {
        assert_eq!(unwrap!(day_number(2028, 3, 1)) - unwrap!(day_number(2027, 3, 1)), 366);
        let [easy, hard] =
            [3, 4].map(|par| state.next(&mut Generator::new(par, seed_for_par(2027, par))));
        assert_ne!(easy.start(), hard.start());
    }
}
