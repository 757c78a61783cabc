//! The arbitrary input: a word list and the calls to make on it.

use std::ffi::CString;

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use word_ladder_core::{Layout, Rank, WordId};

use crate::c::dictionary::*;

#[derive(Arbitrary, Debug)]
pub struct Script {
    /// Each with its rank.
    pub words: Vec<(u8, u8)>,
    pub layout: u8,
    /// If so, words lose their letter `a`.
    pub adds_and_removes: bool,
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
    SwapDictionary,
    Id(Text),
    Describe(u8),
    Near(Text),
    GameInit,
    Game(GameCall),
    ArenaInit,
    AllowAddRemove(u8),
    Push(Text, u8),
    Seal(u8),
    SearchInit,
    SetQuery { start: Text, end: Text, avoid: [u8; 2], flags: u8 },
    Begin,
    Run,
    Solve,
    NextLadder(Walk),
    SearchWord(i8),
    Count,
    Hint,
    CheckMove(Text, Text),
    GeneratorInit { steps: u8, date: [u8; 3], is_unique: bool },
    NextPuzzle,
    SaveGenerator,
    DamageRecord { at: u8, bits: Option<u8> },
    ReadGame(u8),
    RestoreGenerator,
}

#[derive(Arbitrary, Debug)]
pub enum GameCall {
    Start { ends: [i8; 2], flags: u8 },
    StartDay { day: u8, flags: u8 },
    Press(u8),
    Play(Text),
    Hint,
    StepsLeft,
    Save,
    Resume(Option<u8>),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Walk {
    Shortest,
    Easiest,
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

/// Mostly a listed word's ID. Small negative numbers are the IDs of unlisted ends.
pub fn id(number: i8) -> WordId {
    WordId::new((number % 32) as u32)
}

pub fn layout(number: u8) -> (u32, Layout) {
    [(WL_COMPACT, Layout::Compact), (WL_INDEXED, Layout::Indexed), (WL_GUIDED, Layout::Guided)]
        [usize::from(number % 3)]
}

pub const RANKS: [(u32, Rank); 4] = [
    (WL_EVERYDAY, Rank::Everyday),
    (WL_COMMON, Rank::Common),
    (WL_RARE, Rank::Rare),
    (WL_SHUNNED, Rank::Shunned),
];

pub fn rank(number: u8) -> (u32, Rank) {
    RANKS[usize::from(number % 4)]
}

impl Text {
    pub fn to_c(&self) -> CString {
        match self {
            Self::Word(number) => CString::new(word(*number)).unwrap(),
            Self::Bytes(bytes) => bytes.clone(),
        }
    }
}
