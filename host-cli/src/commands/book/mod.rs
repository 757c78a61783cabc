//! `book`: makes or updates a book of daily puzzles.

mod fill;
mod review;
mod save;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, value_parser};
use word_ladder_core::{Layout, MAX_WORD_LEN};

use crate::book::Book;
use crate::date::{Date, When};
use crate::output::{self, counted};
use crate::paths::{is_special, overwrites};
use crate::remembered::{Recipe, Remembered, Update};
use crate::replace::contents;
use crate::source::{Lengths, Source, display_name, is_standard_input};
use fill::Filler;
use review::{Reviewer, Standing};
use save::Change;

/// A run may ask for up to a hundred years.
const MAX_DAYS: u64 = 36_525;

#[derive(clap::Args)]
pub struct Args {
    /// The book: JSON Lines, a day a line. It is replaced in one step, and only on success
    file: PathBuf,
    /// The first day that must have a puzzle. Those before it never change [default: today, or the book's first day if that is later]
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<When>,
    /// How many days must have a puzzle
    #[arg(long, value_name = "N", default_value_t = 365, value_parser = value_parser!(u64).range(1..=MAX_DAYS))]
    days: u64,
    /// Give this day another pair. Repeatable
    #[arg(long, value_name = "YYYY-MM-DD")]
    replace: Vec<When>,
    /// Go on even if so many days would be replaced that the words are probably wrong
    #[arg(long)]
    force: bool,
    /// Take this day for today. Today and the days before it never change [default: by the clock]
    #[arg(long, value_name = "YYYY-MM-DD")]
    today: Option<When>,
    /// A number that fixes the choices [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    recipe: Recipe,
}

pub fn run(mut args: Args, given: &ArgMatches) -> Result<()> {
    let name = display_name(&args.file);
    ensure!(
        !is_standard_input(&args.file) && !is_special(&args.file),
        "{name}: a book is kept in a plain file; name one"
    );
    // Without a lock, `save` still refuses a book that another run has changed.
    #[cfg(unix)]
    let _lock = crate::replace::lock_folder(&args.file);
    let remembered = Remembered::read(&args.file)?;
    let Update { recipe, text, has_other_words } = remembered.update(given)?;
    args.recipe = recipe;
    ensure!(
        !args.recipe.source.paths().any(|list| overwrites(&args.file, &list)),
        "{name}: the book is also a word list; name another file"
    );
    let old = contents(&args.file).with_context(|| name.clone())?;
    let mut book = Book::parse(&args.recipe.source, name, old.as_deref().unwrap_or_default())?;

    ensure!(
        remembered.exists() || book.days.is_empty() || args.recipe.length.is_some(),
        "{}: its options are not in {}; if the book was renamed or moved, bring that file along, or else give --length and --steps once, with its words and vetoes",
        book.name,
        display_name(&remembered.path)
    );

    let days_before = book.days.len();
    let changes = edit(&args, &mut book, has_other_words)?;
    save::both(
        &Change { path: &remembered.path, old: remembered.old.as_deref(), new: &text },
        &Change { path: &args.file, old: old.as_deref(), new: &book.text() },
    )?;
    changes.iter().chain(&book.put_aside).for_each(output::tell);
    output::summarise(format_args!(
        "{} has {}: {} new, {} changed",
        book.name,
        counted(book.days.len() as u64, "day"),
        book.days.len() - days_before,
        changes.len()
    ));
    Ok(())
}

