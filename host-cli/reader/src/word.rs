//! What a word is: 1 to 64 letters, in NFC and lower case.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, compose};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use word_ladder_core::MAX_WORD_LEN;

use crate::message::{is_joiner, quote};

pub const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const DOT_ABOVE: char = '\u{307}';
/// This is the combining class of the sign that silences a vowel in the scripts of India.
const VIRAMA: u8 = 9;

/// Why a text is not a word.
#[derive(Debug, PartialEq, Eq)]
pub enum NotAWord {
    Empty,
    BadCharacter { text: String, character: char },
    TooLong { text: String },
}

impl fmt::Display for NotAWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "a word cannot be empty"),
            Self::BadCharacter { text, character } => {
                let (text, code) = (quote(text), u32::from(*character));
                write!(f, "{text} holds {character:?} (U+{code:04X}), which is not a letter")
            }
            Self::TooLong { text } => {
                write!(f, "{} is longer than the limit of {MAX_WORD_LEN} letters", quote(text))
            }
        }
    }
}

impl std::error::Error for NotAWord {}

/// Normalises one word exactly as the words of a list are.
pub fn normalise(text: &str) -> Result<String, NotAWord> {
    let mut word = String::new();
    normalise_into(text, &mut word).map(|_| word)
}

/// Replaces the contents of `word`, and returns how many letters it has.
pub fn normalise_into(text: &str, word: &mut String) -> Result<usize, NotAWord> {
    let text = trim(text);
    word.clear();
    if text.chars().all(is_plain_lower_case) {
        word.push_str(text);
    } else if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        word.push_str(text);
        word.make_ascii_lowercase();
    } else {
        fold_case(text, word);
        if let Some(character) = word[leading_letters(word).len()..].chars().next() {
            return Err(NotAWord::BadCharacter { text: text.to_owned(), character });
        }
    }
    match word.chars().count() {
        0 => Err(NotAWord::Empty),
        letters @ ..=MAX_WORD_LEN => Ok(letters),
        _ => Err(NotAWord::TooLong { text: text.to_owned() }),
    }
}

/// Takes the accents off a normalised word, but not off the letters in `keep`.
pub fn fold_accents(word: &mut String, keep: &str) {
    // These are the marks that Latin, Greek and Cyrillic share. Those of other scripts spell their sounds.
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{fe20}'..='\u{fe2f}');
    if word.is_ascii() || !word.nfd().any(is_accent) {
        return;
    }
    let mut folded = String::new();
    for letter in word.drain(..) {
        if keep.contains(letter) {
            folded.push(letter);
            continue;
        }
        for part in [letter].into_iter().nfd() {
            // Vietnamese ế loses its tone, and is then the letter ê.
            let joined = folded.chars().next_back().and_then(|base| compose(base, part));
            if !is_accent(part) || joined.is_some_and(|joined| keep.contains(joined)) {
                folded.push(part);
            }
        }
    }
    fold_case(&folded, word);
}

/// Gives the words of a text. Whatever else lies between them only separates them.
pub fn runs_of_letters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = &text[text.find(is_letter)?..];
        let run;
        (run, text) = text.split_at(leading_letters(text).len());
        Some(run)
    })
}

/// Trims white space, and what editors leave unseen: a BOM, a zero-width space, DOS's end of file.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}

/// Trims an entry, and takes off a pair of quotes around it.
pub fn unquote(entry: &str) -> &str {
    let entry = trim(entry);
    let mut inner = entry.chars();
    let is_quoted = inner.next().zip(inner.next_back()).is_some_and(|ends| QUOTES.contains(&ends));
    if is_quoted { trim(inner.as_str()) } else { entry }
}

/// Gives the text before the first character that cannot be a letter where it stands.
pub fn leading_letters(text: &str) -> &str {
    // Arabic and the scripts of India spell with joiners. Elsewhere one is an unseen mistake.
    let joins = |at| text[..at].ends_with(|c| matches!(c, '\u{600}'..='\u{dff}'));
    let is_allowed = |at, c| is_letter(c) || (at > 0 && is_mark(c)) || (is_joiner(c) && joins(at));
    let end = text.char_indices().find(|&(at, c)| !is_allowed(at, c));
    let letters = &text[..end.map_or(text.len(), |(at, _)| at)];
    // Only after a virama does a joiner shape a last letter, as in a fifth of Malayalam's words.
    let bare = letters.trim_end_matches(is_joiner);
    if bare.ends_with(|c| canonical_combining_class(c) == VIRAMA) { letters } else { bare }
}

/// Normalising leaves these Latin and Cyrillic letters alone, and most lists hold little else.
fn is_plain_lower_case(c: char) -> bool {
    matches!(c, 'a'..='z' | 'а'..='џ') || (matches!(c, 'ß'..='ʯ') && c.is_lowercase())
}

fn fold_case(text: &str, word: &mut String) {
    let mut previous = ' ';
    let lower_case = text.nfd().flat_map(char::to_lowercase).filter_map(|c| {
        // The Turkish İ is I and a dot; i has its dot already.
        if previous == 'i' && c == DOT_ABOVE {
            return None;
        }
        previous = c;
        Some(if c == 'ς' { 'σ' } else { c })
    });
    word.extend(lower_case.nfc());
    // Σ has two lower-case forms, and only its place in the word tells which.
    if word.ends_with('σ') && word != "σ" {
        word.pop();
        word.push('ς');
    }
}

pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c.general_category_group() == GeneralCategoryGroup::Letter
}

/// Marks are the vowel signs, viramas and accents that NFC cannot join to their letter.
pub fn is_mark(c: char) -> bool {
    let is_variation_selector = matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    c >= '\u{300}'
        && !is_variation_selector
        && matches!(
            c.general_category(),
            GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_agrees_with_the_full_rule() {
        for c in ('\0'..=char::MAX).filter(|&c| is_plain_lower_case(c)) {
            let mut folded = String::new();
            fold_case(&c.to_string(), &mut folded);
            assert!(is_letter(c) && folded == c.to_string(), "{c:?}");
        }
    }
}
