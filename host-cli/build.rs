//! Splits the built-in list by length, so that a command reads only the words that it needs.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each list comes with the letter that `src/source/load.rs` knows its rank by.
const LISTS: [(&str, char); 4] = [
    (include_str!("words/everyday.txt"), 'E'),
    (include_str!("words/common.txt"), 'C'),
    (include_str!("words/rare.txt"), 'R'),
    (include_str!("words/shunned.txt"), 'S'),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut ranks = BTreeMap::new();
    for (list, rank) in LISTS {
        ranks.extend(list.lines().map(|word| (word, rank)));
    }
    let longest = ranks.keys().map(|word| word.len()).max().unwrap_or(0);
    let mut by_length = vec![String::new(); longest + 1];
    for (word, rank) in ranks {
        by_length[word.len()] += &format!("{word}{rank}");
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(folder.join("built_in.rs"), format!("&{by_length:?}"))?)
}
