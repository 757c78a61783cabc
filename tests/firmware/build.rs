//! Packs the words, and writes down the reference solver's answers for the target to check.

#[path = "src/digest.rs"]
mod digest;

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use word_ladder_core::{Dictionary, Generator, Layout};
use word_ladder_test_support::{
    build::{add_remove_image, image, search_for},
    lists::built_in,
    reference::Ladder,
    workload::Workload,
};

const BUILT_IN_PAIRS: usize = 201;
const BOOK_DAYS: usize = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::copy(format!("memory/{}.x", env::var("TARGET")?), out.join("memory.x"))?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={}", out.display());
    if env::var("CARGO_CFG_TARGET_ARCH")? == "riscv32" {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");

    let mut arguments = Vec::new();
    for name in ["WORKLOAD_LIST", "WORKLOAD_LENGTH", "WORKLOAD_PAIRS"] {
        println!("cargo::rerun-if-env-changed={name}");
        arguments.extend(env::var(name));
    }
    arguments.iter().step_by(2).for_each(|path| println!("cargo::rerun-if-changed={path}"));
    let workload = Workload::from_arguments(&arguments, BUILT_IN_PAIRS)?;
    fs::write(out.join("compact.img"), image(&workload.words, Layout::Compact))?;
    fs::write(out.join("guided.img"), image(&workload.words, Layout::Guided))?;
    fs::write(out.join("indexed.img"), image(&workload.words, Layout::Indexed))?;
    let four_letters = image(&built_in(4), Layout::Guided);
    fs::write(out.join("four-letters.img"), &four_letters)?;
    fs::write(out.join("daily.img"), with_book(&Dictionary::open(&four_letters)?)?)?;
    let up_to_four = add_remove_image(&Vec::from_iter((1..=4).flat_map(built_in)), Layout::Guided);
    fs::write(out.join("add-remove.img"), with_book(&Dictionary::open(&up_to_four)?)?)?;
    Ok(fs::write(out.join("answers.rs"), answers(&workload)?)?)
}

/// The same words, with a book that starts on day 0.
fn with_book(dictionary: &Dictionary) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut generator, mut search) = (Generator::new(5, 1), search_for(dictionary));
    let days = (0..BOOK_DAYS).map(|_| generator.next_puzzle(&mut search, dictionary));
    let (days, buffer) = (days.collect::<Result<Vec<_>, _>>()?, &mut vec![0; 1 << 16]);
    Ok(dictionary.write_image_with_book(Layout::Guided, 0, &days, buffer)?.to_vec())
}

fn answers(workload: &Workload) -> Result<String, Box<dyn Error>> {
    let reference = workload.reference();
    let mut answers = String::new();
    for [start, end] in &workload.pairs {
        let ladders = reference.ladders(start, end, None);
        let steps = ladders.first().ok_or(format!("{start} and {end} have no ladder"))?.len() - 1;
        let (count, digest) = (ladders.len(), digest_of(&ladders));
        writeln!(
            answers,
            "Answer {{ start: {start:?}, end: {end:?}, steps: {steps}, count: {count}, digest: {digest} }},"
        )?;
    }
    let words: std::collections::HashSet<_> = workload.words.iter().map(|(word, _)| word).collect();
    let (words, word_len) = (words.len(), workload.pairs[0][0].len());
    Ok(format!(
        "pub const WORDS: usize = {words};\npub const WORD_LEN: usize = {word_len};\npub static ANSWERS: &[Answer] = &[\n{answers}];\n"
    ))
}

fn digest_of(ladders: &[Ladder]) -> u32 {
    ladders.iter().flatten().fold(0, |digest, word| digest::add_word(digest, word))
}
