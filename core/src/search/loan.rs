//! Lends a search's marks to a job that has no query, and keeps its progress elsewhere.

use super::{Search, engine::Engine, meet::Phase};
use crate::{Dictionary, Error};

/// What such a job remembers of its last slice.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Loan {
    has_begun: bool,
    ticket: u32,
    fingerprint: u32,
}

impl Loan {
    pub(crate) const NONE: Self = Self { has_begun: false, ticket: 0, fingerprint: 0 };

    /// Borrows the marks for one more slice. Also returns whether they are as the last one left them.
    pub(crate) fn renew<'a>(
        &mut self,
        search: &'a mut Search<impl AsMut<[u32]>>,
        dictionary: &'a Dictionary<'a>,
    ) -> Result<(Engine<'a>, bool), Error> {
        let fingerprint = dictionary.fingerprint;
        if self.has_begun && self.fingerprint != fingerprint {
            return Err(Error::DictionaryChanged);
        }
        let Search { state, scratch } = search;
        let engine = Engine::new(state, scratch.as_mut(), dictionary, dictionary.word_len())?;
        let state = &mut *engine.state;
        let is_intact =
            self.has_begun && (self.ticket, fingerprint) == (state.ticket, state.fingerprint);
        state.meeting.phase = Phase::Idle;
        (state.ticket, state.fingerprint) = (state.ticket.wrapping_add(1), fingerprint);
        *self = Self { has_begun: true, ticket: state.ticket, fingerprint };
        Ok((engine, is_intact))
    }
}
