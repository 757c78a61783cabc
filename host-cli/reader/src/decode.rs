//! From bytes to text whose lines end in `\n`.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::lines::{self, MAX_ENTRIES, MAX_ENTRY_BYTES};
use crate::message::{Warning, check_limit};
use crate::options::Options;

/// Magic numbers, each with the command that unpacks such a file.
const COMPRESSED: [(&[u8], &str); 3] =
    [(b"\x1f\x8b", "gzip -dc"), (b"PK\x03\x04", "unzip -p"), (b"\xfd7zXZ", "xz -dc")];

/// Refuses a file of this many bytes if it is too large to read.
pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= 1 << 30, "it is larger than the limit of 1 GiB; split it into smaller files");
    Ok(())
}

/// A whole file, unless it is too large.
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

/// A whole file as text. Skipped lines are left empty, so that the rest keep their numbers.
pub fn read_text(input: impl Read, options: &Options) -> Result<(String, Vec<Warning>)> {
    let (mut text, warnings, _) = decode(input, options)?;
    if text.contains('\r') {
        let mut bytes = text.into_bytes();
        bytes.retain_mut(unify_line_ends());
        text = String::from_utf8(bytes)?;
    }
    if text.len() > MAX_ENTRIES {
        check_limit(lines::breaks(&text), MAX_ENTRIES, "lines")?;
    }
    lines::clear_top(&mut text, options.skip_lines.unwrap_or(0));
    ensure!(options.may_be_empty || lines::data(&text).next().is_some(), lines::EMPTY);
    Ok((text, warnings))
}

/// A whole file with its own line ends, and whether it was UTF-8 without a byte-order mark.
pub fn decode(input: impl Read, options: &Options) -> Result<(String, Vec<Warning>, bool)> {
    let bytes = read_bytes(input)?;
    if let Some((_, unpack)) = COMPRESSED.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        bail!(
            "it is compressed; pipe it in with `{unpack} FILE | word-ladder ...` and give - as the file, or if it is a workbook save it as CSV"
        );
    }
    let stated = options.encoding.or_else(|| options.affix_encoding());
    let encoding = encoding_of(&bytes, stated);
    let has_bom = Encoding::for_bom(&bytes).is_some();
    let guess = (stated.is_none() && encoding != UTF_8 && !has_bom).then(|| {
        format!("it is not UTF-8, and was taken for {}; --encoding settles it", encoding.name())
    });
    // Decoding would only copy such a file, in twice the memory.
    let is_text = encoding == UTF_8 && !has_bom && str::from_utf8(&bytes).is_ok();
    let text =
        if is_text { bytes } else { read_bytes(transcode(&bytes[..], Some(encoding), false))? };
    let text = String::from_utf8(text)?;
    // A damaged line of a Hunspell dictionary costs only itself.
    if let Some(at) = text.find('\0').filter(|_| options.affixes.is_none()) {
        let line = lines::breaks(&text[..at]) + 1;
        bail!(
            "line {line}: this is binary data, not text (it holds a NUL byte); save the list as plain text or CSV, or if it is UTF-16 pass --encoding utf-16le"
        );
    }
    Ok((text, Vec::from_iter(guess), is_text))
}

/// A stream without its byte-order mark, and with UTF-16 turned into UTF-8.
pub fn narrowed(input: impl Read, stated: Option<&'static Encoding>) -> impl Read {
    transcode(input, stated.filter(|encoding| !encoding.is_ascii_compatible()), true)
}

/// The lines of a file as it was saved.
pub fn read_lines(
    input: impl Read,
    stated: Option<&'static Encoding>,
) -> impl Iterator<Item = io::Result<String>> {
    split_lines(BufReader::new(narrowed(input, stated)), stated)
}

/// Every line of a stream, empty ones too, without its line end. No encoding is guessed: U+FFFD
/// stands for what cannot be decoded, and for the rest of a line that is longer than 1 MiB.
pub fn split_lines(
    input: impl BufRead,
    stated: Option<&'static Encoding>,
) -> impl Iterator<Item = io::Result<String>> {
    let mut keep = unify_line_ends();
    let mut bytes = (input.bytes())
        .filter_map(move |byte| byte.map(|mut byte| keep(&mut byte).then_some(byte)).transpose())
        .peekable();
    std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !matches!(byte, Ok(b'\n'))).fuse();
        Some(line.by_ref().take(MAX_ENTRY_BYTES).collect::<io::Result<Vec<u8>>>().and_then(
            |kept| {
                let tail = line.try_fold("", |_, byte| byte.map(|_| "\u{fffd}"))?;
                let decode = |bytes: &[u8]| stated.unwrap_or(UTF_8).decode(bytes).0.into_owned();
                Ok(String::from_utf8(kept).unwrap_or_else(|error| decode(error.as_bytes())) + tail)
            },
        ))
    })
}

/// One `--encoding` serves several files, so it names the encoding of those that are not UTF-8.
fn encoding_of(bytes: &[u8], stated: Option<&'static Encoding>) -> &'static Encoding {
    // The detector passes quickly over ASCII, and is slow after it.
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (64 << 10));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // Without a Western domain as the hint, many Portuguese lists pass for Central European.
    let guess = detector.guess(Some(b"pt"), Utf8Detection::Allow);
    // UTF-16 can pass for UTF-8, but then it is full of control characters.
    let is_wide = |stated: &'static Encoding| {
        !stated.is_ascii_compatible()
            && bytes[..end].iter().any(|&byte| byte < b' ' && !byte.is_ascii_whitespace())
    };
    stated.filter(|stated| guess != UTF_8 || is_wide(stated)).unwrap_or(guess)
}

/// A byte-order mark overrules `encoding`.
fn transcode(input: impl Read, encoding: Option<&'static Encoding>, raw: bool) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(encoding).utf8_passthru(raw).bom_override(true).strip_bom(true).build(input)
}

/// A filter that turns CR and CRLF into LF, and tells whether to keep each byte.
fn unify_line_ends() -> impl FnMut(&mut u8) -> bool {
    let mut after_return = false;
    move |byte| {
        let keep = !(after_return && *byte == b'\n');
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        keep
    }
}
