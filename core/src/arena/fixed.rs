//! An arena that owns its bytes, for a `static`.

use super::fill::Arena;

/// An arena that owns `BYTES` of storage; [`arena_bytes`](crate::arena_bytes) says how many to ask for.
///
/// Empty, it is all zeros: in a `static` it lands in `.bss` and never passes through the stack.
/// On a core without atomics, `static_cell` needs the `critical-section` feature of `portable-atomic`.
///
/// ```
/// use static_cell::ConstStaticCell;
/// use word_ladder_core::{Layout, StaticArena, arena_bytes};
///
/// static ARENA: ConstStaticCell<StaticArena<{ arena_bytes(500, 4, 26) }>> =
///     ConstStaticCell::new(StaticArena::empty());
///
/// let arena = ARENA.take();
/// arena.push("cold")?;
/// assert_eq!(arena.seal(Layout::Indexed).len(), 1);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
pub type StaticArena<const BYTES: usize> = Arena<StaticBytes<BYTES>>;

/// The storage of a [`StaticArena`]. Its bytes are not written until they are first needed.
#[derive(Debug)]
pub struct StaticBytes<const BYTES: usize>(heapless::Vec<u8, BYTES>);

impl<const BYTES: usize> StaticArena<BYTES> {
    /// An arena with no words.
    pub const fn empty() -> Self {
        Self::new(StaticBytes(heapless::Vec::new()))
    }
}

impl<const BYTES: usize> AsRef<[u8]> for StaticBytes<BYTES> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<const BYTES: usize> AsMut<[u8]> for StaticBytes<BYTES> {
    fn as_mut(&mut self) -> &mut [u8] {
        while self.0.push(0).is_ok() {}
        &mut self.0
    }
}
