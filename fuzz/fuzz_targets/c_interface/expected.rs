//! Maps the Rust API's results to the statuses C must return, and compares the two.

use std::{
    ffi::{CStr, c_char},
    ops::Deref,
    task::Poll,
};

use word_ladder_core::*;
use word_ladder_test_support::build::until_ready;

use crate::c::{slices::WL_NO_LIMIT, status::*};

/// What C must return. `Err` holds the status, and the size it must report if a buffer is short.
pub type Expected<T> = Result<T, (wl_status, Option<usize>)>;

pub fn answer<T>(value: Option<T>, otherwise: wl_status) -> Expected<T> {
    value.ok_or((otherwise, None))
}

pub fn error(error: Error) -> (wl_status, Option<usize>) {
    let status = match error {
        Error::ArenaFull { needed, .. } | Error::BufferTooSmall { needed, .. } => {
            return (WL_ERR_BUFFER_TOO_SMALL, Some(needed));
        }
        // Only long ends on an empty dictionary cause it, in calls that report no size.
        Error::ScratchTooSmall { .. } => return (WL_ERR_BUFFER_TOO_SMALL, Some(0)),
        Error::EmptyWord => WL_ERR_EMPTY_WORD,
        Error::WrongLength { .. } => WL_ERR_WRONG_LENGTH,
        Error::WordTooLong { .. } => WL_ERR_WORD_TOO_LONG,
        Error::TooManyLetters { .. } => WL_ERR_TOO_MANY_LETTERS,
        Error::Sealed => WL_ERR_SEALED,
        Error::BufferChanged => WL_ERR_BUFFER_CHANGED,
        Error::NoSearch => WL_ERR_NO_SEARCH,
        Error::UnknownId { .. } => WL_ERR_ARGUMENT,
        Error::DictionaryChanged => WL_ERR_DICTIONARY_CHANGED,
        Error::NotAnImage => WL_ERR_NOT_AN_IMAGE,
        Error::TruncatedImage { .. } => WL_ERR_TRUNCATED_IMAGE,
        Error::NewerImage { .. } => WL_ERR_NEWER_IMAGE,
        Error::DamagedImage(_) => WL_ERR_DAMAGED_IMAGE,
        Error::NotARecord => WL_ERR_NOT_A_RECORD,
        Error::DamagedRecord => WL_ERR_DAMAGED_RECORD,
        Error::NewerRecord { .. } => WL_ERR_NEWER_RECORD,
        Error::OtherKindOfImage => WL_ERR_OTHER_KIND_OF_IMAGE,
        Error::NotEmpty => WL_ERR_NOT_EMPTY,
        Error::Interrupted => WL_ERR_INTERRUPTED,
        Error::NoPuzzle => WL_ERR_NO_PUZZLE,
        Error::OtherDay => WL_ERR_OTHER_DAY,
        other => panic!("no script can cause {other:?}"),
    };
    (status, None)
}

pub fn no_ladder(reason: NoLadder) -> (wl_status, Option<usize>) {
    let status = match reason {
        NoLadder::EndNotListed => WL_NO_LADDER_END_NOT_LISTED,
        NoLadder::StartIsolated => WL_NO_LADDER_START_ISOLATED,
        NoLadder::EndIsolated => WL_NO_LADDER_END_ISOLATED,
        NoLadder::NotConnected => WL_NO_LADDER_NOT_CONNECTED,
        NoLadder::TooLong => WL_NO_LADDER_TOO_LONG,
        other => panic!("{other:?} has no status"),
    };
    (status, None)
}

pub fn fault(fault: Fault) -> wl_status {
    match fault {
        Fault::WrongLength { .. } => WL_FAULT_WRONG_LENGTH,
        Fault::NoChange => WL_FAULT_NO_CHANGE,
        Fault::ManyChanges { .. } | Fault::ResizedAndChanged => WL_FAULT_MANY_CHANGES,
        Fault::ManyAdded { .. } | Fault::ManyRemoved { .. } => WL_FAULT_MANY_CHANGES,
        Fault::NotAWord => WL_FAULT_NOT_A_WORD,
        Fault::Avoided => WL_FAULT_AVOIDED,
        Fault::NotCommon => WL_FAULT_NOT_COMMON,
        Fault::Finished => WL_FAULT_FINISHED,
        Fault::TooManyMoves { .. } => WL_FAULT_TOO_MANY_MOVES,
        Fault::RankTooLow { .. } => WL_FAULT_RANK_TOO_LOW,
        Fault::TooLong => WL_FAULT_TOO_LONG,
        Fault::NoPuzzle => WL_ERR_NO_PUZZLE,
        other => panic!("{other:?} has no status"),
    }
}

pub fn sliced<T>(budget: u32, mut slice: impl FnMut(u32) -> Poll<T>) -> Expected<T> {
    let is_unlimited = budget == WL_NO_LIMIT;
    match if is_unlimited { Poll::Ready(until_ready(|| slice(budget))) } else { slice(budget) } {
        Poll::Ready(result) => Ok(result),
        Poll::Pending => Err((WL_PENDING, None)),
    }
}

pub fn fitted<T>(items: Vec<T>, capacity: usize) -> Expected<Vec<T>> {
    let needed = items.len();
    if needed <= capacity { Ok(items) } else { Err((WL_ERR_BUFFER_TOO_SMALL, Some(needed))) }
}

pub fn spelt(word: Option<impl Deref<Target = str>>, capacity: usize) -> Expected<Vec<c_char>> {
    let word = answer(word, WL_ERR_ARGUMENT)?;
    fitted(word.bytes().chain([0]).map(|byte| byte as c_char).collect(), capacity)
}

pub fn numbers(ids: impl IntoIterator<Item = WordId>) -> Vec<u32> {
    ids.into_iter().map(WordId::get).collect()
}

/// `result` is read only on `WL_OK`.
#[track_caller]
pub fn agree<T: PartialEq + std::fmt::Debug>(
    (status, size): (wl_status, usize),
    result: impl FnOnce() -> T,
    expected: impl FnOnce() -> Expected<T>,
) {
    let size = (status == WL_ERR_BUFFER_TOO_SMALL).then_some(size);
    assert_eq!(if status == WL_OK { Ok(result()) } else { Err((status, size)) }, expected());
    // SAFETY: the text is a static C string.
    assert_ne!(unsafe { CStr::from_ptr(wl_status_text(status)) }, c"unknown status");
}
