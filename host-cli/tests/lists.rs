//! The options that say where words come from.

mod common;

use std::fs::File;

use common::Sandbox;
use word_ladder_core::{Arena, Layout};

#[test]
fn lists_are_merged_sorted_and_rid_of_repeats() {
    Sandbox::new()
        .file("a.txt", "warm\nÉté\nbe\n")
        .file("b.json", r#"["cold", "WARM"]"#)
        .run_with_input("words -d a.txt -d b.json -d - --words ant,be", "zoo\n")
        .prints(&["ant", "be", "cold", "warm", "zoo", "été"])
        .quietly();
}

#[test]
fn words_can_be_chosen() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "Rome\nMark\nmark\nCOLD\nwarm\nsun\n").file("some", "Warm\nrain\n");
    sandbox.run("words -d list --skip-names").prints(&["cold", "mark", "sun", "warm"]);
    sandbox.run("words -d list --skip-names --length 3").says("left out 2");
    sandbox.run("words -d list --length 3").prints(&["sun"]);
    sandbox.run("words -d list --length 3 --common").prints(&["sun"]);
    sandbox.run("words -d list --common-list some --common --skip-names").prints(&["warm"]);
    sandbox.run("words -d list --exclude some --skip-names").prints(&["cold", "mark", "sun"]);
}

#[test]
fn the_extension_decides_whether_a_lone_word_is_a_header() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "word\nward\n").file("list.CSV", "word\nward\n");
    sandbox.run("words -d list.txt").prints(&["ward", "word"]).quietly();
    sandbox.run("words -d list.CSV").prints(&["ward"]).says("list.CSV: line 1");
    sandbox.run("words -d list.CSV --skip-lines 0").prints(&["ward", "word"]).quietly();
}

#[test]
fn options_for_a_dictionary_do_not_spoil_the_other_files() {
    Sandbox::new()
        .file("list.csv", b"en;ru\ncat;\xea\xee\xf2\nwhale;\xea\xe8\xf2\n")
        .file("no.txt", "кит\n")
        .run("words -d list.csv --column 2 --skip-lines 1 --encoding windows-1251 --exclude no.txt")
        .prints(&["кот"]);
}

#[test]
fn a_file_of_vetoes_may_hold_none_yet() {
    let sandbox = Sandbox::new();
    sandbox.file("none", "# so far\n");
    sandbox.run("words --words sun --exclude none --shun none --common").prints(&["sun"]).quietly();
    sandbox.run("words --words sun --common-list none").exits(2).says("empty");
}

#[test]
fn advice_to_skip_lines_says_where_it_cannot_work() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "sun\nsky\n").file("no", "My vetoes\nsky\n");
    sandbox.run("words -d list --exclude no").prints(&["sun"]).says("edit this file");
    sandbox.run("words --words sun,sky --exclude no --skip-lines 1").prints(&["sun"]).quietly();
}

#[test]
fn skipped_entries_are_counted_in_one_line() {
    let outcome =
        Sandbox::new().run_with_input("words -d -", format!("sun\nsun's\n{}\n", "a".repeat(65)));
    outcome.prints(&["sun"]).says("standard input: skipped 2 of 3 entries; the first is on line 2");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.file("empty", "").file("binary", b"\x7fELF\0\0").file("cut.json", "[\n\"sun");
    sandbox.file("image", b"\x89WLD\r\n\x1a\n");
    File::create(sandbox.folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (arguments, message) in [
        ("-d absent", "absent: cannot open"),
        ("-d .", "folder"),
        ("-d empty", "empty: it is empty"),
        ("-d binary", "binary: line 1: this is binary"),
        ("-d cut.json", "cut.json: invalid JSON: EOF while parsing a string at line 2"),
        ("-d huge", "huge: it is larger than the limit of 1 GiB"),
        ("-d - --exclude -", "only once"),
        ("--words sun --exclude image", "image: only --dict"),
        ("--words 123", "--words: no entry is a word"),
        ("--words sun --encoding morse", "unknown encoding"),
        ("--words sun --column 0", "the first column is 1"),
    ] {
        sandbox.run(&format!("words {arguments}")).exits(2).says(message);
    }
}

#[test]
fn neighbours_are_listed_for_any_word() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "sun\nfun\nson\nsky\n").file("some", "son\n");
    sandbox.run("words -d list --near SUN").prints(&["fun", "son"]);
    sandbox.run("words -d list --near sñn").prints(&["son", "sun"]);
    sandbox.run("words -d list --near sun --common --common-list some").prints(&["son"]);
    sandbox.run("words -d list --near sun --length 4").exits(2).says("--length");
}

/// From the best rank to the worst.
const BUILT_IN: [&str; 4] = [
    include_str!("../words/everyday.txt"),
    include_str!("../words/common.txt"),
    include_str!("../words/rare.txt"),
    include_str!("../words/shunned.txt"),
];

