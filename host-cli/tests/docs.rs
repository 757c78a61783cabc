//! Runs each `$` line that calls `word-ladder` in the documentation's `console` blocks, and compares its
//! standard output with the lines under it. The examples of one page share a folder.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const PAGES: [&str; 2] = ["docs/command.md", "README.md"];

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
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/v1");
    let (folder, old) =
        (tempfile::tempdir().unwrap(), fs::read(fixtures.join("book.jsonl")).unwrap());
    let book = folder.path().join("book");
    fs::write(&book, &old).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_word-ladder"));
    command.arg("book").arg(&book).arg("-d").arg(fixtures.join("three-letters-compact.img"));
    let ran = command
        .args("--length 3 --steps 4 --from 2027-01-01 --days 2".split(' '))
        .output()
        .unwrap();
    assert!(ran.status.success() && ran.stderr.is_empty(), "{ran:?}");
    assert_eq!(fs::read(book).unwrap(), old);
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
