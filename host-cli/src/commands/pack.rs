//! `pack`: an image for firmware, and what it will cost there.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgMatches, ValueEnum};
use word_ladder_core::{Dictionary, Error, Layout, Rank};

use crate::arguments::{layout, word_length};
use crate::book::{Book, Day};
use crate::date::{Date, When};
use crate::format::c_header;
use crate::keys::new_search;
use crate::output::{self, Output};
use crate::paths::{is_special, is_standard_output, overwrites};
use crate::remembered::Remembered;
use crate::replace::replace_file;
use crate::source::{Lengths, NOTICES, Source, SourceArgs, display_name};

/// The bytes that a search takes on a Cortex-M0 besides its scratch. `tests/run budgets` holds the
/// core to them.
struct Ram {
    state: usize,
    stack: usize,
    remark: &'static str,
}

const RUST_QUERY: Ram = Ram {
    state: 144,
    stack: 960,
    remark: "and 4 for each word of a ladder, for a Rust query that keeps words as IDs",
};

/// The C example's state is a `wl_dictionary` and a `wl_search`.
const C_EXAMPLE: Ram = Ram {
    state: 128 + 384,
    stack: 848,
    remark: "for the example in word_ladder.h, which spells ladders of up to 32 words",
};

#[derive(clap::Args)]
pub struct Args {
    /// The letters in a word; with --add-remove, the most. Several lengths give an image each, end to end in this order [default: the book's]
    #[arg(long, value_name = "L,L", value_parser = word_length(), value_delimiter = ',', required_unless_present = "book")]
    length: Vec<usize>,
    /// The file to write, which is replaced in one step; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// From the smallest to the fastest to search
    #[arg(long, default_value = "compact", value_parser = layout())]
    layout: Layout,
    /// Bytes for include_bytes! and --dict, or a C header with the buffer sizes
    #[arg(long, default_value = "bin")]
    format: Format,
    /// What the C header's array and macros begin with [default: words]
    #[arg(long, value_parser = c_header::parse_name)]
    name: Option<String>,
    /// A book of daily puzzles. Each day's ends and par go into the image of their length [default: the book in an image of --dict]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Leave out the book's days before this one, or before `today`
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<When>,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Bin,
    C,
}

pub fn run(mut args: Args, given: &ArgMatches, out: &mut Output) -> Result<()> {
    ensure!(
        args.name.is_none() || args.format == Format::C,
        "--name is for a C header; pass --format c too"
    );
    let mut inputs = Vec::from_iter(args.book.clone());
    if let Some(book) = &args.book {
        let remembered = Remembered::read(book)?;
        inputs.extend(remembered.paths()?);
        let recipe = remembered.recipe_with_words(given)?;
        args.source = recipe.source;
        if args.length.is_empty() {
            args.length.push(recipe.length.context("the book remembers no length; give --length")?);
        }
    }
    inputs.extend(args.source.paths());
    if let Some(input) = inputs.iter().find(|input| overwrites(&args.output, input)) {
        bail!("{}: this input is also the output; give -o another file", display_name(input));
    }
    let source = args.source.load(Lengths::Only(&args.length))?;
    // If a step may add a letter, the image of the longest words has them all, and so gets the book.
    let most = args.length.iter().copied().max().filter(|_| source.adds_and_removes);
    let days = days_to_pack(&args, &source, most)?;
    let (mut dictionaries, mut images) = (Vec::new(), Vec::new());
    for (index, &length) in args.length.iter().enumerate() {
        ensure!(
            !args.length[..index].contains(&length),
            "--length has {length} twice; give it once"
        );
        let dictionary = source.dictionary(length, args.layout)?;
        let days = Vec::from_iter(days.iter().filter(|day| day.length(most) == length));
        images.extend(image(&dictionary, length, args.layout, &days)?);
        dictionaries.push(dictionary);
    }
    let report = costs(&dictionaries, images.len(), args.format);

    let contents = match args.format {
        Format::Bin => images,
        Format::C => {
            let arguments: Vec<_> =
                env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
            let name = args.name.as_deref().unwrap_or("words");
            let mut header = c_header::render(name, &arguments, &dictionaries, &images);
            if args.source.is_built_in() {
                header += &format!("\n/* {NOTICES}*/\n");
            }
            header.into_bytes()
        }
    };
    deliver(&args.output, &contents, &report, out)?;
    out.flush()?;
    if args.source.is_built_in() {
        output::tell(
            "note: these words come from SCOWL and WordNet; ship the text of `word-ladder notices` with them",
        );
    }
    Ok(())
}

