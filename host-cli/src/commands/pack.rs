//! `pack`: an image for firmware, and what it will cost there.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use word_ladder_core::{Dictionary, Layout};

use crate::arguments::word_length;
use crate::format::c_header;
use crate::output::{self, Output};
use crate::replace::{overwrites, replace_file};
use crate::source::{Lengths, Need, Prepared, SourceArgs, display_name};

/// The bytes that a search takes on a Cortex-M0 besides its scratch.
struct Ram {
    state: usize,
    stack: usize,
    remark: &'static str,
}

/// The parts of `ram_bytes` in `tests/run footprint`.
const RUST_QUERY: Ram = Ram {
    state: 144,
    stack: 1140,
    remark: "and 4 for each word of a ladder, for a Rust query that keeps words as IDs",
};

/// A `wl_dictionary` and a `wl_search`, and `c_stack_bytes` in `tests/run footprint`.
const C_EXAMPLE: Ram = Ram {
    state: 128 + 384,
    stack: 1140,
    remark: "for the example in word_ladder.h, which spells ladders of up to 32 words",
};

#[derive(clap::Args)]
pub struct Args {
    /// The letters in a word. Several lengths give an image each, end to end in this order
    #[arg(long, value_name = "L,L", value_parser = word_length(), value_delimiter = ',', required = true)]
    length: Vec<usize>,
    /// The file to write, which is replaced in one step; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// From the smallest to the fastest to search
    #[arg(long, default_value = "compact")]
    layout: LayoutName,
    /// Bytes for include_bytes! and --dict, or a C header with the buffer sizes
    #[arg(long, default_value = "bin")]
    format: Format,
    /// What the C header's array and macros begin with [default: words]
    #[arg(long, value_parser = c_header::parse_name)]
    name: Option<String>,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum LayoutName {
    Compact,
    Guided,
    Indexed,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Bin,
    C,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        args.name.is_none() || args.format == Format::C,
        "--name is for a C header; pass --format c too"
    );
    if let Some(input) = args.source.paths().find(|input| overwrites(&args.output, input)) {
        bail!("{}: this input is also the output; give -o another file", display_name(&input));
    }
    let layout = match args.layout {
        LayoutName::Compact => Layout::Compact,
        LayoutName::Guided => Layout::Guided,
        LayoutName::Indexed => Layout::Indexed,
    };
    let source = args.source.load(Lengths::Only(&args.length))?;
    let (mut prepared, mut images) = (Vec::new(), Vec::new());
    for (index, &length) in args.length.iter().enumerate() {
        ensure!(
            !args.length[..index].contains(&length),
            "--length has {length} twice; give it once"
        );
        let words = source.prepare(&Need::all(length, layout))?;
        images.extend(image(&words.dictionary(), length, layout)?);
        prepared.push(words);
    }
    let dictionaries: Vec<_> = prepared.iter().map(Prepared::dictionary).collect();
    let report = costs(&dictionaries, images.len(), args.format);

    let contents = match args.format {
        Format::Bin => images,
        Format::C => {
            let arguments: Vec<_> =
                env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
            let name = args.name.as_deref().unwrap_or("words");
            c_header::render(name, &arguments, &dictionaries, &images).into_bytes()
        }
    };
    deliver(&args.output, &contents, &report)
}

fn image(dictionary: &Dictionary, length: usize, layout: Layout) -> Result<Vec<u8>> {
    ensure!(
        !dictionary.is_empty(),
        "the list has no {length}-letter word; choose another --length or list"
    );
    let image_len = dictionary.image_len(layout).context("use --layout compact or fewer words")?;
    let mut image = vec![0; image_len];
    dictionary.write_image(layout, &mut image)?;
    Ok(image)
}

fn deliver(path: &Path, contents: &[u8], report: &str) -> Result<ExitCode> {
    let mut out = Output::new();
    let failure = || format!("{}: cannot write it; check the path given to -o", display_name(path));
    if path == Path::new("-") {
        out.write(contents)?;
        output::summarise(report);
    } else if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced, and it may be standard output.
        fs::write(path, contents).with_context(failure)?;
        output::summarise(report);
    } else {
        replace_file(path, contents).with_context(failure)?;
        writeln!(out, "{report}")?;
    }
    out.finish(None)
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
