//! All shortest ladders as one Graphviz graph.

use anyhow::Result;
use word_ladder_core::Solution;

use crate::ends::Ends;
use crate::output::Output;
use crate::reader::escape;

pub fn write(out: &mut Output, solution: &mut Solution, ends: Ends) -> Result<()> {
    writeln!(out, "digraph ladders {{")?;
    writeln!(out, "  rankdir=LR;")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=\"Helvetica\"];")?;
    for word in [ends.start, ends.end] {
        writeln!(out, "  {} [style=\"rounded,bold\"];", quoted(word))?;
    }
    let mut links = Vec::new();
    solution.for_each_link(|from, to| links.push([from, to]));
    for link in links {
        let [from, to] = link.map(|id| quoted(&solution.word(id).unwrap_or_default()));
        writeln!(out, "  {from} -> {to};")?;
    }
    writeln!(out, "}}")
}

/// Words such as `node` are keywords, and an image packed by another program may hold any letter.
fn quoted(word: &str) -> String {
    format!("\"{}\"", escape(word).replace('\\', "\\\\").replace('"', "\\\""))
}
