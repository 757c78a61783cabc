//! `book`: makes or updates a book of daily puzzles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::value_parser;
use word_ladder_core::{Dictionary, Layout, Rank, Setter, WordId};

use crate::arguments::word_length;
use crate::book::{Book, Day};
use crate::date::Date;
use crate::output::{self, Output, counted};
use crate::progress::{Progress, SLICE};
use crate::puzzles::spell;
use crate::replace::{is_special, overwrites, replace_file};
use crate::rules::{easiest_ladder, new_search};
use crate::source::{Lengths, Need, SourceArgs, display_name};

/// A hundred years.
const MAX_DAYS: u64 = 36_525;

#[derive(clap::Args)]
pub struct Args {
    /// The book: JSON Lines, a day a line. It is replaced in one step, and only on success
    file: PathBuf,
    /// The letters in a word of a new day; with --add-remove, the most
    #[arg(long, value_name = "L", value_parser = word_length())]
    length: usize,
    /// A new day's par, or one for each day of the week, Monday's first: 4,4,5,5,6,7,5
    #[arg(long, value_name = "K", value_parser = week_of_pars)]
    steps: [u32; 7],
    /// The first day that must have a puzzle. Those before it are published, and never change
    #[arg(long, value_name = "YYYY-MM-DD", default_value = "today")]
    from: Date,
    /// How many days must have a puzzle
    #[arg(long, value_name = "N", default_value_t = 365, value_parser = value_parser!(u64).range(1..=MAX_DAYS))]
    days: u64,
    /// For this many days before and after a new day, none has an end or three successive key words of it
    #[arg(long, value_name = "N", default_value_t = 60)]
    rest: u32,
    /// A new day's par is at least this much more than the letters in which its ends differ
    #[arg(long, value_name = "N", default_value_t = 0)]
    detour: u32,
    /// A number that fixes the choices [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    source: SourceArgs,
}

fn week_of_pars(text: &str) -> Result<[u32; 7], &'static str> {
    let par = |text: &str| text.trim().parse().ok().filter(|&par| par > 0);
    let pars = text.split(',').map(par).collect::<Option<Vec<_>>>();
    let week = pars
        .and_then(|pars| if let [par] = pars[..] { Some([par; 7]) } else { pars.try_into().ok() });
    week.ok_or("give a number from 1 up, or seven with commas between them, Monday's first")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let name = display_name(&args.file);
    ensure!(
        args.file != Path::new("-") && !is_special(&args.file),
        "{name}: a book is kept in a plain file; name one"
    );
    ensure!(
        !args.source.paths().any(|list| overwrites(&args.file, &list)),
        "{name}: the book is also a word list; name another file"
    );
    let old = contents(&args.file).with_context(|| name.clone())?;
    let mut book = Book::parse(&args.source, name.clone(), old.as_slice())?;

    // An editor's own day may be of another length.
    let lengths = |most| {
        let lengths = book.days.values().map(|day| day.length(most)).chain([args.length]);
        Vec::from_iter(BTreeSet::from_iter(lengths))
    };
    let source = args.source.load(Lengths::Only(&lengths(None)))?;
    let most = source.adds_and_removes().then_some(args.length);
    let words = (lengths(most).into_iter())
        .map(|length| Ok((length, source.prepare(&Need::all(length, Layout::Indexed))?)))
        .collect::<Result<BTreeMap<_, _>>>()?;

    let (mut unfair, mut changes) = (BTreeSet::new(), Vec::new());
    for date in Vec::from_iter(book.days.keys().copied()) {
        let day = &book.days[&date];
        let standing = review(day, args.from, &words[&day.length(most)].dictionary());
        match standing.with_context(|| format!("{name}: line {}: {day}", day.line_number))? {
            Standing::Kept => {}
            Standing::Untrue(cause) => {
                output::tell(format_args!("warning: {name}: {day} is published, but {cause}"));
            }
            Standing::Renewed(key) => {
                changes.push(format!("{day} has a new key: {}", key.join(" ")));
                book.set(date, &key)?;
            }
            Standing::Unfair(cause) => {
                changes.push(format!("{day} was replaced: {cause}"));
                unfair.insert(date);
            }
        }
    }
    let days_before = book.days.len();
    if let Some(date) = fill(args, &mut book, unfair, &words[&args.length].dictionary())? {
        return Output::new().finish(Some(shortfall(args, date)));
    }

    let text = book.text();
    if text.as_bytes() != old {
        let is_as_read = contents(&args.file).is_ok_and(|now| now == old);
        ensure!(is_as_read, "{name}: it was changed meanwhile; run the command again");
        replace_file(&args.file, text.as_bytes())
            .with_context(|| format!("{name}: cannot write it, so it is as it was"))?;
    }
    changes.iter().for_each(output::tell);
    output::summarise(format_args!(
        "{name} has {}: {} new, {} changed",
        counted(book.days.len() as u64, "day"),
        book.days.len() - days_before,
        changes.len()
    ));
    Ok(ExitCode::SUCCESS)
}

