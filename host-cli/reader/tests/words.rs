//! What a word is.

use word_ladder_reader::{NotAWord, normalise};

#[test]
fn folding_takes_off_accents_and_nothing_else() {
    for (word, keep, wanted) in [
        ("fête", "", "fete"),
        ("añadió", "ñ", "añadio"),
        ("việt", "êô", "viêt"),
        ("ёлочной", "й", "елочной"),
        ("мо\u{301}ре", "", "море"),
        ("λόγος", "", "λογος"),
        ("हिंदी", "", "हिंदी"),
        ("한글é", "", "한글e"),
        ("がっこう", "", "がっこう"),
        ("søß", "", "søß"),
    ] {
        let mut word = word.to_owned();
        word_ladder_reader::fold_accents(&mut word, keep);
        assert_eq!(word, wanted);
    }
}

#[test]
fn case_and_composition_are_folded() {
    for (text, word) in [
        (" Hot\u{a0}", "hot"),
        ("AN\u{303}O", "año"),
        ("ΛΟΓΟΣ", "λογος"),
        ("λογοσ", "λογος"),
        ("ΣΟΦΟΣ", "σοφος"),
        ("STRAẞE", "straße"),
        ("STRASSE", "strasse"),
        ("İKİ", "iki"),
        ("ılık", "ılık"),
        ("J\u{30c}", "ǰ"),
        ("हिन्दी", "हिन्दी"),
        ("น้ำ", "น้ำ"),
        ("അവന്\u{200d}", "അവന്\u{200d}"),
        ("می\u{200c}روم", "می\u{200c}روم"),
    ] {
        assert_eq!(normalise(text).as_deref(), Ok(word));
    }
}

#[test]
fn the_first_bad_character_is_named() {
    for (text, character) in [
        ("dog's", '\''),
        ("b2b", '2'),
        ("a b", ' '),
        ("\u{301}a", '\u{301}'),
        ("a\u{fe0f}", '\u{fe0f}'),
        ("ⅳ", 'ⅳ'),
        ("روم\u{200c}", '\u{200c}'),
        ("co\u{200c}ld", '\u{200c}'),
    ] {
        let text = text.to_owned();
        assert_eq!(normalise(&text), Err(NotAWord::BadCharacter { text, character }));
    }
}

#[test]
fn length_counts_composed_letters() {
    assert_eq!(normalise(" "), Err(NotAWord::Empty));
    assert_eq!(normalise(&"e\u{301}".repeat(64)), Ok("é".repeat(64)));
    assert!(matches!(normalise(&"a".repeat(65)), Err(NotAWord::TooLong { .. })));
}
