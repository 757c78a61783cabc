//! The options that say where words come from.

mod common;

use std::fs::File;

use common::{Sandbox, mention, printed};
use snapbox::IntoData;
use word_ladder_core::{Arena, Layout};

#[test]
fn lists_are_merged_sorted_and_rid_of_repeats() {
    Sandbox::new()
        .file("a.txt", "warm\nÉté\nbe\n")
        .file("b.json", r#"["cold", "WARM"]"#)
        .cmd("words -d a.txt -d b.json -d - --words ant,be")
        .stdin("zoo\n")
        .assert()
        .success()
        .stdout_eq("ant\nbe\ncold\nwarm\nzoo\nété\n")
        .stderr_eq("");
}

#[test]
fn words_can_be_chosen() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "Rome\nMark\nmark\nCOLD\nwarm\nsun\n").file("some", "Warm\nrain\n");
    sandbox
        .cmd("words -d list --skip-names")
        .assert()
        .success()
        .stdout_eq("cold\nmark\nsun\nwarm\n");
    sandbox.cmd("words -d list --skip-names --length 3").assert().stderr_eq(mention("left out 2"));
    sandbox.cmd("words -d list --length 3").assert().success().stdout_eq("sun\n");
    sandbox.cmd("words -d list --length 3 --common").assert().success().stdout_eq("sun\n");
    sandbox
        .cmd("words -d list --common-list some --common --skip-names")
        .assert()
        .success()
        .stdout_eq("warm\n");
    sandbox
        .cmd("words -d list --exclude some --skip-names")
        .assert()
        .success()
        .stdout_eq("cold\nmark\nsun\n");
}

#[test]
fn the_extension_decides_whether_a_lone_word_is_a_header() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "word\nward\n").file("list.CSV", "word\nward\n");
    sandbox.cmd("words -d list.txt").assert().success().stdout_eq("ward\nword\n").stderr_eq("");
    sandbox
        .cmd("words -d list.CSV")
        .assert()
        .success()
        .stdout_eq("ward\n")
        .stderr_eq(mention("list.CSV: the text down to line 1"));
    sandbox
        .cmd("words -d list.CSV --skip-lines 0")
        .assert()
        .success()
        .stdout_eq("ward\nword\n")
        .stderr_eq("");
}

#[test]
fn options_for_a_dictionary_do_not_spoil_the_other_files() {
    Sandbox::new()
        .file("list.csv", b"en;ru\ncat;\xea\xee\xf2\nwhale;\xea\xe8\xf2\n")
        .file("no.txt", "кит\n")
        .cmd("words -d list.csv --column 2 --skip-lines 1 --encoding windows-1251 --exclude no.txt")
        .assert()
        .success()
        .stdout_eq("кот\n");
}

#[test]
fn a_file_of_vetoes_may_hold_none_yet() {
    let sandbox = Sandbox::new();
    sandbox.file("none", "# so far\n");
    sandbox
        .cmd("words --words sun --exclude none --shun none --common")
        .assert()
        .success()
        .stdout_eq("sun\n")
        .stderr_eq("");
    sandbox
        .cmd("words --words sun --common-list none")
        .assert()
        .code(2)
        .stderr_eq(mention("empty"));
}

#[test]
fn advice_to_skip_lines_says_where_it_cannot_work() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "sun\nsky\n").file("no", "My vetoes\nsky\n");
    sandbox
        .cmd("words -d list --exclude no")
        .assert()
        .success()
        .stdout_eq("sun\n")
        .stderr_eq(mention("edit this file"));
    sandbox
        .cmd("words --words sun,sky --exclude no --skip-lines 1")
        .assert()
        .success()
        .stdout_eq("sun\n")
        .stderr_eq("");
}