fn sorted_words(lists: &[&'static str]) -> Vec<&'static str> {
    let mut words: Vec<_> = lists.iter().flat_map(|list| list.lines()).collect();
    words.sort_unstable();
    words
}

#[test]
fn the_binary_holds_the_whole_built_in_list() {
    let (all, common) = (sorted_words(&BUILT_IN), sorted_words(&BUILT_IN[..2]));
    Sandbox::new().run("words").prints(&all);
    Sandbox::new().run("words --common").prints(&common);
}

#[test]
fn the_built_in_list_can_be_marked() {
    let sandbox = Sandbox::new();
    sandbox.file("some", "cot\ncog\n");
    sandbox.run("solve cat dog --common-list some --common").prints(&["cat cot cog dog"]);
    sandbox.run("check cat cot dot --exclude some").exits(1);
    sandbox.run("check cat cot dot").exits(0);
}

/// `count` two-letter words, each of a Chinese character of its own after `first` or itself.
fn strays(first: Option<char>, count: usize) -> String {
    ('\u{4e00}'..).take(count).map(|c| format!("{}{c}\n", first.unwrap_or(c))).collect()
}

#[test]
fn strays_in_another_script_do_not_stop_a_search() {
    let sandbox = Sandbox::new();
    sandbox.file("list", strays(None, 400) + "aж\nbж\nbc\n").file("pairs", "ad bc\n");
    sandbox.run("solve ad bc -d list").prints(&["ad aж bж bc"]).quietly();
    sandbox.run("solve --pairs pairs -d list").prints(&["ad aж bж bc"]);
    sandbox.run("solve a一 一一 -d list").prints(&["a一 一一"]);
    sandbox.run("check ad aж bж -d list").prints(&["valid: 2 steps, par 2"]);
    sandbox.run("words --near bж -d list").prints(&["aж", "bc"]);
}

#[test]
fn strays_that_share_letters_with_the_language_do_not_stop_a_search() {
    let strays: String = ('\u{4e00}'..).take(300).map(|c| format!("qqq{c}\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.file("list", strays + "quit\nsuit\nslit\n");
    sandbox.run("solve quit slit -d list").prints(&["quit suit slit"]).quietly();
}

#[test]
fn too_many_letters_are_refused_where_they_matter() {
    let sandbox = Sandbox::new();
    sandbox.file("apart", strays(None, 256)).file("near", strays(Some('a'), 400));
    for arguments in
        ["stats --length 2 -d apart", "solve 一一 丁丁 -d apart", "solve ab a一 -d near"]
    {
        sandbox.run(arguments).exits(2).says("255 distinct letters in the Han script");
    }
    sandbox.file("most", strays(None, 255)).run("stats --length 2 -d most").exits(0);
    sandbox.run("stats --length 2 -d most --words ab").exits(2).says("other scripts");
}

#[test]
fn marks_are_stripped_on_request() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "fern%\nmoss\nreed*2\n");
    sandbox.run("words -d list").prints(&["moss"]).says("2 of 3 entries").says("--strip-marks");
    sandbox
        .run("words -d list --words ivy+ --strip-marks")
        .prints(&["fern", "ivy", "moss", "reed"])
        .quietly();
}

#[test]
fn a_hunspell_dictionary_is_read_with_the_affix_file_beside_it() {
    Sandbox::new()
        .file("pl.aff", "SET ISO8859-2\nFORBIDDENWORD !\n")
        .file("pl.dic", b"2\n\xb3oza/A\nwoza/A!\n")
        .run("words -d pl.dic")
        .prints(&["łoza"]);
}

#[test]
fn generated_puzzles_can_be_solved_as_pairs() {
    let sandbox = Sandbox::new();
    let puzzles = sandbox.run("generate --length 4 --steps 4 --count 3 --seed 1 --format json");
    let answers = sandbox.run_with_input("solve --pairs - --limit 1", &puzzles.stdout);
    let words = answers.exits(0).stdout.lines().map(|ladder| ladder.split(' ').count());
    assert_eq!(words.collect::<Vec<_>>(), [5, 5, 5]);
}

#[test]
fn controls_in_an_image_are_escaped_wherever_they_are_printed() {
    let mut arena = Arena::new(vec![0; 4096]);
    for word in ["aa", "a\u{1b}", "\u{9b}\u{1b}", "\u{9b}b", "bb"] {
        arena.push(word).unwrap();
    }
    let dictionary = arena.seal(Layout::Compact);
    let mut image = vec![0; dictionary.image_len(Layout::Compact).unwrap()];
    dictionary.write_image(Layout::Compact, &mut image).unwrap();
    let sandbox = Sandbox::new();
    sandbox.file("image", image);
    sandbox.run("solve aa bb -d image").prints(&[r"aa a\u{1b} \u{9b}\u{1b} \u{9b}b bb"]);
    for command in [
        "words",
        "words --near aa",
        "hint aa bb",
        "solve aa bb --format json",
        "solve aa bb --format dot",
        "generate --length 2 --steps 2 --count 3 --seed 1",
        "generate --length 2 --steps 2 --count 3 --seed 1 --format json",
        "stats --length 2 --diameter --exclude ends",
    ] {
        let outcome = sandbox.file("ends", "aa").run(&format!("{command} -d image"));
        let printed = &outcome.exits(0).stdout;
        assert!(printed.contains(r"\u") && !printed.contains(['\u{1b}', '\u{9b}']), "{command}");
    }
}

#[test]
fn the_built_in_list_is_sorted_disjoint_and_clean() {
    assert!(BUILT_IN.iter().all(|list| list.lines().is_sorted()));
    let all = sorted_words(&BUILT_IN);
    assert!(all.is_sorted_by(|a, b| a < b));
    assert!(
        all.iter()
            .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()))
    );
    let excluded = include_str!("../words/corrections/excluded.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    for word in excluded.flat_map(str::split_whitespace) {
        assert!(all.binary_search(&word).is_err(), "{word}");
    }
    for innocent in ["assess", "cocktail", "raccoon", "niggle", "spice", "title"] {
        assert!(all.binary_search(&innocent).is_ok(), "{innocent}");
    }
}
