//! Reads a file or standard input, and tells images from text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use word_ladder_core::{Dictionary, Error, split_image};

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

pub struct Image {
    /// Messages call its file by this name.
    pub name: String,
    pub dictionary: Dictionary<'static>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let bytes = open(path).and_then(reader::read_bytes);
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

    /// Opens every image of a file, which may hold several end to end.
    pub fn into_images(self) -> Result<Vec<Image>> {
        // A book in an image is needed until the command ends.
        let (name, bytes) = (self.name, &*self.bytes.leak());
        let (mut images, mut rest) = (Vec::new(), bytes);
        while !rest.is_empty() {
            let at = bytes.len() - rest.len();
            let dictionary = Dictionary::open(rest).map_err(|error| match error {
                Error::NewerImage { .. } => anyhow!("{name}: {error}; upgrade word-ladder"),
                // Firmware may pad an image, so the core allows this. In a file it could be words lost.
                _ if at > 0 => anyhow!(
                    "{name}: the image ends at byte {at} of {}, and no sound one follows: {error}; copy or pack it again",
                    bytes.len()
                ),
                _ => anyhow!("{name}: {error}; copy or pack it again"),
            })?;
            images.push(Image { name: name.clone(), dictionary });
            rest = split_image(rest)?.1;
        }
        Ok(images)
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
