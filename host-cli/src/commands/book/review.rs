//! Decides what becomes of each day that a book has.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Error, Result, anyhow, bail, ensure};
use word_ladder_core::{Dictionary, Puzzle, Rank};

use crate::book::Day;
use crate::date::Date;
use crate::keys::{easiest_ladder, holds_on_all_words, new_search, printable_key, spell};
use crate::source::Source;

const SHORT_CUT: &str = "a word longer than --length makes a shorter ladder";

pub enum Standing {
    Kept,
    /// It is published and so kept, though its par does not hold.
    Untrue(Error),
    /// It keeps its ends, and gets this key and par. `flaw` is what was wrong with the editor's own key.
    Renewed {
        key: Vec<String>,
        par: u32,
        flaw: Option<Error>,
    },
    /// It is replaced, as the editor asks.
    Unwanted,
    /// It is replaced, for this cause.
    Unfair(Error),
}

pub struct Reviewer<'a> {
    pub today: Date,
    pub from: Date,
    /// `--replace` names these days.
    pub unwanted: BTreeSet<Date>,
    /// This gives the date on which a pair is pinned.
    pub pinned: BTreeMap<(&'a String, &'a String), Date>,
    pub source: &'a Source,
}

impl Reviewer<'_> {
    /// An error is a fault that only the editor can mend.
    pub fn review(&self, day: &Day, dictionary: &Dictionary) -> Result<Standing> {
        let is_published = day.date <= self.today || day.date < self.from;
        if self.unwanted.contains(&day.date) {
            ensure!(!is_published, "it is published, so it cannot be replaced");
            ensure!(!day.is_pinned, "it is pinned; to replace it, take \"pinned\" off its line");
            return Ok(Standing::Unwanted);
        }
        let is_bare_pin = day.is_pinned && day.ladder.is_empty() && day.date >= self.from;
        if is_published && !is_bare_pin {
            return Ok(match day.true_puzzle(dictionary) {
                Ok(puzzle) if day.steps.is_none() && day.is_pinned && day.date >= self.from => {
                    renew(day, day.ladder.clone(), puzzle, None)
                }
                Ok(_) => Standing::Kept,
                Err(cause) => Standing::Untrue(cause),
            });
        }
        // Forgetting --add-remove must not cost a book its days.
        day.ends().check_lengths(dictionary.adds_and_removes())?;
        if day.is_pinned {
            let standing = self.review_pinned(day, dictionary);
            standing
                .map_err(|cause| anyhow!("it is pinned, but {cause}; change its line or the words"))
        } else {
            self.review_unpinned(day, dictionary)
        }
    }

    fn review_pinned(&self, day: &Day, dictionary: &Dictionary) -> Result<Standing> {
        let puzzle = day.solve(dictionary)?;
        ensure!(holds_on_all_words(puzzle, false, dictionary, self.source)?, SHORT_CUT);
        let mut flaw = None;
        if day.ladder.is_empty() {
            // A day that was typed without a key first tries one that makes par.
            let key = easiest_ladder(dictionary, &puzzle.query().min_rank(Rank::Rare))?;
            if key.len() == puzzle.steps() as usize + 1 {
                return Ok(renew(day, spell(&key, dictionary), puzzle, None));
            }
        } else {
            flaw = day.check_ladder(dictionary, Rank::Rare).err();
            if flaw.is_none() {
                return Ok(renew(day, day.ladder.clone(), puzzle, None));
            }
        }
        let key = printable_key(dictionary, puzzle.query(), Rank::Rare)?;
        Ok(renew(day, spell(&key, dictionary), puzzle, flaw))
    }

    fn review_unpinned(&self, day: &Day, dictionary: &Dictionary) -> Result<Standing> {
        // Replacing a day that the editor typed would throw that work away.
        let advice = "correct it, or add \"pinned\": true to make it a day of your own";
        ensure!(day.steps.is_some(), "it has no \"steps\"; {advice}");
        let puzzle = match self.fair_puzzle(day, dictionary) {
            Ok(puzzle) => puzzle,
            Err(cause) => {
                let veto = day.vetoed_word(self.source);
                let cause = veto.map_or(cause, |word| anyhow!("{word} is vetoed"));
                ensure!(day.has_ladder(), "{cause}; {advice}");
                return Ok(Standing::Unfair(cause));
            }
        };
        if let Some(date) = self.pinned.get(&day.pair()) {
            return Ok(Standing::Unfair(anyhow!("its pair is pinned on {date}")));
        }
        if day.has_ladder()
            && puzzle.has_key(&mut new_search(dictionary), dictionary, &day.key(dictionary))?
        {
            return Ok(Standing::Kept);
        }
        let key = easiest_ladder(dictionary, &puzzle.query())?;
        Ok(renew(day, spell(&key, dictionary), puzzle, None))
    }

    /// An error says why the day's puzzle is not fair.
    fn fair_puzzle(&self, day: &Day, dictionary: &Dictionary) -> Result<Puzzle> {
        let puzzle = day.true_puzzle(dictionary)?;
        for (word, id) in [(&day.start, puzzle.start()), (&day.end, puzzle.end())] {
            match dictionary.rank(id) {
                Some(Rank::Everyday) => {}
                Some(Rank::Shunned) => bail!("{word} is shunned"),
                _ => bail!("{word} is not an everyday word"),
            }
        }
        ensure!(
            puzzle.is_fair(&mut new_search(dictionary), dictionary)?,
            "no shortest ladder has only common words"
        );
        ensure!(holds_on_all_words(puzzle, false, dictionary, self.source)?, SHORT_CUT);
        Ok(puzzle)
    }
}

fn renew(day: &Day, key: Vec<String>, puzzle: Puzzle, flaw: Option<Error>) -> Standing {
    if key == day.ladder && day.steps == Some(puzzle.steps()) {
        return Standing::Kept;
    }
    Standing::Renewed { key, par: puzzle.steps(), flaw }
}
