//! Images that are known to be sound: verified files, and the built-in list.

use anyhow::{Result, anyhow};
use word_ladder_core::{Dictionary, Error, Rank, split_image};

use super::input::Input;
use super::loaded::Wanted;

/// `build.rs` packs one image for each length.
static BUILT_IN: &[(usize, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone)]
pub struct Image {
    pub name: String,
    dictionary: Dictionary<'static>,
}

impl Image {
    /// Opening an image reads all of it, so only those of the wanted lengths are opened.
    pub fn built_in(wanted: &Wanted) -> impl Iterator<Item = Self> {
        BUILT_IN.iter().filter(|&&(length, _)| wanted[length]).map(|&(_, bytes)| Self {
            name: "the built-in list".to_owned(),
            dictionary: Dictionary::open(bytes).expect("this build packed the image"),
        })
    }

    /// Opens every image of a file, which may hold several end to end.
    pub fn read_all(input: Input) -> Result<Vec<Self>> {
        let name = input.name;
        // The words are needed until the command ends.
        let bytes = &*input.bytes.leak();
        let (mut images, mut rest) = (Vec::new(), bytes);
        while !rest.is_empty() {
            let at = bytes.len() - rest.len();
            let dictionary = Dictionary::open_verified(rest).map_err(|error| match error {
                Error::NewerImage { .. } => anyhow!("{name}: {error}; upgrade word-ladder"),
                // Firmware may pad an image, so the core allows this. In a file it could be words lost.
                _ if at > 0 => anyhow!(
                    "{name}: the image ends at byte {at} of {}, and no sound one follows: {error}; copy or pack it again",
                    bytes.len()
                ),
                _ => anyhow!("{name}: {error}; copy or pack it again"),
            })?;
            images.push(Self { name: name.clone(), dictionary });
            rest = split_image(rest)?.1;
        }
        Ok(images)
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        self.dictionary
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
