//! `book`, and the commands that read one.

mod common;

use std::fs;

use common::Sandbox;
use word_ladder_core::{Dictionary, day_number, split_image};

const CHAIN: &str = "--words cat,cot,dot,dog,dig,bird,bard,card";

fn read(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.folder.path().join(name)).unwrap()
}

fn day(date: &str, start: &str, end: &str, steps: u32) -> String {
    format!(r#"{{"date":"{date}","start":"{start}","end":"{end}","steps":{steps}}}"#) + "\n"
}

#[test]
fn each_day_is_packed_into_the_image_of_its_length() {
    let sandbox = Sandbox::new();
    let days = [
        day("2026-12-31", "cat", "emu", 9),
        day("2027-01-01", "cat", "dog", 3),
        day("2027-01-02", "bird", "card", 2),
        day("2027-01-03", "dig", "dot", 2),
    ];
    sandbox.file("book", days.concat());
    let pack = |options| sandbox.run(&format!("pack --book book -o image {CHAIN} {options}"));
    pack("--length 3").exits(2).says("2026-12-31").says("emu is not in the word list");
    pack("--length 3 --from 2027-01-01").exits(0).says("left out 1 day").says("2027-01-02");
    pack("--length 3 --from 2027-01-04").exits(2).says("no day to pack");
    pack("--length 3,4 --from 2027-01-01").exits(0).quietly();

    let (bytes, first) = (read(&sandbox, "image"), day_number(2027, 1, 1).unwrap());
    let (three, four) = split_image(&bytes).unwrap();
    let puzzles = [three, four].map(|image| {
        let dictionary = Dictionary::open_verified(image).unwrap();
        let word = |id| dictionary.word(id).unwrap();
        let days = (0..4).filter_map(|day| Some((day, dictionary.puzzle_of(first + day)?)));
        let spell = |(day, puzzle): (u32, word_ladder_core::Puzzle)| {
            format!("{day} {} {} {}", word(puzzle.start()), word(puzzle.end()), puzzle.steps())
        };
        days.map(spell).collect::<Vec<_>>()
    });
    assert_eq!(puzzles, [&["0 cat dog 3", "2 dig dot 2"][..], &["1 bird card 2"]]);

    sandbox.file("book", day("2027-01-01", "cat", "dog", 4));
    pack("--length 3").exits(2).says("2027-01-01 (cat to dog): its par is 3");
    sandbox.run("pack --length 3 --book book -o book").exits(2).says("also the output");
}
