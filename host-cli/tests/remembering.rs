//! The options that a book remembers.

mod common;

use std::fs;
use std::process::Stdio;

use common::{Sandbox, mention, printed};
use snapbox::cmd::OutputAssert;
use snapbox::{assert_data_eq, str};

const FIRST_RUN: &str = "-d old/words --length 3 --steps 2 --rest 0 --seed 1";

/// Updates a book on the first day of 2027, so that it has a fortnight of puzzles.
fn update(sandbox: &Sandbox, options: &str) -> OutputAssert {
    sandbox.cmd(&format!("book --today 2027-01-01 --days 14 {options}")).assert()
}

fn text(sandbox: &Sandbox, name: &str) -> String {
    String::from_utf8(sandbox.read(name)).unwrap()
}

/// Makes `old/book` on words that are not English: any three of `q`, `x`, `y` and `z`.
fn with_book() -> Sandbox {
    let sandbox = Sandbox::new();
    let letter = |number: usize| ['q', 'x', 'y', 'z'][number % 4];
    let word = |number| String::from_iter([number, number / 4, number / 16].map(letter)) + "\n";
    fs::create_dir(sandbox.folder.path().join("old")).unwrap();
    sandbox.file("old/words", String::from_iter((0..64).map(word)));
    update(&sandbox, &format!("old/book {FIRST_RUN}")).success();
    sandbox
}

/// Returns the start of a day of `old/book`.
fn start(sandbox: &Sandbox, day: usize) -> String {
    let book = text(sandbox, "old/book");
    let day: serde_json::Value = serde_json::from_str(book.lines().nth(day).unwrap()).unwrap();
    day["start"].as_str().unwrap().to_owned()
}

