//! `book`, and the commands that read one.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{Sandbox, mention, printed};
use serde_json::Value;
use snapbox::cmd::OutputAssert;
use snapbox::str;
use word_ladder_core::{Dictionary, day_number, split_image};

const CHAIN: &str = "--words cat,cot,dot,dog,dig,bird,bard,card";

fn day(date: &str, start: &str, end: &str, steps: u32) -> String {
    format!(r#"{{"date":"{date}","start":"{start}","end":"{end}","steps":{steps}}}"#) + "\n"
}

fn lines(sandbox: &Sandbox) -> Vec<String> {
    String::from_utf8(sandbox.read("book")).unwrap().lines().map(String::from).collect()
}

fn json(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// Keeps four-letter days from a Monday, unless the options say otherwise.
fn keep(sandbox: &Sandbox, options: &str) -> OutputAssert {
    let defaults = [
        "--length 4",
        "--steps 3,3,4,4,5,6,4",
        "--from 2027-01-04",
        "--days 14",
        "--today 2026-12-01",
    ];
    let is_open = |option: &&str| !options.contains(option.split(' ').next().unwrap());
    let defaults = Vec::from_iter(defaults.into_iter().filter(is_open)).join(" ");
    sandbox.cmd(&format!("book book {defaults} {options}")).assert()
}

#[test]
fn a_book_follows_the_week_and_only_grows() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    keep(&sandbox, "--from 2028-02-27 --days 8 --seed 1").success().stdout_eq("").stderr_eq("");
    let first = lines(&sandbox);
    let pars: String = first.iter().map(|line| json(line)["steps"].to_string()).collect();
    assert_eq!((pars.as_str(), &json(&first[2])["date"]), ("43344564", &"2028-02-29".into()));
    let verdicts = sandbox.cmd("check --ladders book --common").assert();
    assert!(
        printed(verdicts).lines().eq(pars.chars().map(|n| format!("valid: {n} steps, par {n}")))
    );

    keep(&other, "--from 2028-02-27 --days 8 --seed 1").success();
    assert_eq!(lines(&other), first);
    keep(&sandbox, "--from 2028-03-01 --days 40").success().stderr_eq("");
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
        r#"{"date":"2027-01-03","start":"cat","end":"cog","steps":2,"ladder":["cat","cot","cog"],"note":"vetoed"}"#,
        r#"{"pinned":true,"date":"2027-01-04","start":"BIRD","end":"card"}"#,
        r#" {"date": "2027-01-05", "start": "Dig", "end": "dot", "steps": 2, "ladder": ["dig", "DOG", "dot"]} "#,
        r#"{"date":"2027-01-06","start":"cog","end":"dig","steps":7,"pinned":true}"#,
    ];
    sandbox.file("book", before.join("\n")).file("shun", "cog");
    let options =
        format!("{CHAIN},cog --shun shun --length 3 --steps 4 --rest 0 --from 2027-01-02 --days 1");
    (keep(&sandbox, &options).success())
        .stderr_eq(mention("2027-01-01 (cat to dog) is published, but its par is 3"))
        .stderr_eq(mention("2027-01-03 (cat to cog) was replaced, since cog is vetoed"));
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
fn days_that_have_run_never_change() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "--seed 1").success();
    let before = lines(&sandbox);
    let vetoed = [1, 4, 5].map(|at| json(&before[at])["start"].as_str().unwrap().to_owned());
    sandbox.file("vetoed", vetoed.join("\n"));
    let warning =
        format!("2027-01-08 ([..]) is published or pinned, so it keeps the vetoed {}", vetoed[1]);
    keep(&sandbox, "--shun vetoed --today 2027-01-08").success().stderr_eq(mention(&warning));
    let after = lines(&sandbox);
    assert_eq!(after[..5], before[..5]);
    assert_ne!(json(&after[5])["start"], vetoed[2]);
}

