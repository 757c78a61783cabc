//! `count`, `hint`, `check`, `generate` and `stats`.

mod common;

use std::collections::BTreeSet;

use common::{Sandbox, forks};

const LIST: &str = "--words cat,cot,cog,dot,dog,emu";

#[test]
fn two_to_the_two_hundredth_is_counted_exactly() {
    let words = forks(200);
    Sandbox::new()
        .run_with_input(&format!("count {} {} -d -", words[0], words[600]), words.join("\n"))
        .prints(&["1606938044258990275541962092341162602522202993782792835301376"]);
}

#[test]
fn wide_levels_are_counted() {
    // Twelve letters change in any order, through levels of up to 924 words.
    let words: String = (0..1 << 12).map(|bits| format!("{bits:012b}\n")).collect();
    Sandbox::new()
        .file("cube", words.replace('0', "a").replace('1', "b"))
        .run("count aaaaaaaaaaaa bbbbbbbbbbbb -d cube --format json")
        .prints(&[r#"{"steps":12,"count":"479001600"}"#]);
}

#[test]
fn a_count_of_zero_is_exit_one() {
    let outcome = Sandbox::new().run(&format!("count cat emu {LIST}"));
    assert_eq!(outcome.exits(1).says("no neighbours").stdout, "0\n");
}

#[test]
fn hints_prefer_common_words() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "dot\n");
    let hint = |arguments| sandbox.run(&format!("hint {arguments} {LIST}"));
    hint("cot dog").prints(&["cog"]);
    hint("cot dog --common-list common").prints(&["dot"]);
    hint("dog dig --any-end").prints(&["dig"]);
    hint("dog dog").prints(&[]).quietly();
    hint("dog dog --format json").prints(&[r#"{"next":null,"steps":0}"#]);
    hint("emu dog").exits(1).says("no ladder");
}

#[test]
fn a_ladder_may_go_back() {
    Sandbox::new()
        .run(&format!("check cat cot cog cot dot {LIST} --format json"))
        .prints(&[r#"{"valid":true,"steps":4,"par":2}"#]);
}

#[test]
fn the_first_fault_is_named() {
    for (ladder, verdict) in [
        ("cat cat dog", "step 1 (cat): no change"),
        ("cat cot dog", "step 2 (dog): more than one change"),
        ("cat cut cot", "step 1 (cut): not a word"),
        ("cat cot cots", "step 2 (cots): wrong length"),
        ("cat cot dot --avoid cot", "step 1 (cot): a word to avoid"),
        ("cat cut", "--any-end"),
    ] {
        let outcome = Sandbox::new().run(&format!("check {ladder} {LIST}"));
        assert!(outcome.exits(1).stdout.contains(verdict), "{outcome:?}");
    }
}

/// Games rely on these in every release: a failure here is never mended by changing the test.
#[test]
fn a_seed_gives_the_same_puzzles_for_good() {
    let list = "--words bat,bag,big,bog,cat,cot,cog,cut,dig,dog,dot,hat,hot,hut,pig,pit,pot";
    let generate = |options| Sandbox::new().run(&format!("generate --length 3 {list} {options}"));
    generate("--steps 3 --count 3 --seed 7").prints(&["cat big 3", "pig cog 3", "hot pig 3"]);
    generate("--steps 4 --unique --seed 7").prints(&["pig hut 4"]);
    for day in ["--date 2028-02-29", "--seed 20280229"] {
        Sandbox::new()
            .run(&format!("generate --length 3 {list} --steps 3 --format json {day}"))
            .prints(&[
                r#"{"start":"cot","end":"big","steps":3,"ladder":["cot","cog","bog","big"]}"#,
            ]);
    }
}

#[test]
fn without_a_seed_puzzles_vary() {
    let puzzles = || Sandbox::new().run("generate --length 4 --steps 4 --count 5");
    assert_ne!(puzzles().exits(0).stdout, puzzles().exits(0).stdout);
}

#[test]
fn too_few_puzzles_are_printed_with_exit_one() {
    let outcome = Sandbox::new().run(&format!("generate --length 3 --steps 3 --count 2 {LIST}"));
    let fields = outcome.exits(1).says("only 1 puzzle of 3 steps").stdout.split_whitespace();
    assert_eq!(BTreeSet::from_iter(fields), BTreeSet::from(["cat", "dog", "3"]));
}

#[test]
fn a_date_must_be_in_the_calendar() {
    for date in ["2027-02-29", "27-01-01", "2027-01", "soon"] {
        let command = format!("generate --length 3 --steps 3 --date {date}");
        Sandbox::new().run(&command).exits(2).says("a day of the calendar");
    }
}

#[test]
fn stats_add_the_diameter_on_request() {
    let stats = |options| Sandbox::new().run(&format!("stats {LIST} --format json {options}"));
    let counts = r#""words":6,"links":5,"components":2,"largest_component":5,"isolated":1"#;
    stats("--length 3").prints(&[&format!("{{{counts}}}")]);
    stats("--length 3 --diameter")
        .prints(&[&format!(r#"{{{counts},"diameter":3,"hardest":["cat","dog"]}}"#)]);
    stats("--length 9 --diameter").prints(&[
        r#"{"words":0,"links":0,"components":0,"largest_component":0,"isolated":0,"diameter":0,"hardest":null}"#,
    ]);
}
