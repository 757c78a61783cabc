//! Splits lines into fields.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::entries::unquote;
use super::normalise::trim;

/// The separators other than white space, strongest first.
pub const PUNCTUATION: [char; 4] = ['\t', ';', ',', '|'];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || PUNCTUATION.contains(&c)
}

/// The text between separators of any kind.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(unquote).filter(|token| !token.is_empty())
}

/// Splits at one separator, by the quoting rules of CSV. A space stands for any run of separators.
pub struct Splitter {
    separator: char,
    csv: csv_core::Reader,
    unquoted: Vec<u8>,
}

/// The row ends inside a quoted field.
pub struct OpenQuote;

impl Splitter {
    pub fn new(separator: char) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { separator, csv, unquoted: Vec::new() }
    }

    /// Gives each trimmed field to `on_field` with its index, or none if a quote is left open.
    pub fn split(
        &mut self,
        row: &str,
        mut on_field: impl FnMut(usize, &str),
    ) -> Result<(), OpenQuote> {
        let mut emit = |(index, field)| on_field(index, trim(field));
        if self.separator == ' ' {
            tokens(row).enumerate().for_each(emit);
        } else if row.contains('"') {
            let fields = self.split_quoted(row)?;
            fields.iter().map(String::as_str).enumerate().for_each(&mut emit);
        } else {
            row.split(self.separator).enumerate().for_each(emit);
        }
        Ok(())
    }

    fn split_quoted(&mut self, row: &str) -> Result<Vec<String>, OpenQuote> {
        let row = format!("{row}\n");
        let (mut rest, mut fields) = (row.as_bytes(), Vec::new());
        self.unquoted.resize(row.len(), 0);
        self.csv.reset();
        loop {
            // People put a space after the separator, which would hide an opening quote.
            while let [b' ', after @ ..] = rest {
                rest = after;
            }
            let (result, read, written) = self.csv.read_field(rest, &mut self.unquoted);
            let ReadFieldResult::Field { record_end } = result else {
                return Err(OpenQuote);
            };
            fields.push(String::from_utf8_lossy(&self.unquoted[..written]).into_owned());
            if record_end {
                return Ok(fields);
            }
            rest = &rest[read..];
        }
    }
}
