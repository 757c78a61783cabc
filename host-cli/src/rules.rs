//! The options that say which ladders count, and the reason to give when none does.

use anyhow::{Result, ensure};
use word_ladder_core::{Dictionary, NoLadder, Query, Rank, Search, Solution, WordId};

use crate::arguments::rank;
use crate::reader::normalise;
use crate::source::{Prepared, SourceArgs};

#[derive(clap::Args)]
#[command(next_help_heading = "Which ladders count")]
pub struct Rules {
    /// Allow an end word that is not in the list. The start never has to be
    #[arg(long)]
    pub any_end: bool,
    /// Never pass through these words
    #[arg(long, value_name = "W,W", value_delimiter = ',', value_parser = normalise)]
    pub avoid: Vec<String>,
    /// Only common words between the ends
    #[arg(long)]
    common: bool,
    /// Only words of this rank or better between the ends
    #[arg(long, value_name = "RANK", value_parser = rank())]
    min_rank: Option<Rank>,
}

/// The two words of a puzzle.
#[derive(Clone, Copy)]
pub struct Ends<'a> {
    pub start: &'a str,
    pub end: &'a str,
}

impl Ends<'_> {
    /// Fails if their lengths rule out a ladder.
    pub fn check_lengths(self, adds_and_removes: bool) -> Result<()> {
        let Self { start, end } = self;
        let (start_length, end_length) = (start.chars().count(), end.chars().count());
        ensure!(
            adds_and_removes || start_length == end_length,
            "{start} and {end} have {start_length} and {end_length} letters; give two words of the same length, or pass --add-remove"
        );
        Ok(())
    }

    pub fn length(self) -> usize {
        self.start.chars().count()
    }

    /// The dictionary for one search between these words.
    pub fn prepare(self, source: &SourceArgs) -> Result<Prepared> {
        let source = source.load_around(self.start)?;
        self.check_lengths(source.adds_and_removes())?;
        source.prepare_around(&[self.start, self.end])
    }
}

pub fn new_search(dictionary: &Dictionary) -> Search<Vec<u32>> {
    Search::new(vec![0; dictionary.scratch_len()])
}

/// It is empty if there is no ladder.
pub fn easiest_ladder(solution: &mut Solution) -> Result<Vec<WordId>> {
    let mut buffer = vec![WordId::default(); solution.steps().unwrap_or(0) as usize + 1];
    Ok(solution.easiest_ladder(&mut buffer)?.unwrap_or_default().to_vec())
}

impl Rules {
    /// A word that is not listed needs no avoiding.
    pub fn avoided(&self, dictionary: &Dictionary) -> Vec<WordId> {
        self.avoid.iter().filter_map(|word| dictionary.id(word)).collect()
    }

    pub fn query<'a>(&self, start: &'a str, end: &'a str, avoided: &'a [WordId]) -> Query<'a> {
        let min_rank = self.min_rank.max(self.common.then_some(Rank::Common));
        let query = Query::new(start, end).any_end(self.any_end).avoid(avoided);
        query.min_rank(min_rank.unwrap_or(Rank::Shunned))
    }

    pub fn solve<'a>(
        &self,
        search: &'a mut Search<Vec<u32>>,
        dictionary: &'a Dictionary,
        ends: Ends,
    ) -> Result<Solution<'a>> {
        Ok(search
            .solve(dictionary, &self.query(ends.start, ends.end, &self.avoided(dictionary)))?)
    }

    pub fn explain(&self, reason: NoLadder, Ends { start, end }: Ends) -> String {
        let filters = [
            (!self.avoid.is_empty()).then_some("--avoid"),
            self.common.then_some("--common"),
            self.min_rank.map(|_| "--min-rank"),
        ];
        let words = match filters.into_iter().flatten().collect::<Vec<_>>().as_slice() {
            [] => "the word list".to_owned(),
            [filter] => format!("the words that {filter} leaves"),
            filters => format!("the words that {} leave", filters.join(" and ")),
        };
        let cause = match reason {
            NoLadder::EndNotListed => {
                format!("{end} is not in the word list; pass --any-end to allow that")
            }
            NoLadder::TooLong => {
                "one of them is at least two letters longer than any word in the word list"
                    .to_owned()
            }
            NoLadder::StartIsolated => format!("{start} has no neighbours in {words}"),
            NoLadder::EndIsolated => format!("{end} has no neighbours in {words}"),
            _ => format!("the two are not connected in {words}"),
        };
        format!("no ladder from {start} to {end}: {cause}")
    }
}
