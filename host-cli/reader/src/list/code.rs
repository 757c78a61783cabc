//! Finds bracketed lists of quoted words, in source code of any language or in a pasted problem.

use std::ops::Range;

use anyhow::Result;

use super::Entries;
use crate::json;
use crate::lines::{self, SAMPLE};
use crate::word::{QUOTES, unquote};

/// A pasted problem has up to this many lines of prose for each word of its list.
const MAX_PROSE: usize = 10;
/// An opening quote starts no string unless it is closed within this many characters.
const MAX_STRING: usize = 256;

pub struct List<'a> {
    /// The span includes the brackets.
    span: Range<usize>,
    strings: Vec<&'a str>,
}

/// Gives the lists of a text that is about them. A word list may have one in a note.
pub fn lists_in(text: &str) -> Option<Vec<List<'_>>> {
    // Most files have no bracket, and need not be scanned.
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let lists = scan(text);
    let longest = lists.iter().map(|list| list.strings.len()).max()?;
    let prose = lines_around(text, &lists).filter(|&line| unquote(line) == line).count();
    let is_assigned = lists.iter().any(|list| text[..list.span.start].trim_end().ends_with('='));
    let most_prose = if is_assigned { longest * MAX_PROSE } else { longest };
    (prose < most_prose || is_code(lines_around(text, &lists))).then_some(lists)
}

pub fn read(text: &str, lists: &[List], entries: &mut Entries) -> Result<()> {
    if lists.len() > 1 {
        entries.warnings.add("it holds several lists in brackets, and all were read; to read only one, give it a file of its own");
    }
    if lines_around(text, lists).count() > lists[0].strings.len() {
        entries.warnings.add("only the words in brackets were read, not the lines around them");
    }
    // A problem quotes its start and its end beside the list.
    let quotes: usize =
        lines_around(text, lists).map(|line| line.matches(['"', '\'']).count()).sum();
    if let strings @ 3.. = quotes / 2 {
        entries
            .warnings
            .add(format!("{strings} strings outside the list in brackets were not read"));
    }
    let mut line_of = lines::numbering(text);
    let mut strings = lists.iter().flat_map(|list| &list.strings);
    strings.try_for_each(|string| entries.add(&json::string(string), line_of(string)))
}

/// Whether the text is lists in brackets and nothing else.
pub fn is_bare_list(text: &str) -> bool {
    lines_around(text, &scan(text)).next().is_none()
}

/// Whether more than a fifth of the lines have a sign of code or markup.
pub fn is_code<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let has_sign = |line: &str| {
        ["{", "}", "};", ");", "):"].iter().any(|sign| line.ends_with(sign))
            || ["()", "= \"", "= '", "= [", "</"].iter().any(|sign| line.contains(sign))
    };
    let signs: Vec<bool> =
        lines.take(SAMPLE).map(|it| has_sign(it) && !it.contains('\t')).collect();
    signs.iter().filter(|&&sign| sign).count() * 5 > signs.len()
}

fn scan(text: &str) -> Vec<List<'_>> {
    let (mut lists, mut open, mut at) = (Vec::new(), None, 0);
    while let Some(token) = first_token(&text[at..]) {
        let span = at..at + token.len();
        at = span.end;
        match token {
            "[" | "{" | "(" => open = Some(List { span, strings: Vec::new() }),
            "]" | "}" | ")" => {
                let closed = open.take().filter(|list| !list.strings.is_empty());
                lists.extend(closed.map(|list| List { span: list.span.start..at, ..list }));
            }
            "," | ";" | "NULL" | "nullptr" | "null" | "None" | "0" => {}
            _ if token.trim().is_empty() || is_comment(token) => {}
            _ if unquote(token) != token => open.iter_mut().for_each(|it| it.strings.push(token)),
            _ => open = None,
        }
    }
    // `["key"]` and `("a", "b")` are lists only if nothing is more like one, and `("a")` never is.
    let likeness = |list: &List| {
        let (before, list_text) = text.split_at(list.span.start);
        let is_array = !list_text.starts_with('(');
        let is_assigned = is_array && before.trim_end().ends_with('=');
        (list.strings.len() > 1 || is_assigned, is_array)
    };
    let best = lists.iter().map(likeness).fold((false, true), Ord::max);
    lists.retain(|list| likeness(list) == best);
    lists
}

/// Gives the lines, and parts of lines, that are in none of the lists.
fn lines_around<'a>(text: &'a str, lists: &[List]) -> impl Iterator<Item = &'a str> {
    let starts = [0].into_iter().chain(lists.iter().map(|list| list.span.end));
    let ends = lists.iter().map(|list| list.span.start).chain([text.len()]);
    starts.zip(ends).flat_map(|(start, end)| lines::data(&text[start..end])).map(|line| line.text)
}

/// A token is a comment, a string, a name or number, or else one character.
fn first_token(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let length = if text.starts_with("/*") {
        text.find("*/").map(|at| at + 2)
    } else if is_comment(text) {
        text.find('\n')
    } else if first.is_alphanumeric() {
        text.find(|c: char| !c.is_alphanumeric())
    } else {
        string_length(text, first).or(Some(first.len_utf8()))
    };
    Some(&text[..length.unwrap_or(text.len())])
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//") || text.starts_with("/*")
}

fn string_length(text: &str, opening: char) -> Option<usize> {
    let &(_, closing) = QUOTES.iter().find(|&&(quote, _)| quote == opening)?;
    let mut line = text.char_indices().skip(1).take(MAX_STRING).take_while(|&(_, c)| c != '\n');
    let (at, _) = line.find(|&(at, c)| c == closing && !text[..at].ends_with('\\'))?;
    let end = at + closing.len_utf8();
    // The apostrophes of `dog's` and `&'static str` close no string.
    (!text[end..].starts_with(char::is_alphabetic)).then_some(end)
}
