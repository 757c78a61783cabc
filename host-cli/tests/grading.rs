//! `check` on pasted ladders and files of them.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{Outcome, Sandbox};

const LIST: &str = "--words cat,cot,cog,dot,dog,emu,añ,eñ";
const VALID: &str = "valid: 2 steps, par 2";

#[test]
fn a_ladder_may_be_pasted() {
    let sandbox = Sandbox::new();
    for pasted in ["CAT,COT,DOT", "cat -> cot -> dot", "cat->cot→dot", "cat, cot, dot"] {
        sandbox.run(&format!("check {pasted} {LIST}")).prints(&[VALID]);
        let as_one = sandbox.command(&format!("check {LIST}")).arg(pasted).output();
        Outcome::from(as_one.unwrap()).prints(&[VALID]);
    }
    sandbox.run(&format!("check cat {LIST}")).prints(&["valid: 0 steps, par 0"]);
    sandbox.run(&format!("check cut {LIST}")).exits(1);
    sandbox.run(&format!("check cat c0t {LIST}")).exits(1);
    sandbox.run(&format!("check , {LIST}")).exits(2).says("no word");
}

#[test]
fn a_ladder_must_fit_the_named_puzzle() {
    for (options, verdict) in [
        ("--start CAT --end dot", VALID),
        ("--start cog", "invalid at step 0 (cat): not the start word, which is cog"),
        ("--end dog", "invalid at step 2 (dot): not the end word, which is dog"),
        ("--end dots", "invalid at step 2 (dot): not the end word, which is dots"),
    ] {
        let outcome = Sandbox::new().run(&format!("check cat cot dot {options} {LIST}"));
        assert_eq!(outcome.exits((verdict != VALID).into()).stdout.trim_end(), verdict);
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
        ("# cat", "valid: 0 steps"),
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
    let input = answers.map(|(line, _)| line).join("\n");
    let check = |options| {
        Sandbox::new().run_with_input(&format!("check --ladders - {LIST} {options}"), &input)
    };
    let (text, json) = (check(""), check("--format json"));
    for outcome in [&text, &json] {
        assert_eq!(outcome.exits(0).quietly().stdout.lines().count(), answers.len());
        assert!(!outcome.stdout.contains(|c: char| c.is_control() && c != '\n'));
    }
    for ((text, json), (_, verdict)) in text.stdout.lines().zip(json.stdout.lines()).zip(answers) {
        assert!(text.starts_with(verdict), "{text}");
        assert_eq!(json.starts_with(r#"{"valid":true,"#), verdict.starts_with("valid"), "{json}");
    }
}

#[test]
fn blanks_are_filled_from_the_options_or_the_record() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("check cot --blanks --start cat --end dot {LIST}")).prints(&[VALID]);
    sandbox.run(&format!("check cot --blanks {LIST}")).exits(2).says("--start");
    let check = format!("check --ladders - --blanks {LIST}");
    sandbox
        .run_with_input(&format!("{check} --start cat --end dot"), "cot\ncat cot\ncot dot\ncog\n\n")
        .prints(&[
            VALID,
            VALID,
            VALID,
            "invalid at step 1 (cog): more than one change: 2 letters differ",
            "invalid at step 0 (): there is no word",
        ]);
    let record = r#"{"from":"cat","to":"dot","ladder":"cot"}"#;
    sandbox.run_with_input(&check, record).prints(&[VALID]).quietly();
    sandbox.run_with_input(&check, "cat cot").exits(0).says("--start");
}

#[test]
fn a_ladder_that_runs_down_the_page_gets_a_warning() {
    let check = |input| Sandbox::new().run_with_input(&format!("check --ladders - {LIST}"), input);
    check("1. cat\n2. cot\n\n3. dot\n").exits(0).says("one line");
    check("cat\n").exits(0).quietly();
}

#[test]
fn a_verdict_repeats_the_id() {
    let records = [
        r#"{"id": "a\u001b", "ladder": "cat cot"}"#,
        r#"{"ID": 123456789012345678901234567890, "answer": "cat"}"#,
    ];
    let check = format!("check --ladders - --format json {LIST}");
    for input in [records.join("\n"), format!("[\n{}\n]", records.join(",\n"))] {
        let outcome = Sandbox::new().run_with_input(&check, input);
        let [first, second] = outcome.stdout.lines().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(first, r#"{"valid":true,"steps":1,"par":1,"id":"a\u001b"}"#);
        assert!(second.ends_with(r#","id":123456789012345678901234567890}"#), "{second}");
    }
    Sandbox::new()
        .run_with_input(&check, "ladder;id\ncat, cot;7\n")
        .prints(&[r#"{"valid":true,"steps":1,"par":1,"id":"7"}"#]);
}

#[test]
fn a_class_gets_its_table_back_with_verdicts() {
    let sandbox = Sandbox::new();
    sandbox.file("class.csv", "Name,Goal,Answer,From\n=Bo,dot,cat cot dot,cat\nAl,=1+1,cat,cat\n");
    let check = |options| sandbox.run(&format!("check --ladders class.csv {LIST} {options}"));
    check("--answer-column 3").quietly().prints(&[
        "Name,Goal,Answer,From,verdict",
        r#"=Bo,dot,cat cot dot,cat,"valid: 2 steps, par 2""#,
        r#"Al,=1+1,cat,cat,"invalid at step 0 (=1+1): ""=1+1"" holds '=' (U+003D), which is not a letter""#,
    ]);
    assert!(check("--answer-column answer --format json").stdout.starts_with(r#"{"valid":true"#));
    check("--answer-column reply").exits(2).says("no such column");
    check("").exits(0).says("--answer-column");
}

#[test]
fn options_for_word_lists_are_not_taken_for_the_answers_in_silence() {
    for option in ["--column 2", "--skip-lines 1"] {
        let outcome = Sandbox::new().run_with_input(&format!("check --ladders - {option}"), "cat");
        outcome.exits(0).says("only to word lists");
    }
}

#[test]
fn an_answer_cannot_choose_another_puzzle() {
    Sandbox::new()
        .run_with_input(
            &format!("check --ladders - --end dog {LIST}"),
            r#"{"ladder":"cat cot","end":"cot"}"#,
        )
        .prints(&["invalid at step 1 (cot): not the end word, which is dog"]);
}

#[test]
fn a_file_may_come_from_windows() {
    let (sandbox, text) = (Sandbox::new(), "\u{feff}cat cot dot\r\nañ eñ\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = b"cat cot dot\r\na\xf1 e\xf1\r\n";
    let check = |bytes: &[u8], options| {
        sandbox.file("in", bytes).run(&format!("check --ladders in {LIST} {options}"))
    };
    for (bytes, options) in [(text.as_bytes(), ""), (&wide, ""), (latin, "--encoding latin1")] {
        check(bytes, options).prints(&[VALID, "valid: 1 step, par 1"]).quietly();
    }
    check(latin, "").exits(0).says("in: line 2").says("--encoding");
}

#[test]
fn a_length_that_an_image_lacks_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("pack --length 3 {LIST} -o image")).exits(0);
    let outcome = sandbox.run_with_input("check --ladders - -d image", "cold cord\ncat cot dot\n");
    assert!(outcome.exits(0).stdout.starts_with("invalid at step 1 (cord): not a word"));
    assert_eq!(outcome.stdout.lines().last(), Some(VALID));
}

#[test]
fn stray_letters_do_not_stop_grading() {
    let strays: String = ('一'..).take(300).map(|letter| format!("qq{letter}\n")).collect();
    Sandbox::new()
        .file("strays", strays)
        .run_with_input(&format!("check --ladders - -d strays {LIST}"), "cat cot dot")
        .prints(&[VALID]);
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
