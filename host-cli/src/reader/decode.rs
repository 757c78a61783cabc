//! From bytes to UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Fault, Warning};

/// How much of a file is looked at to recognise its encoding.
const HEAD_BYTES: u64 = 64 << 10;

/// Decodes lines. Without a BOM or a stated encoding, the first line that is not ASCII decides.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<&'static Encoding>,
    pub warning: Option<Warning>,
}

/// Turns a known encoding into UTF-8 on the way in, and passes other input through.
pub fn open<'a>(
    mut input: impl Read + 'a,
    stated: Option<&'static Encoding>,
) -> io::Result<(Box<dyn Read + 'a>, Decoder)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let mut decoder = Decoder::default();
    // One --encoding serves several files, and legacy text is all but never valid UTF-8.
    let is_legacy =
        |encoding: &'static Encoding| encoding != UTF_8 && encoding.is_ascii_compatible();
    let overruled = stated.is_some_and(is_legacy) && !head.is_ascii() && is_start_of_utf8(&head);
    if overruled {
        decoder.warning = Some(Warning::EncodingIgnored);
    }
    let known = match Encoding::for_bom(&head) {
        Some((marked, _)) if marked != UTF_8 => Some(marked),
        _ => stated.filter(|_| !overruled),
    };
    let input = DecodeReaderBytesBuilder::new()
        .encoding(known)
        .utf8_passthru(known.is_none())
        .strip_bom(true)
        .build(Cursor::new(head).chain(input));
    Ok((Box::new(input), decoder))
}

fn is_start_of_utf8(head: &[u8]) -> bool {
    match str::from_utf8(head) {
        Ok(_) => true,
        Err(error) => error.error_len().is_none() && head.len() as u64 == HEAD_BYTES,
    }
}

impl Decoder {
    /// Replaces the contents of `text`.
    pub fn decode(&mut self, bytes: &[u8], line: usize, text: &mut String) -> Result<(), Fault> {
        text.clear();
        let encoding = match str::from_utf8(bytes) {
            Ok(valid) => {
                text.push_str(valid);
                if bytes.is_ascii() {
                    return Ok(());
                }
                UTF_8
            }
            Err(_) if bytes.iter().any(|byte| matches!(byte, 0x01..=0x08 | 0x0e..=0x19)) => {
                return Err(Fault::Binary);
            }
            Err(_) => {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
                self.warning.get_or_insert(Warning::GuessedEncoding { line });
                WINDOWS_1252
            }
        };
        if *self.encoding.get_or_insert(encoding) == encoding {
            Ok(())
        } else {
            Err(Fault::MixedEncodings)
        }
    }
}
