//! Every feature against the reference solver, on arbitrary lists, ends, filters and buffer sizes.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_fuzz::Space;
use word_ladder_test_support::compare::{self, Fixed, Setting};

fn run(bytes: &mut Unstructured) -> Result<()> {
    let (feature, space) = (bytes.int_in_range(0..=14)?, Space::new(bytes)?);
    let (steps, seed) = (bytes.int_in_range(0..=4)?, bytes.arbitrary::<u16>()?);
    // The reference is slow where it takes a wave from every word, or lists long ladders.
    let most_words = match feature {
        0 | 1 => 7,
        13 => 12,
        2..=5 => 20,
        _ => 80,
    };
    let case = &space.case(bytes, most_words)?;
    let words: Vec<_> = (0..steps * 2).map(|_| space.end(bytes)).collect::<Result<_>>()?;
    match feature {
        0 => compare::longer_ladders(case, 5 + steps),
        1 => compare::rungs(case, &with_blanks(&words, bytes)?),
        2 => compare::longer_ladders(case, steps),
        3 => compare::rungs(case, &with_blanks(&words[..words.len().min(3)], bytes)?),
        4 => {
            let (unique, fixed) = (case.any_end, *bytes.choose(&Fixed::ALL)?);
            compare::puzzles(case, Setting { steps, seed: seed.into(), unique, fixed });
        }
        5 => compare::survey(case),
        6 => compare::words(case),
        7 => compare::count(case),
        8 => compare::hint(case),
        9 => compare::links(case),
        10 => compare::single_moves(case, &words),
        11 => compare::whole_ladder(
            case,
            &[vec![case.start.clone()], words, vec![case.end.clone()]].concat(),
        ),
        13 => compare::book(case, steps, seed.into(), case.buffer_len as u32 % 3),
        14 => compare::shortest_ladders(&case.crowded(seed.into())),
        _ => compare::shortest_ladders(case),
    }
    Ok(())
}

/// Patterns from words. Once the bytes run out, every letter is a blank.
fn with_blanks(words: &[String], bytes: &mut Unstructured) -> Result<Vec<String>> {
    let pattern = |word: &String| {
        let kept: u8 = bytes.arbitrary()?;
        let blank = |(letter, at)| if kept.rotate_right(at) % 2 == 1 { letter } else { '_' };
        Ok(word.chars().zip(0..).map(blank).collect())
    };
    words.iter().map(pattern).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
