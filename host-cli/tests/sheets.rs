//! `sheet`.

mod common;

use common::{Sandbox, mention, printed};
use snapbox::cmd::OutputAssert;

fn sheet(puzzles: &str, options: &str) -> OutputAssert {
    let sandbox = Sandbox::new();
    sandbox.file("clues", "word,clue\ncot,\"<b>Bed</b> & \x1b\"\ndog,Pet\n").file("shun", "dot");
    sandbox.file("common", "cot");
    let words = "--words cat,cot,cog,dot,dog,cut,coat,at";
    sandbox.cmd(&format!("sheet - {words} {options}")).stdin(puzzles).assert()
}

/// Returns the rows of the puzzles, with `_` for an empty box, and then the keys.
fn rows(page: &str) -> Vec<String> {
    let page = page.replace(r#"<span class="box"></span>"#, "_");
    let text = |html: &str| html.split('<').map(|part| part.rsplit('>').next().unwrap()).collect();
    page.split("<li>").skip(1).map(|row| text(row.split("</li>").next().unwrap())).collect()
}

#[test]
fn a_key_is_the_puzzles_own_ladder_or_else_the_easiest() {
    let own = r#"{"date":"2027-01-04 ","start":"cat","end":"cot","ladder":["CAT","cut","cot"]}"#;
    let page = printed(sheet(&format!("{own}\n[\"dog\",\"cot\"]"), "").success().stderr_eq(""));
    assert_eq!(
        rows(&page),
        ["cat", "___", "cot", "dog", "___", "cot", "2027-01-04cat – cut – cot", "dog – cog – cot"]
    );
    assert_eq!(page.matches("2027-01-04").count(), 2);
    assert_eq!(rows(&printed(sheet("dog cot", "--avoid cog")))[3], "dog – dot – cot");
}

#[test]
fn a_chosen_key_is_fit_to_print() {
    let sandbox = Sandbox::new();
    let key = |puzzle, options| {
        let outcome = sandbox.cmd(&format!("sheet - {options}")).stdin(puzzle).assert();
        rows(&printed(outcome.success())).pop().unwrap()
    };
    assert!(!key("pond chop", "").contains("poop"));
    assert_eq!(key("east west", ""), "east – past – pest – west");
    sheet("cot dog", "--shun shun --avoid cog").code(2).stderr_eq(mention("has a shunned word"));
}

#[test]
fn a_title_and_clues_stay_text() {
    let outcome = sheet("cat dog", "--clues clues --title <i>&").success();
    let page = printed(outcome.stderr_eq(mention("no clue: cog")));
    let clue = "___&lt;b&gt;Bed&lt;/b&gt; &amp; \u{1b}";
    assert_eq!(rows(&page)[..4], ["cat", clue, "___", "dog"]);
    assert!(page.contains("<title>&lt;i&gt;&amp;") && !page.contains("<i>"));
}

#[test]
fn a_puzzles_own_clues_come_before_the_tables() {
    let own = |clues| format!(r#"{{"ladder":"cat cot dot dog","clues":{clues}}}"#);
    let page = printed(sheet(&own(r#"["Crib","Spot"]"#), "--clues clues").success().stderr_eq(""));
    assert_eq!(rows(&page)[..4], ["cat", "___Crib", "___Spot", "dog"]);
    let page = printed(sheet(&own(r#"["Purrs","Crib","Spot","Barks"]"#), "").success());
    assert_eq!(rows(&page)[..4], ["catPurrs", "___Crib", "___Spot", "dogBarks"]);
}

#[test]
fn a_page_that_would_be_huge_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.file("clues", format!("cot,{}", "x".repeat(800_000)));
    let outcome = sandbox.cmd("sheet - --clues clues").stdin("cat cot dot\n".repeat(1000)).assert();
    outcome.code(2).stderr_eq(mention("line 6: [..] limit of 4 MiB")).stdout_eq("");
}

#[test]
fn a_doubtful_word_is_named() {
    sheet("cot dog", "--common-list common --avoid cog")
        .success()
        .stderr_eq(mention("not common words: dot"));
    let own = r#"{"start":"hat","end":"cot","ladder":"hat hot cot"}"#;
    sheet(own, "").success().stderr_eq(mention("spelling: hat, hot"));
    assert_eq!(
        rows(&printed(sheet("hat cot", "").stderr_eq(mention("spelling: hat"))))[3],
        "hat – cat – cot"
    );
}

#[test]
fn a_puzzle_without_a_sound_key_is_refused() {
    for (puzzles, cause) in [
        ("", "no puzzle"),
        ("cat dog\ncat emu", "line 2: no ladder from cat to emu"),
        ("cat cat", "both the start and the end"),
        ("cat coat", "cat and coat have 3 and 4 letters"),
        (r#"{"start":"cat","end":"dog","ladder":["cat","cot"]}"#, "dog cannot follow cot"),
        ("cat cot dog", "dog cannot follow cot"),
        (r#"{"ladder":"cat cot dot dog","clues":["Bed"]}"#, "1 clues for 2 rungs"),
        (r#"{"start":"cat","end":"dog","ladder":["cat","cot","dog"]}"#, "dog cannot follow cot"),
    ] {
        sheet(puzzles, "").code(2).stderr_eq(mention(cause)).stdout_eq("");
    }
}

#[test]
fn each_rung_has_boxes_for_its_own_length() {
    let page = printed(sheet("at coat", "--add-remove").success());
    assert_eq!(rows(&page), ["at", "___", "coat", "at – cat – coat"]);
    assert!(page.contains("Change, add or remove one letter"));
}

#[test]
fn a_long_ladder_goes_on_in_another_column() {
    let words = common::forks(15);
    let puzzle = format!("{} {}", words[0], words[45]);
    let page = printed(sheet(&puzzle, &format!("--words {}", words.join(","))).success());
    assert_eq!(rows(&page).len(), 31 + 1);
    assert_eq!(page.matches("<ol>").count(), 2 + 1);
}
