//! Whole files through the reader.

use super::*;

const WORDS: &str = "cog dog dot hot";

fn read_with(
    content: impl AsRef<[u8]>,
    options: &Options,
) -> Result<(String, Vec<Warning>), Error> {
    let mut words = Vec::new();
    let warnings = read_list(content.as_ref(), options, |word| words.push(word.text.to_owned()))?;
    Ok((words.join(" "), warnings))
}

fn read(content: impl AsRef<[u8]>) -> (String, Vec<Warning>) {
    read_with(content, &Options::default()).unwrap()
}

fn spreadsheet() -> Options {
    Options { kind: FileKind::Spreadsheet, ..Options::default() }
}

fn column(column: &str) -> Options {
    Options { column: Some(column.parse().unwrap()), ..Options::default() }
}

fn refusal(content: impl AsRef<[u8]>) -> Error {
    read_with(content, &Options::default()).unwrap_err()
}

#[test]
fn plain_layouts_need_no_warning() {
    for content in [
        "cog\ndog\rdot\r\nhot",
        "\u{feff}# a list\n\n COG \ndog # a pet\ndot\t\nhot\u{a0}\n\u{1a}",
        "cog dog dot hot",
        "cog dog\ndot hot\n",
        "cog, dog,\ndot; hot\n",
        "cog,dog,dot\nhot\n",
        "\"cog\",\n\"dog\",\n\"dot\",\n\"hot\"\n",
        "cog 9\ndog 8\ndot 7\nhot 6\n",
        "   9 cog\n   8 dog\n   7 dot\n   6 hot\n",
        "1. cog\n2. dog\n3. dot\n4. hot\n",
        "cog,#DIV/0!\ndog,1\ndot,2\nhot,3\n",
        "cog,NaN\ndog,1e3\ndot,2\nhot,3\n",
        "COG\ta gear, of sorts\nDOG\ta pet\nDOT\tspot\nHOT\tvery warm\n",
        "COG a gear, wheel\nDOG a pet, hound\nDOT a spot\nHOT warm\n",
        "cog: a gear\ndog: a pet\ndot: spot\nhot: warm\n",
        "cog - a gear\ndog - a pet\ndot - spot\nhot - warm\n",
        "word\tdefinition\ncog\tgear\ndog\tpet\ndot\tspot\nhot\twarm\n",
        "definition,word\na gear,cog\na pet,dog\n\"a spot, small\",dot\nvery warm,hot\n",
        "sep=;\n\"\";\"Word\";\"Share\"\n1;cog;0,1\n2;dog;0,2\n;;\n3;dot;0,3\n4;hot;0,4\n",
        "| word | count |\n|---|---|\n| cog | 1 |\n| dog | 2 |\n| dot | 3 |\n| hot | 4 |\n",
        "```json\n// four\n[\"cog\", \"dog\",\n null, \"d\\u006ft\", \"hot\"]\n```\n",
        r#"{"title": "mine", "words": ["cog", "dog", "dot", "hot"]}"#,
        r#"[["cog", 1], ["dog", 2], ["dot", 3], ["hot", 4]]"#,
        "{\"word\":\"cog\",\"pos\":\"n\"}\n{\"word\":\"dog\"}\n{\"word\":\"dot\"}\n{\"word\":\"hot\"}\n",
    ] {
        assert_eq!(read(content), (WORDS.to_owned(), vec![]), "{content:?}");
    }
}

