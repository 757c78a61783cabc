//! Hands each step to the method that makes its calls in both C and Rust.

mod arena;
mod dictionary;
mod generator;
mod play;
mod search;
mod solution;
mod survey;

use crate::{
    arguments::Arguments,
    c::slices::WL_NO_LIMIT,
    input::{Call, Step},
    world::World,
};

impl World<'_> {
    /// Ends early, with `None`, at a call that was rightly refused.
    pub fn step(&mut self, step: &Step) -> Option<()> {
        let budget = if step.budget < 32 { WL_NO_LIMIT } else { u32::from(step.budget % 8) };
        let capacity = usize::from(step.capacity % 16);
        let a = &mut Arguments::new(step.flaw);
        match &step.call {
            Call::Open { cut, flip, how } => self.open(a, *cut, *flip, *how, budget)?,
            Call::Id(word) => self.id(a, word)?,
            Call::Describe(number) => self.describe(a, *number, capacity)?,
            Call::Near(word) => self.near(a, word, capacity)?,
            Call::ArenaInit => self.arena_init(a, budget, capacity)?,
            Call::Push(word, is_rare) => self.push(a, word, *is_rare)?,
            Call::Seal(is_indexed) => self.seal(a, *is_indexed, step.capacity.into(), budget)?,
            Call::SearchInit => self.search_init(a, capacity)?,
            Call::SetQuery { start, end, avoid, flags } => {
                self.set_query(start, end, *avoid, *flags)
            }
            Call::Begin => self.begin(a)?,
            Call::Run => self.run(a, budget)?,
            Call::Solve => self.solve(a)?,
            Call::NextLadder(within) => self.next_ladder(a, *within, budget, capacity)?,
            Call::NextLink => self.next_link(a)?,
            Call::Rewind => self.rewind(a)?,
            Call::SearchWord(number) => self.search_word(a, *number, capacity)?,
            Call::Count => self.count(a, budget, capacity)?,
            Call::Hint => self.hint(a, budget)?,
            Call::Check(between) => self.check(a, between, capacity)?,
            Call::AttemptInit => self.attempt_init(a)?,
            Call::Play(word) => self.play(a, word)?,
            Call::Undo => self.undo(a)?,
            Call::Look => self.look(a, capacity)?,
            Call::GeneratorInit { steps, date, is_unique } => {
                self.generator_init(a, *steps, *date, *is_unique)?
            }
            Call::NextPuzzle => self.next_puzzle(a, budget)?,
            Call::SurveyInit(has_diameter) => self.survey_init(a, *has_diameter)?,
            Call::Survey => self.survey(a, budget)?,
        }
        Some(())
    }
}
