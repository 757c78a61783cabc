//! The numbers that a count is made in, and the caller's room for them.

/// A number that ladders are counted in: an unsigned integer, or a type of your own.
///
/// ```
/// /// A count that is never too large, and only roughly right.
/// struct Rough(f32);
///
/// impl word_ladder_core::Count for Rough {
///     fn zero() -> Self { Self(0.0) }
///     fn one() -> Self { Self(1.0) }
///     fn checked_sum(&self, other: &Self) -> Option<Self> { Some(Self(self.0 + other.0)) }
/// }
/// ```
pub trait Count: Sized {
    /// No ladders.
    fn zero() -> Self;
    /// One ladder.
    fn one() -> Self;
    /// `None` if the sum does not fit.
    fn checked_sum(&self, other: &Self) -> Option<Self>;
}

macro_rules! impl_count {
    ($($integer:ty),*) => {$(
        impl Count for $integer {
            fn zero() -> Self {
                0
            }

            fn one() -> Self {
                1
            }

            fn checked_sum(&self, other: &Self) -> Option<Self> {
                self.checked_add(*other)
            }
        }
    )*};
}

impl_count!(u8, u16, u32, u64, u128, usize);

/// Room for one word's count. See [`Solution::count`](crate::Solution::count).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CountCell<T> {
    pub(super) ways: T,
    pub(super) word: u32,
    /// A digest of all the words counted up to this one, which settle its ways.
    pub(super) history: u32,
}

impl<T> CountCell<T> {
    /// A cell for a `static`, where `default` cannot be called. The value does not matter.
    pub const fn new(value: T) -> Self {
        Self { ways: value, word: 0, history: 0 }
    }
}
