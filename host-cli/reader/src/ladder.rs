//! Finds the words of a ladder in the text that someone wrote.

use word_ladder_core::is_one_step;

use crate::word::{normalise, runs_of_letters};

/// These labels are words too, and so may be one step from the word that they label.
const LABELS: [&str; 10] =
    ["end", "final", "from", "goal", "move", "path", "rung", "start", "step", "word"];

/// Gives the words of a written ladder as they were written, without tags and labels.
pub fn written_ladder(text: &str) -> Vec<String> {
    let lines = within_answer_tags(text).lines();
    lines.map(without_label).flat_map(runs_of_letters).map(str::to_owned).collect()
}

/// Whether two written words are one step apart, if a step may add or remove a letter.
pub fn is_step(from: &str, to: &str) -> bool {
    matches!((normalise(from), normalise(to)), (Ok(from), Ok(to)) if is_one_step(&from, &to, true))
}

/// Whether the first two words of a text are one step apart.
pub fn opens_with_step(text: &str) -> bool {
    has_step(runs_of_letters(text).take(2))
}

/// Whether any two successive words are one step apart.
pub fn has_step<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    words.collect::<Vec<_>>().windows(2).any(|pair| is_step(pair[0], pair[1]))
}

/// Puts in the ends that a ladder leaves out.
pub fn fill_in(ladder: &mut Vec<String>, start: Option<String>, end: Option<String>) {
    let lacks = |end: &String, word: Option<&String>| {
        word.is_some_and(|it| normalise(it) != normalise(end))
    };
    if let Some(start) = start.filter(|start| lacks(start, ladder.first())) {
        ladder.insert(0, start);
    }
    ladder.extend(end.filter(|end| lacks(end, ladder.last())));
}

/// A model may quote the tags while it reasons, so its last answer is the one that counts.
fn within_answer_tags(text: &str) -> &str {
    const OPENING: &str = "<answer>";
    let lower = text.to_ascii_lowercase();
    let end = lower.rfind("</answer>").unwrap_or(text.len());
    match lower[..end].rfind(OPENING) {
        Some(start) => &text[start + OPENING.len()..end],
        None => text,
    }
}

/// A label stands before a line's only colon, outside any brackets, and holds no step: `cat: cot` is a
/// ladder. `Step 1: stop` and `Start: stare` are known to be labels, whatever follows them.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once([':', '：']) else { return line };
    let is_usual =
        LABELS.contains(&runs_of_letters(label).collect::<String>().to_lowercase().as_str());
    let is_in_brackets = label.rfind('(') > label.rfind(')');
    let words = runs_of_letters(label).chain(runs_of_letters(rest).take(1));
    if rest.contains(':') || is_in_brackets || (has_step(words) && !is_usual) { line } else { rest }
}
