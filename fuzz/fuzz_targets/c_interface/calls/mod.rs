//! Hands each step to the method that makes its calls in both C and Rust.

mod arena;
mod dictionary;
mod game;
mod generator;
mod play;
mod saved;
mod search;
mod solution;
mod survey;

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
            Call::Open { cut, flip, how } => self.open(a, *cut, *flip, *how, budget)?,
            Call::SwapDictionary => self.swap_dictionary(a)?,
            Call::Id(word) => self.id(a, word)?,
            Call::Describe(number) => self.describe(a, *number, capacity)?,
            Call::Near(word) => self.near(a, word, capacity)?,
            Call::Turn { id, position, is_back } => self.turn(a, *id, *position, *is_back)?,
            Call::GameInit => self.game_init(a)?,
            Call::Game(call) => self.game(a, call, budget, step.capacity.into())?,
            Call::ArenaInit => self.arena_init(a, budget, capacity)?,
            Call::AllowAddRemove(longest) => self.allow_add_remove(a, (*longest).into())?,
            Call::Push(word, grade) => self.push(a, word, *grade)?,
            Call::Seal(form) => self.seal(a, *form, step.capacity.into(), budget)?,
            Call::SearchInit => self.search_init(a, capacity)?,
            Call::SetQuery { start, end, avoid, flags } => {
                self.set_query(start, end, *avoid, *flags)
            }
            Call::SetEnds(ends) => self.rules.by_id = ends.map(|ends| ends.map(id)),
            Call::Begin => self.begin(a)?,
            Call::Run => self.run(a, budget)?,
            Call::Solve => self.solve(a)?,
            Call::NextLadder(walk) => self.next_ladder(a, *walk, budget, capacity)?,
            Call::NextLink => self.next_link(a)?,
            Call::Rewind => self.rewind(a)?,
            Call::SearchWord(number) => self.search_word(a, id(*number), capacity)?,
            Call::Count => self.count(a, budget, capacity)?,
            Call::Hint => self.hint(a, budget)?,
            Call::Check(between) => self.check(a, between, capacity)?,
            Call::AttemptInit => self.attempt_init(a)?,
            Call::Play(word) => self.play(a, word)?,
            Call::PlayId(number) => self.play_id(a, id(*number))?,
            Call::BeginHint => self.begin_hint(a)?,
            Call::Undo => self.undo(a)?,
            Call::Look => self.look(a, capacity)?,
            Call::GeneratorInit { steps, date, is_unique } => {
                self.generator_init(a, *steps, *date, *is_unique)?
            }
            Call::FixEnd { id: number, is_start } => self.fix_end(a, id(*number), *is_start)?,
            Call::NextPuzzle => self.next_puzzle(a, budget)?,
            Call::SaveGame => self.save_game(a, step.capacity.into())?,
            Call::SaveGenerator => self.save_generator(a, step.capacity.into())?,
            Call::DamageRecord { at, bits } => self.damage_record((*at).into(), *bits)?,
            Call::ReadGame(index) => self.read_game(a, usize::from(index % 4), capacity)?,
            Call::RestoreGame => self.restore_game(a)?,
            Call::RestoreGenerator => self.restore_generator(a)?,
            Call::SurveyInit(has_diameter) => self.survey_init(a, *has_diameter)?,
            Call::Survey => self.survey(a, budget)?,
        }
        Some(())
    }
}
