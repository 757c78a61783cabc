//! The options that say where words come from, through the `words` command.

mod common;

use std::fs::File;

use common::{Outcome, Sandbox};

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
fn skipped_entries_are_counted_in_one_line() {
    let outcome =
        Sandbox::new().run_with_input("words -d -", format!("sun\nsun's\n{}\n", "a".repeat(65)));
    outcome.prints(&["sun"]).says("standard input: skipped 2 entries; the first is on line 2");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.file("empty", "").file("binary", b"PK\x03\x04\0\0").file("cut.json", "[\n\"sun");
    sandbox.file("image", b"\x89WLD\r\n\x1a\n");
    File::create(sandbox.folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (arguments, message) in [
        ("-d absent", "absent: cannot open"),
        ("-d .", "folder"),
        ("-d empty", "empty: it is empty"),
        ("-d binary", "binary: line 1: this is binary"),
        ("-d cut.json", "cut.json: line 2: invalid JSON"),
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
fn a_closed_pipe_is_a_quiet_success() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let output = sandbox.command("words --words sun").stdout(writer).output();
    Outcome::from(output.unwrap()).exits(0).quietly();
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = File::create("/dev/full").unwrap();
    let sandbox = Sandbox::new();
    let output = sandbox.command("words --words sun").stdout(full).output();
    Outcome::from(output.unwrap()).exits(2).says("cannot write");
}

#[test]
fn the_built_in_list_is_sorted_disjoint_and_clean() {
    let common: Vec<&str> = include_str!("../words/common.txt").lines().collect();
    let other: Vec<&str> = include_str!("../words/other.txt").lines().collect();
    assert!(common.is_sorted() && other.is_sorted());
    let mut all = [common, other].concat();
    all.sort_unstable();
    assert!(all.is_sorted_by(|a, b| a < b));
    assert!(
        all.iter()
            .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()))
    );
    let excluded =
        include_str!("../words/excluded.txt").lines().filter(|line| !line.starts_with('#'));
    for word in excluded.flat_map(str::split_whitespace) {
        assert!(all.binary_search(&word).is_err(), "{word}");
    }
    for innocent in ["assess", "cocktail", "raccoon", "niggle", "spice", "title"] {
        assert!(all.binary_search(&innocent).is_ok(), "{innocent}");
    }
}
