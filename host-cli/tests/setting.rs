//! `generate`: fixed ends and ranges of pars.

mod common;

use common::{Sandbox, mention, printed};
use snapbox::str;

/// Each word is a step from the next, and from no other.
const CHAIN: &str = "--words cat,cot,dot,dog,dig";

fn puzzles(options: &str) -> Vec<Vec<String>> {
    let outcome = Sandbox::new().cmd(&format!("generate {options}")).assert();
    let fields = |line: &str| line.split(' ').map(String::from).collect();
    printed(outcome.success()).lines().map(fields).collect()
}

#[test]
fn a_fixed_word_may_have_any_rank() {
    let sandbox = Sandbox::new();
    sandbox.file("shun", "cat\n");
    let generate =
        |options| sandbox.cmd(&format!("generate {CHAIN} --shun shun {options}")).assert();
    generate("--start CAT --steps 3").success().stdout_eq("cat dog 3\n");
    generate("--end cat --steps 4 --length 3").success().stdout_eq("dig cat 4\n");
    generate("--start dig --steps 4").code(1).stderr_eq(mention("no puzzle of 4 steps"));
}

#[test]
fn pars_take_turns_until_each_runs_out() {
    let outcome = Sandbox::new()
        .cmd(&format!("generate --length 3 --steps 2-4000000000 --count 9 {CHAIN}"))
        .assert();
    outcome
        .code(1)
        .stderr_eq(mention("only 6 puzzles of 2 to 4000000000 steps"))
        .stdout_eq("[..] 2\n[..] 3\n[..] 4\n[..] 2\n[..] 3\n[..] 2\n");
}

/// The command and firmware must agree on the puzzles of a range, in every release.
#[test]
fn each_par_of_a_range_has_a_generator_of_its_own() {
    use word_ladder_core::{Arena, Generator, Layout, Search, seed_for_par};

    let words = "bat,bag,big,bog,cat,cot,cog,cut,dig,dog,dot,hat,hot,hut,pig,pit,pot";
    let mut arena = Arena::new([0; 200]);
    words.split(',').for_each(|word| arena.push(word).unwrap());
    let (dictionary, mut search) = (arena.seal(Layout::Compact), Search::new([0; 50]));
    let mut generator = Generator::new(3, seed_for_par(20270101, 3));
    let set =
        puzzles(&format!("--length 3 --steps 3-4 --words {words} --date 2027-01-01 --count 5"));
    for of_par_3 in set.iter().step_by(2) {
        let puzzle = generator.next_puzzle(&mut search, &dictionary).unwrap().unwrap();
        let ends =
            [puzzle.start(), puzzle.end()].map(|id| dictionary.word(id).unwrap().to_string());
        assert_eq!(of_par_3[..2], ends);
    }
}

#[test]
fn json_puzzles_can_be_solved_and_graded_as_they_are() {
    let sandbox = Sandbox::new();
    let book = sandbox
        .cmd(&format!("generate --start cat --steps 2-3 --count 2 --format json {CHAIN}"))
        .assert();
    let book = book.success().stdout_eq(str![[r#"
{"start":"cat","end":"dot","steps":2,"ladder":["cat","cot","dot"]}
{"start":"cat","end":"dog","steps":3,"ladder":["cat","cot","dot","dog"]}

"#]]);
    let book = printed(book);
    let read = |command| sandbox.cmd(&format!("{command} - {CHAIN}")).stdin(&book).assert();
    read("solve --pairs").success().stdout_eq("cat cot dot\ncat cot dot dog\n");
    read("check --ladders").success().stdout_eq("valid: 2 steps, par 2\nvalid: 3 steps, par 3\n");
}

#[test]
fn bad_usage_is_refused() {
    for (options, cause) in [
        ("--steps 3", "--length"),
        ("--length 3", "--steps"),
        ("--length 3 --steps 0", "from 1 up"),
        ("--length 3 --steps 5-4", "lowest first"),
        ("--steps 3 --start cat --end dog", "cannot be used with"),
        ("--steps 3 --start cat --length 4", "cat has 3 letters"),
        ("--steps 3 --end emu", "emu is not in the word list"),
        ("--length 3 --steps 3 --date 2027-01-01 --seed 1", "cannot be used with"),
    ] {
        Sandbox::new()
            .cmd(&format!("generate {CHAIN} {options}"))
            .assert()
            .code(2)
            .stderr_eq(mention(cause));
    }
}

#[test]
fn a_par_beyond_an_impossible_one_still_has_its_turn() {
    let sandbox = Sandbox::new();
    sandbox.file("ends", "cat dig");
    let options = "--length 3 --steps 1-99 --count 2 --everyday-list ends";
    sandbox.cmd(&format!("generate {CHAIN} {options}")).assert().code(1).stdout_eq("[..] 4\n");
}

#[test]
fn puzzles_may_add_and_remove_letters() {
    let generate = |options| {
        Sandbox::new()
            .cmd(&format!("generate --add-remove --words at,cat,coat,coast {options}"))
            .assert()
    };
    generate("--start at --steps 3").success().stdout_eq("at coast 3\n");
    generate("--start at --steps 2 --length 4").success().stdout_eq("at coat 2\n");
    generate("--start at --steps 3 --length 4").code(1).stderr_eq(mention("no puzzle of 3 steps"));
    generate("--end coast --steps 3 --length 4").code(2).stderr_eq(mention("coast has 5 letters"));

    let built_in = puzzles("--add-remove --length 3 --steps 3 --count 300 --seed 1");
    assert!(built_in.iter().all(|puzzle| puzzle[0].len() == 3 && puzzle[1].len() == 3));
}
