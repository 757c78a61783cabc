//! An arena filled at run time, both rules for the end, and the errors of both.

#![no_std]
#![no_main]

use core::task::Poll;

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{
    Arena, Dictionary, Error, Layout, NoLadder, Query, Search, Solution, StaticArena, WordId,
    arena_bytes, link_bytes, scratch_len,
};
use word_ladder_firmware_tests::{until_ready, workload::COMPACT};

const CAPACITY: usize = arena_bytes(300, 5, 26) + link_bytes(300, 500);
static ARENA: ConstStaticCell<StaticArena<CAPACITY>> = ConstStaticCell::new(StaticArena::empty());

type State = &'static mut StaticArena<CAPACITY>;

const HIT_COG: Query = Query::new("hit", "cog");

fn fill<'a>(arena: &'a mut State, words: &[&str], layout: Layout) -> Dictionary<'a> {
    arena.clear();
    words.iter().for_each(|word| unwrap!(arena.push(word)));
    arena.seal(layout)
}

fn expect_both_ladders(mut solution: Solution) {
    let buffer = &mut [WordId::default(); 5];
    for expected in [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]] {
        let ladder = unwrap!(unwrap!(solution.next_ladder(buffer)));
        defmt::assert!(solution.words(ladder).eq(expected));
    }
    defmt::assert_eq!(solution.next_ladder(buffer), Ok(None));
}

#[defmt_test::tests]
mod tests {
    use defmt::{assert, assert_eq};

    use super::*;

    #[init]
    fn init() -> State {
        ARENA.take()
    }

    #[test]
    fn both_rules_in_every_layout(arena: &mut State) {
        let search = &mut Search::new([0; scratch_len(6, 3)]);
        for layout in [Layout::Compact, Layout::Guided, Layout::Indexed] {
            let dictionary =
                fill(arena, &["hot", "dot", "dog", "lot", "hot", "log", "cog"], layout);
            assert_eq!((dictionary.len(), dictionary.layout()), (6, layout));
            expect_both_ladders(unwrap!(search.solve(&dictionary, &HIT_COG)));

            let dictionary = fill(arena, &["hot", "dot", "dog", "lot", "log"], layout);
            assert_eq!(
                unwrap!(search.solve(&dictionary, &HIT_COG)).steps(),
                Err(NoLadder::EndNotListed)
            );
            expect_both_ladders(unwrap!(search.solve(&dictionary, &HIT_COG.any_end(true))));
        }
    }

    #[test]
    fn guides_lead_to_the_neighbours_that_look_ups_find(arena: &mut State) {
        let source = unwrap!(Dictionary::open(COMPACT));
        arena.clear();
        source.words().take(300).for_each(|word| unwrap!(arena.push(&word)));
        until_ready(|| arena.advance_seal(Layout::Guided, 3));
        let guided = unwrap!(arena.dictionary());
        assert_eq!((guided.layout(), guided.len()), (Layout::Guided, 300));
        for id in guided.ids() {
            assert!(guided.neighbours(id).eq(source.neighbours(id).filter(|id| id.get() < 300)));
        }
    }

    #[test]
    fn each_reason_for_no_ladder(arena: &mut State) {
        let dictionary = fill(arena, &["кот", "кит", "дым", "дом", "нож"], Layout::Compact);
        let search = &mut Search::new([0; scratch_len(5, 3)]);
        for (start, end, reason) in [
            ("нож", "кот", NoLadder::StartIsolated),
            ("кот", "нож", NoLadder::EndIsolated),
            ("кот", "дым", NoLadder::NotConnected),
        ] {
            assert_eq!(
                unwrap!(search.solve(&dictionary, &Query::new(start, end))).steps(),
                Err(reason)
            );
        }
    }

    #[test]
    fn a_full_arena_seals_in_slices(arena: &mut State) {
        let source = unwrap!(Dictionary::open(COMPACT));
        arena.clear();
        let mut words = source.ids().rev().map(|id| unwrap!(source.word(id)));
        let refusal = unwrap!(words.find_map(|word| arena.push(&word).err()));
        assert!(
            matches!(refusal, Error::ArenaFull { capacity: CAPACITY, needed, .. } if needed > CAPACITY)
        );
        until_ready(|| arena.advance_seal(Layout::Compact, 3));
        let sealed = unwrap!(arena.dictionary());
        assert!(
            sealed.len() > 300
                && sealed.words().eq(source.words().skip(source.len() - sealed.len()))
        );
        assert_eq!(arena.push("hello"), Err(Error::Sealed));
    }

    #[test]
    fn words_past_the_limits(arena: &mut State) {
        arena.clear();
        assert_eq!(arena.push(""), Err(Error::EmptyWord));
        let long = unwrap!(core::str::from_utf8(&[b'a'; 65]).ok());
        assert_eq!(arena.push(long), Err(Error::WordTooLong { limit: 64, needed: 65 }));
        let refusal =
            ('\u{400}'..).find_map(|letter| arena.push(letter.encode_utf8(&mut [0; 4])).err());
        assert_eq!(refusal, Some(Error::TooManyLetters { limit: 255, needed: 256 }));
        assert_eq!(arena.push("ab"), Err(Error::WrongLength { expected: 1, actual: 2 }));
        assert_eq!(arena.seal(Layout::Compact).len(), 255);
    }

    #[test]
    fn misuse_of_a_search(arena: &mut State) {
        let dictionary = fill(arena, &["hot", "dot", "dog", "lot", "log", "cog"], Layout::Indexed);
        let refusal = Search::new([0; 3]).begin(&dictionary, &HIT_COG);
        assert_eq!(refusal, Err(Error::ScratchTooSmall { capacity: 3, needed: scratch_len(6, 3) }));

        let search = &mut Search::new([0; scratch_len(6, 3)]);
        assert_eq!(
            until_ready(|| search.advance(&dictionary, 1).map_ok(drop)),
            Err(Error::NoSearch)
        );
        let refusal = search.begin(&dictionary, &Query::between(WordId::new(0), WordId::new(6)));
        assert_eq!(refusal, Err(Error::UnknownId { id: 6, words: 6 }));
        unwrap!(search.begin(&dictionary, &HIT_COG));
        let mut other = Arena::new([0; 8]);
        assert!(
            search.advance(&other.seal(Layout::Compact), 1).map_ok(drop)
                == Poll::Ready(Err(Error::DictionaryChanged))
        );

        let mut solution = unwrap!(search.solve(&dictionary, &HIT_COG));
        let refusal = Error::BufferTooSmall { capacity: 4, needed: 5 };
        assert_eq!(solution.next_ladder(&mut [WordId::default(); 4]), Err(refusal));
        assert!(solution.next_ladder(&mut [WordId::default(); 5]).is_ok());
        assert_eq!(solution.next_ladder(&mut [WordId::default(); 5]), Err(Error::BufferChanged));
    }
}
