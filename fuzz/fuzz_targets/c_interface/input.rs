//! The arbitrary input: a word list and the calls to make on it.

use std::ffi::CString;

use libfuzzer_sys::arbitrary::{self, Arbitrary};

#[derive(Arbitrary, Debug)]
pub struct Script {
    pub words: Vec<(u8, bool)>,
    pub is_indexed: bool,
    pub calls: Vec<Step>,
}

#[derive(Arbitrary, Debug)]
pub struct Step {
    pub call: Call,
    pub flaw: Option<Flaw>,
    pub budget: u8,
    pub capacity: u8,
}

/// Which of a call's pointers to spoil, and how.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Flaw {
    pub place: u8,
    pub is_null: bool,
}

#[derive(Arbitrary, Debug)]
pub enum Call {
    Open { cut: Option<u8>, flip: Option<(u8, u8)>, how: u8 },
    Id(Text),
    Describe(u8),
    Near(Text),
    ArenaInit,
    Push(Text, bool),
    Seal(bool),
    SearchInit,
    SetQuery { start: Text, end: Text, avoid: [u8; 2], flags: u8 },
    Begin,
    Run,
    Solve,
    NextLadder(Option<u8>),
    NextLink,
    Rewind,
    SearchWord(i8),
    Count,
    Hint,
    Check(Vec<Text>),
    AttemptInit,
    Play(Text),
    Undo,
    Look,
    GeneratorInit { steps: u8, date: [u8; 3], is_unique: bool },
    NextPuzzle,
    SurveyInit(bool),
    Survey,
}

#[derive(Arbitrary, Debug)]
pub enum Text {
    Word(u8),
    Bytes(CString),
}

/// Three letters out of three, so that most words have neighbours.
pub fn word(number: u8) -> String {
    [1, 3, 9].map(|place| ['a', 'ñ', '語'][usize::from(number / place % 3)]).iter().collect()
}

impl Text {
    pub fn to_c(&self) -> CString {
        match self {
            Self::Word(number) => CString::new(word(*number)).unwrap(),
            Self::Bytes(bytes) => bytes.clone(),
        }
    }
}