/// Returns the days of `--book`, or else of the images that are read, in order from `--from` on.
/// Those of a length that is not packed are left out.
fn days_to_pack(args: &Args, source: &Source, most: Option<usize>) -> Result<Vec<Day>> {
    let with_book = source.images.iter().find(|image| !image.dictionary.book_days().is_empty());
    let (name, mut days) = match (&args.book, with_book) {
        (Some(path), _) => {
            let book = Book::read(&args.source, args.source.input(path)?)?;
            (book.name, Vec::from_iter(book.days.into_values()))
        }
        (None, Some(image)) => (image.name.clone(), Day::all_in(&source.images, &args.source)),
        (None, None) => {
            ensure!(args.from.is_none(), "--from is for a book; pass --book too");
            return Ok(Vec::new());
        }
    };
    if let Some(from) = args.from.map(When::date) {
        days.retain(|day| day.date >= from);
    }
    let (mut days, others): (Vec<_>, Vec<_>) =
        days.into_iter().partition(|day| args.length.contains(&day.length(most)));
    if let Some(day) = others.first() {
        output::warn(format_args!(
            "{name}: left out {} whose length is not in --length, first {day}",
            output::counted(others.len() as u64, "day")
        ));
    }
    ensure!(
        !days.is_empty() || args.book.is_none(),
        "{name}: it has no day to pack; check --length and --from"
    );
    // Only `book` can tell a day that is published, and so must stay, from one to replace.
    let today = Date::today();
    let mut to_come = days.iter().filter(|day| day.date > today && !day.is_pinned);
    if let Some((day, word)) = to_come.find_map(|day| Some((day, day.vetoed_word(source)?))) {
        output::warn(format_args!(
            "{name}: {day} has the vetoed {word}; renew the book with `word-ladder book`"
        ));
    }

    // Several images may each have a puzzle for one day.
    let place = |day: &Day| (day.length(most), day.date);
    days.sort_by_key(place);
    for (day, next) in days.iter().zip(days.iter().skip(1)) {
        ensure!(
            place(day) != place(next) || day.pair() == next.pair(),
            "the images hold both {day} and {next}; choose a book with --book"
        );
    }
    Ok(days)
}

fn image(dictionary: &Dictionary, length: usize, layout: Layout, days: &[&Day]) -> Result<Vec<u8>> {
    ensure!(
        !dictionary.is_empty(),
        "the list has no {length}-letter word; choose another --length or list"
    );
    let first_day = days.first().map_or(0, |day| day.date.number());
    let mut puzzles = Vec::new();
    for day in days {
        let advice = "renew it with `word-ladder book`, or leave it out with --from";
        let puzzle = day.true_puzzle(dictionary);
        puzzles.resize((day.date.number() - first_day) as usize, None);
        puzzles.push(Some(puzzle.map_err(|cause| anyhow!("{day}: {cause}; {advice}"))?));
    }
    warn_of_shunned_pars(dictionary, days)?;
    let image_len = dictionary.image_len(layout).context("use --layout compact or fewer words")?;
    let mut image = vec![0; image_len];
    // The first try says how much room a book takes.
    while let Err(error) = dictionary.write_image_with_book(layout, first_day, &puzzles, &mut image)
    {
        match error {
            Error::BufferTooSmall { needed, .. } => image.resize(needed, 0),
            _ => return Err(error.into()),
        }
    }
    Ok(image)
}

/// A game on a device usually refuses shunned words, and its hints always pass them over.
fn warn_of_shunned_pars(dictionary: &Dictionary, days: &[&Day]) -> Result<()> {
    let (mut search, mut beyond_reach) = (new_search(dictionary), Vec::new());
    for day in days {
        let puzzle = day.solve(dictionary)?;
        let query = puzzle.query().min_rank(Rank::Rare);
        if search.solve(dictionary, &query)?.steps() != Ok(puzzle.steps()) {
            beyond_reach.push(day);
        }
    }
    if let Some(last) = beyond_reach.last() {
        let days = output::counted(beyond_reach.len() as u64, "day");
        output::warn(format_args!(
            "par needs a shunned word on {days}, last {last}, so no hint can make it"
        ));
    }
    Ok(())
}

fn deliver(path: &Path, contents: &[u8], report: &str, out: &mut Output) -> Result<()> {
    let failure = || format!("{}: cannot write it; check the path given to -o", display_name(path));
    if is_standard_output(path) {
        out.write(contents)?;
        output::summarise(report);
    } else if is_special(path) {
        // It may be standard output too, so the report must not go there.
        fs::write(path, contents).with_context(failure)?;
        output::summarise(report);
    } else {
        replace_file(path, contents).with_context(failure)?;
        writeln!(out, "{report}")?;
    }
    Ok(())
}

fn costs(dictionaries: &[Dictionary], image_bytes: usize, format: Format) -> String {
    let Ram { state, stack, remark } = if format == Format::C { C_EXAMPLE } else { RUST_QUERY };
    let words: usize = dictionaries.iter().map(Dictionary::len).sum();
    let scratch_len = dictionaries.iter().map(Dictionary::scratch_len).max().unwrap_or(0);
    let scratch = scratch_len * size_of::<u32>();
    format!(
        "words  {words}\n\
         flash  {image_bytes} bytes\n\
         RAM    about {} bytes on a Cortex-M0 (scratch {scratch}, state {state}, stack {stack}), {remark}",
        scratch + state + stack,
    )
}
