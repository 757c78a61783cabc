//! What every call returns.

use core::{ffi::c_char, num::NonZero};

use word_ladder_core::{Error, Fault, NoLadder};

/// WL_OK, a positive answer such as WL_NONE or WL_FAULT_NO_CHANGE, or a negative WL_ERR_ code.
pub type wl_status = i32;

/// The call did what was asked.
pub const WL_OK: wl_status = 0;
/// The budget ran out: call again to go on.
pub const WL_PENDING: wl_status = 1;
/// There is no such thing, or there are no more.
pub const WL_NONE: wl_status = 2;
/// No ladder: the end is not listed, and the query lacks WL_ANY_END.
pub const WL_NO_LADDER_END_NOT_LISTED: wl_status = 10;
/// No ladder: the start has no neighbour that a ladder may use.
pub const WL_NO_LADDER_START_ISOLATED: wl_status = 11;
/// No ladder: the end has no neighbour that a ladder may use.
pub const WL_NO_LADDER_END_ISOLATED: wl_status = 12;
/// No ladder: both ends have neighbours, but no chain of them joins the two.
pub const WL_NO_LADDER_NOT_CONNECTED: wl_status = 13;
/// No ladder: a step may add a letter, but an end is two or more longer than any listed word.
pub const WL_NO_LADDER_TOO_LONG: wl_status = 14;
/// A bad move: the word has more or fewer letters than the one before, where no step may.
pub const WL_FAULT_WRONG_LENGTH: wl_status = 30;
/// A bad move: the word is the same as the one before.
pub const WL_FAULT_NO_CHANGE: wl_status = 31;
/// A bad move: more than one letter is changed, added or removed.
pub const WL_FAULT_MANY_CHANGES: wl_status = 32;
/// A bad move: the word is not listed.
pub const WL_FAULT_NOT_A_WORD: wl_status = 33;
/// A bad move: the query avoids the word.
pub const WL_FAULT_AVOIDED: wl_status = 34;
/// A bad move: the word is rare or shunned, and the query has WL_COMMON_ONLY.
pub const WL_FAULT_NOT_COMMON: wl_status = 35;
/// A bad ladder: it does not begin with the query's start.
pub const WL_FAULT_WRONG_START: wl_status = 36;
/// A bad ladder: it does not finish with the query's end.
pub const WL_FAULT_WRONG_END: wl_status = 37;
/// A bad move: the attempt or game has already reached the end.
pub const WL_FAULT_FINISHED: wl_status = 38;
/// A bad move: the attempt or game already holds WL_MAX_MOVES.
pub const WL_FAULT_TOO_MANY_MOVES: wl_status = 39;
/// A bad move: the word's rank is too low for the query's WL_EVERYDAY_ONLY or WL_NO_SHUNNED.
pub const WL_FAULT_RANK_TOO_LOW: wl_status = 40;
/// A pointer that is required is null.
pub const WL_ERR_NULL: wl_status = -1;
/// A pointer is not aligned for its type.
pub const WL_ERR_MISALIGNED: wl_status = -2;
/// A handle was never set up, has been zeroed, or is of another type.
pub const WL_ERR_UNINITIALISED: wl_status = -3;
/// An unknown flag, layout, ID or position, a date that does not exist, or a length that no array
/// can have.
pub const WL_ERR_ARGUMENT: wl_status = -4;
/// A string is not UTF-8.
pub const WL_ERR_UTF8: wl_status = -5;
/// A buffer, the scratch or the arena's storage is too small. `len` or `needed` has the size that
/// would do.
pub const WL_ERR_BUFFER_TOO_SMALL: wl_status = -6;
/// A walk or a count was resumed with a buffer other than the one it had filled.
pub const WL_ERR_BUFFER_CHANGED: wl_status = -7;
/// No search was begun, it has yet to finish, or a generator or survey has used its scratch since.
pub const WL_ERR_NO_SEARCH: wl_status = -8;
/// There are more than UINT64_MAX ladders.
pub const WL_ERR_COUNT_OVERFLOW: wl_status = -9;
/// A word has no letters.
pub const WL_ERR_EMPTY_WORD: wl_status = -10;
/// A word has more or fewer letters than the others.
pub const WL_ERR_WRONG_LENGTH: wl_status = -11;
/// A word has more than WL_MAX_WORD_LEN letters.
pub const WL_ERR_WORD_TOO_LONG: wl_status = -12;
/// The words would use more than WL_MAX_LETTERS distinct letters.
pub const WL_ERR_TOO_MANY_LETTERS: wl_status = -13;
/// The arena would hold more than WL_MAX_WORDS words.
pub const WL_ERR_TOO_MANY_WORDS: wl_status = -14;
/// A word was pushed after sealing began.
pub const WL_ERR_SEALED: wl_status = -15;
/// The bytes do not start as an image does.
pub const WL_ERR_NOT_AN_IMAGE: wl_status = -16;
/// The image is shorter than its header says.
pub const WL_ERR_TRUNCATED_IMAGE: wl_status = -17;
/// The image is in a format newer than this library.
pub const WL_ERR_NEWER_IMAGE: wl_status = -18;
/// The image's bytes are not those that were written.
pub const WL_ERR_DAMAGED_IMAGE: wl_status = -19;
/// The image would take 4 GiB or more.
pub const WL_ERR_IMAGE_TOO_LARGE: wl_status = -20;
/// A generator, survey or attempt was given a dictionary other than the one it began with, or a saved
/// game cannot be played on these words.
pub const WL_ERR_DICTIONARY_CHANGED: wl_status = -21;
/// An error that has no code of its own.
pub const WL_ERR_OTHER: wl_status = -22;
/// The bytes do not start as this kind of saved record does. Erased flash does not.
pub const WL_ERR_NOT_A_RECORD: wl_status = -23;
/// The saved record is cut short, or its bytes are not those that were written.
pub const WL_ERR_DAMAGED_RECORD: wl_status = -24;
/// The saved record is in a format newer than this library.
pub const WL_ERR_NEWER_RECORD: wl_status = -25;
/// The image is not of the kind that this wl_open_small_ function opens.
pub const WL_ERR_OTHER_KIND_OF_IMAGE: wl_status = -26;
/// The book has no puzzle for the day, or a wl_game that has none was saved.
pub const WL_ERR_NO_PUZZLE: wl_status = -27;
/// The saved game is not that of the day that was asked for.
pub const WL_ERR_OTHER_DAY: wl_status = -28;
/// An arena's rule can be changed only before its first word.
pub const WL_ERR_NOT_EMPTY: wl_status = -29;

