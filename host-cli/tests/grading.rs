//! `check` on pasted ladders and files of them.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{Sandbox, mention, printed};

const LIST: &str = "--words cat,cot,cog,dot,dog,emu,añ,eñ";
const VALID: &str = "valid: 2 steps, par 2";

#[test]
fn a_ladder_may_be_pasted() {
    let sandbox = Sandbox::new();
    for pasted in ["CAT,COT,DOT", "cat -> cot -> dot", "cat->cot→dot", "cat, cot, dot"] {
        sandbox
            .cmd(&format!("check {pasted} {LIST}"))
            .assert()
            .success()
            .stdout_eq(format!("{VALID}\n"));
        let as_one = sandbox.cmd(&format!("check {LIST}")).arg(pasted);
        as_one.assert().success().stdout_eq(format!("{VALID}\n"));
    }
    for options in ["", "--start cat", "--end cat --blanks"] {
        let lone = sandbox.cmd(&format!("check cat {options} {LIST}")).assert();
        lone.code(1).stdout_eq("invalid at step 0 (cat): one word is no ladder\n");
    }
    sandbox
        .cmd(&format!("check cat --start cat --end cat {LIST}"))
        .assert()
        .success()
        .stdout_eq("valid: 0 steps, par 0\n");
    sandbox.cmd(&format!("check cut {LIST}")).assert().code(1);
    sandbox.cmd(&format!("check cat c0t {LIST}")).assert().code(1);
    sandbox.cmd(&format!("check , {LIST}")).assert().code(2).stderr_eq(mention("no word"));
}

#[test]
fn a_ladder_must_fit_the_named_puzzle() {
    for (options, verdict) in [
        ("--start CAT --end dot", VALID),
        ("--start cog", "invalid at step 0 (cat): not the start word, which is cog"),
        ("--end dog", "invalid at step 2 (dot): not the end word, which is dog"),
        ("--end dots", "invalid at step 2 (dot): not the end word, which is dots"),
    ] {
        let outcome = Sandbox::new().cmd(&format!("check cat cot dot {options} {LIST}")).assert();
        outcome.code((verdict != VALID).into()).stdout_eq(format!("{verdict}\n"));
    }
}

