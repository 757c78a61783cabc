//! What every call returns.

use core::{ffi::c_char, num::NonZero};

use word_ladder_core::{Error, Fault, NoLadder};

pub type wl_status = i32;

pub const WL_OK: wl_status = 0;
pub const WL_PENDING: wl_status = 1;
pub const WL_NONE: wl_status = 2;

pub const WL_NO_LADDER_END_NOT_LISTED: wl_status = 10;
pub const WL_NO_LADDER_START_ISOLATED: wl_status = 11;
pub const WL_NO_LADDER_END_ISOLATED: wl_status = 12;
pub const WL_NO_LADDER_NOT_CONNECTED: wl_status = 13;
pub const WL_NO_LADDER_TOO_LONG: wl_status = 14;

pub const WL_FAULT_WRONG_LENGTH: wl_status = 30;
pub const WL_FAULT_NO_CHANGE: wl_status = 31;
pub const WL_FAULT_MANY_CHANGES: wl_status = 32;
pub const WL_FAULT_NOT_A_WORD: wl_status = 33;
pub const WL_FAULT_AVOIDED: wl_status = 34;
pub const WL_FAULT_NOT_COMMON: wl_status = 35;
pub const WL_FAULT_FINISHED: wl_status = 38;
pub const WL_FAULT_TOO_MANY_MOVES: wl_status = 39;
pub const WL_FAULT_RANK_TOO_LOW: wl_status = 40;
pub const WL_FAULT_TOO_LONG: wl_status = 41;

pub const WL_ERR_NULL: wl_status = -1;
pub const WL_ERR_MISALIGNED: wl_status = -2;
pub const WL_ERR_UNINITIALISED: wl_status = -3;
pub const WL_ERR_ARGUMENT: wl_status = -4;
pub const WL_ERR_UTF8: wl_status = -5;
pub const WL_ERR_BUFFER_TOO_SMALL: wl_status = -6;
pub const WL_ERR_BUFFER_CHANGED: wl_status = -7;
pub const WL_ERR_NO_SEARCH: wl_status = -8;
pub const WL_ERR_COUNT_OVERFLOW: wl_status = -9;
pub const WL_ERR_EMPTY_WORD: wl_status = -10;
pub const WL_ERR_WRONG_LENGTH: wl_status = -11;
pub const WL_ERR_WORD_TOO_LONG: wl_status = -12;
pub const WL_ERR_TOO_MANY_LETTERS: wl_status = -13;
pub const WL_ERR_TOO_MANY_WORDS: wl_status = -14;
pub const WL_ERR_SEALED: wl_status = -15;
pub const WL_ERR_NOT_AN_IMAGE: wl_status = -16;
pub const WL_ERR_TRUNCATED_IMAGE: wl_status = -17;
pub const WL_ERR_NEWER_IMAGE: wl_status = -18;
pub const WL_ERR_DAMAGED_IMAGE: wl_status = -19;
pub const WL_ERR_DICTIONARY_CHANGED: wl_status = -21;
pub const WL_ERR_OTHER: wl_status = -22;
pub const WL_ERR_NOT_A_RECORD: wl_status = -23;
pub const WL_ERR_DAMAGED_RECORD: wl_status = -24;
pub const WL_ERR_NEWER_RECORD: wl_status = -25;
pub const WL_ERR_OTHER_KIND_OF_IMAGE: wl_status = -26;
pub const WL_ERR_NO_PUZZLE: wl_status = -27;
pub const WL_ERR_OTHER_DAY: wl_status = -28;
pub const WL_ERR_NOT_EMPTY: wl_status = -29;
pub const WL_ERR_INTERRUPTED: wl_status = -30;