/// A short English phrase for a status, never null. The wording may change between releases.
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
        WL_FAULT_WRONG_START => c"not the start word",
        WL_FAULT_WRONG_END => c"not the end word",
        WL_FAULT_FINISHED => c"the ladder is already finished",
        WL_FAULT_TOO_MANY_MOVES => c"no room for more moves",
        WL_FAULT_RANK_TOO_LOW => c"the word's rank is too low",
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
        WL_ERR_IMAGE_TOO_LARGE => c"the image would be too large",
        WL_ERR_DICTIONARY_CHANGED => c"it began with another dictionary",
        WL_ERR_OTHER => c"an error without a code",
        WL_ERR_NOT_A_RECORD => c"nothing of this kind is saved here",
        WL_ERR_DAMAGED_RECORD => c"the saved record is torn or damaged",
        WL_ERR_NEWER_RECORD => c"the saved record is in a newer format",
        WL_ERR_OTHER_KIND_OF_IMAGE => c"the image is of another kind",
        WL_ERR_NO_PUZZLE => c"there is no puzzle",
        WL_ERR_OTHER_DAY => c"the saved game is another day's",
        WL_ERR_NOT_EMPTY => c"the arena already has words",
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
            Error::ImageTooLarge { .. } => WL_ERR_IMAGE_TOO_LARGE,
            Error::NotARecord => WL_ERR_NOT_A_RECORD,
            Error::DamagedRecord => WL_ERR_DAMAGED_RECORD,
            Error::NewerRecord { .. } => WL_ERR_NEWER_RECORD,
            Error::OtherKindOfImage => WL_ERR_OTHER_KIND_OF_IMAGE,
            Error::NoPuzzle => WL_ERR_NO_PUZZLE,
            Error::OtherDay => WL_ERR_OTHER_DAY,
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
            Fault::WrongStart => WL_FAULT_WRONG_START,
            Fault::WrongEnd => WL_FAULT_WRONG_END,
            Fault::Finished => WL_FAULT_FINISHED,
            Fault::TooManyMoves { .. } => WL_FAULT_TOO_MANY_MOVES,
            Fault::RankTooLow { .. } => WL_FAULT_RANK_TOO_LOW,
            Fault::DictionaryChanged => WL_ERR_DICTIONARY_CHANGED,
            _ => WL_ERR_OTHER,
        })
    }
}

/// Refuses unknown flags, so that a later release can give them a meaning. No two calls' flags share
/// a bit, so one that is passed to the wrong call is refused too.
pub(super) fn check_flags(flags: u32, known: u32) -> Outcome {
    if flags & !known == 0 { Ok(()) } else { Err(WL_ERR_ARGUMENT.into()) }
}
