//! The one definition behind parsing, `--help`, the completions and the man page.

use clap::{Parser, Subcommand};

use crate::commands::{
    book, check, completions, count, generate, hint, pack, play, sheet, solve, stats, words,
};

/// Solve and set word-ladder puzzles, and pack dictionaries for firmware
///
/// A ladder is a chain of words in which each differs from the last by one letter. A step is one
/// changed letter, and par is the fewest steps possible. Words come from a built-in English list
/// unless --dict or --words names others.
///
/// The exit status is 0 for found or valid; 1 for no ladder, too few puzzles, an invalid ladder or
/// a game given up; and 2 for bad usage or input.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  word-ladder solve cold warm
  word-ladder solve hit cog --words hot,dot,dog,lot,log,cog
  word-ladder generate --length 4 --steps 5
  word-ladder play
  word-ladder pack --length 5 -o words.img"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print every shortest ladder between two words, or finish one whose rungs are partly known
    #[command(after_help = "Examples:
  word-ladder solve cold warm
  word-ladder solve cold warm --easiest
  word-ladder solve cold c_r_ ____ ____ warm
  word-ladder solve head tail --common --max-steps 6 --limit 10
  word-ladder solve cold warm --format dot | dot -Tsvg > ladders.svg
  word-ladder solve --pairs pairs.tsv -d words.txt --format json")]
    Solve(solve::Args),
    /// Count the shortest ladders between two words, exactly
    #[command(after_help = "Examples:
  word-ladder count black white")]
    Count(count::Args),
    /// Print the next word on a shortest ladder, keeping to the best-ranked words
    #[command(after_help = "Examples:
  word-ladder hint cord warm")]
    Hint(hint::Args),
    /// Check a ladder and compare it with par, or name its first fault
    #[command(after_help = "Examples:
  word-ladder check cold cord card ward warm
  word-ladder check COLD,CORD,CARD --start cold --end warm
  word-ladder check --ladders answers.txt --format json")]
    Check(check::Args),
    /// Play a puzzle, a word a line
    #[command(after_help = "Examples:
  word-ladder play
  word-ladder play cold warm
  word-ladder play --length 5 --steps 6 --date today
  word-ladder play --book daily.jsonl")]
    Play(play::Args),
    /// Set puzzles that can be solved in par with common words
    #[command(after_help = "Examples:
  word-ladder generate --length 4 --steps 5 --count 10
  word-ladder generate --length 5 --steps 6 --unique --date 2027-01-01
  word-ladder generate --end cake --steps 3-5 --count 12 --format json")]
    Generate(generate::Args),
    /// Make or update a book of daily puzzles, in which published and pinned days stay as they are
    ///
    /// The options for words, --length, --steps, --rest and --detour are remembered in FILE.options.
    /// One that is given replaces what is remembered, but --shun and --exclude add to it.
    #[command(after_help = "Examples:
  word-ladder book daily.jsonl --length 4 --steps 4,4,5,5,6,7,5
  word-ladder book daily.jsonl
  word-ladder book daily.jsonl --shun vetoed.txt
  word-ladder book daily.jsonl --replace 2027-03-01")]
    Book(book::Args),
    /// Print a worksheet for a file of puzzles, as an HTML page to print from a browser
    #[command(after_help = "Examples:
  word-ladder sheet pairs.txt --title Ladders --clues clues.csv > sheet.html
  word-ladder generate --length 4 --steps 3-5 --count 12 --format json | word-ladder sheet - > sheet.html
  word-ladder sheet daily.jsonl --from today --days 7 > week.html")]
    Sheet(sheet::Args),
    /// Print the words as read: sorted, once each, one a line
    #[command(after_help = "Examples:
  word-ladder words --near cold
  word-ladder words --rank everyday --length 4
  word-ladder words -d list.csv --column 2 --length 5")]
    Words(words::Args),
    /// Measure the graph that the words of one length form
    #[command(after_help = "Examples:
  word-ladder stats --length 4 --diameter")]
    Stats(stats::Args),
    /// Write the words of each length as an image, and report the flash and RAM needed
    #[command(after_help = "Examples:
  word-ladder pack --length 5 -o words.img
  word-ladder pack --length 3,4,5 --layout guided -o words.img
  word-ladder pack --book daily.jsonl --from today -o words.img
  word-ladder pack --length 4 -d list.txt --layout indexed --format c -o words.h")]
    Pack(pack::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(word-ladder completions bash)")]
    Completions(completions::Args),
    /// Print the notices that must go with a copy of the built-in list, such as an image of it
    #[command(after_help = "Examples:
  word-ladder notices | less")]
    Notices,
    /// Print the manual page, in roff
    #[command(after_help = "Examples:
  word-ladder man | man -l -")]
    Man,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_example_in_the_help_parses() {
        let cli = Cli::command();
        for command in cli.get_subcommands().chain([&cli]) {
            for example in command.get_after_help().unwrap().to_string().lines().skip(1) {
                let from_name = &example[example.find("word-ladder").unwrap()..];
                let arguments = from_name.split(['|', ')', '>']).next().unwrap().split_whitespace();
                assert!(Cli::try_parse_from(arguments).is_ok(), "{example}");
            }
        }
    }
}
