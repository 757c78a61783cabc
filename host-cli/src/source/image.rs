//! Images that are known to be sound: verified files, and the built-in list.

use std::borrow::Cow;
use std::rc::Rc;

use anyhow::{Result, anyhow, ensure};
use word_ladder_core::{Dictionary, Error, split_image};

use super::input::Input;

/// One image for each length, packed by `build.rs`.
static BUILT_IN: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone)]
pub struct Image {
    pub name: String,
    bytes: Rc<Cow<'static, [u8]>>,
}

impl Image {
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&bytes| Self {
            name: "the built-in list".to_owned(),
            bytes: Rc::new(Cow::Borrowed(bytes)),
        })
    }

    pub fn read(input: Input) -> Result<Self> {
        let name = input.name.clone();
        let bytes = input.read_all()?;
        Dictionary::open_verified(&bytes).map_err(|error| match error {
            Error::NewerImage { .. } => anyhow!("{name}: {error}; upgrade word-ladder"),
            _ => anyhow!("{name}: {error}; copy or pack it again"),
        })?;
        // Firmware may pad an image, so the core allows this. In a file it would be words lost.
        let length = split_image(&bytes)?.0.len();
        ensure!(
            bytes.len() == length,
            "{name}: the image ends at byte {length} of {}; pack it again, or give each image its own --dict",
            bytes.len()
        );
        Ok(Self { name, bytes: Rc::new(Cow::Owned(bytes)) })
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary::open(&self.bytes).expect("the image was verified, or packed by this build")
    }

    pub fn word_len(&self) -> usize {
        self.dictionary().word_len()
    }

    /// Each word, with whether it is common.
    pub fn words(&self) -> impl Iterator<Item = (String, bool)> {
        let dictionary = self.dictionary();
        dictionary.ids().filter_map(move |id| {
            Some((dictionary.word(id)?.as_str().to_owned(), dictionary.is_common(id)))
        })
    }
}
