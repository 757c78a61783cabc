//! Every feature against the reference solver, on arbitrary lists, ends, filters and buffer sizes.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_fuzz::Space;
use word_ladder_tests::compare;

fn run(bytes: &mut Unstructured) -> Result<()> {
    let (feature, space) = (bytes.int_in_range(0..=11)?, Space::new(bytes)?);
    let (steps, seed) = (bytes.int_in_range(0..=4)?, bytes.arbitrary::<u16>()?);
    // The reference is slow at the features that take a wave from every word.
    let case = &space.case(bytes, if feature < 3 { 20 } else { 80 })?;
    let words: Vec<_> = (0..steps * 2).map(|_| space.end(bytes)).collect::<Result<_>>()?;
    match feature {
        0 => compare::puzzles(case, steps, seed.into(), case.any_end),
        1 => compare::survey(case),
        2 => compare::longer_ladders(case, steps),
        3 => compare::words(case),
        4 => compare::count(case),
        5 => compare::hint(case),
        6 => compare::links(case),
        7 => {
            let is_move = |index: usize| seed >> index & 3 != 0;
            let moves =
                words.into_iter().enumerate().map(|(index, word)| is_move(index).then_some(word));
            compare::attempt(case, &moves.collect::<Vec<_>>());
        }
        8 => compare::whole_ladder(
            case,
            &[vec![case.start.clone()], words, vec![case.end.clone()]].concat(),
        ),
        _ => compare::shortest_ladders(case),
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
