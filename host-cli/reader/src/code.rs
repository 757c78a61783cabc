//! Bracketed lists of quoted words, in source code of any language or in a pasted problem.

use std::sync::LazyLock;

use anyhow::Result;
use regex::{Match, Regex};

use crate::entries::Entries;
use crate::json;
use crate::lines::{self, SAMPLE};

// The apostrophes of `dog's` and `&'static str` open no string.
const STRING: &str = r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'(?-u:\B)|“[^”\n]*”|‘[^’\n]*’"#;
const COMMENT: &str = r"(?://|#).*\n|/\*[^*]*\*+(?:[^*/][^*]*\*+)*/";

static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{COMMENT}|{STRING}")));
/// Comments and strings match too, so that no list is found inside one.
static LIST_OR_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let gap = format!(r"(?:[\s,;]|{COMMENT}|NULL|nullptr|null|None|0)*");
    pattern(&format!(r"[\[{{(]{gap}(?:(?:{STRING}){gap})+[\]}})]|{COMMENT}|{STRING}"))
});
static SIGN_OF_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"([{}]|\)[;:])$|[a-z]\(["')]|= ?["'\[{]|</|^import "#));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tested")
}

/// Whether the text is about such a list, and is not a table with one in a cell.
pub fn holds_list(text: &str) -> bool {
    const MAX_LINES_AROUND: usize = 4;
    let lists = if text.contains(['[', '{', '(']) { lists(text) } else { Vec::new() };
    lists.iter().take(SAMPLE).any(|list| {
        let lead = text[..list.start()].rsplit('\n').next().unwrap_or_default().trim_start();
        let around = lines::data(&text[..list.start()]).chain(lines::data(&text[list.end()..]));
        let is_all = lists.len() == 1 && around.take(SAMPLE).count() <= MAX_LINES_AROUND;
        let is_in_cell = lead.contains('\t') || lead.ends_with([',', ';', '|']);
        let value = lead.rsplit_once('=').map(|(_, value)| value.trim().trim_start_matches("new "));
        match strings(list.as_str()).nth(1) {
            // One string in brackets is more often a key, an argument or an example.
            None => value.unwrap_or(lead).is_empty() && is_all,
            Some(_) => {
                !value.unwrap_or(lead).contains([' ', '\t', ',', ';', '|', ':'])
                    || is_all && !is_in_cell
            }
        }
    })
}

/// Whether the text opens with a list and is not cut short.
pub fn is_bare_list(text: &str) -> bool {
    lists(text).first().is_some_and(|list| lines::data(&text[..list.start()]).next().is_none())
        && lines::data(text).last().is_some_and(|line| line.content().ends_with([']', '}', ';']))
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
    // A problem quotes its start and end beside the list.
    if let left_out @ 3.. = strings(text).count().saturating_sub(read) {
        entries.warn(format!("{left_out} strings outside the list in brackets were not read"));
    }
    Ok(())
}

/// Warns if text that is to be read as a table looks like a program or markup.
pub fn warn_if_code(text: &str, entries: &mut Entries) {
    let sample = || lines::data(text).take(SAMPLE).map(|line| line.text);
    let code = sample().filter(|line| !line.contains('\t') && SIGN_OF_CODE.is_match(line));
    if code.count() * 5 > sample().count() {
        entries.warn("it looks like source code or markup with no plain list of quoted words in brackets, so keywords may be read as words; give the words alone");
    }
}

/// `["key"]` and `("a", "b")` are lists only in a file that has nothing more like one.
fn lists(text: &str) -> Vec<Match<'_>> {
    let found = LIST_OR_TOKEN.find_iter(text);
    let mut lists: Vec<_> = found.filter(|at| at.as_str().starts_with(['[', '{', '('])).collect();
    let likeness = |list: &str| (strings(list).nth(1).is_some(), !list.starts_with('('));
    let best = lists.iter().map(|list| likeness(list.as_str())).max();
    lists.retain(|list| Some(likeness(list.as_str())) == best);
    lists
}

fn strings(text: &str) -> impl Iterator<Item = &str> {
    TOKEN.find_iter(text).map(|token| token.as_str()).filter(|token| !token.starts_with(['/', '#']))
}
