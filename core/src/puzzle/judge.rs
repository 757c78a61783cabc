//! Judges a puzzle that is already set, such as a day of a book after its words have changed.

use crate::{
    dictionary::{Dictionary, Puzzle},
    error::Error,
    search::Search,
    word::{Rank, WordId},
};

impl Puzzle {
    /// Whether it is fair, as a [`Generator`](crate::Generator) defines that. It ends any search under way.
    ///
    /// # Errors
    /// As for [`Search::solve`].
    pub fn is_fair<S: AsMut<[u32]>>(
        &self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<bool, Error> {
        let is_everyday = |id| dictionary.rank(id) == Some(Rank::Everyday);
        Ok(self.steps() > 0
            && is_everyday(self.start())
            && is_everyday(self.end())
            && self.has_par_at(Rank::Shunned, search, dictionary)?
            && self.has_par_at(Rank::Common, search, dictionary)?)
    }

    /// Whether par is true and `ladder` is fit to be the key: a shortest ladder of common words, or
    /// if there is none, of the best ranks that any has. It ends any search under way.
    ///
    /// # Errors
    /// As for [`Search::solve`].
    pub fn has_key<S: AsMut<[u32]>>(
        &self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        ladder: &[WordId],
    ) -> Result<bool, Error> {
        let [start, between @ .., end] = ladder else { return Ok(false) };
        let mut steps = ladder.iter().zip(ladder.iter().skip(1));
        let is_shortest = Self::new(*start, *end, steps.len() as u32) == *self
            && steps.all(|(&from, &to)| dictionary.direct_steps(from, to) == Some(1))
            && self.has_par_at(Rank::Shunned, search, dictionary)?;
        let better = match between.iter().filter_map(|&id| dictionary.rank(id)).min() {
            Some(Rank::Shunned) if is_shortest => Rank::Rare,
            Some(Rank::Rare) if is_shortest => Rank::Common,
            _ => return Ok(is_shortest),
        };
        Ok(!self.has_par_at(better, search, dictionary)?)
    }

    /// Whether the words of `min_rank` or better make the puzzle's par.
    fn has_par_at<S: AsMut<[u32]>>(
        &self,
        min_rank: Rank,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<bool, Error> {
        Ok(search.solve(dictionary, &self.query().min_rank(min_rank))?.steps() == Ok(self.steps()))
    }
}