#[test]
fn every_line_gets_a_verdict() {
    let answers = [
        ("cat cot dot", VALID),
        ("", "invalid at step 0 (): there is no word"),
        ("añ → eñ", "valid: 1 step, par 1"),
        ("\"cat,cot,dot\";;", VALID),
        ("['cat', 'cot', 'dot']", VALID),
        ("12. Cat, Cot, Dot.", VALID),
        ("3) cat-->cot => dot", VALID),
        ("cat – cot➔dot", VALID),
        ("cat-cot/dot", VALID),
        ("1. **cat** 2. `cot` 3. “dot” 🎉", VALID),
        ("# cat", "invalid at step 0 (cat): one word"),
        ("Answer: cat cot dot", VALID),
        ("cat \x1b[2J", "invalid at step 1 (j): wrong length"),
        (r#"["c\u0061t", "cot", "dot"]"#, VALID),
        (r#"{"Source":"cat","TARGET":"dot","ladder":["cat","cot"]}"#, "invalid at step 1 (cot)"),
        ("nothing comes to mind", "invalid at step 1 (comes): wrong length"),
        (r#"{"id":7,"ladder":["CAT","cot","dot"],"end":"DOT"}"#, VALID),
        (r#"{"ladder":"cat -> cot","end":"dot"}"#, "invalid at step 1 (cot): not the end"),
        (r#"{"ladder":"cat","start":"\u009b"}"#, r"invalid at step 0 (\u{9b})"),
        (r#"{"ladder":7}"#, "invalid at step 0 (): not a JSON object with a ladder"),
        (r#"{"ladder":"cat"#, "invalid at step 0 (): not a JSON object with a ladder"),
    ];
    let (sandbox, input) = (Sandbox::new(), answers.map(|(line, _)| line).join("\n"));
    let check = |options| {
        let command = sandbox.cmd(&format!("check --ladders - {LIST} {options}"));
        printed(command.stdin(&input).assert().success().stderr_eq(""))
    };
    let (text, json) = (check(""), check("--format json"));
    for outcome in [&text, &json] {
        assert_eq!(outcome.lines().count(), answers.len());
        assert!(!outcome.contains(|c: char| c.is_control() && c != '\n'));
    }
    for ((text, json), (_, verdict)) in text.lines().zip(json.lines()).zip(answers) {
        assert!(text.starts_with(verdict), "{text}");
        assert_eq!(json.starts_with(r#"{"valid":true,"#), verdict.starts_with("valid"), "{json}");
    }
}

#[test]
fn blanks_are_filled_from_the_options_or_the_record() {
    let sandbox = Sandbox::new();
    sandbox
        .cmd(&format!("check cot --blanks --start cat --end dot {LIST}"))
        .assert()
        .success()
        .stdout_eq(format!("{VALID}\n"));
    sandbox
        .cmd(&format!("check cot --blanks {LIST}"))
        .assert()
        .code(2)
        .stderr_eq(mention("--start"));
    let check = format!("check --ladders - --blanks {LIST}");
    sandbox
        .cmd(&format!("{check} --start cat --end dot")).stdin("cot\ncat cot\ncot dot\ncog\n\n").assert()
        .success().stdout_eq(format!("{VALID}\n{VALID}\n{VALID}\ninvalid at step 1 (cog): more than one change: 2 letters differ\ninvalid at step 0 (): there is no word\n"));
    let record = r#"{"from":"cat","to":"dot","ladder":"cot"}"#;
    sandbox
        .cmd(&check)
        .stdin(record)
        .assert()
        .success()
        .stdout_eq(format!("{VALID}\n"))
        .stderr_eq("");
    sandbox.cmd(&check).stdin("cat cot").assert().success().stderr_eq(mention("--start"));
}

#[test]
fn a_ladder_that_runs_down_the_page_gets_a_warning() {
    let check =
        |input| Sandbox::new().cmd(&format!("check --ladders - {LIST}")).stdin(input).assert();
    check("1. cat\n2. cot\n\n3. dot\n").success().stderr_eq(mention("one line"));
    check("cat\n").success().stderr_eq("");
}

#[test]
fn a_verdict_repeats_the_id() {
    let records = [
        r#"{"id": "a\u001b", "ladder": "cat cot"}"#,
        r#"{"ID": 123456789012345678901234567890, "answer": "cat"}"#,
    ];
    let check = format!("check --ladders - --format json {LIST}");
    for input in [records.join("\n"), format!("[\n{}\n]", records.join(",\n"))] {
        let outcome = printed(Sandbox::new().cmd(&check).stdin(input).assert());
        let [first, second] = outcome.lines().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(first, r#"{"valid":true,"steps":1,"par":1,"id":"a\u001b"}"#);
        assert!(second.ends_with(r#","id":123456789012345678901234567890}"#), "{second}");
    }
    Sandbox::new()
        .cmd(&check)
        .stdin("ladder;id\ncat, cot;7\n")
        .assert()
        .success()
        .stdout_eq("{\"valid\":true,\"steps\":1,\"par\":1,\"id\":\"7\"}\n");
}

#[test]
fn a_class_gets_its_table_back_with_verdicts() {
    let sandbox = Sandbox::new();
    sandbox.file("class.csv", "Name,Goal,Answer,From\n=Bo,dot,cat cot dot,cat\nAl,=1+1,cat,cat\n");
    let check =
        |options| sandbox.cmd(&format!("check --ladders class.csv {LIST} {options}")).assert();
    check("--answer-column 3").stderr_eq("").success().stdout_eq("Name,Goal,Answer,From,verdict\n'=Bo,dot,cat cot dot,cat,\"valid: 2 steps, par 2\"\nAl,'=1+1,cat,cat,\"invalid at step 0 (=1+1): \"\"=1+1\"\" holds '=' (U+003D), which is not a letter\"\n");
    check("--answer-column answer --format json").stdout_eq(mention(r#"{"valid":true"#));
    check("--answer-column reply").code(2).stderr_eq(mention("no such column"));
    check("").success().stdout_eq(format!("{VALID}\ninvalid[..]\n"));
}

#[test]
fn options_for_word_lists_are_not_taken_for_the_answers_in_silence() {
    for option in ["--column 2", "--skip-lines 1"] {
        let outcome =
            Sandbox::new().cmd(&format!("check --ladders - {option}")).stdin("cat").assert();
        outcome.success().stderr_eq(mention("only to word lists"));
    }
}

#[test]
fn an_answer_cannot_choose_another_puzzle() {
    Sandbox::new()
        .cmd(&format!("check --ladders - --end dog {LIST}"))
        .stdin(r#"{"ladder":"cat cot","end":"cot"}"#)
        .assert()
        .success()
        .stdout_eq("invalid at step 1 (cot): not the end word, which is dog\n");
}

#[test]
fn the_ends_may_have_an_object_of_their_own() {
    Sandbox::new()
        .cmd(&format!("check --ladders - {LIST}"))
        .stdin(r#"{"puzzle":{"start":"cat","end":"dot"},"response":"cat cot"}"#)
        .assert()
        .stdout_eq(mention("not the end word, which is dot"));
}

#[test]
fn a_file_may_come_from_windows() {
    let (sandbox, text) = (Sandbox::new(), "\u{feff}cat cot dot\r\nañ eñ\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = b"cat cot dot\r\na\xf1 e\xf1\r\n";
    let check = |bytes: &[u8], options| {
        sandbox.file("in", bytes).cmd(&format!("check --ladders in {LIST} {options}")).assert()
    };
    for (bytes, options) in [(text.as_bytes(), ""), (&wide, ""), (latin, "--encoding latin1")] {
        check(bytes, options)
            .success()
            .stdout_eq(format!("{VALID}\nvalid: 1 step, par 1\n"))
            .stderr_eq("");
    }
    check(latin, "").code(2).stderr_eq(mention("in: line 2: [..] --encoding"));
}

#[test]
fn a_length_that_an_image_lacks_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.cmd(&format!("pack --length 3 {LIST} -o image")).assert().success();
    let outcome =
        sandbox.cmd("check --ladders - -d image").stdin("cold cord\ncat cot dot\n").assert();
    outcome.success().stdout_eq(format!("invalid at step 1 (cord): not a word[..]\n{VALID}\n"));
}

#[test]
fn stray_letters_do_not_stop_grading() {
    let strays: String = ('一'..).take(300).map(|letter| format!("qq{letter}\n")).collect();
    Sandbox::new()
        .file("strays", strays)
        .cmd(&format!("check --ladders - -d strays {LIST}"))
        .stdin("cat cot dot")
        .assert()
        .success()
        .stdout_eq(format!("{VALID}\n"));
}

#[test]
fn a_verdict_does_not_wait_for_the_next_line() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&format!("check --ladders - {LIST}")).spawn().unwrap();
    let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_mut().unwrap(), "cat cot dot").unwrap();
        assert_eq!(verdicts.next().unwrap().unwrap(), VALID);
    }
    assert!(child.wait().unwrap().success());
}