#[test]
fn whatever_is_left_out_is_reported() {
    for (content, message) in [
        ("My words\n\ncog\ndog\ndot\nhot\n", "--skip-lines"),
        ("My words\n========\ncog dog dot hot\n", "--skip-lines"),
        ("Short words\nMade in 2024\n\ncog,dog,dot,hot\n", "lines 1 to 2"),
        ("MY WORD LIST\n\ncog dog\ndot hot\n", "--skip-lines"),
        ("Values,\nword,clue\ncog,a\ndog,b\ndot,c\nhot,d\n", "lines 1 to 2"),
        ("Easy,Hard\ncog,dog\ndot,hot\n", "--skip-lines"),
        ("vocablo veces\ncog 9\ndog 8\ndot 7\nhot 6\n", "--skip-lines"),
        ("Export,today\n\nword,n\ncog,9\ndog,8\ndot,7\nhot,6\n", "lines 1 to 3"),
        ("cog\ndog\nice cream\ndot\ndog's\nhot\n", "2 entries; the first is on line 3"),
        ("cog 9\ndog 8\nice cream 8\ndot 7\nhot 6\n", "ice cream"),
        ("cog, dog, ice cream, dot, hot", "ice cream"),
        ("cog,noun\ndog,noun\ndot,noun\nhot,adjective\n", "--column"),
        ("4\n\ta comment\ncog/SM\ndog/M po:noun\ndot st:dot\nhot\n", "stems"),
        ("word,note\ncog,\"one\n\ntwo\"\ndog,\ndot,\nhot,\n", "line 2: a quoted field"),
    ] {
        let (words, warnings) = read(content);
        assert_eq!(words, WORDS, "{content:?}");
        assert!(
            warnings.iter().any(|warning| warning.to_string().contains(message)),
            "{content:?}: {warnings:?}"
        );
    }
}

#[test]
fn word_is_a_word_unless_it_heads_a_column() {
    assert_eq!(read("word\nward\n"), ("word ward".to_owned(), vec![]));
    assert_eq!(read("word 9\nward 8\n"), ("word ward".to_owned(), vec![]));
    assert_eq!(read("word count rank").0, "word count rank");
    assert_eq!(read("WORD\ta unit of speech\nWARD\ta room\n").0, "word ward");
    let (words, warnings) = read_with("Word\nward\n", &spreadsheet()).unwrap();
    assert_eq!(words, "ward");
    assert!(matches!(warnings[..], [Warning::Heading { last: 1, .. }]));
    let titled = read_with("My list\n\"\"\nword\nward\n", &spreadsheet());
    assert_eq!(titled.unwrap().0, "ward");
}

#[test]
fn two_readings_name_the_option_that_settles_them() {
    let content = "english,spanish\ncat,gato\ndog,perro\n";
    let (words, warnings) = read_with(content, &spreadsheet()).unwrap();
    assert_eq!(words, "english spanish cat gato dog perro");
    assert!(matches!(
        warnings[..],
        [Warning::AllColumns, Warning::PossibleHeading { line: 1, .. }]
    ));

    let settled = ("gato perro".to_owned(), vec![]);
    assert_eq!(read_with(content, &column("Spanish")).unwrap(), settled);
    assert_eq!(
        read_with(content, &Options { skip_lines: Some(1), ..column("2") }).unwrap(),
        settled
    );
    for absent in ["3", "french"] {
        let error = read_with(content, &column(absent)).unwrap_err();
        assert!(matches!(error.fault, Fault::NoSuchColumn { .. }));
    }
    assert_eq!(read("cog a gear\ndog an animal\n").1, [Warning::AllColumns]);
    assert!(matches!(
        read("cog,1\ndog,2\nTotal,3\n").1[..],
        [Warning::PossibleTotal { line: 3, .. }]
    ));
}

#[test]
fn encodings() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    assert_eq!(read(utf16("\u{feff}año\r\nкот")), ("año кот".to_owned(), vec![]));
    assert!(matches!(refusal(utf16("cog\ndog")).fault, Fault::Binary));

    let late_accent = ["cog\n".repeat(50_000).as_bytes(), b"c\x9cur\n"].concat();
    let (words, warnings) = read(late_accent);
    assert!(words.ends_with("cog cœur"));
    assert_eq!(warnings, [Warning::GuessedEncoding { line: 50_001 }]);

    let mixed = refusal(b"a\xc3\xb1o\ncog\na\xf1o\n");
    assert!(matches!(mixed, Error { line: Some(3), fault: Fault::MixedEncodings }));

    let cyrillic = Options { encoding: parse_encoding("cp1251").ok(), ..Options::default() };
    assert_eq!(read_with(b"\xea\xee\xf2", &cyrillic).unwrap(), ("кот".to_owned(), vec![]));
    assert_eq!(
        read_with("кот", &cyrillic).unwrap(),
        ("кот".to_owned(), vec![Warning::EncodingIgnored])
    );
}

