//! `solve`: its rules, formats and reasons.

mod common;

use common::{Sandbox, forks};

const LIST: &str = "--words cat,cot,cog,dot,dog,emu";
const BOTH: [&str; 2] = ["cat cot cog dog", "cat cot dot dog"];

#[test]
fn only_the_end_has_to_be_listed() {
    let sandbox = Sandbox::new();
    sandbox.run("solve CAT Dog --words cot,cog,dot,dog").prints(&BOTH).quietly();
    sandbox.run("solve cat dog --words cot,cog,dot").exits(1).says("--any-end");
    sandbox.run("solve cat dog --words cot,cog,dot --any-end").prints(&BOTH);
    sandbox.run("solve añ eñ --words cot --any-end").prints(&["añ eñ"]);
    sandbox.run("solve cot cot --words cot").prints(&["cot"]);
}

#[test]
fn filters_spare_the_ends() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "cot\ncog\n");
    sandbox.run(&format!("solve cat dog {LIST} --avoid COG,dog,absent")).prints(&BOTH[1..]);
    sandbox.run(&format!("solve cat dog {LIST} --common --common-list common")).prints(&BOTH[..1]);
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
        let outcome = Sandbox::new().run(&format!("solve {arguments} {LIST}"));
        assert_eq!(outcome.exits(1).says(reason).stdout, "");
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
        Sandbox::new().run(&format!("solve {arguments}")).exits(2).says(cause);
    }
}

#[test]
fn longer_ladders_come_after_shorter_ones() {
    Sandbox::new().run("solve cat bat --words cat,bat,hat,mat --max-steps 4000000000").prints(&[
        "cat bat",
        "cat hat bat",
        "cat mat bat",
        "cat hat mat bat",
        "cat mat hat bat",
    ]);
}

#[test]
fn json_is_truncated_only_if_a_ladder_was_held_back() {
    let json = |arguments| Sandbox::new().run(&format!("solve {arguments} {LIST} --format json"));
    json("cot dog --limit 2").prints(&[
        r#"{"start":"cot","end":"dog","steps":2,"ladders":[["cot","cog","dog"],["cot","dot","dog"]],"truncated":false,"par":2}"#,
    ]);
    json("cot dog --limit 0").prints(&[
        r#"{"start":"cot","end":"dog","steps":2,"ladders":[],"truncated":true,"par":2}"#,
    ]);
    assert_eq!(
        json("cot emu").exits(1).stdout.trim_end(),
        r#"{"start":"cot","end":"emu","steps":null,"ladders":[],"truncated":false,"par":null}"#
    );
}

#[test]
fn a_graph_has_each_link_once_however_many_ladders_use_it() {
    let words = forks(70);
    let command = format!("solve {} {} -d - --format dot", words[0], words[210]);
    let outcome = Sandbox::new().run_with_input(&command, words.join("\n"));
    assert!(outcome.exits(0).stdout.starts_with("digraph"));
    assert_eq!(outcome.stdout.matches("->").count(), 4 * 70);
}

#[test]
fn pairs_of_mixed_lengths_are_answered_in_order() {
    let pairs = "start,end\ncat,dog\nto,go\nemu,cat\ncog,dog\n";
    Sandbox::new()
        .run_with_input(&format!("solve --pairs - {LIST},go"), pairs)
        .prints(&[BOTH[0], BOTH[1], "to go", "cog dog"])
        .says("no ladder from emu to cat");
}

#[test]
fn enough_pairs_to_store_links_get_the_same_answers() {
    let sandbox = Sandbox::new();
    let once = sandbox.run("solve cold warm").exits(0).stdout.clone();
    let many = sandbox.run_with_input("solve --pairs -", "cold warm\n".repeat(100));
    assert_eq!(many.exits(0).stdout, once.repeat(100));
}

#[test]
fn a_pair_of_unequal_words_has_no_ladder_and_the_others_are_answered() {
    let sandbox = Sandbox::new();
    sandbox.file("pairs", "cats dog\ncog dog\n").run(&format!("pack --length 3 {LIST} -o image"));
    sandbox.run("solve --pairs pairs -d image").prints(&["cog dog"]).says("4 and 3 letters");
    sandbox.run("solve --pairs pairs -d image --format json").prints(&[
        r#"{"start":"cats","end":"dog","steps":null,"ladders":[],"truncated":false,"par":null}"#,
        r#"{"start":"cog","end":"dog","steps":1,"ladders":[["cog","dog"]],"truncated":false,"par":1}"#,
    ]);
}

#[test]
fn par_is_told_when_no_ladder_fits() {
    for arguments in ["cat dog --max-steps 2", "cat e__ ___ dog"] {
        let outcome = Sandbox::new().run(&format!("solve {arguments} {LIST} --format json"));
        assert!(outcome.exits(1).stdout.ends_with("[],\"truncated\":false,\"par\":3}\n"));
    }
}

#[test]
fn known_rungs_give_the_ladders_of_that_length_that_fit() {
    let solve = |arguments| Sandbox::new().run(&format!("solve {arguments} {LIST}"));
    solve("cat ___ ??? dog").prints(&BOTH);
    solve("cut ___ ___ D_? dog").prints(&["cut cat cot dot dog"]);
    solve("cat cot ___ dog --avoid cog").prints(&BOTH[1..]);
    solve("cat ___ ___ dog --limit 1 --format json").prints(&[
        r#"{"start":"cat","end":"dog","steps":3,"ladders":[["cat","cot","cog","dog"]],"truncated":true,"par":3}"#,
    ]);
    let hopeless = solve("cat ___ e__ dog --format json");
    hopeless.exits(1).says("no ladder of 3 steps from cat to dog fits these rungs");
    assert!(hopeless.stdout.contains(r#""steps":null,"ladders":[],"#), "{hopeless:?}");
}

#[test]
fn a_rung_is_normalised_like_a_word() {
    // The sigma before a blank is not the last letter.
    Sandbox::new().run("solve οσα ΟΣ_ ησο --words οσο,ησο").prints(&["οσα οσο ησο"]);
}

#[test]
fn a_maze_with_no_way_out_is_not_searched() {
    Sandbox::new().run("solve days drys --max-steps 9").prints(&["days drys"]);
}
