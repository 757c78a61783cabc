//! `solve`: its rules, formats and reasons.

mod common;

use common::{Sandbox, forks, mention, printed};
use snapbox::str;

const LIST: &str = "--words cat,cot,cog,dot,dog,emu";
const BOTH: [&str; 2] = ["cat cot cog dog\n", "cat cot dot dog\n"];

#[test]
fn only_the_end_has_to_be_listed() {
    let sandbox = Sandbox::new();
    sandbox
        .cmd("solve CAT Dog --words cot,cog,dot,dog")
        .assert()
        .success()
        .stdout_eq(BOTH.concat())
        .stderr_eq("");
    sandbox
        .cmd("solve cat dog --words cot,cog,dot")
        .assert()
        .code(1)
        .stderr_eq(mention("--any-end"));
    sandbox
        .cmd("solve cat dog --words cot,cog,dot --any-end")
        .assert()
        .success()
        .stdout_eq(BOTH.concat());
    sandbox.cmd("solve añ eñ --words cot --any-end").assert().success().stdout_eq("añ eñ\n");
    sandbox.cmd("solve cot cot --words cot").assert().success().stdout_eq("cot\n");
}

#[test]
fn filters_spare_the_ends() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "cot\ncog\n");
    sandbox
        .cmd(&format!("solve cat dog {LIST} --avoid COG,dog,absent"))
        .assert()
        .success()
        .stdout_eq(BOTH[1]);
    sandbox
        .cmd(&format!("solve cat dog {LIST} --common --common-list common"))
        .assert()
        .success()
        .stdout_eq(BOTH[0]);
}

#[test]
fn no_ladder_comes_with_its_reason() {
    for (arguments, reason) in [
        ("emu dog", "emu has no neighbours in the word list"),
        ("dog emu", "emu has no neighbours in the word list"),
        ("cat dog --avoid cog,dot", "in the words that --avoid leaves"),
        ("cat ems --words ems", "not connected"),
        ("cat dog --max-steps 2", "par is 3, so raise --max-steps"),
    ] {
        let outcome = Sandbox::new().cmd(&format!("solve {arguments} {LIST}")).assert();
        outcome.code(1).stderr_eq(mention(reason)).stdout_eq("");
    }
}

#[test]
fn bad_usage_is_refused() {
    for (arguments, cause) in [
        ("cat dogs", "3 and 4 letters"),
        ("cat d0g", "not a letter"),
        ("cat", "<END>"),
        ("cat dog --pairs -", "cannot be used with"),
        ("cat dog --format dot --limit 1", "leave out --limit"),
        ("cat dog --format dot --easiest", "leave out"),
        ("cat __ dog", "3 and 2 letters"),
        ("cat c*_ dog", "\"c*_\" holds '*'"),
        ("cat ___ d_g", "the end, so it has no blanks"),
        ("cat ___ dog --max-steps 4", "leave out --max-steps"),
    ] {
        Sandbox::new()
            .cmd(&format!("solve {arguments}"))
            .assert()
            .code(2)
            .stderr_eq(mention(cause));
    }
}

#[test]
fn longer_ladders_come_after_shorter_ones() {
    Sandbox::new()
        .cmd("solve cat bat --words cat,bat,hat,mat --max-steps 4000000000")
        .assert()
        .success()
        .stdout_eq("cat bat\ncat hat bat\ncat mat bat\ncat hat mat bat\ncat mat hat bat\n");
}