#[unsafe(no_mangle)]
pub extern "C" fn wl_status_text(status: wl_status) -> *const c_char {
    let text = match status {
        WL_OK => c"ok",
        WL_PENDING => c"not finished yet",
        WL_NONE => c"none",
        WL_NO_LADDER_END_NOT_LISTED => c"the end word is not listed",
        WL_NO_LADDER_START_ISOLATED => c"the start word has no neighbours",
        WL_NO_LADDER_END_ISOLATED => c"the end word has no neighbours",
        WL_NO_LADDER_NOT_CONNECTED => c"the two words are not connected",
        WL_NO_LADDER_TOO_LONG => c"an end is too long for these words",
        WL_FAULT_WRONG_LENGTH => c"wrong length",
        WL_FAULT_NO_CHANGE => c"no change",
        WL_FAULT_MANY_CHANGES => c"more than one change",
        WL_FAULT_NOT_A_WORD => c"not a word in the dictionary",
        WL_FAULT_AVOIDED => c"a word to avoid",
        WL_FAULT_NOT_COMMON => c"not a common word",
        WL_FAULT_FINISHED => c"the ladder is already finished",
        WL_FAULT_TOO_MANY_MOVES => c"no room for more moves",
        WL_FAULT_RANK_TOO_LOW => c"the word's rank is too low",
        WL_FAULT_TOO_LONG => c"too long for these words",
        WL_ERR_NULL => c"a pointer is null",
        WL_ERR_MISALIGNED => c"a pointer is misaligned",
        WL_ERR_UNINITIALISED => c"a handle is not initialised",
        WL_ERR_ARGUMENT => c"an argument is out of range",
        WL_ERR_UTF8 => c"a string is not UTF-8",
        WL_ERR_BUFFER_TOO_SMALL => c"a buffer is too small",
        WL_ERR_BUFFER_CHANGED => c"the buffer is not the one that the last call filled",
        WL_ERR_NO_SEARCH => c"no search is under way, or it has not finished",
        WL_ERR_COUNT_OVERFLOW => c"there are more ladders than the count can hold",
        WL_ERR_EMPTY_WORD => c"a word needs at least one letter",
        WL_ERR_WRONG_LENGTH => c"the word is of the wrong length",
        WL_ERR_WORD_TOO_LONG => c"the word is too long",
        WL_ERR_TOO_MANY_LETTERS => c"the words use too many distinct letters",
        WL_ERR_TOO_MANY_WORDS => c"there are too many words",
        WL_ERR_SEALED => c"the arena is sealed",
        WL_ERR_NOT_AN_IMAGE => c"not a dictionary image",
        WL_ERR_TRUNCATED_IMAGE => c"the image is truncated",
        WL_ERR_NEWER_IMAGE => c"the image is in a newer format",
        WL_ERR_DAMAGED_IMAGE => c"the image is damaged",
        WL_ERR_DICTIONARY_CHANGED => c"it began with another dictionary",
        WL_ERR_OTHER => c"an error without a code",
        WL_ERR_NOT_A_RECORD => c"nothing of this kind is saved here",
        WL_ERR_DAMAGED_RECORD => c"the saved record is torn or damaged",
        WL_ERR_NEWER_RECORD => c"the saved record is in a newer format",
        WL_ERR_OTHER_KIND_OF_IMAGE => c"the image is of another kind",
        WL_ERR_NO_PUZZLE => c"there is no puzzle",
        WL_ERR_OTHER_DAY => c"the saved game is another day's",
        WL_ERR_NOT_EMPTY => c"the arena already has words",
        WL_ERR_INTERRUPTED => c"another job is using the same scratch",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// Any status but `WL_OK`, so that `?` ends a call with it, and an `Outcome` is just the status.
#[derive(Clone, Copy)]
pub(super) struct Status(NonZero<wl_status>);

pub(super) type Outcome = Result<(), Status>;

pub(super) fn status_of(call: impl FnOnce() -> Outcome) -> wl_status {
    call().map_or_else(|Status(status)| status.get(), |()| WL_OK)
}

impl From<wl_status> for Status {
    fn from(status: wl_status) -> Self {
        Self(NonZero::new(status).unwrap_or(const { NonZero::new(WL_ERR_OTHER).unwrap() }))
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        Self::from(match error {
            Error::ArenaFull { .. }
            | Error::ScratchTooSmall { .. }
            | Error::BufferTooSmall { .. } => WL_ERR_BUFFER_TOO_SMALL,
            Error::BufferChanged => WL_ERR_BUFFER_CHANGED,
            Error::NoSearch => WL_ERR_NO_SEARCH,
            Error::DictionaryChanged => WL_ERR_DICTIONARY_CHANGED,
            Error::UnknownId { .. } => WL_ERR_ARGUMENT,
            Error::CountOverflow => WL_ERR_COUNT_OVERFLOW,
            Error::EmptyWord => WL_ERR_EMPTY_WORD,
            Error::WrongLength { .. } => WL_ERR_WRONG_LENGTH,
            Error::WordTooLong { .. } => WL_ERR_WORD_TOO_LONG,
            Error::TooManyLetters { .. } => WL_ERR_TOO_MANY_LETTERS,
            Error::TooManyWords { .. } => WL_ERR_TOO_MANY_WORDS,
            Error::Sealed => WL_ERR_SEALED,
            Error::NotAnImage => WL_ERR_NOT_AN_IMAGE,
            Error::TruncatedImage { .. } => WL_ERR_TRUNCATED_IMAGE,
            Error::NewerImage { .. } => WL_ERR_NEWER_IMAGE,
            Error::DamagedImage(_) => WL_ERR_DAMAGED_IMAGE,
            Error::NotARecord => WL_ERR_NOT_A_RECORD,
            Error::DamagedRecord => WL_ERR_DAMAGED_RECORD,
            Error::NewerRecord { .. } => WL_ERR_NEWER_RECORD,
            Error::OtherKindOfImage => WL_ERR_OTHER_KIND_OF_IMAGE,
            Error::NoPuzzle => WL_ERR_NO_PUZZLE,
            Error::OtherDay => WL_ERR_OTHER_DAY,
            Error::Interrupted => WL_ERR_INTERRUPTED,
            Error::NotEmpty => WL_ERR_NOT_EMPTY,
            _ => WL_ERR_OTHER,
        })
    }
}

impl From<NoLadder> for Status {
    fn from(reason: NoLadder) -> Self {
        Self::from(match reason {
            NoLadder::EndNotListed => WL_NO_LADDER_END_NOT_LISTED,
            NoLadder::StartIsolated => WL_NO_LADDER_START_ISOLATED,
            NoLadder::EndIsolated => WL_NO_LADDER_END_ISOLATED,
            NoLadder::NotConnected => WL_NO_LADDER_NOT_CONNECTED,
            NoLadder::TooLong => WL_NO_LADDER_TOO_LONG,
            _ => WL_ERR_OTHER,
        })
    }
}

impl From<Fault> for Status {
    fn from(fault: Fault) -> Self {
        Self::from(match fault {
            Fault::WrongLength { .. } => WL_FAULT_WRONG_LENGTH,
            Fault::NoChange => WL_FAULT_NO_CHANGE,
            Fault::ManyChanges { .. }
            | Fault::ManyAdded { .. }
            | Fault::ManyRemoved { .. }
            | Fault::ResizedAndChanged => WL_FAULT_MANY_CHANGES,
            Fault::NotAWord => WL_FAULT_NOT_A_WORD,
            Fault::Avoided => WL_FAULT_AVOIDED,
            Fault::NotCommon => WL_FAULT_NOT_COMMON,
            Fault::Finished => WL_FAULT_FINISHED,
            Fault::TooManyMoves { .. } => WL_FAULT_TOO_MANY_MOVES,
            Fault::RankTooLow { .. } => WL_FAULT_RANK_TOO_LOW,
            Fault::TooLong => WL_FAULT_TOO_LONG,
            Fault::NoPuzzle => WL_ERR_NO_PUZZLE,
            _ => WL_ERR_OTHER,
        })
    }
}

/// Refuses unknown flags, so that a later release can give them a meaning. No two calls' flags share
/// a bit, so one that is passed to the wrong call is refused too.
pub(super) fn check_flags(flags: u32, known: u32) -> Outcome {
    if flags & !known == 0 { Ok(()) } else { Err(WL_ERR_ARGUMENT.into()) }
}