#[test]
fn words_and_vetoes_hold_after_the_folder_moves() {
    let sandbox = with_book();
    let vetoed = [start(&sandbox, 3), start(&sandbox, 9)];
    sandbox.file("old/one", &vetoed[0]).file("old/two", &vetoed[1]);
    update(&sandbox, "old/book --shun old/one").success().stderr_eq(mention("is vetoed"));
    update(&sandbox, "old/book --shun old/two --shun ./old/one --steps 3").success();
    assert_data_eq!(
        text(&sandbox, "old/book.options"),
        str![[r#"
# [..]
--length 3
--rest 0
--dict words
--shun one
--steps 3
--shun two

"#]]
    );

    fs::rename(sandbox.folder.path().join("old"), sandbox.folder.path().join("new")).unwrap();
    let moved = sandbox.cmd("book new/book --today 2027-01-01").assert();
    moved.success().stderr_eq("warning: 2027-01-01 [..] keeps the vetoed [..]\n");
    let book = text(&sandbox, "new/book");
    let (_, to_come) = book.split_once('\n').unwrap();
    assert!(to_come.lines().count() == 364 && vetoed.iter().all(|word| !to_come.contains(word)));

    sandbox.cmd("play --book new/book --date 2027-06-01").assert().stdout_eq(mention("par 3"));
    let week = sandbox.cmd("sheet new/book --from 2027-06-01").assert().success().stderr_eq("");
    assert_eq!(printed(week).matches("2027-06-0").count(), 2 * 7);
    sandbox.cmd("pack --book new/book --from 2027-01-02 -o image").assert().success();
    let shunned = printed(sandbox.cmd("words -d image --rank shunned").assert());
    assert!(vetoed.iter().all(|word| shunned.contains(word)));
    for input in ["new/words", "new/one", "new/book.options"] {
        let pack = sandbox.cmd(&format!("pack --book new/book -d image -o {input}"));
        pack.assert().code(2).stderr_eq(mention("also the output"));
    }

    fs::remove_file(sandbox.folder.path().join("new/one")).unwrap();
    update(&sandbox, "new/book").code(2).stderr_eq(mention("new/one is gone"));
}

#[test]
fn the_wrong_words_change_nothing_unless_forced() {
    let sandbox = with_book();
    let before = ["old/book", "old/book.options"].map(|name| sandbox.read(name));
    sandbox.file("bare", &before[0]);
    let english = "--words bat,bag,big,bog,cat,cot,cog,cut,dig,dog,dot,hat,hot,hut,pig,pit,pot";
    for options in [
        format!("old/book {english}"),
        format!("old/book {english} --from 2027-02-01"),
        "bare --length 3 --steps 2 --from 2027-02-01".to_owned(),
    ] {
        update(&sandbox, &options).code(2).stderr_eq(mention("--force"));
    }
    assert_eq!(["old/book", "old/book.options"].map(|name| sandbox.read(name)), before);
    update(&sandbox, "bare")
        .code(2)
        .stderr_eq(mention("not in bare.options[..]give --length and --steps"));
    let play = sandbox.cmd("play --book bare --date 2027-01-02");
    play.assert().code(2).stderr_eq(mention("is no ladder on these words"));

    update(&sandbox, &format!("old/book {english} --force")).success();
    assert!(!text(&sandbox, "old/book.options").contains("--dict"));
    update(&sandbox, "old/book").success().stderr_eq("warning: [..] is published, but [..]\n");
}

#[test]
fn words_from_standard_input_must_be_given_again() {
    let sandbox = with_book();
    let piped = || sandbox.cmd("book old/book -d - --today 2027-01-01 --days 14");
    for _ in 0..2 {
        piped().stdin(sandbox.read("old/words")).assert().success().stderr_eq("");
        update(&sandbox, "old/book").code(2).stderr_eq(mention("came from standard input"));
    }
    update(&sandbox, "old/book -d old/words").success();
}

#[test]
fn the_file_can_be_edited_by_hand() {
    let sandbox = with_book();
    let edited = "\u{feff}# Mine\r\n\r\n-d \"words\" \r\n--length=3\r\n  --steps\t2\r\n";
    update(sandbox.file("old/book.options", edited), "old/book --rest 0").success().stderr_eq("");
    let kept = "# Mine\n\n-d \"words\" \n--length=3\n  --steps\t2\n--rest 0\n";
    assert_eq!(text(&sandbox, "old/book.options"), kept);

    for (line, cause) in [
        ("--days 3", "old/book.options: line 7: --days is not an option that a book remembers"),
        ("--detour far", "old/book.options: invalid value 'far' for '--detour"),
        ("--length 4", "multiple times"),
        ("--shun", "a value is required"),
        ("--words \"cat", "line 7: a value in quotes"),
    ] {
        sandbox.file("old/book.options", format!("{kept}{line}"));
        update(&sandbox, "old/book").code(2).stderr_eq(mention(cause));
    }
}

#[test]
fn a_pasted_list_is_remembered_with_its_line_ends() {
    let sandbox = with_book();
    let command = sandbox.cmd("book old/book --today 2027-01-01 --days 14 --words");
    command.arg(text(&sandbox, "old/words")).assert().success().stderr_eq("");
    fs::remove_file(sandbox.folder.path().join("old/words")).unwrap();
    update(&sandbox, "old/book").success().stderr_eq("");
}

#[test]
fn neither_file_changes_if_one_cannot() {
    for read_only in ["old/book", "old/book.options"] {
        let sandbox = with_book();
        let files = || ["old/book", "old/book.options"].map(|name| sandbox.read(name));
        let (before, path) = (files(), sandbox.folder.path().join(read_only));
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        sandbox.file("veto", start(&sandbox, 3));
        update(&sandbox, "old/book --shun veto").code(2).stderr_eq(mention("read-only"));
        assert_eq!(files(), before);
        assert_eq!(fs::read_dir(sandbox.folder.path().join("old")).unwrap().count(), 3);
    }
}

#[test]
#[cfg(unix)]
fn a_link_to_a_book_leads_to_its_options() {
    let sandbox = with_book();
    let link = sandbox.folder.path().join("link");
    std::os::unix::fs::symlink("old/book", &link).unwrap();
    update(sandbox.file("veto", start(&sandbox, 3)), "link --shun veto").success();
    assert!(link.is_symlink() && text(&sandbox, "old/book.options").ends_with("--shun ../veto\n"));
}

#[test]
#[cfg(unix)]
fn runs_at_once_take_turns() {
    let sandbox = with_book();
    let vetoed = [3, 5, 7, 9].map(|day| start(&sandbox, day));
    let runs = [0, 1, 2, 3].map(|number| {
        sandbox.file(&format!("veto{number}"), &vetoed[number]);
        let arguments = format!("book old/book --today 2027-01-01 --force --shun veto{number}");
        sandbox.command(&arguments).stderr(Stdio::null()).spawn().unwrap()
    });
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    assert_eq!(text(&sandbox, "old/book.options").matches("--shun").count(), 4);
}
