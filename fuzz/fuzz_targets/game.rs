//! A `Game` against a model that is made of strings and the reference solver.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_fuzz::Space;
use word_ladder_test_support::compare::{self, Action};

fn run(bytes: &mut Unstructured) -> Result<()> {
    let space = Space::new(bytes)?;
    let case = &space.case(bytes, 40)?;
    let updated = space.updated(case, bytes)?;
    let mut actions = Vec::new();
    while !bytes.is_empty() && actions.len() < 60 {
        actions.push(match bytes.arbitrary::<[u8; 2]>()? {
            [0xF0..=0xFF, _] => Action::Type(space.end(bytes)?),
            pair => Action::from_bytes(pair),
        });
    }
    compare::game(case, &actions, &updated.words);
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
