//! One breadth-first search: the level that is being visited, and the one that is being gathered.

use super::{
    frontier::Frontier,
    label::{Label, Side},
    marks::Tag,
};

/// A job pops each word from `current`, has `next` [follow](Frontier::follow) it by the job's own
/// rule, and [turns](Self::turn) when `current` runs out.
#[derive(Clone, Copy)]
pub(crate) struct Wave<T = Label> {
    pub(crate) current: Frontier<T>,
    pub(crate) next: Frontier<T>,
    /// The steps from the root to the current words.
    depth: u32,
}

impl<T: Tag> Wave<T> {
    /// A wave from `root`, which it does not mark. No word may be on a frontier.
    pub(crate) fn new(root: u32, root_tag: T, next_tag: T) -> Self {
        let mut wave = Self::of(Frontier::new(root_tag, 0), Frontier::new(next_tag, 1));
        wave.current.add_root(root);
        wave
    }

    pub(super) const fn of(current: Frontier<T>, next: Frontier<T>) -> Self {
        Self { current, next, depth: 0 }
    }

    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// Moves on to the gathered level, once the current one is empty.
    /// `onward` gives the tag of the level after that.
    pub(crate) fn turn(&mut self, onward: impl FnOnce(T) -> T) {
        (self.current, self.next) = (self.next, self.current.renewed(onward(self.next.tag())));
        self.depth += 1;
    }
}

impl Wave {
    /// A wave whose levels count up from `root`.
    pub(crate) fn outward(root: u32, label: Label) -> Self {
        Self::new(root, label, label.farther())
    }

    /// A wave from the start of a finished search, down the levels that its shortest ladders take.
    pub(crate) fn down_from(start: u32, first_move: Label) -> Self {
        Self::new(start, first_move.farther(), first_move)
    }

    /// An outward wave on each side, with no words yet. The two can run together.
    pub(crate) fn pair() -> [Self; 2] {
        let on = |side, slot| {
            let root = Label::root(side);
            Self::of(Frontier::new(root, slot), Frontier::new(root.farther(), slot + 1))
        };
        [on(Side::Start, 0), on(Side::End, 2)]
    }
}
