//! Bracketed lists of quoted words, in source code of any language or in a pasted problem.

use std::sync::LazyLock;

use anyhow::Result;
use regex::{Match, Regex};

use crate::entries::Entries;
use crate::json;
use crate::lines::{self, SAMPLE};

// The apostrophes of `dog's` and `&'static str` open no string.
const STRING: &str = r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'(?-u:\B)|“[^”\n]*”|‘[^’\n]*’"#;
const COMMENT: &str = r"(?://|#).*\n|/\*(?:[^*]|\*+[^*/])*(?:\*+/|\**\z)";

static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{COMMENT}|{STRING}")));
/// Comments and strings match too, so that no list is found inside one.
static LIST_OR_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let gap = format!(r"(?:[\s,;]|{COMMENT}|NULL|nullptr|null|None|0)*");
    pattern(&format!(r"[\[{{(]{gap}(?:(?:{STRING}){gap})+[\]}})]|{COMMENT}|{STRING}"))
});
static SIGN_OF_CODE: LazyLock<Regex> = LazyLock::new(|| {
    let marks = r#"([{}];?|\)[;:])$|[a-z]\(["')]|= ?(["'`{]|[%a-z]*[\[(])|</"#;
    pattern(&format!(r"^[^\t]*({marks})|^(def|export|import) [a-z]|^(const|let|var) \S+ ="))
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tested")
}

/// Whether the text is about such a list, and is not a word list with one in a note.
pub fn holds_list(text: &str) -> bool {
    /// A pasted problem has up to this many lines of prose for each word of its list.
    const MAX_PROSE: usize = 10;
    let lists = lists(text);
    let Some(longest) = lists.iter().map(|list| strings(list.as_str()).take(SAMPLE).count()).max()
    else {
        return false;
    };
    let rest = || around(text, &lists);
    let is_assigned = |list: &Match| text[..list.start()].trim_end().ends_with('=');
    (lists.len() == 1 && rest().count() < longest)
        || (lists.iter().any(is_assigned) && rest().count() < longest * MAX_PROSE)
        || is_code(rest())
        || rest().all(|line| strings(line).next() == Some(line))
}

/// Whether the text is such lists and nothing else.
pub fn is_bare_list(text: &str) -> bool {
    around(text, &lists(text)).next().is_none()
}

pub fn read(text: &str, entries: &mut Entries) -> Result<()> {
    let (lists, mut line_of, mut read) = (lists(text), lines::numbering(text), 0);
    for string in lists.iter().flat_map(|list| strings(list.as_str())) {
        entries.add(&json::string(string), line_of(string))?;
        read += 1;
    }
    if lists.len() > 1 {
        entries.warn("it holds several lists in brackets, and all were read; to read only one, give it a file of its own");
    }
    if around(text, &lists).count() > read && !is_code(around(text, &lists)) {
        entries.warn("only the list in brackets was read, not the lines around it");
    }
    // A problem quotes its start and end beside the list.
    if let left_out @ 3.. = strings(text).count().saturating_sub(read) {
        entries.warn(format!("{left_out} strings outside the list in brackets were not read"));
    }
    Ok(())
}

/// Warns if text that is to be read as a table looks like a program or markup.
pub fn warn_if_code(text: &str, entries: &mut Entries) {
    let opens_block = lines::data(text).next().is_some_and(|line| line.text.ends_with(['{', '[']));
    if opens_block || is_code(around(text, &[])) {
        entries.warn("it looks like source code or markup with no plain list of quoted words in brackets, so keywords may be read as words; give the words alone");
    }
}

/// Whether over a fifth of the lines show a sign of it.
fn is_code<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let signs: Vec<bool> = lines.take(SAMPLE).map(|line| SIGN_OF_CODE.is_match(line)).collect();
    signs.iter().filter(|&&sign| sign).count() * 5 > signs.len()
}

/// The lines, and parts of lines, that are in none of the lists.
fn around<'a>(text: &'a str, lists: &[Match]) -> impl Iterator<Item = &'a str> {
    let starts = [0].into_iter().chain(lists.iter().map(Match::end));
    let ends = lists.iter().map(Match::start).chain([text.len()]);
    starts.zip(ends).flat_map(|(start, end)| lines::data(&text[start..end])).map(|line| line.text)
}

/// `["key"]` and `("a", "b")` are lists only in a file that has nothing more like one.
fn lists(text: &str) -> Vec<Match<'_>> {
    // Most files have no bracket, and need not wait for the pattern to be compiled.
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return Vec::new();
    }
    let found = LIST_OR_TOKEN.find_iter(text);
    let mut lists: Vec<_> = found.filter(|at| at.as_str().starts_with(['[', '{', '('])).collect();
    let likeness = |list: &str| (strings(list).nth(1).is_some(), !list.starts_with('('));
    // A lone string in round brackets is an argument.
    let best = lists.iter().map(|list| likeness(list.as_str())).fold((false, true), Ord::max);
    lists.retain(|list| likeness(list.as_str()) == best);
    lists
}

fn strings(text: &str) -> impl Iterator<Item = &str> {
    TOKEN.find_iter(text).map(|token| token.as_str()).filter(|token| !token.starts_with(['/', '#']))
}
