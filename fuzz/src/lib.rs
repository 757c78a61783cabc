//! Turns a fuzzer's bytes into words that are likely to be neighbours.

use arbitrary::{Result, Unstructured};
use word_ladder_core::{
    MAX_WORD_LEN,
    Rank::{self, Common, Everyday, Rare, Shunned},
};
use word_ladder_test_support::{
    build::RANKS,
    case::{Case, FORMS},
    reference::Rule,
};

const LIKELY_RANKS: [Rank; 8] =
    [Everyday, Everyday, Everyday, Everyday, Common, Common, Rare, Shunned];

/// The words of one input: a few letters vary, and fixed ones between them set the length.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    rule: Rule,
    letters: u32,
    first_letter: u32,
    varying: usize,
    padding: usize,
}

/// One of `choices`, and the number that is left over in its byte.
fn choose_with_rest<T: Copy>(bytes: &mut Unstructured, choices: &[T]) -> Result<(T, usize)> {
    let byte = usize::from(bytes.arbitrary::<u8>()?);
    Ok((choices[byte % choices.len()], byte / choices.len()))
}

impl Space {
    pub fn new(bytes: &mut Unstructured) -> Result<Self> {
        let sizes = [(1, 1), (2, 7), (3, 4), (4, 3), (5, 3), (9, 2), (40, 2), (200, 1)];
        let ((letters, varying), rest) = choose_with_rest(bytes, &sizes)?;
        let first_letter = *bytes.choose(&[0, 0x61, 0x7E, 0x430, 0xFFFE, 0x10_FF00])?;
        Ok(Self {
            rule: Rule::ALL[rest % 2],
            letters,
            first_letter,
            varying,
            padding: *bytes.choose(&[0, 0, 1, 64 / varying - 1])?,
        })
    }

    fn letter(&self, index: u32) -> char {
        char::from_u32(self.first_letter + index).expect("no space nears the surrogates")
    }

    /// `extra_letters` widens the alphabet, for an end with letters that no listed word has.
    pub fn word(&self, bytes: &mut Unstructured, extra_letters: u32) -> Result<String> {
        let letters = self.letters + extra_letters;
        // Where the rule allows it, the other choices leave the letter out.
        let choices = letters + if self.rule == Rule::AddRemove { letters.div_ceil(4) } else { 0 };
        let mut number = bytes.int_in_range(0..=choices.pow(self.varying as u32) - 1)?;
        let mut word = String::new();
        for _ in 0..self.varying {
            word.extend(std::iter::repeat_n(self.letter(0), self.padding));
            word.extend((number % choices < letters).then(|| self.letter(number % choices)));
            number /= choices;
        }
        Ok(if word.is_empty() { self.letter(0).into() } else { word })
    }

    /// Where the rule allows it, an end may have up to two letters more than any listed word.
    pub fn end(&self, bytes: &mut Unstructured) -> Result<String> {
        let extra_letters = u32::from(bytes.ratio(1, 8)?);
        let mut word = Vec::from_iter(self.word(bytes, extra_letters)?.chars());
        if self.rule == Rule::AddRemove {
            let (added, rest) = choose_with_rest(bytes, &[0, 0, 0, 0, 0, 1, 1, 2])?;
            let at = rest / 2 % (word.len() + 1);
            word.splice(at..at, vec![self.letter(rest as u32 % 2); added]);
        }
        Ok(word.into_iter().take(MAX_WORD_LEN).collect())
    }

    pub fn case(&self, bytes: &mut Unstructured, most_words: usize) -> Result<Case> {
        let (start, end, any_end) = (self.end(bytes)?, self.end(bytes)?, bytes.arbitrary()?);
        // An arena does not sort words that come in order.
        let (min_rank, is_sorted) = (*bytes.choose(&RANKS)?, bytes.ratio(1, 4)?);
        let avoided = (0..bytes.int_in_range(0..=2)?).map(|_| self.word(bytes, 0));
        let avoided = avoided.collect::<Result<_>>()?;
        let (form, spare) = choose_with_rest(bytes, &FORMS)?;
        let mut case = Case {
            rule: self.rule,
            words: Vec::new(),
            start,
            end,
            any_end,
            min_rank,
            avoided,
            form,
            spare,
            budget: *bytes.choose(&[u32::MAX, 0, 2, 9])?,
            buffer_len: bytes.int_in_range(0..=12)?,
        };
        for _ in 0..bytes.int_in_range(0..=most_words)? {
            case.words.push((self.word(bytes, 0)?, *bytes.choose(&LIKELY_RANKS)?));
        }
        if is_sorted {
            case.words.sort();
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
