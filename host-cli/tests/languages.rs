//! Play without accents, and what a Hunspell dictionary says of its words.

mod common;

use common::Sandbox;

const FRENCH: &str = "--words FÊTE,fête,tête,bête,côté,bâté,pâté --fold-accents";

#[test]
fn what_is_typed_is_folded_as_the_list_is() {
    let run = |command| Sandbox::new().run(&format!("{command} {FRENCH}"));
    run("words").prints(&["bate", "bete", "cote", "fete", "pate", "tete"]);
    run("words --near FÉTE").prints(&["bete", "tete"]);
    run("solve fête bê__ ____ pâté").prints(&["fete bete bate pate"]);
    run("solve fête pâté --avoid bâté").exits(1);
    run("count fête pâté").prints(&["1"]);
    run("hint fête pâté").prints(&["bete"]);
    run("check fète TETE --start fête --end tête").prints(&["valid: 1 step, par 1"]);
    run("words --keep-letters Â,ô").prints(&["bete", "bâte", "côte", "fete", "pâte", "tete"]);
    Sandbox::new().run("words --keep-letters ñ").exits(2).says("--fold-accents");
}

#[test]
fn every_file_is_folded() {
    let sandbox = Sandbox::new();
    sandbox
        .file("one", "béte\n")
        .file("pair", r#"{"start":"fête","end":"tête","ladder":"fëte téte"}"#);
    let run = |command| sandbox.run(&format!("{command} {FRENCH}"));
    run("words --shun one --rank shunned").prints(&["bete"]);
    run("words --common-list one --common").prints(&["bete"]);
    run("words --exclude one --near fete").prints(&["tete"]);
    run("solve --pairs pair").prints(&["fete tete"]);
    run("check --ladders pair").prints(&["valid: 1 step, par 1"]);
    run("pack --length 4 -o image").exits(0);
    sandbox.run("solve fete tete -d image").prints(&["fete tete"]);
}

#[test]
fn the_folded_words_of_an_image_keep_their_best_rank_unless_shunned() {
    let sandbox = Sandbox::new();
    sandbox.file("common", "côte\npâte\n").file("shun", "pâté\n");
    let words = "--words côte,coté,pâte,pâté,мо\u{301}р --common-list common --shun shun";
    sandbox.run(&format!("pack --length 4 {words} -o image")).exits(0);
    for (rank, word) in [("everyday", "cote"), ("shunned", "pate"), ("rare", "мор")] {
        sandbox.run(&format!("words -d image --fold-accents --rank {rank}")).prints(&[word]);
    }
    sandbox.run("solve мир мор -d image --fold-accents").prints(&["мир мор"]);
}

#[test]
fn a_stem_that_hunspell_never_suggests_is_shunned() {
    Sandbox::new()
        .file("en.aff", "NOSUGGEST !\n")
        .file("en.dic", "2\nbarn\ndarn/!\n")
        .run("words -d en.dic --words darn --rank shunned")
        .prints(&["darn"]);
}
