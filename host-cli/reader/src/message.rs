//! What the reader tells the user. Text from a file is always quoted and escaped.

use std::borrow::Cow;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// What was left out or guessed, and the option that settles it.
pub type Warning = String;

pub const ALL_COLUMNS: &str =
    "several columns hold words and all were read; to read only one pass --column";

/// Refuses a file that has more than `limit` of something.
pub fn check_limit(count: usize, limit: usize, unit: &str) -> anyhow::Result<()> {
    anyhow::ensure!(count <= limit, "it has more than the limit of {limit} {unit}; split it up");
    Ok(())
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

/// The zero-width non-joiner and joiner, which are part of Persian and Indic spelling.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// The start of a text, escaped and in quotes.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("\"{}...\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(text)),
    }
}

/// Says that the lines up to `last` were not read. `opening` is quoted.
pub fn heading_skipped(last: usize, opening: &str) -> Warning {
    let lines = if last == 1 { "line 1 was".into() } else { format!("lines 1 to {last} were") };
    format!(
        "{lines} taken for a title or header and not read ({opening}); --skip-lines N says where the data starts"
    )
}
