//! Play without accents, and what a Hunspell dictionary says of its words.

mod common;

use common::{Sandbox, mention};

const FRENCH: &str = "--words FÊTE,fête,tête,bête,côté,bâté,pâté --fold-accents";

#[test]
fn what_is_typed_is_folded_as_the_list_is() {
    let run = |command| Sandbox::new().cmd(&format!("{command} {FRENCH}")).assert();
    run("words").success().stdout_eq("bate\nbete\ncote\nfete\npate\ntete\n");
    run("words --near FÉTE").success().stdout_eq("bete\ntete\n");
    run("solve fête bê__ ____ pâté").success().stdout_eq("fete bete bate pate\n");
    run("solve fête pâté --avoid bâté").code(1);
    run("count fête pâté").success().stdout_eq("1\n");
    run("hint fête pâté").success().stdout_eq("bete\n");
    run("check fète TETE --start fête --end tête").success().stdout_eq("valid: 1 step, par 1\n");
    run("words --keep-letters Â,ô").success().stdout_eq("bete\nbâte\ncôte\nfete\npâte\ntete\n");
    Sandbox::new()
        .cmd("words --keep-letters ñ")
        .assert()
        .code(2)
        .stderr_eq(mention("--fold-accents"));
}

#[test]
fn every_file_is_folded() {
    let sandbox = Sandbox::new();
    sandbox
        .file("one", "béte\n")
        .file("pair", r#"{"start":"fête","end":"tête","ladder":"fëte téte"}"#);
    let run = |command| sandbox.cmd(&format!("{command} {FRENCH}")).assert();
    run("words --shun one --rank shunned").success().stdout_eq("bete\n");
    run("words --common-list one --common").success().stdout_eq("bete\n");
    run("words --exclude one --near fete").success().stdout_eq("tete\n");
    run("solve --pairs pair").success().stdout_eq("fete tete\n");
    run("check --ladders pair").success().stdout_eq("valid: 1 step, par 1\n");
    run("pack --length 4 -o image").success();
    sandbox.cmd("solve fete tete -d image").assert().success().stdout_eq("fete tete\n");
}

#[test]
fn the_folded_words_of_an_image_keep_their_best_rank_unless_shunned() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "côte\npâte\n").file("shun", "pâté\n");
    let words = "--words côte,coté,pâte,pâté,мо\u{301}р --common-list common --shun shun";
    sandbox.cmd(&format!("pack --length 4 {words} -o image")).assert().success();
    for (rank, word) in [("everyday", "cote"), ("shunned", "pate"), ("rare", "мор")] {
        sandbox
            .cmd(&format!("words -d image --fold-accents --rank {rank}"))
            .assert()
            .success()
            .stdout_eq(format!("{word}\n"));
    }
    sandbox.cmd("solve мир мор -d image --fold-accents").assert().success().stdout_eq("мир мор\n");
}

#[test]
fn a_stem_that_hunspell_never_suggests_is_shunned() {
    Sandbox::new()
        .file("en.aff", "NOSUGGEST !\n")
        .file("en.dic", "2\nbarn\ndarn/!\n")
        .cmd("words -d en.dic --words darn --rank shunned")
        .assert()
        .success()
        .stdout_eq("darn\n");
}

#[test]
fn hunspells_forms_are_common_words_in_every_command() {
    let sandbox = Sandbox::new();
    sandbox.file("en.aff", "SFX S Y 1\nSFX S 0 s .\n").file("en.dic", "3\ncot/S\ncat/S\nKat/S\n");
    sandbox.file("answers", "cots cats\ncat cot\n");
    let run = |command| sandbox.cmd(&format!("{command} -d en.dic"));
    run("words --rank common").assert().success().stdout_eq("cats\ncots\n").stderr_eq("");
    run("words --rank rare").assert().success().stdout_eq("kat\nkats\n");
    run("solve cots cats").assert().success().stdout_eq("cots cats\n");
    let valid = "valid: 1 step, par 1\n";
    run("check --ladders answers").assert().success().stdout_eq(valid.repeat(2));
    run("check --ladders - --start cots").stdin("cots cats").assert().success().stdout_eq(valid);
}
