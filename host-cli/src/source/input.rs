//! Reads a file or standard input, and tells images from text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::progress::Progress;
use crate::reader;

const IMAGE_MAGIC: [u8; 8] = *b"\x89WLD\r\n\x1a\n";

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Returns what messages call a file.
pub fn display_name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        reader::escape(&path.to_string_lossy()).into_owned()
    }
}

/// A whole file.
pub struct Input {
    pub path: PathBuf,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let mut progress = Progress::new("{spinner} Reading: {bytes}");
        let show = |bytes| progress.show(bytes, u64::MAX);
        let bytes = open(path).and_then(|stream| reader::read_bytes(stream, show));
        Ok(Self { path: path.to_owned(), bytes: bytes.context(name.clone())?, name })
    }

    /// A magic number that is cut short or has one wrong byte is a damaged image, not a word list.
    pub fn is_image(&self) -> bool {
        let wrong = self.bytes.iter().zip(IMAGE_MAGIC).filter(|&(&byte, magic)| byte != magic);
        match self.bytes.len() {
            0..4 => false,
            4..8 => wrong.count() == 0,
            _ => wrong.count() <= 1,
        }
    }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).context("cannot open it; check the path")?;
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "it is a folder; name a file in it");
    reader::check_size(metadata.len())?;
    Ok(Box::new(file))
}
