//! Runs what the manual shows.

#![cfg(unix)]

mod common;

use std::path::Path;
use std::{env, fs};

use common::Sandbox;
use snapbox::cmd::Command;

/// Runs each `$` line of the page's `console` blocks in one folder, and compares its standard
/// output with the lines under it. It takes a shell, since the examples have pipes.
fn run_examples(page: &str) -> usize {
    let binaries = Path::new(env!("CARGO_BIN_EXE_word-ladder")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    let sandbox = Sandbox::new();
    for example in &examples {
        let example = format!("{example}\n");
        let (command, output) = example.split_once('\n').unwrap();
        println!("$ {command}");
        // Exit 1 is an answer that an example may show.
        let shell = Command::new("sh").arg("-c").arg(format!("({command}\n); test $? -le 1"));
        shell.env("PATH", &path).current_dir(&sandbox.folder).assert().success().stdout_eq(output);
    }
    examples.len()
}

#[test]
fn examples_print_what_the_pages_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        examples += run_examples(&fs::read_to_string(page).unwrap());
    }
    assert!(examples > 0);
}

#[test]
fn the_stored_book_needs_no_change() {
    let (sandbox, old) = (Sandbox::new(), include_bytes!("../../tests/fixtures/v1/book.jsonl"));
    let words = include_bytes!("../../tests/fixtures/v1/three-letters-compact.img");
    sandbox.file("book", old).file("words", words);
    let update = "book book -d words --length 3 --steps 4 --today 2026-12-31 --days 2";
    sandbox.cmd(update).assert().success().stderr_eq("");
    assert_eq!(sandbox.read("book"), old);
}

#[test]
fn the_book_of_the_format_lacks_only_its_pinned_key() {
    let page = include_str!("../../docs/book-format.md");
    let block = |kind| page.split(kind).nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::new();
    sandbox.file("book", block("```json")).file("book.options", block("```text"));
    sandbox.file("vetoed.txt", "emu");
    let outcome = sandbox.cmd("book book --today 2026-12-31 --days 2").assert();
    outcome.success().stderr_eq("2027-01-02 (ape to man) has a new key: [..]\n");
}