#[test]
fn json_is_truncated_only_if_a_ladder_was_held_back() {
    let json =
        |arguments| Sandbox::new().cmd(&format!("solve {arguments} {LIST} --format json")).assert();
    json("cot dog --limit 2").success().stdout_eq(str![[r#"
{"start":"cot","end":"dog","steps":2,"ladders":[["cot","cog","dog"],["cot","dot","dog"]],"truncated":false,"par":2}

"#]]);
    json("cot dog --limit 0").success().stdout_eq(str![[r#"
{"start":"cot","end":"dog","steps":2,"ladders":[],"truncated":true,"par":2}

"#]]);
    assert_eq!(
        printed(json("cot emu").code(1)).trim_end(),
        r#"{"start":"cot","end":"emu","steps":null,"ladders":[],"truncated":false,"par":null}"#
    );
}

#[test]
fn a_graph_has_each_link_once_however_many_ladders_use_it() {
    let words = forks(70);
    let command = format!("solve {} {} -d - --format dot", words[0], words[210]);
    let outcome = Sandbox::new().cmd(&command).stdin(words.join("\n")).assert();
    let graph = printed(outcome.success().stdout_eq("digraph[..]\n..."));
    assert_eq!(graph.matches("->").count(), 4 * 70);
}

#[test]
fn pairs_of_mixed_lengths_are_answered_in_order() {
    let pairs = "start,end\ncat,dog\nto,go\nemu,cat\ncog,dog\n";
    Sandbox::new()
        .cmd(&format!("solve --pairs - {LIST},go"))
        .stdin(pairs)
        .assert()
        .success()
        .stdout_eq(BOTH.concat() + "to go\ncog dog\n")
        .stderr_eq(mention("no ladder from emu to cat"));
}

#[test]
fn enough_pairs_to_store_links_get_the_same_answers() {
    let sandbox = Sandbox::new();
    let once = printed(sandbox.cmd("solve cold warm").assert().success());
    let many = sandbox.cmd("solve --pairs -").stdin("cold warm\n".repeat(100)).assert();
    many.success().stdout_eq(once.repeat(100));
}

#[test]
fn a_pair_of_unequal_words_has_no_ladder_and_the_others_are_answered() {
    let sandbox = Sandbox::new();
    sandbox
        .file("pairs", "cats dog\ncog dog\n")
        .cmd(&format!("pack --length 3 {LIST} -o image"))
        .assert()
        .success();
    sandbox
        .cmd("solve --pairs pairs -d image")
        .assert()
        .success()
        .stdout_eq("cog dog\n")
        .stderr_eq(mention("4 and 3 letters"));
    sandbox.cmd("solve --pairs pairs -d image --format json").assert().success().stdout_eq(str![[
        r#"
{"start":"cats","end":"dog","steps":null,"ladders":[],"truncated":false,"par":null}
{"start":"cog","end":"dog","steps":1,"ladders":[["cog","dog"]],"truncated":false,"par":1}

"#
    ]]);
}

#[test]
fn par_is_told_when_no_ladder_fits() {
    for arguments in ["cat dog --max-steps 2", "cat e__ ___ dog"] {
        let outcome =
            Sandbox::new().cmd(&format!("solve {arguments} {LIST} --format json")).assert();
        outcome.code(1).stdout_eq("[..][],\"truncated\":false,\"par\":3}\n");
    }
}

#[test]
fn known_rungs_give_the_ladders_of_that_length_that_fit() {
    let solve = |arguments| Sandbox::new().cmd(&format!("solve {arguments} {LIST}")).assert();
    solve("cat ___ ??? dog").success().stdout_eq(BOTH.concat());
    solve("cut ___ ___ D_? dog").success().stdout_eq("cut cat cot dot dog\n");
    solve("cat cot ___ dog --avoid cog").success().stdout_eq(BOTH[1]);
    solve("cat ___ ___ dog --limit 1 --format json").success().stdout_eq(str![[r#"
{"start":"cat","end":"dog","steps":3,"ladders":[["cat","cot","cog","dog"]],"truncated":true,"par":3}

"#]]);
    solve("cat ___ e__ dog --format json")
        .code(1)
        .stderr_eq(mention("no ladder of 3 steps from cat to dog fits these rungs"))
        .stdout_eq(mention(r#""steps":null,"ladders":[],"#));
}

#[test]
fn a_rung_is_normalised_like_a_word() {
    // The sigma before a blank is not the last letter.
    Sandbox::new()
        .cmd("solve οσα ΟΣ_ ησο --words οσο,ησο")
        .assert()
        .success()
        .stdout_eq("οσα οσο ησο\n");
}

#[test]
fn a_maze_with_no_way_out_is_not_searched() {
    Sandbox::new().cmd("solve days drys --max-steps 9").assert().success().stdout_eq("days drys\n");
}
