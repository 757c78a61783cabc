//! What every command does when its output cannot be written, and the generated help.

mod common;

use std::io::{BufRead, BufReader};

use common::{Sandbox, forks, mention, printed};
use snapbox::cmd::OutputAssert;

const COMMANDS: [&str; 15] = [
    "solve cold warm",
    "solve cold warm --format json",
    "solve cold warm --format dot",
    "count cold warm",
    "hint cold warm",
    "check cold cord",
    "generate --length 3 --steps 3",
    "play cold warm",
    "words",
    "stats --length 2",
    "pack --length 2 -o -",
    "completions bash",
    "notices",
    "man",
    "--help",
];

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let sandbox = Sandbox::new();
    for arguments in COMMANDS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(writer).output();
        OutputAssert::new(output.unwrap()).success().stderr_eq("");
    }
}

#[test]
fn endless_ladders_stream_until_the_reader_leaves() {
    let (sandbox, words) = (Sandbox::new(), forks(60));
    sandbox.file("list", words.join("\n"));
    let arguments = format!("solve {} {} -d list", words[0], words[180]);
    let mut child = sandbox.command(&arguments).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let ladders: Vec<String> = lines.take(100).map(Result::unwrap).collect();
    OutputAssert::new(child.wait_with_output().unwrap()).success().stderr_eq("");
    assert_eq!(ladders.len(), 100);
    assert!(ladders.is_sorted_by(|a, b| a < b));
    assert!(ladders.iter().all(|ladder| ladder.split(' ').count() == 121));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    for arguments in COMMANDS {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = sandbox.command(arguments).stdout(full).output();
        OutputAssert::new(output.unwrap()).code(2).stderr_eq(mention("cannot write"));
    }
}

#[test]
fn a_pipe_gets_no_colour_even_if_it_is_forced() {
    let sandbox = Sandbox::new();
    sandbox
        .cmd("solve cat cot")
        .env("CLICOLOR_FORCE", "1")
        .assert()
        .success()
        .stdout_eq("cat cot\n")
        .stderr_eq("");
}

#[test]
fn the_manual_and_completions_reach_the_options_of_each_command() {
    for arguments in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = printed(Sandbox::new().cmd(arguments).assert().success());
        for option in ["pairs", "unique", "near", "diameter", "layout"] {
            assert!(text.contains(option), "no {option} in the output of {arguments}");
        }
    }
}

#[test]
fn a_bad_argument_is_echoed_without_its_controls() {
    for arguments in [
        "solve cold warm --limit \x1b[2J",
        "solve cold warm --format=\x1b[2J",
        "solve cold warm --encoding \x1b[2J",
        "solve cold \x1b[2J",
        "solve cold warm --\x1b[2J",
        "stats --length 3 \x1b[2J",
        "\x1b[2J",
    ] {
        let outcome = Sandbox::new().cmd(arguments).env("CLICOLOR_FORCE", "1").assert().code(2);
        let message = String::from_utf8_lossy(&outcome.get_output().stderr);
        assert!(message.contains(r"\u{1b}[2J") && !message.contains("\x1b[2J"), "{message:?}");
    }
}
