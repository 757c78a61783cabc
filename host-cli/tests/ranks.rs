//! Where ranks come from, and what they choose.

mod common;

use common::Sandbox;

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
        let outcome = sandbox.run(&format!("words --rank {rank} {source}"));
        outcome.exits(0).stdout.trim_end().replace('\n', " ")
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
    sandbox.run(&format!("words --common {RANKED}")).prints(&["cat", "cot", "dog"]);
    sandbox.run(&format!("words --near cot --rank rare {RANKED}")).prints(&["dot"]);
}

#[test]
fn an_image_keeps_its_ranks_until_an_option_changes_them() {
    let sandbox = ranked();
    sandbox.file("other", "cog\ndot\n").run(&format!("pack --length 3 {RANKED} -o image")).exits(0);
    for (options, wanted) in [
        ("", ["cat dog", "cot", "dot emu", "cog"]),
        ("--common-list other", ["dot", "", "cat cot dog emu", "cog"]),
        ("--everyday-list other", ["dot", "cat cot dog", "emu", "cog"]),
        ("--shun other", ["cat dog", "cot", "emu", "cog dot"]),
        ("-d other", ["cat dog dot", "cot", "emu", "cog"]),
    ] {
        let source = format!("-d image {options}");
        assert_eq!(ranks(&sandbox, &source), wanted, "{options}");
        sandbox.run(&format!("pack --length 3 {source} -o again")).exits(0);
        assert_eq!(ranks(&sandbox, "-d again"), wanted, "{options}, packed");
    }
}

#[test]
fn the_least_rank_filters_every_command() {
    let sandbox = ranked();
    let run = |arguments| sandbox.run(&format!("{arguments} {RANKED}"));
    run("solve cat dog --min-rank rare").prints(&["cat cot dot dog"]);
    run("count cat dog --min-rank shunned").prints(&["2"]);
    run("hint cat dog --min-rank common").exits(1).says("the words that --min-rank leaves");
    run("count cat dog --min-rank rare --common").exits(1).says("--common and --min-rank leave");
    let verdict = run("check cat cot cog dog --min-rank rare");
    assert_eq!(verdict.exits(1).stdout, "invalid at step 2 (cog): a shunned word\n");
}

#[test]
fn the_easiest_ladder_comes_alone() {
    let sandbox = ranked();
    sandbox.run(&format!("solve cat dog --easiest {RANKED}")).prints(&["cat cot dot dog"]);
    sandbox.run(&format!("solve cat dog --easiest {LIST} --format json")).prints(&[
        r#"{"start":"cat","end":"dog","steps":3,"ladders":[["cat","cot","cog","dog"]],"truncated":false,"par":3}"#,
    ]);
    sandbox
        .run_with_input(
            &format!("solve --pairs - --easiest {RANKED}"),
            "dog cot\ncut dot\ncat cat\n",
        )
        .prints(&["dog dot cot", "cut cot dot", "cat"])
        .quietly();
    let outcome = sandbox.run(&format!("solve cat dog --easiest {LIST} --max-steps 2"));
    assert_eq!(outcome.exits(1).stdout, "");
}
