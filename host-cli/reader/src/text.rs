//! Turns the bytes of a file into text.

use std::borrow::Cow;
use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use crate::lines::{self, is_separator};
use crate::message::Warnings;
use crate::options::{FileKind, Options};
use crate::workbook;

/// This bounds the memory that the cells of one row, or the items of one array, can take.
const MAX_SEPARATORS: usize = 50_000_000;
/// These magic numbers open the files of gzip and xz.
const COMPRESSED: [(&[u8], &str); 2] = [(b"\x1f\x8b", "gzip -dc"), (b"\xfd7zXZ", "xz -dc")];

/// The text of a whole file.
pub struct Text<'a> {
    /// Every line ends in `\n`. Skipped lines are left empty, so that the rest keep their numbers.
    pub content: Cow<'a, str>,
    /// Whether the file is a workbook, or is named like a spreadsheet's export.
    pub is_spreadsheet: bool,
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8], options: &Options, warnings: &mut Warnings) -> Result<Self> {
        let is_workbook = workbook::is_workbook(bytes);
        let mut content = if is_workbook {
            workbook::first_sheet_as_csv(bytes, warnings)?.into()
        } else {
            decode(bytes, options.encoding, 1)?
        };
        check_separators(&content)?;
        if let Some(count) = options.skip_lines {
            let rest = content.splitn(count.saturating_add(1), '\n').nth(count).unwrap_or_default();
            let skipped = lines::breaks(&content[..content.len() - rest.len()]);
            content = ("\n".repeat(skipped) + rest).into();
        }
        Ok(Self { content, is_spreadsheet: is_workbook || options.kind == FileKind::Spreadsheet })
    }
}

/// Refuses a file of this many bytes if it is too large to read.
pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= 1 << 30, "it is larger than the limit of 1 GiB; split it into smaller files");
    Ok(())
}

/// Reads a whole file, unless it is too large.
pub fn read_bytes(mut input: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        // Doubling would take twice the limit in memory before an endless stream is refused.
        let step = bytes.len() / 8 + (8 << 10);
        bytes.try_reserve_exact(step).context("it is too large for the memory; split it up")?;
        if input.by_ref().take(step as u64).read_to_end(&mut bytes)? == 0 {
            return Ok(bytes);
        }
        check_size(bytes.len() as u64)?;
    }
}

/// One `--encoding` serves several files, so it names the encoding of those that are not UTF-8.
pub fn encoding_of(bytes: &[u8], stated: Option<&'static Encoding>) -> &'static Encoding {
    let Some(stated) = stated else { return UTF_8 };
    // UTF-16 can be valid as UTF-8, and its control bytes give it away.
    let is_wide = !stated.is_ascii_compatible() && bytes.iter().any(|&byte| byte < b'\t');
    if is_wide || str::from_utf8(bytes).is_err() { stated } else { UTF_8 }
}

/// Turns bytes into text whose lines end in `\n`. An error counts lines from `first_line`.
pub fn decode<'a>(
    bytes: &'a [u8],
    stated: Option<&'static Encoding>,
    first_line: usize,
) -> Result<Cow<'a, str>> {
    if let Some((_, unpack)) = COMPRESSED.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        bail!(
            "it is compressed; pipe it in with `{unpack} FILE | word-ladder ...` and give - as the file"
        );
    }
    // The library lets a byte-order mark overrule the encoding.
    let (mut text, encoding, is_malformed) = encoding_of(bytes, stated).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let line_with = |sign: char| Some(first_line + lines::breaks(&text[..text.find(sign)?]));
    if let Some(line) = line_with('\0') {
        bail!(
            "line {line}: this is binary data, not text (it holds a NUL byte); save it as plain text, CSV or .xlsx, or if it is UTF-16 pass --encoding utf-16le"
        );
    }
    if is_malformed {
        bail!(
            "line {}: it is not {}; save it as UTF-8, or name its encoding, as in --encoding windows-1252",
            line_with(char::REPLACEMENT_CHARACTER).unwrap_or(first_line),
            encoding.name()
        );
    }
    Ok(text)
}

fn check_separators(text: &str) -> Result<()> {
    if text.len() > MAX_SEPARATORS {
        let marks = text.matches(|c| c != ' ' && is_separator(c)).count();
        let spaced_words = text.split(' ').filter(|part| !part.is_empty()).count();
        ensure!(
            marks.max(spaced_words) <= MAX_SEPARATORS,
            "it has more than the limit of {MAX_SEPARATORS} lines or entries; split it up"
        );
    }
    Ok(())
}
