//! Calls that judge a player's ladder, whole or move by move.

use word_ladder_core::*;

use crate::{
    arguments::{Arguments, call},
    c::{attempt::*, check::*, status::*},
    expected::{agree, error, fault, fitted, numbers, spelt},
    input::Text,
    world::World,
};

impl World<'_> {
    pub(super) fn check(
        &mut self,
        a: &mut Arguments,
        between: &[Text],
        capacity: usize,
    ) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let (mut size, mut first) = (0, 0);
        let between = between.iter().map(Text::to_c);
        let ladder: Vec<_> = [rules.start.clone()]
            .into_iter()
            .chain(between)
            .chain([rules.end.clone()])
            .take(capacity)
            .collect();
        let mut pointers: Vec<_> = ladder.iter().map(|word| a.text(word)).collect();
        let got = call!(
            a,
            wl_check(
                a.handle(&mut c.search, model.search.is_some()),
                a.query(rules),
                a.array(&mut pointers),
                ladder.len(),
                a.out(&mut first),
                a.out(&mut size)
            ),
            size
        );
        let ladder: Vec<_> = ladder.iter().map(|word| word.to_str().unwrap()).collect();
        let verdict = model.search.as_mut()?.check(dictionary, &rules.query(), &ladder);
        agree(
            got,
            || first,
            || match verdict.map_err(error)? {
                Verdict::Valid { par, .. } => Ok(par),
                Verdict::Invalid { index, fault: found, .. } => {
                    assert_eq!(size, index);
                    Err((fault(found), None))
                }
            },
        );
        Some(())
    }

    pub(super) fn attempt_init(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { c, model, .. } = self;
        assert_eq!(call!(a, wl_attempt_init(a.out(&mut c.attempt))).0, WL_OK);
        model.attempt = Some(Attempt::new());
        Some(())
    }

    pub(super) fn play(&mut self, a: &mut Arguments, word: &Text) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let word = word.to_c();
        let got = call!(
            a,
            wl_attempt_play(
                a.handle(&mut c.attempt, model.attempt.is_some()),
                a.out(&mut c.dictionary),
                a.query(rules),
                a.text(&word)
            )
        );
        let played =
            model.attempt.as_mut()?.play(dictionary, &rules.query(), word.to_str().unwrap());
        assert_eq!(got.0, played.map_or_else(fault, |_| WL_OK));
        Some(())
    }

    pub(super) fn play_id(&mut self, a: &mut Arguments, id: WordId) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let attempt = a.handle(&mut c.attempt, model.attempt.is_some());
        let got = call!(
            a,
            wl_attempt_play_id(attempt, a.out(&mut c.dictionary), a.query(rules), id.get())
        );
        let played = model.attempt.as_mut()?.play_id(dictionary, &rules.query(), id);
        assert_eq!(got.0, played.map_or_else(fault, |_| WL_OK));
        Some(())
    }

    pub(super) fn begin_hint(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let search = a.handle(&mut c.search, model.search.is_some());
        let attempt = a.handle(&mut c.attempt, model.attempt.is_some());
        let got = call!(a, wl_search_begin_hint(search, a.query(rules), attempt));
        let remaining = model.attempt.as_ref()?.remaining(&rules.query()).prefer_common(true);
        let begun = model.search.as_mut()?.begin(dictionary, &remaining);
        agree(got, || (), || begun.map_err(error));
        Some(())
    }

    pub(super) fn undo(&mut self, a: &mut Arguments) -> Option<()> {
        let Self { c, model, .. } = self;
        let got = call!(a, wl_attempt_undo(a.handle(&mut c.attempt, model.attempt.is_some())));
        assert_eq!(got.0, model.attempt.as_mut()?.undo().map_or(WL_NONE, |_| WL_OK));
        Some(())
    }

    pub(super) fn look(&mut self, a: &mut Arguments, capacity: usize) -> Option<()> {
        let Self { dictionary, c, model, rules, .. } = self;
        let (mut text, mut ids, mut size, mut first, mut flag) =
            (vec![1; capacity], vec![0; capacity], 0, 0, false);
        let got = call!(
            a,
            wl_attempt_moves(
                a.handle(&mut c.attempt, model.attempt.is_some()),
                a.array(&mut ids),
                capacity,
                a.out(&mut size)
            ),
            size
        );
        let attempt = model.attempt.as_ref()?;
        agree(
            got,
            || ids[..size].to_vec(),
            || fitted(numbers(attempt.moves().iter().copied()), capacity),
        );
        let got = call!(
            a,
            wl_attempt_current(
                &c.attempt,
                &c.dictionary,
                a.query(rules),
                a.array(&mut text),
                capacity,
                &mut size
            ),
            size
        );
        let current = attempt.current_id(dictionary, &rules.query()).map_err(error);
        agree(
            got,
            || text[..size].to_vec(),
            || current.and(spelt(Some(attempt.current(dictionary, &rules.query())), capacity)),
        );
        let got = call!(
            a,
            wl_attempt_current_id(&c.attempt, &c.dictionary, &rules.for_c, a.out(&mut first))
        );
        agree(got, || WordId::new(first), || current);
        let got = call!(
            a,
            wl_attempt_progress(
                &c.attempt,
                &c.dictionary,
                &rules.for_c,
                a.out(&mut first),
                a.out(&mut flag)
            )
        );
        agree(
            got,
            || (first, flag),
            || current.map(|_| (attempt.steps(), attempt.is_finished(dictionary, &rules.query()))),
        );
        Some(())
    }
}