#[test]
fn skipped_entries_are_counted_in_one_line() {
    let outcome = Sandbox::new()
        .cmd("words -d -")
        .stdin(format!("sun\nsun's\n{}\n", "a".repeat(65)))
        .assert();
    let warning = "warning: standard input: skipped 2 of 3 entries; the first is on line 2[..]\n";
    outcome.success().stdout_eq("sun\n").stderr_eq(warning);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.file("empty", "").file("binary", b"\x7fELF\0\0").file("cut.json", "[\n\"sun");
    sandbox.file("image", b"\x89WLD\r\n\x1a\n").file("polish", b"kot\nr\xeaka\n");
    sandbox.file("cut.img", b"\x89WLD").file("bent.img", b"\x89WLD\r\n\x1aX");
    File::create(sandbox.folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (arguments, message) in [
        ("-d absent", "absent: cannot open"),
        ("-d .", "folder"),
        ("-d polish", "polish: line 2: it is not UTF-8; [..] --encoding"),
        ("-d cut.img", "pack it again"),
        ("-d bent.img", "pack it again"),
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
        sandbox.cmd(&format!("words {arguments}")).assert().code(2).stderr_eq(mention(message));
    }
}

#[test]
fn neighbours_are_listed_for_any_word() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "sun\nfun\nson\nsky\n").file("some", "son\n");
    sandbox.cmd("words -d list --near SUN").assert().success().stdout_eq("fun\nson\n");
    sandbox.cmd("words -d list --near sñn").assert().success().stdout_eq("son\nsun\n");
    sandbox
        .cmd("words -d list --near sun --common --common-list some")
        .assert()
        .success()
        .stdout_eq("son\n");
    sandbox
        .cmd("words -d list --near sun --length 4")
        .assert()
        .code(2)
        .stderr_eq(mention("--length"));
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
    Sandbox::new().cmd("words").assert().success().stdout_eq(all.join("\n") + "\n");
    Sandbox::new().cmd("words --common").assert().success().stdout_eq(common.join("\n") + "\n");
}

#[test]
fn the_built_in_list_can_be_marked() {
    let sandbox = Sandbox::new();
    sandbox.file("some", "cot\ncog\n");
    sandbox
        .cmd("solve cat dog --common-list some --common")
        .assert()
        .success()
        .stdout_eq("cat cot cog dog\n");
    sandbox.cmd("check cat cot dot --exclude some").assert().code(1);
    sandbox.cmd("check cat cot dot").assert().success();
}

/// `count` two-letter words, each of a Chinese character of its own after `first` or itself.
fn strays(first: Option<char>, count: usize) -> String {
    ('\u{4e00}'..).take(count).map(|c| format!("{}{c}\n", first.unwrap_or(c))).collect()
}

#[test]
fn strays_in_another_script_do_not_stop_a_search() {
    let sandbox = Sandbox::new();
    sandbox.file("list", strays(None, 400) + "aж\nbж\nbc\n").file("pairs", "ad bc\n");
    sandbox.cmd("solve ad bc -d list").assert().success().stdout_eq("ad aж bж bc\n").stderr_eq("");
    sandbox.cmd("solve --pairs pairs -d list").assert().success().stdout_eq("ad aж bж bc\n");
    sandbox.cmd("solve a一 一一 -d list").assert().success().stdout_eq("a一 一一\n");
    sandbox.cmd("check ad aж bж -d list").assert().success().stdout_eq("valid: 2 steps, par 2\n");
    sandbox.cmd("words --near bж -d list").assert().success().stdout_eq("aж\nbc\n");
}

