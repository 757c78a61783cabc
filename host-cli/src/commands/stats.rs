//! `stats`: the words of one length as a graph.

use anyhow::Result;
use serde::Serialize;
use word_ladder_core::{Dictionary, Layout, Stats, Survey};

use crate::arguments::{Format, word_length};
use crate::keys::new_search;
use crate::output::Output;
use crate::progress::Progress;
use crate::reader::escape;
use crate::source::{Lengths, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    /// The letters in a word, or with --add-remove the most
    #[arg(long, value_name = "L", value_parser = word_length())]
    length: usize,
    /// Also find the greatest par, and a pair that far apart
    #[arg(long)]
    diameter: bool,
    /// A figure a line, or one JSON object
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
struct Report {
    words: usize,
    links: u64,
    components: u32,
    largest_component: u32,
    isolated: u32,
    #[serde(flatten)]
    extremes: Option<Extremes>,
}

#[derive(Serialize)]
struct Extremes {
    diameter: u32,
    /// There is no hardest pair when there are no words.
    hardest: Option<[String; 2]>,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let layout = if args.diameter { Layout::Indexed } else { Layout::Compact };
    let source = args.source.load(Lengths::Only(&[args.length]))?;
    let dictionary = source.dictionary(args.length, layout)?;
    let stats = survey(&dictionary, args.diameter)?;
    let spell = |id| dictionary.word(id).unwrap_or_default().to_string();
    let hardest = stats.hardest().map(|(start, end)| [start, end].map(spell));
    let report = Report {
        words: dictionary.len(),
        links: stats.links(),
        components: stats.components(),
        largest_component: stats.largest_component(),
        isolated: stats.isolated(),
        extremes: stats.diameter().map(|diameter| Extremes { diameter, hardest }),
    };

    match args.format {
        Format::Text => write_text(out, &report)?,
        Format::Json => out.json_line(&report)?,
    }
    Ok(())
}

fn survey(dictionary: &Dictionary, with_diameter: bool) -> Result<Stats> {
    let mut progress = Progress::new("Measuring {wide_bar} {percent}%, {eta} left");
    let show = |words_done| progress.show(words_done as u64, dictionary.len() as u64);
    let search = &mut new_search(dictionary);
    Ok(Survey::new().diameter(with_diameter).run_with_progress(search, dictionary, show)?)
}

fn write_text(out: &mut Output, report: &Report) -> Result<()> {
    writeln!(out, "words              {}", report.words)?;
    writeln!(out, "links              {}", report.links)?;
    writeln!(out, "components         {}", report.components)?;
    writeln!(out, "largest component  {}", report.largest_component)?;
    writeln!(out, "isolated           {}", report.isolated)?;
    if let Some(Extremes { diameter, hardest }) = &report.extremes {
        writeln!(out, "diameter           {diameter}")?;
        if let Some([start, end]) = hardest {
            writeln!(out, "hardest            {} {}", escape(start), escape(end))?;
        }
    }
    Ok(())
}
