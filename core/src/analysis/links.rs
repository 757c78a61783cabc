//! Lists the links that shortest ladders use, each once, however many ladders share it.
//!
//! The words of a level are flagged until their links are listed, which keeps its frontier exact.

use crate::{
    search::{Label, Level, Side, Solution},
    word::WordId,
};

impl Solution<'_> {
    /// Calls `each` with every link of any shortest ladder, as the word before and the word after.
    /// Links come level by level from the start, and in lexicographic order within a level.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let mut solution = search.solve(&dictionary, &word_ladder_core::Query::new("hit", "cog"))?;
    /// let mut links = Vec::new();
    /// solution.for_each_link(|from, to| links.push((from, to)));
    /// assert_eq!(links.len(), 7);
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub fn for_each_link(&mut self, mut each: impl FnMut(WordId, WordId)) {
        let Ok(par @ 1..) = self.steps() else { return };
        self.free_the_flags();
        self.follow_links(self.graph.start(), par, &mut each);
        for steps_left in (1..par).rev() {
            let (unflagged, flagged) = (Label::unflagged(steps_left), Label::flagged(steps_left));
            let mut level = self.marks.settle(Side::Start, unflagged, flagged);
            while let Some(word) = self.marks.next_word(&mut level) {
                self.marks.give(word, unflagged);
                self.follow_links(word, steps_left, &mut each);
            }
        }
    }

    /// Lists the links onward from a word that is `steps_left` from the end, and reaches their words.
    fn follow_links(&mut self, word: u32, steps_left: u32, each: &mut impl FnMut(WordId, WordId)) {
        if steps_left == 1 {
            return each(WordId(word), WordId(self.graph.end()));
        }
        let (level, mut least) = (Level::at(steps_left - 1), 0);
        while let Some(next) =
            self.graph.first_neighbour(word, least, |id| self.marks.has(id, level))
        {
            each(WordId(word), WordId(next));
            self.marks.reach(next);
            least = next.wrapping_add(1);
        }
    }
}