#[test]
fn strays_that_share_letters_with_the_language_do_not_stop_a_search() {
    let strays: String = ('\u{4e00}'..).take(300).map(|c| format!("qqq{c}\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.file("list", strays + "quit\nsuit\nslit\n");
    sandbox
        .cmd("solve quit slit -d list")
        .assert()
        .success()
        .stdout_eq("quit suit slit\n")
        .stderr_eq("");
}

#[test]
fn too_many_letters_are_refused_where_they_matter() {
    let sandbox = Sandbox::new();
    sandbox.file("apart", strays(None, 256)).file("near", strays(Some('a'), 400));
    for arguments in
        ["stats --length 2 -d apart", "solve 一一 丁丁 -d apart", "solve ab a一 -d near"]
    {
        sandbox
            .cmd(arguments)
            .assert()
            .code(2)
            .stderr_eq(mention("255 distinct letters in the Han script"));
    }
    sandbox.file("most", strays(None, 255)).cmd("stats --length 2 -d most").assert().success();
    sandbox
        .cmd("stats --length 2 -d most --words ab")
        .assert()
        .code(2)
        .stderr_eq(mention("other scripts"));
}

#[test]
fn marks_are_stripped_on_request() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "fern%\nmoss\nreed*2\n");
    sandbox
        .cmd("words -d list")
        .assert()
        .success()
        .stdout_eq("moss\n")
        .stderr_eq(mention("2 of 3 entries"))
        .stderr_eq(mention("--strip-marks"));
    sandbox
        .cmd("words -d list --words ivy+ --strip-marks")
        .assert()
        .success()
        .stdout_eq("fern\nivy\nmoss\nreed\n")
        .stderr_eq("");
}

#[test]
fn a_hunspell_dictionary_is_read_with_the_affix_file_beside_it() {
    Sandbox::new()
        .file("pl.aff", "SET ISO8859-2\nFORBIDDENWORD !\n")
        .file("pl.dic", b"2\n\xb3oza/A\nwoza/A!\n")
        .cmd("words -d pl.dic")
        .assert()
        .success()
        .stdout_eq("łoza\n");
}

#[test]
fn a_puzzle_is_solved_on_its_own_list_unless_words_are_named() {
    let sandbox = Sandbox::new();
    let problem = |list| format!(r#"{{"beginWord":"cat","endWord":"cot","wordList":{list}}}"#);
    let own = r#"{"start":"cat","end":"xyt","dict":["cyt","xat","xyt"]}"#;
    sandbox.file("pairs", [own, &problem("[]"), r#"["cat","cot"]"#].join("\n")).file("no", "xat");
    let solve = |options| sandbox.cmd(&format!("solve --pairs pairs {options}")).assert().success();
    solve("").stdout_eq("cat cyt xyt\ncat xat xyt\ncat cot\n").stderr_eq(mention("cat to cot"));
    solve("--exclude no").stdout_eq("cat cyt xyt\ncat cot\n");
    solve("--words cot").stdout_eq("cat cot\ncat cot\n");
    sandbox.cmd("sheet -").stdin(own).assert().success().stdout_eq(mention("cat – cyt – xyt"));
    let answer = r#"{"ladder":"cat cyt xyt","wordList":["cyt","xyt"]}"#;
    sandbox.cmd("check --ladders -").stdin(answer).assert().stdout_eq("valid: 2 steps, par 2\n");
}

#[test]
fn the_short_help_has_only_the_usual_options_for_words() {
    let help = |command| printed(Sandbox::new().cmd(command).assert().success());
    assert!(help("solve -h").contains("--dict") && !help("solve -h").contains("--encoding"));
    for command in ["solve --help", "man"] {
        assert!(help(command).contains("The encoding of files that are not"), "{command}");
    }
}

#[test]
fn generated_puzzles_can_be_solved_as_pairs() {
    let sandbox = Sandbox::new();
    let puzzles =
        sandbox.cmd("generate --length 4 --steps 4 --count 3 --seed 1 --format json").assert();
    let answers = printed(
        sandbox.cmd("solve --pairs - --limit 1").stdin(printed(puzzles)).assert().success(),
    );
    let words = answers.lines().map(|ladder| ladder.split(' ').count());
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
    sandbox
        .cmd("solve aa bb -d image")
        .assert()
        .success()
        .stdout_eq("aa a\\u{1b} \\u{9b}\\u{1b} \\u{9b}b bb\n".raw());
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
        let outcome = sandbox.file("ends", "aa").cmd(&format!("{command} -d image")).assert();
        let printed = printed(outcome.success());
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
