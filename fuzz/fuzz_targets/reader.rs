//! Whatever the bytes and options, the reader gives normalised words and messages safe to print,
//! and its words read back unchanged from every plain layout.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use word_ladder_core::MAX_WORD_LEN;
use word_ladder_reader::{self as reader, FileKind, Options};

// The first two bytes pick the options, so that the rest of a corpus file is a word list as it stands.
fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first_chunk() else {
        return;
    };
    let options = options(usize::from(u16::from_le_bytes(choice)), bytes);
    check_list(bytes, &options);
    check_pairs(bytes, &options);
    check_records(bytes, &options);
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
        may_be_empty: false,
        affixes: (choice / 384 % 4 == 1).then(|| bytes.to_vec()),
    }
}

fn read(bytes: &[u8], options: &Options) -> Result<(Vec<String>, Vec<String>), String> {
    let mut words = Vec::new();
    let warnings = reader::read_list(bytes, options, |word| {
        assert_eq!(word.letters, word.text.chars().count());
        words.push(word.text.to_owned());
    })
    .map_err(|error| error.to_string())?;
    Ok((words, warnings))
}

fn check_list(bytes: &[u8], options: &Options) {
    let (words, warnings) = match read(bytes, options) {
        Ok(list) => list,
        Err(error) => return check_message(&error),
    };
    warnings.iter().for_each(check_message);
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
        let (again, _) = read(text.as_bytes(), &Options::default()).unwrap();
        assert_eq!(again, words, "{text:?}");
    }
}

fn check_pairs(bytes: &[u8], options: &Options) {
    match reader::read_pairs(bytes, options) {
        Err(error) => check_message(&error),
        Ok((pairs, warnings)) => {
            warnings.iter().for_each(check_message);
            assert!(pairs.is_sorted_by(|a, b| a.record.line <= b.record.line));
            for pair in pairs {
                check_word(&pair.start);
                check_word(&pair.end);
            }
        }
    }
}

fn check_records(bytes: &[u8], options: &Options) {
    let check_outcome = |outcome: Result<Vec<String>, String>| match outcome {
        Ok(warnings) => warnings.iter().for_each(check_message),
        Err(error) => check_message(&error),
    };
    let clues = reader::read_clues(bytes, options, |word, _| check_word(&word));
    check_outcome(clues.map_err(|error| format!("{error:#}")));
    let answers = reader::read_answers(bytes, options, |record| {
        let ladder = record.ok().and_then(|record| record.ladder().ok()?);
        assert!(ladder.iter().flatten().all(|word| !word.is_empty()));
        Ok(())
    });
    check_outcome(answers.map_err(|error| format!("{error:#}")));

    let (column, mut table) = ("1".parse().unwrap(), String::new());
    let grade = |_| Ok("valid".to_owned());
    let graded = reader::add_verdicts(bytes, &Options::default(), &column, grade, |text| {
        table.push_str(text);
        Ok(())
    });
    if let (Ok(_), Ok(text)) = (&graded, str::from_utf8(bytes)) {
        let mut written = table.chars();
        let mut given = text.trim_start_matches('\u{feff}').chars();
        assert!(given.all(|c| written.any(|other| other == c)), "{table:?} lost some text");
    }
    check_outcome(graded.map_err(|error| format!("{error:#}")));
}

fn check_typed(list: &str, options: &Options) {
    match reader::read_typed(list, options, |word| check_word(word.text)) {
        Ok(warnings) => warnings.iter().for_each(check_message),
        Err(error) => check_message(&error),
    }
}

fn check_word(word: &str) {
    assert!((1..=MAX_WORD_LEN).contains(&word.chars().count()));
    assert!(is_nfc(word) && word.to_lowercase() == word, "{word:?}");
    assert_eq!(reader::normalise(word).as_deref(), Ok(word));
    assert_eq!(reader::normalise(&word.nfd().collect::<String>()).as_deref(), Ok(word));
}

fn check_message(message: &impl ToString) {
    let message = message.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
}
