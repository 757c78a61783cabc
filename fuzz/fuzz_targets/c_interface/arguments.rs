//! Spoils a call's pointer arguments, and checks that C refuses them.

use std::ffi::{CStr, c_char};

use crate::{
    c::{query::*, status::*},
    input::Flaw,
    world::Rules,
};

/// Passes a call's pointers on, spoiling one, and notes the errors for which it must be refused.
pub struct Arguments {
    flaw: Option<Flaw>,
    passed: u8,
    refusals: Vec<wl_status>,
}

impl Arguments {
    pub fn new(flaw: Option<Flaw>) -> Self {
        Self { flaw, passed: 0, refusals: Vec::new() }
    }

    fn pass<T>(&mut self, pointer: *const T) -> *mut T {
        self.passed = self.passed.saturating_add(1);
        match self.flaw.filter(|flaw| flaw.place % 8 == self.passed) {
            Some(Flaw { is_null: true, .. }) => {
                self.refusals.push(WL_ERR_NULL);
                std::ptr::null_mut()
            }
            Some(_) if align_of::<T>() > 1 => {
                self.refusals.push(WL_ERR_MISALIGNED);
                pointer.cast_mut().wrapping_byte_add(1)
            }
            _ => pointer.cast_mut(),
        }
    }

    pub fn handle<T>(&mut self, handle: &mut T, is_set_up: bool) -> *mut T {
        self.refusals.extend((!is_set_up).then_some(WL_ERR_UNINITIALISED));
        self.pass(&raw mut *handle)
    }

    pub fn out<T>(&mut self, result: &mut T) -> *mut T {
        self.handle(result, true)
    }

    pub fn array<T>(&mut self, array: &mut [T]) -> *mut T {
        if array.is_empty() { std::ptr::null_mut() } else { self.pass(array.as_mut_ptr()) }
    }

    pub fn text(&mut self, text: &CStr) -> *const c_char {
        self.refusals.extend(text.to_str().err().map(|_| WL_ERR_UTF8));
        self.pass(text.as_ptr())
    }

    pub fn query(&mut self, rules: &mut Rules) -> *const wl_query {
        self.refusals.extend((rules.flags >= 2 * WL_NO_SHUNNED).then_some(WL_ERR_ARGUMENT));
        rules.for_c = wl_query {
            start: self.text(&rules.start),
            end: self.text(&rules.end),
            avoid: self.array(&mut rules.avoid).cast(),
            avoid_len: rules.avoid.len(),
            flags: rules.flags,
        };
        self.out(&mut rules.for_c)
    }

    /// `None` if the call had to be refused, and was. The model then sees nothing of it.
    pub fn accepted(&self, status: wl_status) -> Option<wl_status> {
        assert!(self.refusals.is_empty() || self.refusals.contains(&status), "status {status}");
        self.refusals.is_empty().then_some(status)
    }
}

/// Makes a call, and leaves the step if it was rightly refused. Gives the status, and the size
/// reported in `$size` if there is one.
macro_rules! call {
    ($arguments:ident, $call:expr) => {
        call!($arguments, $call, 0)
    };
    ($arguments:ident, $call:expr, $size:expr) => {{
        // SAFETY: each pointer is to enough live memory, or is one that must be refused.
        let status = unsafe { $call };
        ($arguments.accepted(status)?, $size)
    }};
}
pub(crate) use call;
