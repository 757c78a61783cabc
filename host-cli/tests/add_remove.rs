//! Steps that add or remove a letter.

mod common;

use common::{Sandbox, mention};
use snapbox::cmd::OutputAssert;
use snapbox::str;

const WORDS: &str = "--words a,at,cat,car,cart,chat,cheat,coat";

fn run(command: &str) -> OutputAssert {
    Sandbox::new().cmd(&format!("{command} {WORDS} --add-remove")).assert()
}

#[test]
fn ladders_pass_through_every_length() {
    run("solve a cheat").success().stdout_eq("a at cat chat cheat\n");
    run("solve at coat --max-steps 3 --limit 3")
        .success()
        .stdout_eq("at cat coat\nat cat chat coat\n");
    run("solve at ___ c___ coat").success().stdout_eq("at cat chat coat\n");
    run("solve at ____ coat").code(1).stderr_eq(mention("fits these rungs"));
    run("solve cheats cat").success().stdout_eq("cheats cheat chat cat\n");
    run("solve cheater cat").code(1).stderr_eq(mention("two letters longer"));
    run("count car cheat").success().stdout_eq("1\n");
    run("hint cheat a").success().stdout_eq("chat\n");
    Sandbox::new()
        .cmd(&format!("solve at cat {WORDS}"))
        .assert()
        .code(2)
        .stderr_eq(mention("--add-remove"));
}

#[test]
fn ladders_of_any_lengths_are_graded() {
    run("check a at cat").success().stdout_eq("valid: 2 steps, par 2\n");
    run("check cart coat").code(1);
    let check = format!("check --ladders - {WORDS} --add-remove");
    let outcome =
        Sandbox::new().cmd(&check).stdin("cheat chat\na cat\nat cat chat coat\n").assert();
    outcome
        .success()
        .stdout_eq("valid: 1 step, par 1\ninvalid at step 1 (cat)[..]\nvalid: 3 steps, par 2\n");
}

#[test]
fn length_is_the_most_letters() {
    run("words --near cat").success().stdout_eq("at\ncar\ncart\nchat\ncoat\n");
    run("words --near cart --length 3").success().stdout_eq("car\ncat\n");
    run("words --length 2").success().stdout_eq("a\nat\n");
    run("stats --length 3 --format json").success().stdout_eq(str![[r#"
{"words":4,"links":3,"components":1,"largest_component":4,"isolated":0}

"#]]);
}

#[test]
fn an_image_implies_the_rule() {
    let sandbox = Sandbox::new();
    sandbox.cmd(&format!("pack --length 4 {WORDS} --add-remove -o image")).assert().success();
    sandbox.file("pairs", "a cat\ncar cat\n").file("no", "cat\n");
    sandbox
        .cmd("solve --pairs pairs -d image")
        .assert()
        .success()
        .stdout_eq("a at cat\ncar cat\n")
        .stderr_eq("");
    sandbox
        .cmd("solve cat cheat -d image --words cheat")
        .assert()
        .success()
        .stdout_eq("cat chat cheat\n");
    sandbox.cmd("solve a chat -d image --exclude no").assert().code(1);
    sandbox.cmd("words -d image --length 2").assert().success().stdout_eq("a\nat\n");
    sandbox.cmd("stats -d image --length 2").assert().stdout_eq("words              2\n...");
}

#[test]
fn the_built_in_list_keeps_its_shortest_words_in_their_place() {
    let sandbox = Sandbox::new();
    sandbox.cmd("words --add-remove --length 1").assert().success().stdout_eq("a\ni\n");
    sandbox.cmd("words --add-remove --length 2 --rank everyday").assert().success().stdout_eq("");
    sandbox
        .cmd("solve cat ___ at --add-remove --common --limit 1")
        .assert()
        .success()
        .stdout_eq("cat bat at\n");
}

#[test]
fn a_puzzle_has_the_same_par_on_the_whole_list() {
    let sandbox = Sandbox::new();
    // From ab to bc is six steps among the short words, and two through abc.
    sandbox.file("ends", "ab bc").file("short", "ab ax yx yz wz wc bc").file("long", "abc");
    let set = |command: &str, lists: &str| {
        let options = "--add-remove --length 2 --steps 6 --everyday-list ends";
        sandbox.cmd(&format!("{command} {options} {lists}")).assert()
    };
    set("generate", "-d short").success().stdout_eq("[..] 6\n");
    set("play", "-d short").code(1).stdout_eq(mention("par 6"));
    set("book one --today 2027-01-01 --days 1", "-d short").success();
    for command in ["generate", "play", "book two --today 2027-01-01 --days 1"] {
        set(command, "-d short -d long").code(1).stdout_eq("").stderr_eq(mention("6 steps"));
    }
}

#[test]
fn a_unique_ladder_is_unique_on_the_whole_list() {
    let generate = "generate --add-remove --length 2 --start ab --steps 2 --unique --words ab,b,bc";
    Sandbox::new().cmd(generate).assert().success().stdout_eq("ab bc 2\n");
    Sandbox::new().cmd(&format!("{generate},abc")).assert().code(1).stdout_eq("");
}
