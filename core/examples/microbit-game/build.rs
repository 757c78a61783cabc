//! Packs the built-in list's words of one length into an image for flash.

use std::{env, error::Error, fs, path::PathBuf};

use word_ladder_core::{Arena, Layout, MAX_LETTERS, Rank, arena_bytes};

const WORD_LEN: usize = 4;
const LISTS: [(&str, Rank); 4] = [
    ("everyday.txt", Rank::Everyday),
    ("common.txt", Rank::Common),
    ("rare.txt", Rank::Rare),
    ("shunned.txt", Rank::Shunned),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = Vec::new();
    for (name, rank) in LISTS {
        words.extend(read_list(name)?.into_iter().map(|word| (word, rank)));
    }
    let mut arena = Arena::new(vec![0; 2 * arena_bytes(words.len(), WORD_LEN, MAX_LETTERS)]);
    words.iter().try_for_each(|(word, rank)| arena.push_ranked(word, *rank))?;
    let dictionary = arena.seal(Layout::Compact);

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut buffer = vec![0; dictionary.image_len(Layout::Guided)?];
    fs::write(out.join("words.img"), dictionary.write_image(Layout::Guided, &mut buffer)?)?;

    fs::copy("memory.x", out.join("memory.x"))?;
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}

fn read_list(name: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let path = format!("../../../host-cli/words/{name}");
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(text.lines().filter(|word| word.chars().count() == WORD_LEN).map(String::from).collect())
}