/// A book that is not there yet is empty.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        contents => contents,
    }
}

/// What becomes of a day that the book has.
enum Standing {
    Kept,
    /// It is published and so kept, though its par does not hold.
    Untrue(anyhow::Error),
    /// It gets this key, and its par.
    Renewed(Vec<String>),
    Unfair(anyhow::Error),
}

fn review(day: &Day, from: Date, dictionary: &Dictionary) -> Result<Standing> {
    let search = &mut new_search(dictionary);
    if day.date < from {
        return Ok(day
            .true_puzzle(search, dictionary)
            .map_or_else(Standing::Untrue, |_| Standing::Kept));
    }
    // Forgetting --add-remove must not cost a book its days.
    day.ends().check_lengths(dictionary.adds_and_removes())?;
    let puzzle = if day.is_pinned {
        let puzzle = day.solve(search, dictionary);
        puzzle
            .map_err(|cause| anyhow!("it is pinned, but {cause}; change its line or the words"))?
    } else if day.steps.is_none() {
        // Replacing it would throw away what the editor typed.
        bail!("it has no \"steps\"; to make it a day of your own, add \"pinned\": true");
    } else {
        match day.true_puzzle(search, dictionary) {
            Ok(puzzle) if puzzle.is_fair(search, dictionary)? => puzzle,
            Ok(_) => {
                let rank = |word| dictionary.id(word).and_then(|id| dictionary.rank(id));
                let mut ends = [&day.start, &day.end].into_iter();
                return Ok(Standing::Unfair(
                    match ends.find(|end| rank(end) < Some(Rank::Everyday)) {
                        Some(end) => anyhow!("{end} is not an everyday word"),
                        None => anyhow!("no shortest ladder has only common words"),
                    },
                ));
            }
            Err(cause) => return Ok(Standing::Unfair(cause)),
        }
    };
    if !day.has_ladder() || !puzzle.has_key(search, dictionary, &day.key(dictionary))? {
        let key = easiest_ladder(&mut search.solve(dictionary, &puzzle.query())?)?;
        Ok(Standing::Renewed(spell(&key, dictionary)))
    } else if day.steps != Some(puzzle.steps()) {
        Ok(Standing::Renewed(day.ladder.clone()))
    } else {
        Ok(Standing::Kept)
    }
}

/// Sets the days that are `unfair` or missing. It stops at one that cannot be filled.
fn fill(
    args: &Args,
    book: &mut Book,
    unfair: BTreeSet<Date>,
    dictionary: &Dictionary,
) -> Result<Option<Date>> {
    let kept = book.days.values().filter(|day| !unfair.contains(&day.date));
    let mut keys: Vec<_> = kept.map(|day| (day.date.number(), day.key(dictionary))).collect();
    let mut open = Vec::from_iter(unfair);
    for days in 0..args.days {
        open.extend(Some(args.from.plus(days)?).filter(|date| !book.days.contains_key(date)));
    }
    // Puzzles of a high par are scarce, so those days choose their ends first.
    open.sort_by_key(|&date| (Reverse(args.steps[date.weekday()]), date));
    let (mut search, seed) =
        (new_search(dictionary), args.seed.unwrap_or_else(|| fastrand::u64(..)));
    let mut progress = Progress::new("Setting day {pos} of {len} {wide_bar} {elapsed}");
    let mut buffer = vec![WordId::default(); dictionary.len()];
    for (done, &date) in (1..).zip(&open) {
        let setter = Setter::new(date.number(), args.steps[date.weekday()], seed);
        let mut setter = setter.rest(args.rest).detour(args.detour);
        let slice = || setter.advance(&mut search, dictionary, &keys, &mut buffer, SLICE);
        let Some(puzzle) = progress.until(done, open.len() as u64, slice)? else {
            return Ok(Some(date));
        };
        let key = &buffer[..=puzzle.steps() as usize];
        book.set(date, &spell(key, dictionary))?;
        keys.push((date.number(), key.to_vec()));
    }
    Ok(None)
}

fn shortfall(args: &Args, date: Date) -> String {
    let looser = [(args.detour > 0, "a lower --detour, "), (args.rest > 0, "a shorter --rest, ")];
    let looser: String =
        looser.iter().filter_map(|&(is_set, advice)| is_set.then_some(advice)).collect();
    format!(
        "no fair puzzle of {} is left for {date}, so nothing was written; try {looser}other --steps or a larger list",
        counted(args.steps[date.weekday()], "step"),
    )
}
