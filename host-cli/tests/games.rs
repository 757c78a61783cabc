//! `count`, `hint`, `check`, `generate` and `stats`.

mod common;

use std::collections::BTreeSet;

use common::{Sandbox, forks, mention, printed};
use snapbox::str;

const LIST: &str = "--words cat,cot,cog,dot,dog,emu";

#[test]
fn two_to_the_two_hundredth_is_counted_exactly() {
    let words = forks(200);
    Sandbox::new()
        .cmd(&format!("count {} {} -d -", words[0], words[600]))
        .stdin(words.join("\n"))
        .assert()
        .success()
        .stdout_eq("1606938044258990275541962092341162602522202993782792835301376\n");
}

#[test]
fn wide_levels_are_counted() {
    // Twelve letters change in any order, through levels of up to 924 words.
    let words: String = (0..1 << 12).map(|bits| format!("{bits:012b}\n")).collect();
    Sandbox::new()
        .file("cube", words.replace('0', "a").replace('1', "b"))
        .cmd("count aaaaaaaaaaaa bbbbbbbbbbbb -d cube --format json")
        .assert()
        .success()
        .stdout_eq(str![[r#"
{"steps":12,"count":"479001600"}

"#]]);
}

#[test]
fn a_count_of_zero_is_exit_one() {
    let outcome = Sandbox::new().cmd(&format!("count cat emu {LIST}")).assert();
    outcome.code(1).stderr_eq(mention("no neighbours")).stdout_eq("0\n");
}

#[test]
fn hints_prefer_common_words() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "dot\n");
    let hint = |arguments| sandbox.cmd(&format!("hint {arguments} {LIST}")).assert();
    hint("cot dog").success().stdout_eq("cog\n");
    hint("cot dog --common-list common").success().stdout_eq("dot\n");
    hint("dog dig --any-end").success().stdout_eq("dig\n");
    hint("dog dog").success().stdout_eq("").stderr_eq("");
    hint("dog dog --format json").success().stdout_eq(str![[r#"
{"next":null,"steps":0}

"#]]);
    hint("emu dog").code(1).stderr_eq(mention("no ladder"));
}

#[test]
fn a_ladder_may_go_back() {
    Sandbox::new()
        .cmd(&format!("check cat cot cog cot dot {LIST} --format json"))
        .assert()
        .success()
        .stdout_eq(str![[r#"
{"valid":true,"steps":4,"par":2}

"#]]);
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
        let outcome = Sandbox::new().cmd(&format!("check {ladder} {LIST}")).assert();
        outcome.code(1).stdout_eq(mention(verdict));
    }
}

/// Games rely on these in every release: a failure here is never mended by changing the test.
#[test]
fn a_seed_gives_the_same_puzzles_for_good() {
    let list = "--words bat,bag,big,bog,cat,cot,cog,cut,dig,dog,dot,hat,hot,hut,pig,pit,pot";
    let generate =
        |options| Sandbox::new().cmd(&format!("generate --length 3 {list} {options}")).assert();
    generate("--steps 3 --count 3 --seed 7")
        .success()
        .stdout_eq("cat big 3\npig cog 3\nhot pig 3\n");
    generate("--steps 4 --unique --seed 7").success().stdout_eq("pig hut 4\n");
    for day in ["--date 2028-02-29", "--seed 20280229"] {
        Sandbox::new()
            .cmd(&format!("generate --length 3 {list} --steps 3 --format json {day}"))
            .assert()
            .success()
            .stdout_eq(str![[r#"
{"start":"cot","end":"big","steps":3,"ladder":["cot","cog","bog","big"]}

"#]]);
    }
}

#[test]
fn without_a_seed_puzzles_vary() {
    let puzzles = || Sandbox::new().cmd("generate --length 4 --steps 4 --count 5").assert();
    assert_ne!(printed(puzzles().success()), printed(puzzles().success()));
}

#[test]
fn too_few_puzzles_are_printed_with_exit_one() {
    let outcome =
        Sandbox::new().cmd(&format!("generate --length 3 --steps 3 --count 2 {LIST}")).assert();
    let puzzle = printed(outcome.code(1).stderr_eq(mention("only 1 puzzle of 3 steps")));
    assert_eq!(BTreeSet::from_iter(puzzle.split_whitespace()), BTreeSet::from(["cat", "dog", "3"]));
}

#[test]
fn a_date_must_be_in_the_calendar() {
    for date in ["2027-02-29", "27-01-01", "+027-01-01", "0027-+1-01", "2027-01", "soon"] {
        let command = format!("generate --length 3 --steps 3 --date {date}");
        Sandbox::new().cmd(&command).assert().code(2).stderr_eq(mention("a day of the calendar"));
    }
}

#[test]
fn stats_add_the_diameter_on_request() {
    let stats =
        |options| Sandbox::new().cmd(&format!("stats {LIST} --format json {options}")).assert();
    let counts = r#""words":6,"links":5,"components":2,"largest_component":5,"isolated":1"#;
    stats("--length 3").success().stdout_eq(format!("{{{counts}}}\n"));
    stats("--length 3 --diameter")
        .success()
        .stdout_eq(format!(r#"{{{counts},"diameter":3,"hardest":["cat","dog"]}}"#) + "\n");
    stats("--length 9 --diameter").success().stdout_eq(str![[r#"
{"words":0,"links":0,"components":0,"largest_component":0,"isolated":0,"diameter":0,"hardest":null}

"#]]);
}
