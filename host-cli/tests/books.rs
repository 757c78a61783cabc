//! `book`, and the commands that read one.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{Outcome, Sandbox};
use serde_json::Value;
use word_ladder_core::{Dictionary, day_number, split_image};

const CHAIN: &str = "--words cat,cot,dot,dog,dig,bird,bard,card";

fn read(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.folder.path().join(name)).unwrap()
}

fn day(date: &str, start: &str, end: &str, steps: u32) -> String {
    format!(r#"{{"date":"{date}","start":"{start}","end":"{end}","steps":{steps}}}"#) + "\n"
}

fn lines(sandbox: &Sandbox) -> Vec<String> {
    String::from_utf8(read(sandbox, "book")).unwrap().lines().map(String::from).collect()
}

fn json(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// Four-letter days from a Monday, unless the options say otherwise.
fn keep(sandbox: &Sandbox, options: &str) -> Outcome {
    let defaults = ["--length 4", "--steps 3,3,4,4,5,6,4", "--from 2027-01-04", "--days 14"];
    let is_open = |option: &&str| !options.contains(option.split(' ').next().unwrap());
    let defaults = Vec::from_iter(defaults.into_iter().filter(is_open)).join(" ");
    sandbox.run(&format!("book book {defaults} {options}"))
}

#[test]
fn a_book_follows_the_week_and_only_grows() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    keep(&sandbox, "--from 2028-02-27 --days 8 --seed 1").prints(&[]).quietly();
    let first = lines(&sandbox);
    let pars: String = first.iter().map(|line| json(line)["steps"].to_string()).collect();
    assert_eq!((pars.as_str(), &json(&first[2])["date"]), ("43344564", &"2028-02-29".into()));
    let verdicts = sandbox.run("check --ladders book --common");
    assert!(verdicts.stdout.lines().eq(pars.chars().map(|n| format!("valid: {n} steps, par {n}"))));

    keep(&other, "--from 2028-02-27 --days 8 --seed 1").exits(0);
    assert_eq!(lines(&other), first);
    keep(&sandbox, "--from 2028-03-01 --days 40").exits(0).quietly();
    let longer = lines(&sandbox);
    let ends =
        longer.iter().flat_map(|line| ["start", "end"].map(|end| json(line)[end].to_string()));
    assert_eq!((&longer[..8], BTreeSet::from_iter(ends).len()), (&first[..], 2 * 43));
}

#[test]
fn each_kind_of_day_has_its_own_fate() {
    let sandbox = Sandbox::new();
    let before = [
        r#"{"date": "2027-01-01", "start": "cat", "end": "dog", "steps": 9}"#,
        r#"{"date":"2027-01-02","start":"cot","end":"dog","steps":2,"ladder":["cot","cog","dog"],"by":1.50}"#,
        r#"{"date":"2027-01-03","start":"cat","end":"cog","steps":2,"note":"vetoed"}"#,
        r#"{"pinned":true,"date":"2027-01-04","start":"BIRD","end":"card"}"#,
        r#" {"date": "2027-01-05", "start": "Dig", "end": "dot", "steps": 2, "ladder": ["dig", "DOG", "dot"]} "#,
        r#"{"date":"2027-01-06","start":"cog","end":"dig","steps":7,"pinned":true}"#,
    ];
    sandbox.file("book", before.join("\n")).file("shun", "cog");
    let options =
        format!("{CHAIN},cog --shun shun --length 3 --steps 4 --rest 0 --from 2027-01-02 --days 1");
    (keep(&sandbox, &options).exits(0))
        .says("2027-01-01 (cat to dog) is published, but its par is 3")
        .says("2027-01-03 (cat to cog) was replaced: cog is not an everyday word");
    let after = lines(&sandbox);
    assert_eq!([&after[0], &after[4]], [before[0], before[4]]);
    assert_eq!(after[1], before[1].replace("cog", "dot"));
    let new = json(&after[2]);
    let ends = BTreeSet::from(["start", "end"].map(|end| new[end].as_str().unwrap()));
    assert_eq!((ends, &new["note"]), (["cat", "dig"].into(), &"vetoed".into()));
    assert_eq!(
        after[3],
        r#"{"pinned":true,"date":"2027-01-04","start":"bird","end":"card","steps":2,"ladder":["bird","bard","card"]}"#
    );
    assert!(after[5].ends_with(r#""steps":2,"pinned":true,"ladder":["cog","dog","dig"]}"#));
}

#[test]
fn a_book_is_read_as_an_editor_saves_it() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "").exits(0);
    let (clean, mut days) = (read(&sandbox, "book"), lines(&sandbox));
    days.reverse();
    let text = format!("\u{feff}{}", days.join("\r\n \r\n"));
    for saved in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        keep(sandbox.file("book", saved), "").exits(0).quietly();
        assert_eq!(read(&sandbox, "book"), clean);
    }
    let capitals = String::from_utf8(clean).unwrap().to_uppercase();
    keep(sandbox.file("book", &capitals), "").exits(0).quietly();
    assert_eq!(read(&sandbox, "book"), capitals.as_bytes());
}

