//! Packs the built-in list into one image for each length, so that using it costs no reading.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use word_ladder_core::{Arena, Layout, MAX_LETTERS, Rank, arena_bytes};

const LISTS: [(&str, Rank); 4] = [
    (include_str!("words/everyday.txt"), Rank::Everyday),
    (include_str!("words/common.txt"), Rank::Common),
    (include_str!("words/rare.txt"), Rank::Rare),
    (include_str!("words/shunned.txt"), Rank::Shunned),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut by_length = BTreeMap::<usize, Vec<_>>::new();
    for (list, rank) in LISTS {
        for word in list.lines() {
            by_length.entry(word.chars().count()).or_default().push((word, rank));
        }
    }

    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut includes = String::new();
    for (length, words) in by_length {
        fs::write(folder.join(format!("{length}.img")), pack(length, &words)?)?;
        includes += &format!("({length}, include_bytes!(\"{length}.img\")),\n");
    }
    Ok(fs::write(folder.join("built_in.rs"), format!("&[\n{includes}]\n"))?)
}

fn pack(length: usize, words: &[(&str, Rank)]) -> Result<Vec<u8>, word_ladder_core::Error> {
    let mut arena = Arena::new(vec![0; 2 * arena_bytes(words.len(), length, MAX_LETTERS)]);
    words.iter().try_for_each(|&(word, rank)| arena.push_ranked(word, rank))?;
    let dictionary = arena.seal(Layout::Compact);
    let mut image = vec![0; dictionary.image_len(Layout::Compact)?];
    dictionary.write_image(Layout::Compact, &mut image)?;
    Ok(image)
}
