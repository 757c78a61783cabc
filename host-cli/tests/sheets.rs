//! `sheet`.

mod common;

use common::{Outcome, Sandbox};

fn sheet(puzzles: &str, options: &str) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.file("clues", "word,clue\ncot,\"<b>Bed</b> & \x1b\"\ndog,Pet\n").file("shun", "dot");
    let words = "--words cat,cot,cog,dot,dog,cut,coat,at";
    sandbox.run_with_input(&format!("sheet - {words} {options}"), puzzles)
}

/// The rows of the puzzles, with `_` for an empty box, and then the keys.
fn rows(outcome: &Outcome) -> Vec<String> {
    let page = outcome.exits(0).stdout.replace(r#"<span class="box"></span>"#, "_");
    let text = |html: &str| html.split('<').map(|part| part.rsplit('>').next().unwrap()).collect();
    page.split("<li>").skip(1).map(|row| text(row.split("</li>").next().unwrap())).collect()
}

#[test]
fn a_key_is_the_puzzles_own_ladder_or_else_the_easiest() {
    let own = r#"{"date":"2027-01-04 ","start":"cat","end":"cot","ladder":["CAT","cut","cot"]}"#;
    let outcome = sheet(&format!("{own}\n[\"dog\",\"cot\"]"), "");
    assert_eq!(
        rows(outcome.quietly()),
        ["cat", "___", "cot", "dog", "___", "cot", "2027-01-04cat – cut – cot", "dog – cog – cot"]
    );
    assert_eq!(outcome.stdout.matches("2027-01-04").count(), 2);
    assert_eq!(rows(&sheet("dog cot", "--avoid cog"))[3], "dog – dot – cot");
}

#[test]
fn a_title_and_clues_stay_text() {
    let outcome = sheet("cat dog", "--clues clues --title <i>&");
    let clue = r"___&lt;b&gt;Bed&lt;/b&gt; &amp; \u{1b}";
    assert_eq!(rows(outcome.says("no clue: cog"))[..4], ["cat", clue, "___", "dog"]);
    assert!(outcome.stdout.contains("<title>&lt;i&gt;&amp;") && !outcome.stdout.contains("<i>"));
}

#[test]
fn a_doubtful_word_is_named() {
    sheet("cot dog", "--shun shun --avoid cog").exits(0).says("can avoid: dot");
    let own = r#"{"start":"hat","end":"cot","ladder":"hat hot cot"}"#;
    sheet(own, "").exits(0).says("spelling: hat, hot");
    assert_eq!(rows(sheet("hat cot", "").says("spelling: hat"))[3], "hat – cat – cot");
}

#[test]
fn a_puzzle_without_a_sound_key_is_refused() {
    for (puzzles, cause) in [
        ("", "no puzzle"),
        ("cat dog\ncat emu", "line 2: no ladder from cat to emu"),
        ("cat cat", "both the start and the end"),
        ("cat coat", "cat and coat have 3 and 4 letters"),
        (r#"{"start":"cat","end":"dog","ladder":["cat","cot"]}"#, "begin and stop"),
        (r#"{"start":"cat","end":"dog","ladder":["cat","cot","dog"]}"#, "dog cannot follow cot"),
    ] {
        assert_eq!(sheet(puzzles, "").exits(2).says(cause).stdout, "");
    }
}

#[test]
fn each_rung_has_boxes_for_its_own_length() {
    let outcome = sheet("at coat", "--add-remove");
    assert_eq!(rows(&outcome), ["at", "___", "coat", "at – cat – coat"]);
    assert!(outcome.stdout.contains("Change, add or remove one letter"));
}

#[test]
fn a_long_ladder_goes_on_in_another_column() {
    let words = common::forks(15);
    let puzzle = format!("{} {}", words[0], words[45]);
    let outcome = sheet(&puzzle, &format!("--words {}", words.join(",")));
    assert_eq!(rows(&outcome).len(), 31 + 1);
    assert_eq!(outcome.stdout.matches("<ol>").count(), 2 + 1);
}
