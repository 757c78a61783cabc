//! The names under which a header or a JSON object has each field.

use crate::options::{Column, name_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Start,
    End,
    /// This holds both ends, as in `head to tail`.
    Ends,
    Date,
    Steps,
    Pinned,
    Id,
    Ladder,
    /// This is a ladder under another name, which may also hold something else, such as a count.
    Answer,
    /// This is not graded, but its name, such as `Pupil's answer`, says that it may be the one to grade.
    OtherAnswer,
    /// This is an array of ladders, as `solve` prints it.
    Ladders,
    /// A record has one of these for each column such as `Step 1`.
    Rung,
    /// A record has one array of clues, or one of these for each column such as `Clue 1`.
    Clues,
    /// This is the word list that a puzzle is to be solved on.
    Words,
    Word,
    Clue,
    /// This is all of a line, a JSON string or a JSON array, in which nothing has a name.
    Unnamed,
}

impl Field {
    /// Gives the field that a key holds, as far as that key alone can tell.
    pub fn named(key: &str) -> Option<Self> {
        Places::of(&[name_of(key)], None).0.first().map(|&(field, _)| field)
    }
}

/// These are the usual names of a column of words, the likeliest first.
pub const WORD_NAMES: [&str; 9] =
    ["word", "words", "headword", "lemma", "term", "palabra", "mot", "wort", "слово"];

/// If a record has several names of a field, the earliest here wins. Beside `start_word`, for
/// instance, `start` is more likely a time.
#[rustfmt::skip]
const NAMES: [(Field, &[&str]); 15] = [
    (Field::Start, &[
        "startword", "startingword", "beginword", "fromword", "sourceword", "firstword",
        "start", "word1", "begin", "from", "source",
    ]),
    (Field::End, &[
        "endword", "endingword", "finishword", "goalword", "targetword", "toword", "lastword",
        "finalword", "end", "word2", "finish", "goal", "target", "to",
    ]),
    (Field::Ends, &["puzzle", "pair"]),
    (Field::Date, &["date"]),
    (Field::Steps, &["steps", "par"]),
    (Field::Pinned, &["pinned"]),
    (Field::Id, &["id"]),
    (Field::Ladder, &["ladder"]),
    (Field::Answer, &["solution", "path", "chain", "answer", "modelanswer", "response", "wordladder"]),
    (Field::Ladders, &["ladders"]),
    (Field::Clues, &["clues", "hints"]),
    (Field::Words, &["wordlist", "dict", "dictionary", "words"]),
    (Field::Word, &WORD_NAMES),
    (Field::Word, &["answer"]),
    (Field::Clue, &["clue", "hint", "definition", "meaning", "description"]),
];
/// A name that is not among those above is a [`Field::OtherAnswer`] if it ends in one of these.
#[rustfmt::skip]
const ANSWER_ENDINGS: [&str; 12] = [
    "answer", "attempt", "completion", "generation", "guess", "ladder", "output", "prediction",
    "reply", "response", "solution", "submission",
];
/// These names are followed by a number, as in `Step 1`.
const NUMBERED: [(Field, &str); 3] =
    [(Field::Rung, "step"), (Field::Rung, "rung"), (Field::Clues, "clue")];

/// Says which of a record's values hold which fields. The best place of a field comes first.
pub struct Places(pub Vec<(Field, usize)>);

impl Places {
    /// `names` are as `name_of` gives them. If `answers` is given, only that column has the ladder.
    pub fn of(names: &[String], answers: Option<&Column>) -> Self {
        // `Word 1` and `Word 2` are the ends, unless a third makes them steps.
        let has_third_word = names.iter().any(|name| name == "word3");
        let as_step = |name: &str| Some(format!("step{}", number_after("word", name)?));
        let names: Vec<String> = names
            .iter()
            .map(|name| as_step(name).filter(|_| has_third_word).unwrap_or(name.clone()))
            .collect();
        let mut places = Vec::new();
        for (field, usual) in NAMES {
            for usual in usual {
                places.extend(
                    (0..names.len()).filter(|&at| names[at] == *usual).map(|at| (field, at)),
                );
            }
        }
        for (field, stem) in NUMBERED {
            let number = |at: usize| number_after(stem, &names[at]);
            let mut columns: Vec<usize> =
                (0..names.len()).filter(|&at| number(at).is_some()).collect();
            columns.sort_by_key(|&at| number(at));
            places.extend(columns.into_iter().map(|at| (field, at)));
        }
        for (at, name) in names.iter().enumerate() {
            let is_placed = places.iter().any(|&(_, place)| place == at);
            // `book` puts a key that it has replaced aside, as `old_ladder`.
            if !is_placed
                && !name.starts_with("old")
                && ANSWER_ENDINGS.iter().any(|ending| name.ends_with(ending))
            {
                places.push((Field::OtherAnswer, at));
            }
        }
        // Between the ends, a column that has no name or only a number is a step.
        let place_of = |wanted| places.iter().find(|&&(field, _)| field == wanted).map(|it| it.1);
        if let (Some(start), Some(end)) = (place_of(Field::Start), place_of(Field::End)) {
            let steps = (start..end).filter(|&at| !names[at].contains(char::is_alphabetic));
            places.extend(steps.map(|at| (Field::Rung, at)));
        }
        // Among other columns, `first` and `last` are more likely a person's names.
        if names == ["first", "last"] || names == ["first", "second"] {
            places = vec![(Field::Start, 0), (Field::End, 1)];
        }
        if let Some(column) = answers {
            let stated = match column {
                Column::Name(name) => names.iter().position(|own| own == name),
                Column::Number(number) => Some(number.get() - 1).filter(|&at| at < names.len()),
                Column::From(_) => None,
            };
            let is_of_puzzle = |field| {
                matches!(field, Field::Start | Field::End | Field::Ends | Field::Id | Field::Words)
            };
            places.retain(|&(field, at)| is_of_puzzle(field) && Some(at) != stated);
            places.extend(stated.map(|at| (Field::Ladder, at)));
        }
        Self(places)
    }

    pub fn has(&self, wanted: Field) -> bool {
        self.0.iter().any(|&(field, _)| field == wanted)
    }

    pub fn is_ladder(&self, column: usize) -> bool {
        self.0.contains(&(Field::Ladder, column)) || self.0.contains(&(Field::Answer, column))
    }

    pub fn has_ends(&self) -> bool {
        self.has(Field::Start) && self.has(Field::End)
    }

    pub fn has_ladder(&self) -> bool {
        [Field::Ladder, Field::Answer, Field::Ladders, Field::Rung].iter().any(|&it| self.has(it))
    }
}

fn number_after(stem: &str, name: &str) -> Option<u32> {
    name.strip_prefix(stem)?.parse().ok()
}
