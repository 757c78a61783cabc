//! Hands each step to the method that makes its calls in both C and Rust.

mod arena;
mod dictionary;
mod game;
mod generator;
mod saved;
mod search;
mod solution;

use crate::{
    arguments::Arguments,
    c::slices::WL_NO_LIMIT,
    input::{Call, Step, id},
    world::World,
};

impl World<'_> {
    /// Ends early, with `None`, at a call that was rightly refused.
    pub fn step(&mut self, step: &Step) -> Option<()> {
        let budget = if step.budget < 32 { WL_NO_LIMIT } else { u32::from(step.budget % 8) };
        let capacity = usize::from(step.capacity % 16);
        let a = &mut Arguments::new(step.flaw);
        match &step.call {
            Call::Open { cut, flip, how } => self.open(a, *cut, *flip, *how)?,
            Call::SwapDictionary => self.swap_dictionary(a)?,
            Call::Id(word) => self.id(a, word)?,
            Call::Describe(number) => self.describe(a, *number, capacity)?,
            Call::Near(word) => self.near(a, word, capacity)?,
            Call::GameInit => self.game_init(a)?,
            Call::Game(call) => self.game(a, call, budget, step.capacity.into())?,
            Call::ArenaInit => self.arena_init(a, budget, capacity)?,
            Call::AllowAddRemove(longest) => self.allow_add_remove(a, (*longest).into())?,
            Call::Push(word, grade) => self.push(a, word, *grade)?,
            Call::Seal(form) => self.seal(a, *form, budget)?,
            Call::SearchInit => self.search_init(a, capacity)?,
            Call::SetQuery { start, end, avoid, flags } => {
                self.set_query(start, end, *avoid, *flags)
            }
            Call::Begin => self.begin(a)?,
            Call::Run => self.run(a, budget)?,
            Call::Solve => self.solve(a)?,
            Call::NextLadder(walk) => self.next_ladder(a, *walk, budget, capacity)?,
            Call::SearchWord(number) => self.search_word(a, id(*number), capacity)?,
            Call::Count => self.count(a, capacity)?,
            Call::Hint => self.hint(a, budget)?,
            Call::CheckMove(from, to) => self.check_move(a, from, to)?,
            Call::GeneratorInit { steps, date, is_unique } => {
                self.generator_init(a, *steps, *date, *is_unique)?
            }
            Call::NextPuzzle => self.next_puzzle(a, budget)?,
            Call::SaveGenerator => self.save_generator(a, step.capacity.into())?,
            Call::DamageRecord { at, bits } => self.damage_record((*at).into(), *bits)?,
            Call::ReadGame(index) => self.read_game(a, usize::from(index % 4), capacity)?,
            Call::RestoreGenerator => self.restore_generator(a)?,
        }
        Some(())
    }
}
