//! Opens a file or standard input, shows progress, and tells images from text.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::reader;

const IMAGE_MAGIC: [u8; 8] = *b"\x89WLD\r\n\x1a\n";
/// Reading that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call a file.
pub fn display_name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        reader::escape(&path.to_string_lossy()).into_owned()
    }
}

pub struct Input {
    pub path: PathBuf,
    pub name: String,
    pub is_image: bool,
    pub bytes: Box<dyn Read>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let (mut bytes, size) = open_with_size(path).with_context(|| name.clone())?;
        let mut head = Vec::new();
        bytes
            .by_ref()
            .take(IMAGE_MAGIC.len() as u64)
            .read_to_end(&mut head)
            .with_context(|| name.clone())?;
        if io::stderr().is_terminal() {
            bytes = Box::new(WithProgress::new(bytes, &name, size));
        }
        Ok(Self {
            path: path.to_owned(),
            name,
            is_image: is_image(&head),
            bytes: Box::new(Cursor::new(head).chain(bytes)),
        })
    }

    /// Nothing is read ahead, so a line can be answered before the next is written.
    pub fn open_stream(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let bytes: Box<dyn Read> = if is_standard_input(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| name.clone())?)
        };
        Ok(Self { path: path.to_owned(), name, is_image: false, bytes })
    }

    pub fn read_all(self) -> Result<Vec<u8>> {
        reader::read_bytes(self.bytes).context(self.name)
    }
}

fn open_with_size(path: &Path) -> Result<(Box<dyn Read>, Option<u64>)> {
    if is_standard_input(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path).context("cannot open it; check the path")?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        bail!("it is a folder; name a file in it");
    }
    reader::check_size(metadata.len())?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// A magic that is cut short or has one wrong byte is a damaged image, not a word list.
fn is_image(head: &[u8]) -> bool {
    let wrong = head.iter().zip(IMAGE_MAGIC).filter(|&(&byte, magic)| byte != magic).count();
    match head.len() {
        0..4 => false,
        4..8 => wrong == 0,
        _ => wrong <= 1,
    }
}

struct WithProgress {
    bytes: Box<dyn Read>,
    bar: ProgressBar,
    started: Instant,
    position: u64,
}

impl WithProgress {
    fn new(bytes: Box<dyn Read>, name: &str, size: Option<u64>) -> Self {
        let (bar, template) = match size {
            Some(size) => (ProgressBar::new(size), "Reading {msg} {wide_bar} {percent}%"),
            None => (ProgressBar::no_length(), "Reading {msg}: {bytes}"),
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = bar
            .with_style(style)
            .with_message(name.to_owned())
            .with_finish(ProgressFinish::AndClear);
        Self { bytes, bar, started: Instant::now(), position: 0 }
    }
}

impl Read for WithProgress {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.position += count as u64;
        if self.started.elapsed() > PATIENCE {
            self.bar.set_position(self.position);
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_magic_is_still_an_image() {
        assert!(
            is_image(&IMAGE_MAGIC) && is_image(&IMAGE_MAGIC[..4]) && is_image(b"\x89WLD\r\n\x1aX")
        );
        assert!(
            !is_image(&IMAGE_MAGIC[..3])
                && !is_image(b"\x89PNG\r\n\x1a\n")
                && !is_image(b"AWLD\r\n")
        );
    }
}
