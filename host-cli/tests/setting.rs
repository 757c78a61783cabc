//! `generate`: fixed ends, ranges of pars, calendars and sheets.

mod common;

use std::collections::BTreeSet;

use common::Sandbox;

/// Each word is a step from the next, and from no other.
const CHAIN: &str = "--words cat,cot,dot,dog,dig";

fn puzzles(options: &str) -> Vec<Vec<String>> {
    let outcome = Sandbox::new().run(&format!("generate {options}"));
    let fields = |line: &str| line.split(' ').map(String::from).collect();
    outcome.exits(0).stdout.lines().map(fields).collect()
}

#[test]
fn a_fixed_word_may_have_any_rank() {
    let sandbox = Sandbox::new();
    sandbox.file("shun", "cat\n");
    let generate = |options| sandbox.run(&format!("generate {CHAIN} --shun shun {options}"));
    generate("--start CAT --steps 3").prints(&["cat dog 3"]);
    generate("--end cat --steps 4 --length 3").prints(&["dig cat 4"]);
    generate("--start dig --steps 4").exits(1).says("no puzzle of 4 steps");
}

#[test]
fn pars_take_turns_until_each_runs_out() {
    let outcome =
        Sandbox::new().run(&format!("generate --length 3 --steps 2-4000000000 --count 9 {CHAIN}"));
    let pars: String = outcome.stdout.matches(char::is_numeric).collect();
    assert_eq!(pars, "234232");
    outcome.exits(1).says("only 6 puzzles of 2 to 4000000000 steps");
}

#[test]
fn a_calendar_gives_each_day_its_own_puzzle() {
    let calendar = |options: &str| puzzles(&format!("--length 3 --since 2028-01-01 {options}"));
    let year = calendar("--steps 3-4 --date 2028-01-01 --count 366");
    let pairs: BTreeSet<_> = year.iter().map(|puzzle| BTreeSet::from_iter(&puzzle[..2])).collect();
    assert_eq!(pairs.len(), 366);
    assert_eq!(calendar("--steps 3-4 --date 2028-03-01 --count 31"), year[60..91]);
    assert_ne!(calendar("--steps 3-4 --date 2028-03-01 --count 31 --seed 1"), year[60..91]);

    let [easy, hard] =
        [3, 4].map(|par| calendar(&format!("--steps {par} --date 2028-01-01 --count 50")));
    assert!(easy.iter().zip(&hard).filter(|(easy, hard)| easy[0] == hard[0]).count() < 5);
}

/// The command and firmware must agree on a day's puzzle, in every release.
#[test]
fn a_calendar_is_the_generator_that_the_manual_names() {
    use word_ladder_core::{Arena, Generator, Layout, Search, seed_for_par};

    let words = "bat,bag,big,bog,cat,cot,cog,cut,dig,dog,dot,hat,hot,hut,pig,pit,pot";
    let mut arena = Arena::new([0; 200]);
    words.split(',').for_each(|word| arena.push(word).unwrap());
    let (dictionary, mut search) = (arena.seal(Layout::Compact), Search::new([0; 50]));
    let mut generator = Generator::new(3, seed_for_par(20270101, 3));
    for day in 1..=5 {
        let puzzle = generator.next_puzzle(&mut search, &dictionary).unwrap().unwrap();
        let ends =
            [puzzle.start(), puzzle.end()].map(|id| dictionary.word(id).unwrap().to_string());
        let options = format!(
            "--length 3 --steps 3 --words {words} --since 2027-01-01 --date 2027-01-0{day}"
        );
        assert_eq!(puzzles(&options)[0][..2], ends);
    }
}

#[test]
fn json_puzzles_can_be_solved_and_graded_as_they_are() {
    let sandbox = Sandbox::new();
    let book =
        sandbox.run(&format!("generate --start cat --steps 2-3 --count 2 --format json {CHAIN}"));
    book.prints(&[
        r#"{"start":"cat","end":"dot","steps":2,"ladder":["cat","cot","dot"]}"#,
        r#"{"start":"cat","end":"dog","steps":3,"ladder":["cat","cot","dot","dog"]}"#,
    ]);
    let read = |command| sandbox.run_with_input(&format!("{command} - {CHAIN}"), &book.stdout);
    read("solve --pairs").prints(&["cat cot dot", "cat cot dot dog"]);
    read("check --ladders").prints(&["valid: 2 steps, par 2", "valid: 3 steps, par 3"]);
}

#[test]
fn a_sheet_has_a_key_even_if_the_puzzles_run_out() {
    let sheet = |options| Sandbox::new().run(&format!("generate --format sheet {CHAIN} {options}"));
    assert_eq!(
        sheet("--start cat --steps 3-5 --count 3").exits(1).stdout,
        "1.  cat  ___  ___  dog\n\n2.  cat  ___  ___  ___  dig\n\n\
         \x0c1.  cat  cot  dot  dog\n2.  cat  cot  dot  dog  dig\n"
    );
    assert_eq!(sheet("--start cat --steps 5").exits(1).stdout, "");
}

#[test]
fn a_long_ladder_keeps_to_the_page() {
    let sheet = Sandbox::new().run("generate --length 5 --steps 12 --seed 1 --format sheet");
    assert_eq!(sheet.exits(0).stdout.matches("_____").count(), 11);
    assert!(sheet.stdout.lines().all(|line| line.len() <= 81), "{}", sheet.stdout);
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
        ("--length 3 --steps 3 --since 2027-01-01", "--date"),
        ("--length 3 --steps 3 --since 2027-01-02 --date 2027-01-01", "before --since"),
        ("--length 3 --steps 3 --date 2027-01-01 --seed 1", "cannot be used with"),
    ] {
        Sandbox::new().run(&format!("generate {CHAIN} {options}")).exits(2).says(cause);
    }
}

#[test]
fn a_calendars_json_has_its_dates() {
    let options = "--length 3 --steps 2 --since 2027-12-30 --date 2027-12-31 --count 2";
    let outcome = Sandbox::new().run(&format!("generate {CHAIN} {options} --format json"));
    let dates = outcome.exits(0).stdout.lines().map(|line| &line[..20]);
    assert!(dates.eq([r#"{"date":"2027-12-31""#, r#"{"date":"2028-01-01""#]), "{outcome:?}");
}

#[test]
fn a_par_beyond_an_impossible_one_still_has_its_turn() {
    let sandbox = Sandbox::new();
    sandbox.file("ends", "cat dig");
    let options = "--length 3 --steps 1-99 --count 2 --everyday-list ends";
    assert!(sandbox.run(&format!("generate {CHAIN} {options}")).exits(1).stdout.ends_with(" 4\n"));
}

#[test]
fn puzzles_may_add_and_remove_letters() {
    let generate = |options| {
        Sandbox::new().run(&format!("generate --add-remove --words at,cat,coat,coast {options}"))
    };
    generate("--start at --steps 3 --format sheet").prints(&[
        "1.  at  ___  ____  coast",
        "",
        "\x0c1.  at  cat  coat  coast",
    ]);
    generate("--start at --steps 2 --length 4").prints(&["at coat 2"]);
    generate("--start at --steps 3 --length 4").exits(1).says("no puzzle of 3 steps");
    generate("--end coast --steps 3 --length 4").exits(2).says("coast has 5 letters");

    let built_in = puzzles("--add-remove --length 3 --steps 3 --count 300 --seed 1");
    assert!(built_in.iter().all(|puzzle| puzzle[0].len() == 3 && puzzle[1].len() == 3));
}