/// Reviews the days that the book has, and then sets those that are unfair or missing.
/// Each line of the result tells the editor of a day that was changed.
fn edit(args: &Args, book: &mut Book, has_other_words: bool) -> Result<Vec<String>> {
    let Recipe { length: Some(length), steps: Some(steps), rest, detour, .. } = args.recipe else {
        bail!("{}: give --length and --steps once, and the book will remember them", book.name);
    };
    let today = args.today.unwrap_or(When::Today).date();
    let from = match (args.from, book.days.keys().next()) {
        (Some(from), _) => from.seen_from(today),
        (None, Some(&first)) => first.max(today),
        (None, None) => today,
    };
    let unwanted = BTreeSet::from_iter(args.replace.iter().map(|day| day.seen_from(today)));
    if let Some(date) = unwanted.iter().find(|date| !book.days.contains_key(date)) {
        bail!("{}: it has no puzzle for {date} to replace", book.name);
    }

    // An editor's own day may be of another length.
    let lengths = book.days.values().map(|day| day.length(None)).chain([length]);
    let source = &args.recipe.source.load(Lengths::Around(&Vec::from_iter(lengths)))?;
    let most = source.adds_and_removes.then_some(length);
    let dictionary = source.dictionary(length, Layout::Indexed)?;
    if source.adds_and_removes {
        // A fault of the longer words must not pass for a fault of the days.
        source.dictionary(MAX_WORD_LEN, Layout::Compact)?;
    }

    let pinned = book.days.values().filter(|day| day.is_pinned);
    let pinned = pinned.map(|day| (day.pair(), day.date)).collect();
    let reviewer = Reviewer { today, from, unwanted, pinned, source };
    let mut standings = BTreeMap::new();
    for day in book.days.values() {
        let dictionary = source.dictionary(day.length(most), Layout::Indexed)?;
        standings.insert(day.date, reviewer.review(day, &dictionary));
    }
    if !args.force {
        check_words(book, &standings, has_other_words)?;
    }

    let (mut replaced, mut changes, mut untrue) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (date, standing) in standings {
        let day = &book.days[&date];
        match standing.with_context(|| format!("{}: line {}: {day}", book.name, day.line_number))? {
            Standing::Kept => {}
            Standing::Untrue(cause) => untrue.push(format!("{day} is published, but {cause}")),
            Standing::Renewed { key, par, flaw } => {
                changes.push(if key == day.ladder {
                    format!("{day} has par {par}")
                } else {
                    let cause = flaw.map(|flaw| format!(", since its own fails ({flaw:#})"));
                    format!("{day} has a new key{}: {}", cause.unwrap_or_default(), key.join(" "))
                });
                book.set(date, &key, par)?;
            }
            Standing::Unwanted => _ = replaced.insert(date, format!("{day} was replaced")),
            Standing::Unfair(cause) => {
                replaced.insert(date, format!("{day} was replaced, since {cause}"));
            }
        }
    }
    if let Some(first) = untrue.first() {
        let days = counted(untrue.len() as u64, "published day");
        output::warn(format_args!("{}: {first}; par is untrue on {days}", book.name));
    }

    let mut open = BTreeSet::from_iter(replaced.keys().copied());
    for days in 0..args.days {
        let date = from.plus(days)?;
        if !book.days.contains_key(&date) {
            open.insert(date);
        }
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    Filler { steps, rest, detour, seed, source, dictionary }.fill(book, &open)?;
    for (date, change) in replaced {
        changes.push(format!("{change}; it is now {}", book.days[&date].ladder.join(" ")));
    }
    warn_of_vetoes(book, today, source);
    // Each line starts with its date.
    changes.sort();
    Ok(changes)
}

/// A veto changes neither a published day nor the ends of a pinned one, which the editor should know.
fn warn_of_vetoes(book: &Book, today: Date, source: &Source) {
    for (_, day) in book.days.range(today..) {
        if let Some(word) = day.vetoed_word(source) {
            output::warn(format_args!(
                "{day} is published or pinned, so it keeps the vetoed {word}"
            ));
        }
    }
}

/// Fails if so many days are unfair that the words are probably not the book's own.
fn check_words(
    book: &Book,
    standings: &BTreeMap<Date, Result<Standing>>,
    has_other_words: bool,
) -> Result<()> {
    let mut misfits = Vec::new();
    for (date, standing) in standings {
        match standing {
            Ok(Standing::Unfair(cause)) => misfits.push((date, cause)),
            Ok(Standing::Untrue(cause)) if has_other_words => misfits.push((date, cause)),
            _ => {}
        }
    }
    if misfits.len() > 5 && misfits.len() * 5 > book.days.len() {
        let (date, cause) = misfits[0];
        bail!(
            "{}: {} of its {} days do not fit these words, so nothing was changed; the first is {}, where {cause}; name the words that it was made with, or pass --force to replace the unfair days to come",
            book.name,
            misfits.len(),
            book.days.len(),
            book.days[date]
        );
    }
    Ok(())
}
