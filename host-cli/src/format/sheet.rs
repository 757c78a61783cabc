//! Puzzles to print, with their key on a page of its own. No text is in any one language.

use anyhow::Result;

use crate::output::Output;
use crate::reader::escape;

/// The columns that a page of plain text has.
const PAGE_WIDTH: usize = 80;
const GAP: &str = "  ";

pub struct Sheet {
    number_width: usize,
    key: Vec<Vec<String>>,
}

impl Sheet {
    pub fn new(puzzles: u64) -> Self {
        Self { number_width: puzzles.to_string().len(), key: Vec::new() }
    }

    /// Writes a ladder with a blank for each word between the ends, and room to write above it.
    pub fn write_puzzle(&mut self, out: &mut Output, ladder: Vec<String>) -> Result<()> {
        let mut puzzle = ladder.clone();
        if let [_, between @ .., _] = puzzle.as_mut_slice() {
            between.iter_mut().for_each(|word| *word = "_".repeat(word.chars().count()));
        }
        self.key.push(ladder);
        self.write_entry(out, self.key.len(), &puzzle, "\n\n")
    }

    /// Writes nothing if there was no puzzle.
    pub fn write_key(&self, out: &mut Output) -> Result<()> {
        if !self.key.is_empty() {
            out.write("\x0c")?;
        }
        (1..).zip(&self.key).try_for_each(|(number, key)| self.write_entry(out, number, key, "\n"))
    }

    /// A ladder that is too wide for the page goes on under its first word.
    fn write_entry(
        &self,
        out: &mut Output,
        number: usize,
        words: &[String],
        end: &str,
    ) -> Result<()> {
        let width = self.number_width + 1;
        let length = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        let words_per_line = ((PAGE_WIDTH - width) / (GAP.len() + length)).max(1);
        let mut label = format!("{number}.");
        for line in words.chunks(words_per_line) {
            write!(out, "{label:>width$}{GAP}{}{end}", escape(&line.join(GAP)))?;
            label.clear();
        }
        Ok(())
    }
}
