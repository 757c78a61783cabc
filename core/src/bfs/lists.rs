//! The three short lists of IDs that cache [frontiers](super::frontier::Frontier).

pub(super) struct Lists<'a> {
    ids: &'a mut [u32],
    /// Of each list.
    capacity: usize,
}

impl<'a> Lists<'a> {
    pub(super) fn new(ids: &'a mut [u32]) -> Self {
        // About a third, and never more, for a Cortex-M0 cannot divide.
        Self { capacity: (ids.len() + 1) * 21 / 64, ids }
    }

    /// These lists, or new ones in `room` if that is more.
    pub(super) fn or_longer<'b>(&'b mut self, room: &'b mut [u32]) -> Lists<'b> {
        Lists::new(if room.len() > self.ids.len() { room } else { self.ids })
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn whole(&mut self, list: usize) -> &mut [u32] {
        let start = list * self.capacity;
        self.ids.get_mut(start..start + self.capacity).unwrap_or_default()
    }

    #[inline]
    pub(super) fn slot(&mut self, list: usize, at: usize) -> Option<&mut u32> {
        if at < self.capacity { self.ids.get_mut(list * self.capacity + at) } else { None }
    }
}
