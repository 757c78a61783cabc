//! Where ranks come from, and what they choose.

mod common;

use common::{Sandbox, mention, printed};
use snapbox::str;

const LIST: &str = "--words cat,cot,cog,dot,dog,emu";
const RANKED: &str = "-d list --common-list common --everyday-list everyday --shun shun";

fn ranked() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("list", "cat cot cog dot dog emu").file("common", "cot\ncog\n");
    sandbox.file("everyday", "cat\ndog\ncog\nowl\n").file("shun", "cog\nyak\n");
    sandbox
}

/// The words of each rank, from the best.
fn ranks(sandbox: &Sandbox, source: &str) -> [String; 4] {
    ["everyday", "common", "rare", "shunned"].map(|rank| {
        let outcome = sandbox.cmd(&format!("words --rank {rank} {source}")).assert();
        printed(outcome.success()).trim_end().replace('\n', " ")
    })
}

#[test]
fn each_option_sets_its_rank_and_adds_no_words() {
    let sandbox = ranked();
    for (source, wanted) in [
        ("-d list", ["cat cog cot dog dot emu", "", "", ""]),
        ("-d list --common-list common", ["cog cot", "", "cat dog dot emu", ""]),
        ("-d list --everyday-list everyday", ["cat cog dog", "cot dot emu", "", ""]),
        ("-d list --shun shun", ["cat cot dog dot emu", "", "", "cog"]),
        (RANKED, ["cat dog", "cot", "dot emu", "cog"]),
    ] {
        assert_eq!(ranks(&sandbox, source), wanted, "{source}");
    }
    sandbox
        .cmd(&format!("words --common {RANKED}"))
        .assert()
        .success()
        .stdout_eq("cat\ncot\ndog\n");
    sandbox
        .cmd(&format!("words --near cot --rank rare {RANKED}"))
        .assert()
        .success()
        .stdout_eq("dot\n");
}

#[test]
fn an_image_keeps_its_ranks_until_an_option_changes_them() {
    let sandbox = ranked();
    sandbox
        .file("other", "cog\ndot\n")
        .cmd(&format!("pack --length 3 {RANKED} -o image"))
        .assert()
        .success();
    for (options, wanted) in [
        ("", ["cat dog", "cot", "dot emu", "cog"]),
        ("--common-list other", ["dot", "", "cat cot dog emu", "cog"]),
        ("--everyday-list other", ["dot", "cat cot dog", "emu", "cog"]),
        ("--shun other", ["cat dog", "cot", "emu", "cog dot"]),
        ("-d other", ["cat dog dot", "cot", "emu", "cog"]),
    ] {
        let source = format!("-d image {options}");
        assert_eq!(ranks(&sandbox, &source), wanted, "{options}");
        sandbox.cmd(&format!("pack --length 3 {source} -o again")).assert().success();
        assert_eq!(ranks(&sandbox, "-d again"), wanted, "{options}, packed");
    }
}

#[test]
fn a_plain_list_shuns_what_is_offensive_whatever_the_rank_lists_say() {
    let sandbox = Sandbox::new();
    // The built-in list shuns `kill`, and leaves out `turd`.
    sandbox.file("list", "kill\nkiln\nTurd\nkíll\n");
    assert_eq!(ranks(&sandbox, "-d list"), ["kiln kíll", "", "", "kill turd"]);
    // SCOWL lacks these, and ENABLE has them.
    assert_eq!(ranks(&sandbox, "--words spaz,spik"), ["", "", "", "spaz spik"]);
    let named = "-d list --everyday-list list --fold-accents";
    assert_eq!(ranks(&sandbox, named), ["kiln", "", "", "kill turd"]);
    sandbox.cmd(&format!("pack --length 4 {named} --allow-offensive -o image")).assert().success();
    assert_eq!(ranks(&sandbox, "-d image"), ["kill kiln turd", "", "", ""]);
}

#[test]
fn a_name_among_lower_case_words_is_rare() {
    let sandbox = Sandbox::new();
    sandbox.file("list", "knot\nKnox\nWill\nwill\n").file("titled", "Cake\nLake\nTV\n");
    assert_eq!(ranks(&sandbox, "-d list -d titled"), ["cake knot lake tv will", "", "knox", ""]);
    assert_eq!(ranks(&sandbox, "--words cats,CATV,cots"), ["cats cots", "", "catv", ""]);
    assert_eq!(ranks(&sandbox, "--words CATS,COTS,cuts"), ["cats cots cuts", "", "", ""]);
    assert_eq!(ranks(&sandbox, "-d list --everyday-list list"), ["knot knox will", "", "", ""]);
    sandbox.cmd("pack --length 4 -d list -o image").assert().success();
    assert_eq!(ranks(&sandbox, "-d image"), ["knot will", "", "knox", ""]);
}

#[test]
fn the_least_rank_filters_every_command() {
    let sandbox = ranked();
    let run = |arguments| sandbox.cmd(&format!("{arguments} {RANKED}")).assert();
    run("solve cat dog --min-rank rare").success().stdout_eq("cat cot dot dog\n");
    run("count cat dog --min-rank shunned").success().stdout_eq("2\n");
    run("hint cat dog --min-rank common")
        .code(1)
        .stderr_eq(mention("the words that --min-rank leaves"));
    run("count cat dog --min-rank rare --common")
        .code(1)
        .stderr_eq(mention("--common and --min-rank leave"));
    let verdict = run("check cat cot cog dog --min-rank rare");
    verdict.code(1).stdout_eq("invalid at step 2 (cog): a shunned word\n");
}

#[test]
fn the_easiest_ladder_comes_alone() {
    let sandbox = ranked();
    sandbox
        .cmd(&format!("solve cat dog --easiest {RANKED}"))
        .assert()
        .success()
        .stdout_eq("cat cot dot dog\n");
    sandbox.cmd(&format!("solve cat dog --easiest {LIST} --format json")).assert().success().stdout_eq(str![[r#"
{"start":"cat","end":"dog","steps":3,"ladders":[["cat","cot","cog","dog"]],"truncated":false,"par":3}

"#]]);
    sandbox
        .cmd(&format!("solve --pairs - --easiest {RANKED}"))
        .stdin("dog cot\ncut dot\ncat cat\n")
        .assert()
        .success()
        .stdout_eq("dog dot cot\ncut cot dot\ncat\n")
        .stderr_eq("");
    let outcome = sandbox.cmd(&format!("solve cat dog --easiest {LIST} --max-steps 2")).assert();
    outcome.code(1).stdout_eq("");
}
