//! Turns a fuzzer's bytes into words that are likely to be neighbours.

use arbitrary::{Result, Unstructured};
use word_ladder_core::Rank::{self, Common, Everyday, Rare, Shunned};
use word_ladder_tests::{
    build::RANKS,
    case::{Case, FORMS},
};

const LIKELY_RANKS: [Rank; 8] =
    [Everyday, Everyday, Everyday, Everyday, Common, Common, Rare, Shunned];

/// The words of one input: a few letters vary, and fixed ones between them set the length.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    letters: u32,
    first_letter: u32,
    varying: usize,
    padding: usize,
}

impl Space {
    pub fn new(bytes: &mut Unstructured) -> Result<Self> {
        let (letters, varying) =
            *bytes.choose(&[(1, 1), (2, 7), (3, 4), (4, 3), (5, 3), (9, 2), (40, 2), (200, 1)])?;
        let first_letter = *bytes.choose(&[0, 0x61, 0x7E, 0x430, 0xFFFE, 0x10_FF00])?;
        Ok(Self {
            letters,
            first_letter,
            varying,
            padding: *bytes.choose(&[0, 0, 1, 64 / varying - 1])?,
        })
    }

    /// `extra_letters` widens the alphabet, for an end with letters that no listed word has.
    pub fn word(&self, bytes: &mut Unstructured, extra_letters: u32) -> Result<String> {
        let letters = self.letters + extra_letters;
        let mut number = bytes.int_in_range(0..=letters.pow(self.varying as u32) - 1)?;
        let letter = |index| {
            char::from_u32(self.first_letter + index).expect("no space nears the surrogates")
        };
        let mut word = String::new();
        for _ in 0..self.varying {
            word.extend(
                std::iter::repeat_n(letter(0), self.padding).chain([letter(number % letters)]),
            );
            number /= letters;
        }
        Ok(word)
    }

    pub fn end(&self, bytes: &mut Unstructured) -> Result<String> {
        let extra_letters = u32::from(bytes.ratio(1, 8)?);
        self.word(bytes, extra_letters)
    }

    pub fn case(&self, bytes: &mut Unstructured, most_words: usize) -> Result<Case> {
        let mut case = Case {
            words: Vec::new(),
            start: self.end(bytes)?,
            end: self.end(bytes)?,
            any_end: bytes.arbitrary()?,
            min_rank: *bytes.choose(&RANKS)?,
            prefer_common: bytes.ratio(1, 4)?,
            avoided: (0..bytes.int_in_range(0..=2)?)
                .map(|_| self.word(bytes, 0))
                .collect::<Result<_>>()?,
            form: *bytes.choose(&FORMS)?,
            budget: *bytes.choose(&[u32::MAX, 0, 2, 9])?,
            buffer_len: bytes.int_in_range(0..=12)?,
        };
        for _ in 0..bytes.int_in_range(0..=most_words)? {
            case.words.push((self.word(bytes, 0)?, *bytes.choose(&LIKELY_RANKS)?));
        }
        Ok(case)
    }

    /// The case after a few of its words are dropped, added or ranked again.
    pub fn updated(&self, case: &Case, bytes: &mut Unstructured) -> Result<Case> {
        let mut case = case.clone();
        for _ in 0..bytes.int_in_range(0..=3)? {
            if let Ok(at) = bytes.choose_index(case.words.len()) {
                let (word, _) = case.words.swap_remove(at);
                let word = if bytes.arbitrary()? { self.word(bytes, 0)? } else { word };
                let rank = *bytes.choose(&RANKS)?;
                case.words.extend(bytes.ratio(3, 4)?.then_some((word, rank)));
            }
        }
        case.form = *bytes.choose(&FORMS)?;
        Ok(case)
    }
}
