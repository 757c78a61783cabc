//! Images that are known to be sound: verified files, and the built-in list.

use std::borrow::Cow;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use word_ladder_core::{Dictionary, Error, Rank, split_image};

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

    /// Every image of a file, which may hold several end to end.
    pub fn read_all(input: Input) -> Result<Vec<Self>> {
        let name = input.name.clone();
        let bytes = input.read_all()?;
        let (mut images, mut rest) = (Vec::new(), bytes.as_slice());
        while !rest.is_empty() {
            let at = bytes.len() - rest.len();
            Dictionary::open_verified(rest).map_err(|error| match error {
                Error::NewerImage { .. } => anyhow!("{name}: {error}; upgrade word-ladder"),
                // Firmware may pad an image, so the core allows this. In a file it could be words lost.
                _ if at > 0 => anyhow!(
                    "{name}: the image ends at byte {at} of {}, and no sound one follows: {error}; copy or pack it again",
                    bytes.len()
                ),
                _ => anyhow!("{name}: {error}; copy or pack it again"),
            })?;
            let (image, after) = split_image(rest)?;
            images.push(Self { name: name.clone(), bytes: Rc::new(Cow::Owned(image.to_vec())) });
            rest = after;
        }
        Ok(images)
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary::open(&self.bytes).expect("the image was verified, or packed by this build")
    }

    pub fn word_len(&self) -> usize {
        self.dictionary().word_len()
    }

    pub fn adds_and_removes(&self) -> bool {
        self.dictionary().adds_and_removes()
    }

    pub fn words(&self) -> impl Iterator<Item = (String, Rank)> {
        let dictionary = self.dictionary();
        (dictionary.ids())
            .filter_map(move |id| Some((dictionary.word(id)?.to_string(), dictionary.rank(id)?)))
    }
}