#[test]
fn today_is_still_filled_or_completed() {
    let sandbox = Sandbox::new();
    sandbox.file("book", r#"{"date":"2027-01-04","start":"love","end":"rose","pinned":true}"#);
    keep(&sandbox, "--days 2 --today 2027-01-05").success();
    let days = lines(&sandbox);
    assert_eq!((&json(&days[0])["ladder"][1], days.len()), (&"lose".into(), 2));
}

#[test]
fn a_day_is_replaced_on_request_even_with_the_same_seed() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "--seed 1").success();
    let mut before = lines(&sandbox);
    keep(&sandbox, "--seed 1 --replace 2027-01-17").success().stderr_eq("2027-01-17 [..]\n");
    let mut after = lines(&sandbox);
    assert_ne!(after.pop(), before.pop());
    assert_eq!(after, before);
}

#[test]
fn a_pinned_day_has_a_key_that_is_fit_to_print_and_its_pair_to_itself() {
    let sandbox = Sandbox::new();
    let days = [
        r#"{"date":"2027-01-04","start":"east","end":"west","ladder":"east fast last lest west","pinned":true}"#,
        r#"{"date":"2027-01-05","start":"pond","end":"chop","pinned":true}"#,
        r#"{"date":"2027-01-06","start":"cold","end":"warm","steps":4}"#,
        r#"{"date":"2027-01-07","start":"warm","end":"cold","ladder":"warm cold","pinned":true}"#,
    ];
    keep(sandbox.file("book", days.join("\n")), "--days 4").success().stderr_eq(str![[r#"
2027-01-04 (east to west) has par 2
2027-01-05 (pond to chop) has a new key: pond [..] chop
2027-01-06 (cold to warm) was replaced, since its pair is pinned on 2027-01-07; it is now [..]
2027-01-07 (warm to cold) has a new key, since its own fails (cold: more than one change: 4 letters differ): warm worm word cord cold
2027-01-07: "ladder" is now under "old_ladder"

"#]]);
    let days = lines(&sandbox);
    assert!(
        days[0].contains("fast") && days[1].contains(r#""steps":4"#) && !days[1].contains("poop")
    );
    assert_eq!(json(&days[3])["old_ladder"], "warm cold");
    keep(&sandbox, "--days 4").success().stderr_eq("");
    sandbox.cmd("check --ladders book").assert().success();
}

#[test]
fn clues_to_a_key_that_is_gone_are_kept_and_not_printed() {
    let sandbox = Sandbox::new();
    let day = r#"{"date":"2027-01-04","start":"cat","end":"dot","steps":2,"ladder":["cat","cot","dot"],"clues":["Bed"],"old_clues":1}"#;
    sandbox.file("book", day);
    let options = format!("{CHAIN} --length 3 --steps 2 --days 1");
    keep(&sandbox, &options).success().stderr_eq("");
    keep(&sandbox, &format!("{options} --replace 2027-01-04"))
        .success()
        .stderr_eq(mention(r#"2027-01-04: "clues" is now under "old_old_clues""#));
    let new = json(&lines(&sandbox)[0]);
    assert_eq!((&new["old_old_clues"][0], &new["old_clues"]), (&"Bed".into(), &1.into()));
    assert!(!printed(sandbox.cmd("sheet book").assert().success()).contains("Bed"));
}

#[test]
fn packing_names_a_day_whose_par_needs_a_shunned_word() {
    let sandbox = Sandbox::new();
    // Both of its shortest ladders pass through `slob`.
    sandbox.file("book", day("2027-01-02", "able", "slab", 10));
    let packed = sandbox.cmd("pack --length 4 --book book -o image").assert();
    packed.success().stderr_eq(mention("par needs a shunned word on 1 day, last 2027-01-02"));
}

#[test]
fn a_veto_that_the_book_has_yet_to_follow_is_pointed_out() {
    let sandbox = Sandbox::new();
    let day = r#"{"date":"9000-01-04","start":"love","end":"rose","steps":2,"ladder":["love","lose","rose"]}"#;
    sandbox
        .file("book", day)
        .file("book.options", "--length 4\n--shun vetoed")
        .file("vetoed", "love");
    let packed = sandbox.cmd("pack --book book -o image").assert();
    packed.success().stderr_eq(mention("has the vetoed love; renew the book"));
    sandbox.cmd("sheet book").assert().success().stderr_eq(mention("puzzles have them: love"));
}

#[test]
fn a_book_is_read_as_an_editor_saves_it() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "").success();
    let (clean, mut days) = (sandbox.read("book"), lines(&sandbox));
    days.reverse();
    let text = format!("\u{feff}{}", days.join("\r\n \r\n"));
    for saved in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        keep(sandbox.file("book", saved), "").success().stderr_eq("");
        assert_eq!(sandbox.read("book"), clean);
    }
    let capitals = String::from_utf8(clean).unwrap().to_uppercase();
    keep(sandbox.file("book", &capitals), "").success().stderr_eq("");
    assert_eq!(sandbox.read("book"), capitals.as_bytes());
}

#[test]
fn a_failure_leaves_the_book_and_nothing_else() {
    let (sandbox, good) = (Sandbox::new(), day("2027-01-04", "cold", "warm", 4));
    let own = |rest: &str| format!(r#"{{"date":"2027-01-05","start":"cold",{rest}}}"#);
    let noted = |bytes| own(&format!(r#""end":"warm","steps":4,"note":"{}""#, "n".repeat(bytes)));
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
        (own(r#""end":"warm","steps":9"#), "", 2, "2027-01-05 (cold to warm): its par is 4"),
        (own(r#""end_word":"warm","steps":9,"ladder":"cold warm""#), "", 2, "name its ends"),
        (own(r#""end":"warm","steps":2,"ladder":"love lose rose""#), "", 2, "add \"pinned\": true"),
        (day("+027-01-05", "cold", "warm", 4), "", 2, "line 2: \"date\""),
        (noted(1 << 20), "", 2, "line 2: it is too long"),
        (noted((1 << 20) - 80), "", 2, "the new line of 2027-01-05: it is too long"),
        (String::new(), "--replace 2027-01-04 --today 2027-01-04", 2, "it is published"),
        (own(r#""end":"warm","pinned":true"#), "--replace 2027-01-05", 2, "it is pinned"),
        (String::new(), "--replace 2028-01-01", 2, "no puzzle for 2028-01-01"),
    ] {
        let text = good.clone() + &line;
        keep(sandbox.file("book", &text), options).code(code).stderr_eq(mention(cause));
        assert_eq!(sandbox.read("book"), text.as_bytes());
    }
    assert_eq!(fs::read_dir(&sandbox.folder).unwrap().count(), 1);
}

/// The limit fails the write as a full disk does, and also sends a signal that would end the program.
#[test]
#[cfg(unix)]
fn a_write_that_is_cut_short_leaves_the_book_and_nothing_else() {
    let (sandbox, old) = (Sandbox::new(), day("2027-01-04", "cold", "warm", 4));
    let script =
        "ulimit -f 1; exec \"$0\" book book --length 4 --steps 3 --days 30 --today 2027-01-01";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_word-ladder")]);
    let output = shell.current_dir(&sandbox.file("book", &old).folder).output();
    OutputAssert::new(output.unwrap()).code(2).stderr_eq(mention("cannot write it"));
    assert_eq!(sandbox.read("book"), old.as_bytes());
    assert_eq!(fs::read_dir(&sandbox.folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn today_is_in_the_local_time_zone() {
    // These zones are 24 hours apart, so midnight between the runs can only part them further.
    let days = ["<-12>12", "<+12>-12"].map(|zone| {
        let sandbox = Sandbox::new();
        let run = |arguments| sandbox.cmd(arguments).env("TZ", zone).assert();
        run("book book --length 4 --steps 3 --days 2").success();
        run("play --book book").code(1).stdout_eq(mention("par 3"));
        run("play --book book --date today").code(1).stdout_eq(mention("par 3"));
        json(&lines(&sandbox)[0])["date"].to_string()
    });
    assert!(days[0] < days[1], "{days:?}");
}

#[test]
fn a_day_is_played_from_the_book_or_from_its_image() {
    let sandbox = Sandbox::new();
    sandbox
        .file("book", day("2027-01-01", "cat", "dog", 3) + &day("2027-01-03", "bird", "card", 2));
    sandbox.cmd(&format!("pack --length 3,4 --book book -o image {CHAIN}")).assert().success();
    for book in [format!("book {CHAIN}"), "image".to_owned()] {
        let play = |date, moves| {
            sandbox.cmd(&format!("play --book {book} --date {date}")).stdin(moves).assert()
        };
        play("2027-01-01", "cot\ncog\ndot\ndog").success().stdout_eq(mention("cog: not a word"));
        play("2027-01-03", "bard\ncard").success().stderr_eq("");
        play("2027-01-02", "").code(2).stderr_eq(mention("no puzzle for 2027-01-02"));
    }
    sandbox.file("book", day("2027-01-01", "cat", "dog", 4));
    sandbox
        .cmd("play --book book --date 2027-01-01")
        .assert()
        .code(1)
        .stderr_eq(mention("has par 4, but it is 3"));
    sandbox.cmd("pack --length 3 -o bare").assert().success();
    sandbox.cmd("play --book bare").assert().code(2).stderr_eq(mention("holds no book"));
}

#[test]
fn a_book_may_add_and_remove_letters() {
    let sandbox = Sandbox::new();
    keep(&sandbox, "--add-remove --detour 1 --days 30 --seed 1").success().stderr_eq("");
    let written = lines(&sandbox);
    let lengths = written
        .iter()
        .flat_map(|line| ["start", "end"].map(|end| json(line)[end].as_str().unwrap().len()));
    assert_eq!(BTreeSet::from_iter(lengths), [3, 4].into());
    keep(&sandbox, "").success().stderr_eq("");
    fs::remove_file(sandbox.folder.path().join("book.options")).unwrap();
    keep(&sandbox, "").code(2).stderr_eq(mention("--add-remove"));
    assert_eq!(lines(&sandbox), written);

    sandbox.cmd("pack --length 4 --add-remove --book book -o image").assert().success();
    sandbox
        .cmd("pack --length 3 --add-remove --book book -o short")
        .assert()
        .code(2)
        .stderr_eq(mention("--length"));
    for day in written.iter().step_by(7).map(|line| json(line)) {
        let key: Vec<String> = serde_json::from_value(day["ladder"].clone()).unwrap();
        for book in ["image", "book --add-remove --length 4"] {
            let play = format!("play --book {book} --date {}", day["date"].as_str().unwrap());
            let outcome = sandbox.cmd(&play).stdin(key[1..].join("\n")).assert();
            outcome.success().stderr_eq("").stdout_eq(mention("changes, adds or removes"));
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
    let pack =
        |options| sandbox.cmd(&format!("pack --book book -o image {CHAIN} {options}")).assert();
    pack("--length 3")
        .code(2)
        .stderr_eq(mention("2026-12-31"))
        .stderr_eq(mention("emu is not in the word list"));
    pack("--length 3 --from 2027-01-01")
        .success()
        .stderr_eq(mention("left out 1 day"))
        .stderr_eq(mention("2027-01-02"));
    pack("--length 3 --from 2027-01-04").code(2).stderr_eq(mention("no day to pack"));
    pack("--length 3,4 --from 2027-01-01").success().stderr_eq("");

    let (bytes, first) = (sandbox.read("image"), day_number(2027, 1, 1).unwrap());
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
    pack("--length 3").code(2).stderr_eq(mention("2027-01-01 (cat to dog): its par is 3"));
    sandbox
        .cmd("pack --length 3 --book book -o book")
        .assert()
        .code(2)
        .stderr_eq(mention("also the output"));
}

#[test]
fn an_image_that_is_packed_again_keeps_its_book() {
    let sandbox = Sandbox::new();
    sandbox
        .file("book", day("2027-01-01", "cat", "dog", 3))
        .file("gone", "dot")
        .file("spare", "dig");
    sandbox.file("other", day("2027-01-01", "cat", "dot", 2));
    let pack = |options: &str| sandbox.cmd(&format!("pack --length 3 {options}")).assert();
    pack(&format!("--book book {CHAIN} -o first")).success();
    for (options, puzzle) in [
        ("--layout guided", "From cat to dog, par 3."),
        ("--exclude spare --words bat", "From cat to dog, par 3."),
        ("--book other", "From cat to dot, par 2."),
    ] {
        pack(&format!("-d first {options} -o second")).success();
        sandbox.cmd("play --book second --date 2027-01-01").assert().stdout_eq(mention(puzzle));
    }
    pack("-d first -d second -o third").code(2).stderr_eq(mention("choose a book"));
    pack("-d first --exclude gone -o third").code(2).stderr_eq(mention("2027-01-01 (cat to dog)"));
    pack("-d first --exclude gone --from 2027-01-02 -o third").success();
}
