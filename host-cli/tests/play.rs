//! `play`, through a pipe.

mod common;

use common::{Sandbox, mention, printed};
use snapbox::cmd::OutputAssert;
use snapbox::prelude::*;
use snapbox::str;

/// From hot to cog, the short way is through the shunned hog, and dot is rare.
fn play(options: &str, moves: &str) -> OutputAssert {
    let sandbox = Sandbox::new();
    sandbox.file("common", "hot lot log cog dog").file("shun", "hog\n");
    let words = "--words hot,hog,dot,dog,lot,log,cog --common-list common --shun shun";
    sandbox.cmd(&format!("play {options} {words}")).stdin(moves).assert()
}

#[test]
fn a_bad_move_is_explained_and_costs_nothing() {
    let moves = "/undo\ncog\nhut\nh\x1bt\n/help\n\n DOT\r\n/undo\n/HINT\nlot\nlog\ncog\nhot\n";
    play("hot cog", moves).stderr_eq("").success().stdout_eq(
        str![[r#"
From hot to cog, par 2.
Type a word that changes one letter, or /hint, /undo or /quit.
There is no move to undo.
cog: more than one change: 2 letters differ
hut: not a word in the dictionary
"h\u{1b}t" holds '\u{1b}' (U+001B), which is not a letter
Type a word that changes one letter, or /hint, /undo or /quit.
hot dot
hot
Hint: lot
hot lot
hot lot log
hot lot log cog
Solved in 3 steps, par 2.
The easiest ladder: hot lot log cog

"#]]
        .raw(),
    );
}

#[test]
fn a_hint_takes_a_rare_word_if_it_must_but_never_a_shunned_one() {
    play("hot cog --avoid lot", "/hint\n").stdout_eq(mention("Hint: dot"));
    play("hot cog --avoid lot,dot", "/hint\n").stdout_eq(mention("No hint"));
}

#[test]
fn a_hint_never_costs_a_step_to_keep_to_common_words() {
    play("hot dog", "/hint\n").stdout_eq(mention("Hint: dot"));
    play("hot dog --common", "/hint\n").stdout_eq(mention("Hint: lot"));
}

#[test]
fn a_hint_leads_back_out_of_a_dead_end() {
    let sandbox = Sandbox::new();
    sandbox.file("shun", "bag bug");
    let play = |moves| {
        let game = "play cat cot --shun shun --words cot,bat,bag,bug,mug";
        let replies = printed(sandbox.cmd(game).stdin(moves).assert().code(1));
        replies.lines().filter_map(|line| line.strip_prefix("Hint: ")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        play("bat\nbag\nbug\nmug\n/hint\nbug\n/hint\nbag\n/hint\nbat\n/hint"),
        "bug bag bat /undo"
    );
}

#[test]
fn no_ladder_is_shown_if_each_has_a_shunned_word() {
    let ending = "...\nGiven up after 0 steps, par 2.\nNo ladder is fit to show.\n";
    play("hot cog --avoid lot,dot", "").code(1).stdout_eq(ending);
}

#[test]
fn quitting_or_running_out_of_input_gives_up() {
    for moves in ["dot\n/quit\ndog\ncog\n", "dot"] {
        let outcome = play("hot cog", moves);
        let ending = "...\nGiven up after 1 step, par 2.\nThe easiest ladder: hot lot log cog\n";
        outcome.code(1).stdout_eq(ending);
    }
}

#[test]
fn an_end_need_not_be_listed() {
    let outcome = play("hit hut --any-end", "hot\nhut\n");
    outcome.success().stdout_eq("...\nhit hot hut\nSolved in 2 steps, par 1.\n...");
}

#[test]
fn the_puzzle_is_that_of_generate() {
    let sandbox = Sandbox::new();
    for (options, defaults) in
        [("--date 2027-01-01", "--length 4 --steps 5"), ("--length 3 --steps 4 --seed 1", "")]
    {
        let puzzle = sandbox.cmd(&format!("generate {options} {defaults}")).assert();
        let puzzle = printed(puzzle.success());
        let fields: Vec<_> = puzzle.split_whitespace().collect();
        let opening = format!("From {} to {}, par {}.\n...", fields[0], fields[1], fields[2]);
        sandbox.cmd(&format!("play {options}")).assert().code(1).stdout_eq(opening);
    }
}

#[test]
fn a_game_that_cannot_be_played_is_not_begun() {
    for (options, code, cause) in [
        ("hot emu", 1, "emu is not in the word list"),
        ("--length 3 --steps 6", 1, "no puzzle of 6 steps"),
        ("hot", 2, "<END>"),
        ("hot cog --steps 3", 2, "cannot be used with"),
        ("hot cog -d -", 2, "standard input"),
    ] {
        play(options, "").code(code).stderr_eq(mention(cause)).stdout_eq("");
    }
}

#[test]
fn a_set_puzzle_has_its_par_under_the_games_rules() {
    let sandbox = Sandbox::new();
    for filter in ["--min-rank everyday", "--avoid bat,cat,hat,pat,bit,hit,pit,pot,hot,cot"] {
        for seed in 0..10 {
            let outcome =
                sandbox.cmd(&format!("play --length 3 --steps 5 --seed {seed} {filter}")).assert();
            outcome.code(1).stdout_eq(mention("after 0 steps, par 5."));
        }
    }
    play("--length 3 --steps 2 --avoid hot,hog,dot,dog,lot,log", "")
        .code(1)
        .stderr_eq(mention("no puzzle"));
}

#[test]
fn a_line_that_is_too_long_is_refused() {
    let line = |bytes: usize| " ".repeat(bytes - 4) + "hog\ncog";
    play("hot cog", &line(1 << 20)).success();
    play("hot cog", &line((1 << 20) + 1)).code(2).stderr_eq(mention("limit of 1 MiB"));
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_the_change_the_end_and_the_hints() {
    use std::io::{Read, Write};

    for (no_colour, change) in [("1", "cat c[o]t"), ("", "cat c\x1b[1m\x1b[32mo\x1b[0mt")] {
        let (sandbox, terminal) = (Sandbox::new(), nix::pty::openpty(None, None).unwrap());
        let (mut keyboard, mut screen) = (std::fs::File::from(terminal.master), String::new());
        keyboard.write_all(b"/hint\ncot\ncoat\n").unwrap();
        let mut command = sandbox.command("play cat coat --add-remove --words cot,coat");
        command.envs([("NO_COLOR", no_colour), ("TERM", "xterm"), ("CLICOLOR", "1")]);
        command.stdin(terminal.slave.try_clone().unwrap()).stdout(terminal.slave);
        assert!(command.status().unwrap().success());
        drop(command);
        // Linux reports the end of a terminal's output as an error.
        let _ = keyboard.read_to_string(&mut screen);
        assert!(screen.contains(change) && screen.contains("cot → coat: "), "{screen}");
        assert!(screen.ends_with("\nSolved in 2 steps, par 1, with 1 hint.\r\n"), "{screen}");
    }
}
