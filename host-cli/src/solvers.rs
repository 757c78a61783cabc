//! The dictionaries and searches for a file of puzzles, whose words may be of many lengths.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::Result;
use word_ladder_core::{Dictionary, Layout, Search};

use crate::reader::Puzzle;
use crate::rules::{Ends, new_search};
use crate::source::{Lengths, Need, Prepared, Source, SourceArgs};

/// From about this many searches, storing links saves more time than it takes.
const PAIRS_WORTH_LINKING: usize = 50;

type Solver = (Search<Vec<u32>>, Prepared);

fn solver(words: Prepared) -> Solver {
    (new_search(&words.dictionary()), words)
}

pub struct Solvers {
    source: Source,
    /// A length has `None` if its words have too many letters for one dictionary.
    by_length: BTreeMap<usize, Option<Solver>>,
    /// Such words may still fit a ladder at a time.
    latest: Option<Solver>,
    /// These are the solvers for the latest list that a puzzle brought with it.
    own: Option<(Rc<str>, Box<Self>)>,
}

impl Solvers {
    /// Makes each dictionary when a puzzle first needs it.
    pub fn new(source: Source) -> Self {
        Self { source, by_length: BTreeMap::new(), latest: None, own: None }
    }

    /// Folds the ends of these puzzles, and reads only the words that they need.
    pub fn for_puzzles(args: &SourceArgs, puzzles: &mut [Puzzle]) -> Result<Self> {
        args.folding.apply(puzzles.iter_mut().flat_map(|it| [&mut it.start, &mut it.end]));
        let pairs: Vec<Ends> = puzzles.iter().map(Ends::of).collect();
        let even = pairs.iter().filter(|ends| ends.check_lengths(false).is_ok());
        let mut lengths: Vec<usize> = even.map(|ends| ends.length()).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let mut solvers = Self::new(args.load(Lengths::Around(&lengths))?);
        let mut by_length = BTreeMap::<_, Vec<_>>::new();
        for ends in pairs.iter().filter(|&&ends| solvers.check_lengths(ends).is_ok()) {
            let length = solvers.source.need_around(&[ends.start]).length;
            by_length.entry(length).or_default().extend([ends.start, ends.end]);
        }
        for (length, ends) in by_length {
            let is_many = ends.len() / 2 >= PAIRS_WORTH_LINKING;
            let layout = if is_many { Layout::Indexed } else { Layout::Compact };
            let words = solvers.source.prepare(&Need { length, layout, ends })?;
            solvers.by_length.insert(length, Some(solver(words)));
        }
        Ok(solvers)
    }

    /// Returns the solvers for a puzzle's own list if it has one, unless the options name words.
    pub fn or_own(&mut self, args: &SourceArgs, list: &Option<Rc<str>>) -> Result<&mut Self> {
        let Some(list) = list.as_ref().filter(|_| args.is_built_in()) else { return Ok(self) };
        let own = match self.own.take() {
            Some(own) if Rc::ptr_eq(&own.0, list) || own.0 == *list => own,
            _ => (list.clone(), Box::new(Self::new(args.load_own(list, &self.source)?))),
        };
        Ok(&mut self.own.insert(own).1)
    }

    pub fn adds_and_removes(&self) -> bool {
        self.source.adds_and_removes()
    }

    /// Fails if the lengths of two words rule out a ladder.
    pub fn check_lengths(&self, ends: Ends) -> Result<()> {
        ends.check_lengths(self.adds_and_removes())
    }

    /// Returns what a search among these words needs.
    pub fn get(&mut self, words: &[&str]) -> Result<(&mut Search<Vec<u32>>, Dictionary<'_>)> {
        let (source, need) = (&self.source, self.source.need_around(words));
        let all = || source.prepare(&Need::all(need.length, Layout::Indexed)).ok().map(solver);
        let (search, words) = match self.by_length.entry(need.length).or_insert_with(all) {
            Some(solver) => solver,
            None => self.latest.insert(solver(source.prepare(&need)?)),
        };
        Ok((search, words.dictionary()))
    }
}
