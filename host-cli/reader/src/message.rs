//! What the reader tells the user. Text from a file is always quoted and escaped.

use std::borrow::Cow;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Says what was left out or guessed, and which option settles it.
#[derive(Debug, Default)]
pub struct Warnings(pub Vec<String>);

impl Warnings {
    /// Adds a warning, unless it has been given.
    pub(crate) fn add(&mut self, warning: impl AsRef<str>) {
        if !self.0.iter().any(|given| given == warning.as_ref()) {
            self.0.push(warning.as_ref().to_owned());
        }
    }

    /// Adds a warning for only the first line that it concerns.
    pub(crate) fn add_at(&mut self, line: usize, warning: &str) {
        if !self.0.iter().any(|given| given.ends_with(warning)) {
            self.0.push(format!("line {line}: {warning}"));
        }
    }
}

/// Makes text safe to print: control and invisible characters become escapes such as `\u{1b}`.
pub fn escape(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let show = |c| if is_unprintable(c) { char::escape_default(c).to_string() } else { c.into() };
    text.chars().map(show).collect()
}

/// Whether a character could steer a terminal, or hide in a message.
pub fn is_unprintable(c: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    !(c.is_ascii_graphic() || is_joiner(c))
        && matches!(c.general_category(), Control | Format | LineSeparator | ParagraphSeparator)
}

/// The zero-width non-joiner and joiner are part of Persian and Indic spelling.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Gives the start of a text, escaped and in quotes.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("\"{}...\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(text)),
    }
}
