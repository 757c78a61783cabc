//! The options that say which ladders count, and the reason to give when none does.

use anyhow::Result;
use word_ladder_core::{Dictionary, NoLadder, Query, Rank, Search, Solution, WordId};

use crate::arguments::rank;
use crate::ends::Ends;
use crate::keys::new_search;
use crate::output::No;
use crate::reader::normalise;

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

impl Rules {
    /// Looks up the words of `--avoid`. One that is not listed needs no avoiding.
    pub fn avoided(&self, dictionary: &Dictionary) -> Vec<WordId> {
        self.avoid.iter().filter_map(|word| dictionary.id(word)).collect()
    }

    /// Returns the least rank that a word between the ends may have.
    pub fn min_rank(&self) -> Rank {
        let least = if self.common { Rank::Common } else { Rank::Shunned };
        self.min_rank.unwrap_or(least).max(least)
    }

    pub fn query<'a>(&self, start: &'a str, end: &'a str, avoided: &'a [WordId]) -> Query<'a> {
        Query::new(start, end).any_end(self.any_end).avoid(avoided).min_rank(self.min_rank())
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

    /// Returns par, or else why there is no ladder.
    pub fn par(&self, dictionary: &Dictionary, ends: Ends) -> Result<Result<u32, No>> {
        let steps = self.solve(&mut new_search(dictionary), dictionary, ends)?.steps();
        Ok(steps.map_err(|reason| self.explain(reason, ends)))
    }

    pub fn explain(&self, reason: NoLadder, Ends { start, end }: Ends) -> No {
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
        No(format!("no ladder from {start} to {end}: {cause}"))
    }
}
