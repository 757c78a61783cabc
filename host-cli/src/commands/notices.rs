//! `notices`: the terms of the lists that the built-in one is made from.

use std::process::ExitCode;

use anyhow::Result;

use crate::output::Output;

pub const NOTICES: &str = concat!(
    "The built-in word list of word-ladder is derived from SCOWL and WordNet.\n",
    "These notices must go with every copy of it.\n\n",
    include_str!("../../words/COPYRIGHT")
);

pub fn run() -> Result<ExitCode> {
    let mut out = Output::new();
    out.write(NOTICES)?;
    out.finish(None)
}
