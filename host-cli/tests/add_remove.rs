//! Steps that add or remove a letter.

mod common;

use common::Sandbox;

const WORDS: &str = "--words a,at,cat,car,cart,chat,cheat,coat";

fn run(command: &str) -> common::Outcome {
    Sandbox::new().run(&format!("{command} {WORDS} --add-remove"))
}

#[test]
fn ladders_pass_through_every_length() {
    run("solve a cheat").prints(&["a at cat chat cheat"]);
    run("solve at coat --max-steps 3 --limit 3").prints(&["at cat coat", "at cat chat coat"]);
    run("solve at ___ c___ coat").prints(&["at cat chat coat"]);
    run("solve at ____ coat").exits(1).says("fits these rungs");
    run("solve cheats cat").prints(&["cheats cheat chat cat"]);
    run("solve cheater cat").exits(1).says("two letters longer");
    run("count car cheat").prints(&["1"]);
    run("hint cheat a").prints(&["chat"]);
    Sandbox::new().run(&format!("solve at cat {WORDS}")).exits(2).says("--add-remove");
}

#[test]
fn ladders_of_any_lengths_are_graded() {
    run("check a at cat").prints(&["valid: 2 steps, par 2"]);
    run("check cart coat").exits(1);
    let check = format!("check --ladders - {WORDS} --add-remove");
    let outcome = Sandbox::new().run_with_input(&check, "cheat chat\na cat\nat cat chat coat\n");
    let verdicts: Vec<_> = outcome.exits(0).stdout.lines().collect();
    assert_eq!([verdicts[0], verdicts[2]], ["valid: 1 step, par 1", "valid: 3 steps, par 2"]);
    assert!(verdicts[1].starts_with("invalid at step 1 (cat)"), "{verdicts:?}");
}

#[test]
fn length_is_the_most_letters() {
    run("words --near cat").prints(&["at", "car", "cart", "chat", "coat"]);
    run("words --near cart --length 3").prints(&["car", "cat"]);
    run("words --length 2").prints(&["a", "at"]);
    run("stats --length 3 --format json")
        .prints(&[r#"{"words":4,"links":3,"components":1,"largest_component":4,"isolated":0}"#]);
}

#[test]
fn an_image_implies_the_rule() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("pack --length 4 {WORDS} --add-remove -o image")).exits(0);
    sandbox.file("pairs", "a cat\ncar cat\n").file("no", "cat\n");
    sandbox.run("solve --pairs pairs -d image").prints(&["a at cat", "car cat"]).quietly();
    sandbox.run("solve cat cheat -d image --words cheat").prints(&["cat chat cheat"]);
    sandbox.run("solve a chat -d image --exclude no").exits(1);
    sandbox.run("words -d image --length 2").prints(&["a", "at"]);
    assert!(sandbox.run("stats -d image --length 2").stdout.starts_with("words              2\n"));
}

#[test]
fn the_built_in_list_keeps_its_shortest_words_in_their_place() {
    let sandbox = Sandbox::new();
    sandbox.run("words --add-remove --length 1").prints(&["a", "i"]);
    sandbox.run("words --add-remove --length 2 --rank everyday").prints(&[]);
    sandbox.run("solve cat ___ at --add-remove --common --limit 1").prints(&["cat bat at"]);
}