#[test]
fn a_list_on_one_long_line_loses_nothing() {
    let words = ["año", "cold"].repeat(200_000);
    for content in [words.join(" "), words.join(", "), serde_json::to_string(&words).unwrap()] {
        assert!(read(content) == (words.join(" "), vec![]));
    }
}

#[test]
fn what_is_not_a_list_is_refused() {
    assert!(matches!(refusal("").fault, Fault::Empty));
    assert!(matches!(refusal("# nothing\n\n").fault, Fault::Empty));
    assert!(matches!(refusal("1\n2\n").fault, Fault::NoWords(_)));
    assert!(matches!(refusal(b"cog\n\xff\x01\x02").fault, Fault::Binary));
    assert!(matches!(refusal(r#"[{"text": "cog"}]"#).fault, Fault::NoSuchKey(_)));
    assert!(matches!(refusal("[".repeat(1000)).fault, Fault::TooDeep));
    assert!(matches!(
        refusal("# list\n[\"cog\",\n\"do"),
        Error { line: Some(3), fault: Fault::Json(_) }
    ));
    assert!(matches!(
        refusal("cog,1\ndog,\"2\ndot,3\n"),
        Error { line: Some(2), fault: Fault::OpenQuote }
    ));
}

#[test]
fn an_endless_entry_is_refused() {
    for (start, byte) in [("", b'a'), ("[\"", b' '), ("[", b'\n'), ("# ", b' ')] {
        let endless = start.as_bytes().chain(std::io::repeat(byte));
        let error = read_list(endless, &Options::default(), |_| {}).unwrap_err();
        assert!(matches!(error.fault, Fault::EntryTooLong), "{start:?}: {error}");
    }
}

#[test]
fn echoed_text_is_escaped() {
    let message = read("cog\n\u{1b}[31mdog\u{202e}\n").1[0].to_string();
    assert!(message.contains(r"\u{1b}[31mdog\u{202e}"), "{message}");
    assert!(!message.contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn typed_lists_have_no_heading() {
    for list in [
        "Word,Count,a",
        "Word count a",
        r#" ["word", "count", "a"]"#,
        "[word,count,a]",
        "['word', 'count', 'a']",
    ] {
        let mut words = Vec::new();
        let warnings = read_typed(list, |word| words.push(word.text.to_owned())).unwrap();
        assert_eq!((words.join(" ").as_str(), warnings), ("word count a", vec![]));
    }
}

#[test]
fn pairs_are_the_first_two_fields() {
    for (content, lines) in [
        ("cold warm\nhit cog", [1, 2]),
        ("Cold Warm\n\nhit\tcog\t4\t2\n", [1, 3]),
        ("start,end\r\n\"COLD\",\"WARM\"\r\nhit, cog,\r\n", [2, 3]),
        ("source;target\ncold;warm\nhit;cog\n", [2, 3]),
        ("Start word,End word\ncold,warm\nhit,cog\n", [2, 3]),
        ("My pairs\n\norigen destino pasos\ncold warm 4\n# easy\nhit -> cog\n", [4, 6]),
    ] {
        let (pairs, _) = read_pairs(content.as_bytes(), &Options::default()).unwrap();
        let pair =
            |line, start: &str, end: &str| Pair { line, start: start.into(), end: end.into() };
        assert_eq!(
            pairs,
            [pair(lines[0], "cold", "warm"), pair(lines[1], "hit", "cog")],
            "{content:?}"
        );
    }
}

#[test]
fn a_bad_pair_names_its_line() {
    for bad in ["hit", "hit,,cog", "hit c0g"] {
        let error =
            read_pairs(format!("cold warm\n{bad}\n").as_bytes(), &Options::default()).unwrap_err();
        assert_eq!(error.line, Some(2), "{bad}");
    }
}
