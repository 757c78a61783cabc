//! Whatever the bytes and options, the reader gives normalised words and messages safe to print,
//! and its words read back unchanged from every plain layout.

#![no_main]

use std::fmt::Display;

use libfuzzer_sys::fuzz_target;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use word_ladder_core::MAX_WORD_LEN;
use word_ladder_reader::{self as reader, Answer, FileKind, Options, Warnings};

// The first two bytes pick the options, so that the rest of a corpus file is a word list as it stands.
fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first_chunk() else {
        return;
    };
    let options = options(usize::from(u16::from_le_bytes(choice)), bytes);
    check_list(bytes, &options);
    check_puzzles(bytes, &options);
    check_clues(bytes, &options);
    check_answers(bytes, &options);
    check_typed(&String::from_utf8_lossy(bytes), &options);
});

fn options(choice: usize, bytes: &[u8]) -> Options {
    let column = [None, Some("2-"), Some("2"), Some("word")][choice % 4];
    let encoding = [None, None, Some("utf-16le"), Some("koi8-r")][choice / 4 % 4];
    Options {
        column: column.map(|column| column.parse().unwrap()),
        encoding: encoding.map(|label| reader::parse_encoding(label).unwrap()),
        kind: [FileKind::Other, FileKind::Spreadsheet, FileKind::Hunspell][choice / 16 % 3],
        skip_lines: [None, None, Some(0), Some(1)][choice / 48 % 4],
        strip_marks: choice / 192 % 2 == 1,
        affixes: (choice / 384 % 4 == 1).then(|| bytes.to_vec()),
        // Short forms keep a file that is its own affix file from making millions of them.
        lengths: Some(vec![3, 4]),
        ..Options::default()
    }
}

/// Runs one of the reader's jobs, and checks its warnings or its error.
fn checked<T, E: Display>(job: impl FnOnce(&mut Warnings) -> Result<T, E>) -> Option<T> {
    let mut warnings = Warnings::default();
    let outcome = job(&mut warnings).map_err(|error| format!("{error:#}"));
    for message in warnings.0.iter().chain(outcome.as_ref().err()) {
        assert!(!message.contains(char::is_control), "{message:?}");
    }
    outcome.ok()
}

fn read(bytes: &[u8], options: &Options) -> Option<Vec<String>> {
    let mut words = Vec::new();
    checked(|warnings| {
        reader::read_list(bytes, options, warnings, &mut |word| {
            assert_eq!(word.letters, word.text.chars().count());
            words.push(word.text.to_owned());
        })
    })?;
    Some(words)
}

fn check_list(bytes: &[u8], options: &Options) {
    let Some(words) = read(bytes, options) else { return };
    assert!(!words.is_empty(), "a list without words is an error");
    for word in &words {
        check_word(word);
        let mut folded = word.clone();
        reader::fold_accents(&mut folded, "ñ");
        check_word(&folded);
    }

    let counted: Vec<String> = words.iter().map(|word| format!("{word}\t7")).collect();
    let json = serde_json::to_string(&words).unwrap();
    for text in [words.join("\n"), words.join(" "), words.join(", "), counted.join("\r\n"), json] {
        let again = read(text.as_bytes(), &Options::default()).unwrap();
        assert_eq!(again, words, "{text:?}");
    }
}

fn check_puzzles(bytes: &[u8], options: &Options) {
    let puzzles = checked(|warnings| reader::read_puzzles(bytes, options, warnings));
    let puzzles = puzzles.unwrap_or_default();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.line));
    for puzzle in puzzles {
        check_word(&puzzle.start);
        check_word(&puzzle.end);
        // A sheet relies on a ladder running from the start to the end.
        if let (Some(first), Some(last)) = (puzzle.ladder.first(), puzzle.ladder.last()) {
            assert_eq!(reader::normalise(first), Ok(puzzle.start));
            assert_eq!(reader::normalise(last), Ok(puzzle.end));
        }
    }
}

fn check_clues(bytes: &[u8], options: &Options) {
    let clues = checked(|warnings| reader::read_clues(bytes, options, warnings));
    for (word, clue) in clues.unwrap_or_default() {
        check_word(&word);
        assert!(!clue.is_empty());
    }
}

fn check_answers(bytes: &[u8], options: &Options) {
    const VERDICT: &str = "\u{13000}";
    let graded = |options: &Options| {
        let mut written = String::new();
        let grade = |answer: Answer| {
            assert!(answer.ladder.iter().all(|word| !word.is_empty()));
            Ok(VERDICT.to_owned())
        };
        let write = |text: &str| {
            written.push_str(text);
            Ok(())
        };
        checked(|warnings| reader::read_answers(bytes, options, true, warnings, grade, write))?;
        Some(written)
    };
    graded(&Options { skip_lines: None, ..options.clone() });

    // A table that is written back may be quoted anew, and loses no letter or digit.
    let table = graded(&Options { column: "1".parse().ok(), ..Options::default() });
    if let (Some(table), Ok(text)) = (table, str::from_utf8(bytes))
        && table.contains("verdict")
        && !text.starts_with("PK")
    {
        let mut written = table.chars();
        let mut given = text.chars().filter(|c| c.is_alphanumeric());
        assert!(given.all(|c| written.any(|other| other == c)), "{table:?} lost some text");
    }
}

fn check_typed(list: &str, options: &Options) {
    checked(|warnings| {
        reader::read_typed(list, options, warnings, &mut |word| check_word(word.text))
    });
}

fn check_word(word: &str) {
    assert!((1..=MAX_WORD_LEN).contains(&word.chars().count()));
    assert!(is_nfc(word) && word.to_lowercase() == word, "{word:?}");
    assert_eq!(reader::normalise(word).as_deref(), Ok(word));
    assert_eq!(reader::normalise(&word.nfd().collect::<String>()).as_deref(), Ok(word));
}
