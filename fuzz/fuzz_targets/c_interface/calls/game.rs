//! The calls of a whole game.

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{game::*, handle::*, query::*, status::*},
    expected::{Expected, agree, answer, error, fault, fitted, numbers, sliced},
    input::{GameCall, id},
    world::{World, min_rank},
};

fn rules(flags: u8) -> (u32, Expected<Rank>) {
    let flags = u32::from(flags % 16);
    (flags, answer((flags & WL_ANY_END == 0).then(|| min_rank(flags)), WL_ERR_ARGUMENT))
}

impl World<'_> {
    pub(super) fn game_init(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, game, game_scratch, .. } = self;
        let (mut scratch, mut first, mut count) = (vec![0xA5; dictionary.scratch_len()], 0, 0);
        let (words, len): (*const wl_dictionary, _) = (a.out(&mut c.dictionary), scratch.len());
        let got = call!(a, wl_book_days(words, a.out(&mut first), a.out(&mut count)));
        agree(got, || first..first + count, || Ok(dictionary.book_days()));
        let got =
            call!(a, wl_game_init(a.out(&mut c.game), words, a.array(&mut scratch), len, &mut 0));
        assert_eq!(got.0, WL_OK);
        (*game_scratch, *game) = (scratch, Some(Game::new(dictionary, vec![0; len])));
        Some(())
    }

    pub(super) fn game(
        &mut self,
        a: &mut Arguments,
        what: &GameCall,
        budget: u32,
        capacity: usize,
    ) -> Option<()> {
        let Self { c, game, record, .. } = self;
        let handle = a.handle(&mut c.game, game.is_some());
        let (mut number, mut size) = (0, 0);
        match *what {
            GameCall::Start { ends, flags } => {
                let ([start, end], (flags, rank)) = (ends.map(id), rules(flags));
                let got = call!(a, wl_game_start(handle, start.get(), end.get(), 3, flags));
                let (game, puzzle) = (game.as_mut()?, Puzzle::new(start, end, 3));
                agree(got, || (), || game.start(puzzle, rank?).map_err(error));
            }
            GameCall::StartDay { day, flags } => {
                let (day, (flags, rank)) = (u32::from(day % 4), rules(flags));
                let (got, game) = (call!(a, wl_game_start_day(handle, day, flags)), game.as_mut()?);
                agree(got, || (), || game.start_day(day, rank?).map_err(error));
            }
            GameCall::Press(key) => {
                let got = call!(a, wl_game_press(handle, u32::from(key % 8)));
                assert_eq!(got.0, press(game.as_mut()?, u32::from(key % 8)));
            }
            GameCall::Play(ref word) => {
                let word = word.to_c();
                let got = call!(a, wl_game_play(handle, a.text(&word)));
                let played = game.as_mut()?.play(word.to_str().unwrap());
                assert_eq!(got.0, played.map_or_else(fault, |()| WL_OK));
            }
            GameCall::Hint => {
                let got = call!(a, wl_game_hint(handle, budget, a.out(&mut number)));
                let game = game.as_mut()?;
                let hint = sliced(budget, |budget| game.advance_hint(budget));
                agree(got, || WordId::new(number), || answer(hint?, WL_NONE));
            }
            GameCall::StepsLeft => {
                let got = call!(a, wl_game_steps_left(handle, budget, a.out(&mut number)));
                let game = game.as_mut()?;
                let steps = sliced(budget, |budget| game.advance_steps_left(budget));
                agree(got, || number, || answer(steps?, WL_NONE));
            }
            GameCall::Save => {
                let mut bytes = vec![0; capacity];
                let (buffer, len) = (a.array(&mut bytes), a.out(&mut size));
                let got = call!(a, wl_game_save(handle, buffer, capacity, len), size);
                let saved = game.as_ref()?.save(&mut vec![0; capacity]).map(<[u8]>::to_vec);
                agree(got, || bytes[..size].to_vec(), || saved.clone().map_err(error));
                *record = saved.ok()?;
            }
            GameCall::Resume(day) => {
                let (day, len) = (day.map(|day| u32::from(day % 4)), record.len());
                let got = call!(
                    a,
                    wl_game_resume(handle, a.array(record), len, day.unwrap_or(WL_NO_DAY))
                );
                let resumed = game.as_mut()?.resume(record, day);
                agree(got, || (), || resumed.map_err(error));
            }
        }
        self.look_at_game(a, capacity % 16)
    }

    fn look_at_game(&mut self, a: &mut Arguments, capacity: usize) -> Option<()> {
        let (handle, game) = (&self.c.game, self.game.as_ref()?);
        // SAFETY: it is made of integers and a bool.
        let mut it: wl_game_view = unsafe { std::mem::zeroed() };
        assert_eq!(call!(a, wl_game_look(handle, a.out(&mut it))).0, WL_OK);
        let [start, end, current, shown] =
            [it.start, it.end, it.current, it.shown].map(WordId::new);
        assert_eq!(
            (Puzzle::new(start, end, it.par), it.day, current, shown),
            (game.puzzle(), game.day().unwrap_or(WL_NO_DAY), game.current(), game.shown())
        );
        assert_eq!(
            (it.position as usize, it.steps as usize, it.hints, it.is_finished, it.has_puzzle),
            (
                game.position(),
                game.moves().len(),
                game.hints(),
                game.is_finished(),
                game.has_puzzle()
            )
        );
        let (mut ids, mut size) = (vec![0; capacity], 0);
        let got =
            call!(a, wl_game_moves(handle, a.array(&mut ids), capacity, a.out(&mut size)), size);
        let moves = numbers(game.moves().iter().copied());
        agree(got, || ids[..size].to_vec(), || fitted(moves, capacity));
        Some(())
    }
}

fn press<S, const MOVES: usize>(game: &mut Game<S, MOVES>, key: u32) -> wl_status {
    match key {
        WL_KEY_LEFT => game.move_left(),
        WL_KEY_RIGHT => game.move_right(),
        WL_KEY_UP => game.turn_up(),
        WL_KEY_DOWN => game.turn_down(),
        WL_KEY_CONFIRM => return game.confirm().map_or_else(fault, |()| WL_OK),
        WL_KEY_UNDO => return game.undo().map_or(WL_NONE, |_| WL_OK),
        _ => return WL_ERR_ARGUMENT,
    }
    WL_OK
}
