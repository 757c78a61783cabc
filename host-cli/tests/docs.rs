//! Runs each `$` line that calls `word-ladder` in the documentation's `console` blocks, and compares its
//! standard output with the lines under it. The examples of one page share a folder.

#![cfg(unix)]

mod common;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use common::Sandbox;

const PAGES: [&str; 3] = ["docs/command.md", "docs/compatibility.md", "README.md"];

struct Example<'a> {
    command: &'a str,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    (blocks.flat_map(|block| block.split("\n$ ").skip(1)))
        .filter(|entry| entry.starts_with("word-ladder ") || entry.starts_with("printf "))
        .map(|entry| {
            let mut lines = entry.trim_end().lines();
            Example { command: lines.next().unwrap(), output: lines.collect() }
        })
        .collect()
}

#[test]
fn the_stored_book_needs_no_change() {
    let (sandbox, old) = (Sandbox::new(), include_str!("../../tests/fixtures/v1/book.jsonl"));
    let words = include_bytes!("../../tests/fixtures/v1/three-letters-compact.img");
    sandbox.file("book", old).file("words", words);
    sandbox
        .run("book book -d words --length 3 --steps 4 --from 2027-01-01 --days 2")
        .exits(0)
        .quietly();
    assert_eq!(fs::read_to_string(sandbox.folder.path().join("book")).unwrap(), old);
}

#[test]
fn the_book_of_the_format_lacks_only_its_pinned_key() {
    let book = include_str!("../../docs/book-format.md").split("```").nth(1).unwrap();
    let sandbox = Sandbox::new();
    sandbox.file("book", book.trim_start_matches("json"));
    let outcome = sandbox.run("book book --length 3 --steps 3 --from 2027-01-01 --days 2");
    assert_eq!(outcome.exits(0).says("(ape to man) has a new key").stderr.lines().count(), 1);
}

#[test]
fn examples_print_what_the_pages_show() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_word-ladder")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    for name in PAGES {
        let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name))
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let (examples, folder) = (examples(&page), tempfile::tempdir().unwrap());
        assert!(!examples.is_empty(), "{name} has no examples");
        for Example { command, output } in examples {
            let mut shell = Command::new("sh");
            shell.args(["-c", command]).env("PATH", &path).current_dir(&folder);
            let ran = shell.output().unwrap();
            let [stdout, stderr] = [&ran.stdout, &ran.stderr].map(|b| String::from_utf8_lossy(b));
            assert_eq!(stdout.lines().collect::<Vec<_>>(), output, "{name}: {command}\n{stderr}");
            // Exit 1 is an answer that an example may show.
            assert!(matches!(ran.status.code(), Some(0 | 1)), "{name}: {command}\n{stderr}");
        }
    }
}