#[test]
fn a_failure_leaves_the_book_and_nothing_else() {
    let (sandbox, good) = (Sandbox::new(), day("2027-01-04", "cold", "warm", 4));
    let own = |rest| format!(r#"{{"date":"2027-01-05","start":"cold",{rest}}}"#);
    for (line, options, code, cause) in [
        (String::new(), "--steps 17", 1, "2027-01-05"),
        (String::new(), "--steps 3 --detour 2", 1, "a lower --detour"),
        (String::new(), "--steps 4,5", 2, "or seven"),
        (String::new(), "--from 9999-12-30", 2, "year 9999"),
        (String::new(), "-d book", 2, "also a word list"),
        ("{oops".into(), "", 2, "line 2: a day is one JSON object"),
        ("# a note".into(), "", 2, "line 2"),
        (good.clone(), "", 2, "line 2: 2027-01-04 is on line 1 too"),
        (day("2027-02-30", "cold", "warm", 4), "", 2, "line 2: \"date\""),
        (day("2027-01-05", "cold", "cod", 1), "", 2, "--add-remove"),
        (own(r#""end":"ugly","pinned":true"#), "", 2, "2027-01-05 (cold to ugly): it is pinned"),
        (own(r#""end":"warm","pinned":"perhaps""#), "", 2, "true or false"),
        (own(r#""end":"warm""#), "", 2, "add \"pinned\": true"),
        (own(r#""steps":4"#), "", 2, "it has no \"end\""),
        (own(r#""end_word":"warm","steps":9"#), "", 2, "name its ends"),
    ] {
        let text = good.clone() + &line;
        keep(sandbox.file("book", &text), options).exits(code).says(cause);
        assert_eq!(read(&sandbox, "book"), text.as_bytes());
    }
    assert_eq!(fs::read_dir(&sandbox.folder).unwrap().count(), 1);
}

/// The limit fails the write as a full disk does, and also sends a signal that would end the program.
#[test]
#[cfg(unix)]
fn a_write_that_is_cut_short_leaves_the_book_and_nothing_else() {
    let (sandbox, old) = (Sandbox::new(), day("2027-01-04", "cold", "warm", 4));
    let script = "ulimit -f 1; exec \"$0\" book book --length 4 --steps 3 --days 30";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_word-ladder")]);
    let output = shell.current_dir(&sandbox.file("book", &old).folder).output();
    Outcome::from(output.unwrap()).exits(2).says("cannot write it");
    assert_eq!(read(&sandbox, "book"), old.as_bytes());
    assert_eq!(fs::read_dir(&sandbox.folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn today_is_in_the_local_time_zone() {
    // These zones are 24 hours apart, so midnight between the runs can only part them further.
    let days = ["<-12>12", "<+12>-12"].map(|zone| {
        let sandbox = Sandbox::new();
        let run =
            |arguments| Outcome::from(sandbox.command(arguments).env("TZ", zone).output().unwrap());
        run("book book --length 4 --steps 3 --days 2").exits(0);
        assert!(run("play --book book").exits(1).stdout.contains("par 3"));
        assert!(run("play --book book --date today").exits(1).stdout.contains("par 3"));
        json(&lines(&sandbox)[0])["date"].to_string()
    });
    assert!(days[0] < days[1], "{days:?}");
}

#[test]
fn a_day_is_played_from_the_book_or_from_its_image() {
    let sandbox = Sandbox::new();
    sandbox
        .file("book", day("2027-01-01", "cat", "dog", 3) + &day("2027-01-03", "bird", "card", 2));
    sandbox.run(&format!("pack --length 3,4 --book book -o image {CHAIN}")).exits(0);
    for book in [format!("book {CHAIN}"), "image".to_owned()] {
        let play = |date, moves| {
            sandbox.run_with_input(&format!("play --book {book} --date {date}"), moves)
        };
        assert!(
            play("2027-01-01", "cot\ncog\ndot\ndog").exits(0).stdout.contains("cog: not a word")
        );
        play("2027-01-03", "bard\ncard").exits(0).quietly();
        play("2027-01-02", "").exits(2).says("no puzzle for 2027-01-02");
    }
    sandbox.file("book", day("2027-01-01", "cat", "dog", 4));
    sandbox.run("play --book book --date 2027-01-01").exits(1).says("has par 4, but it is 3");
    sandbox.run("pack --length 3 -o bare").exits(0);
    sandbox.run("play --book bare").exits(2).says("holds no book");
}

#[test]
fn a_book_may_add_and_remove_letters() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "--add-remove --detour 1 --days 30 --seed 1").exits(0).quietly();
    let written = lines(&sandbox);
    let lengths = written
        .iter()
        .flat_map(|line| ["start", "end"].map(|end| json(line)[end].as_str().unwrap().len()));
    assert_eq!(BTreeSet::from_iter(lengths), [3, 4].into());
    keep(&sandbox, "--add-remove").exits(0).quietly();
    keep(&sandbox, "").exits(2).says("--add-remove");
    assert_eq!(lines(&sandbox), written);

    sandbox.run("pack --length 4 --add-remove --book book -o image").exits(0);
    sandbox.run("pack --length 3 --add-remove --book book -o short").exits(2).says("--length");
    for day in written.iter().step_by(7).map(|line| json(line)) {
        let key: Vec<String> = serde_json::from_value(day["ladder"].clone()).unwrap();
        for book in ["image", "book --add-remove --length 4"] {
            let play = format!("play --book {book} --date {}", day["date"].as_str().unwrap());
            let outcome = sandbox.run_with_input(&play, key[1..].join("\n"));
            assert!(outcome.exits(0).quietly().stdout.contains("changes, adds or removes"));
        }
    }
}

#[test]
fn each_day_is_packed_into_the_image_of_its_length() {
    let sandbox = Sandbox::new();
    let days = [
        day("2026-12-31", "cat", "emu", 9),
        day("2027-01-01", "cat", "dog", 3),
        day("2027-01-02", "bird", "card", 2),
        day("2027-01-03", "dig", "dot", 2),
    ];
    sandbox.file("book", days.concat());
    let pack = |options| sandbox.run(&format!("pack --book book -o image {CHAIN} {options}"));
    pack("--length 3").exits(2).says("2026-12-31").says("emu is not in the word list");
    pack("--length 3 --from 2027-01-01").exits(0).says("left out 1 day").says("2027-01-02");
    pack("--length 3 --from 2027-01-04").exits(2).says("no day to pack");
    pack("--length 3,4 --from 2027-01-01").exits(0).quietly();

    let (bytes, first) = (read(&sandbox, "image"), day_number(2027, 1, 1).unwrap());
    let (three, four) = split_image(&bytes).unwrap();
    let puzzles = [three, four].map(|image| {
        let dictionary = Dictionary::open_verified(image).unwrap();
        let word = |id| dictionary.word(id).unwrap();
        let days = (0..4).filter_map(|day| Some((day, dictionary.puzzle_of(first + day)?)));
        let spell = |(day, puzzle): (u32, word_ladder_core::Puzzle)| {
            format!("{day} {} {} {}", word(puzzle.start()), word(puzzle.end()), puzzle.steps())
        };
        days.map(spell).collect::<Vec<_>>()
    });
    assert_eq!(puzzles, [&["0 cat dog 3", "2 dig dot 2"][..], &["1 bird card 2"]]);

    sandbox.file("book", day("2027-01-01", "cat", "dog", 4));
    pack("--length 3").exits(2).says("2027-01-01 (cat to dog): its par is 3");
    sandbox.run("pack --length 3 --book book -o book").exits(2).says("also the output");
}
