//! Whole files through the reader.

use word_ladder_reader::{FileKind, Options, parse_encoding, read_list, read_typed};

const WORDS: &str = "cog dog dot hot";

/// The words, and the warnings a line each.
fn read_with(content: impl AsRef<[u8]>, options: &Options) -> (String, String) {
    let mut words = Vec::new();
    let outcome = read_list(content.as_ref(), options, |word| words.push(word.text.to_owned()));
    match outcome {
        Ok(warnings) => (words.join(" "), warnings.join("\n")),
        Err(error) => ("refused".to_owned(), error.to_string()),
    }
}

/// Asserts the words, and a part of the messages or, with `""`, that there is none.
#[track_caller]
fn check_with(content: impl AsRef<[u8]>, options: &Options, words: &str, message: &str) {
    let (found, said) = read_with(&content, options);
    let shown: String = String::from_utf8_lossy(content.as_ref()).chars().take(200).collect();
    assert!(found == words, "{shown:?} gave {found:.200}: {said}");
    assert!(said.contains(message) && said.is_empty() == message.is_empty(), "{shown:?}: {said}");
}

#[track_caller]
fn check(content: impl AsRef<[u8]>, words: &str, message: &str) {
    check_with(content, &Options::default(), words, message);
}

fn spreadsheet() -> Options {
    Options { kind: FileKind::Spreadsheet, ..Options::default() }
}

fn column(column: &str) -> Options {
    Options { column: Some(column.parse().unwrap()), ..Options::default() }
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
        "word\tdefinition\ncog\tgear\ndog\tpet\ndot\tspot\nhot\twarm\n",
        "definition,word\na gear,cog\na pet,dog\n\"a spot, small\",dot\nvery warm,hot\n",
        "sep=;\n\"\";\"Word\";\"Share\"\n1;cog;0,1\n2;dog;0,2\n;;\n3;dot;0,3\n4;hot;0,4\n",
        "| word | count |\n|---|---|\n| cog | 1 |\n| dog | 2 |\n| dot | 3 |\n| hot | 4 |\n",
        "```json\n// four\n[\"cog\", \"dog\",\n null, \"d\\u006ft\", \"hot\"]\n```\n",
        r#"{"title": "mine", "words": ["cog", "dog", "dot", "hot"]}"#,
        r#"[["cog", 1], ["dog", 2], ["dot", 3], ["hot", 4]]"#,
        "{\"word\":\"cog\",\"pos\":\"n\"}\n{\"word\":\"dog\"}\n{\"word\":\"dot\"}\n{\"word\":\"hot\"}\n",
    ] {
        check(content, WORDS, "");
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
        ("cog\ndog\nice cream\ndot\ndog's\nhot\n", "2 of 6 entries; the first is on line 3"),
        ("cog 9\ndog 8\nice cream 8\ndot 7\nhot 6\n", "ice cream"),
        ("cog, dog, ice cream, dot, hot", "ice cream"),
        ("cog,noun\ndog,noun\ndot,noun\nhot,adjective\n", "--column"),
        ("4\n\ta comment\ncog/SM\ndog/M po:noun\ndot st:dot\nhot\n", "stems"),
        ("word,note\ncog,\"one\n\ntwo\"\ndog,\ndot,\nhot,\n", "line 2: a quoted field"),
    ] {
        check(content, WORDS, message);
    }
}

#[test]
fn text_that_is_taken_for_a_definition_is_reported_and_the_advice_works() {
    for content in [
        "COG\ta gear, of sorts\nDOG\ta pet\nDOT\tspot\nHOT\tvery warm\n",
        "COG a gear, wheel\nDOG a pet, hound\nDOT a spot, speck\nHOT warm\n",
        "cog: a gear, wheel\ndog: a pet, hound\ndot: spot, speck\nhot: warm\n",
        "cog - a gear\ndog - a pet\ndot - spot\nhot - warm\n",
        r#"{"cog": "gear", "dog": "pet", "dot": "spot", "hot": "warm"}"#,
    ] {
        check(content, WORDS, "--column 1 says so");
        check_with(content, &column("1"), WORDS, "");
    }
    for (content, labels) in [
        ("low: cog, dog\ntop: dot, hot\n", "low top"),
        ("C cog\nD dog dot\nH hot\n", "c d h"),
        (r#"{"easy": ["cog", "dog"], "hard": ["dot", "hot"]}"#, "easy hard"),
    ] {
        check(content, labels, "--column 2- reads");
        check_with(content, &column("2-"), WORDS, "");
    }
}

#[test]
fn a_list_may_be_empty_where_that_is_allowed() {
    let options = Options { may_be_empty: true, ..spreadsheet() };
    for content in ["", "\u{feff}# none yet\r\n", "[]", "{}", "word,note\n"] {
        check_with(content, &options, "", "");
    }
    check_with("1\n2\n", &options, "refused", "no entry is a word");
}

#[test]
fn word_is_a_word_unless_it_heads_a_column() {
    check("word\nward\n", "word ward", "");
    check("word 9\nward 8\n", "word ward", "");
    check("word count rank", "word count rank", "");
    check("WORD\ta unit of speech\nWARD\ta room\n", "word ward", "--skip-lines 1");
    check_with("Word\nward\n", &spreadsheet(), "ward", "line 1 was taken");
    check_with("My list\n\"\"\nword\nward\n", &spreadsheet(), "ward", "lines 1 to 3");
}

#[test]
fn two_readings_name_the_option_that_settles_them() {
    let content = "english,spanish\ncat,gato\ndog,perro\n";
    for option in ["--column", "--skip-lines 1"] {
        check_with(content, &spreadsheet(), "english spanish cat gato dog perro", option);
    }
    check_with(content, &column("Spanish"), "gato perro", "");
    check_with(content, &Options { skip_lines: Some(1), ..column("2") }, "gato perro", "");
    for absent in ["3", "french"] {
        check_with(content, &column(absent), "refused", "there is no column");
    }
    check("cog a gear\ndog an animal\n", "cog a gear dog an animal", "--column");
    check("entry,definition\ncog,a gear\ndog,a pet\n", "entry cog dog", "--skip-lines 1");
}

#[test]
fn a_row_of_totals_is_pointed_out() {
    for content in [
        "cog,1\ndog,2\nTotal,3\n",
        "cog,a gear,1\ndog,a pet,2\nTOTAL:,,3\n",
        "1 cog\n2 dog\n3 total",
        "cog,1\ndog,2\nTotal,3\n,4\n",
    ] {
        check(content, "cog dog total", "line 3: \"Total\"");
    }
}

#[test]
fn a_hash_in_a_cell_is_data() {
    for content in [
        "clue,word\nPart # 7,cog\n#1 pet,dog\n# a comment\nKey #,dot\n\"# heat\",hot # note\n",
        "#,word,clue\n1,cog,gear\n2,dog,pet\n3,dot,spot\n4,hot,warm\n",
        "#1\tcog\n#2\tdog\n#3\tdot\n#4\thot\n",
        "word,clue\ncog,\"gear # 2\"\n#old,gone\ndog,#1 pet\ndot,C #\nhot,warm\n",
        "id, clue, word\n1, Part # 7, cog\n2, A pet, dog\n3, A spot, dot\n4, Very warm, hot\n",
        "cog,1 # first, so far\ndog,2\ndot,3\nhot,4\n",
    ] {
        check(content, WORDS, "");
    }
    check("clue,word\n# of legs is four,dog\nGear,cog\n", "dog cog", "line 2: a line that starts");
    check("id,word\n1,cog\n#2,dog\n3,dot\n", "cog dog dot", "line 3: a line that starts");
    for content in
        ["colour,word\n#ff0000,cog\n#c0ffee,dog\n", "clue, word\n#1 gear, cog\n#1 pet, dog"]
    {
        check_with(content, &spreadsheet(), "cog dog", "taken for a row");
    }
    check("cog, dog # two, so far\ndot, hot\n", WORDS, "taken for a comment");
    check("clue,word\nGear,cog\n# checked, twice\n", "cog", "taken for a comment");
}

#[test]
fn a_phrase_between_spaces_is_skipped_whole() {
    for content in [
        "1 cog\n2 dog\n3 sea lion\n4 dot\n5 hot\n",
        "cog: a gear\ndog: a pet\nsea lion: a seal\ndot: spot\nhot: warm\n",
        "cog - a gear\ndog - a pet\nsea lion - seal\ndot - spot\nhot - warm\n",
    ] {
        check(content, WORDS, "sea lion");
    }
    check_with("cog n 9\nsea lion n 7\ndog n 6\n", &column("1"), "cog dog", "sea lion");
    check_with("7 1 cog\n8 2 sea lion\n9 3 dog\n", &column("3"), "cog dog", "sea lion");
}

#[test]
fn marks_are_named_or_stripped() {
    let strip = Options { strip_marks: true, ..Options::default() };
    for content in
        ["cog$\ndog\ndot*1,2\nhot+\n", "cog*3,1\ndog 2\ndot+1,,4\nhot ,5\n", "cog% dog dot! hot"]
    {
        assert!(read_with(content, &Options::default()).1.contains("--strip-marks"), "{content:?}");
        check_with(content, &strip, WORDS, "");
    }
    let titled = format!("* Some short words\n* Copy them\n{}", "cog 1\ndog*2\ndot 3\n".repeat(2));
    check_with(titled, &strip, "cog dog dot cog dog dot", "title");
    check("cog*\ndog*\n", "refused", "--strip-marks");
}

#[test]
fn only_the_bracketed_strings_of_source_code_are_words() {
    for content in [
        "beginWord = \"hit\", endWord = \"hog\", wordList = [\"cog\",\"dog\",\"dot\",\"hot\"]",
        "pub const ALL: &[&'static str] = &[\"cog\", \"dog\", /* \"x\" */ \"dot\", \"hot\"];",
        "#include \"a.h\"\nchar *all[] =\n{\n  \"cog\", \"dog\", // it's [\"x\", \"y\"]\n  \"dot\", \"hot\", NULL\n};",
        "export default ['cog', 'dog', 'dot', 'hot'];",
        "ALL = ('cog', 'dog',\n  'dot', 'hot')\n",
        "var all = new String[]{\"cog\", \"d\\u006fg\", \"dot\", \"hot\"};\nprint(env[\"home\"]);",
        "module.exports = {\n  size: 4,\n  all: ['cog', 'dog', 'dot', 'hot'],\n};\n",
        "\"hit\"\n\"hog\"\n[\"cog\",\"dog\",\"dot\",\"hot\"]\n",
        "{\"cog\", \"dog\", \"dot\", \"hot\"}",
        "from: 'hit'\nto: 'hog'\nwith: ['cog', 'dog', 'dot', 'hot']\n",
        "using namespace std;\nvector<string> all{\"cog\", \"dog\", \"dot\", \"hot\"};\n",
        "[“cog” “dog”\n“dot” “hot”]\n",
        "[\"cog\", \"dog\", \"dot\", \"hot\",]",
    ] {
        check(content, WORDS, "");
        assert_eq!(typed(content), WORDS);
    }
    check("Words (\"short\", \"easy\")\n\ncog\ndog\ndot\nhot\n", WORDS, "skipped 1");
    check("cog\ndog\ndot\nhot\n['a', 'b']\n", WORDS, "skipped 1");
    let glossary = "cog = a gear\n".repeat(30) + "dog = ('pet', 'hound')\n";
    check(glossary, &("cog ".repeat(30) + "dog"), "definitions");
    check("Find a ladder.\n".repeat(9) + "list = ['cog', 'dog']", "cog dog", "lines around it");
    let keyed = format!("all = {{\n{}}}\n", "  'cog': 1,\n".repeat(30));
    assert!(read_with(keyed, &Options::default()).1.contains("source code"));
    check("a = ['cog', 'dog']\nb = ['dot', 'hot']\n", WORDS, "several lists");
    check("a = ['cog', 'dog', 'dot', 'hot']\nb = ['x', 'y', 'z'", WORDS, "3 strings outside");
    check("cog\t['a', 'b']\ndog\t[]\ndot\t[]\nhot\t[]\n", WORDS, "skipped");
    for code in
        ["fn main() {\n    run();\n}\n", "import os\nall = \"cog dog\".split()\n", "<w>cog</w>"]
    {
        assert!(read_with(code, &Options::default()).1.contains("source code"), "{code:?}");
    }
}

#[test]
fn a_json_object_is_a_record_or_is_keyed_by_word() {
    check(r#"{"cog": 1, "dog": null, "dot": 2.5, "hot": true}"#, WORDS, "");
    check(r#"{"words": {"cog": 1, "dog": 1, "dot": 1, "hot": 1}}"#, WORDS, "");
    check(r#"{"ward": 1, "word": 2}"#, "ward word", "");
    let keys: Vec<String> =
        ('a'..='z').flat_map(|c| ["ord", "ords", "og"].map(|end| format!("{c}{end}"))).collect();
    for value in ["\"text\"", "[\"near\"]", "{\"word\": \"x\"}"] {
        let members: Vec<_> = keys.iter().map(|key| format!("\"{key}\": {value}")).collect();
        check(format!("{{{}}}", members.join(",")), &keys.join(" "), "--column 1");
    }
    let one_array = |others| format!(r#"{{{}"words": ["cog"]}}"#, r#""dog": 1, "#.repeat(others));
    check(one_array(20), "cog", "only the value of");
    check(one_array(70), &("dog ".repeat(70) + "words"), "--column 2-");
    check(r#"{"word": "cog", "clue": "gear"}"#, "cog", r#"keys "word", "clue""#);
    let wrapped = r#"{"name": "mine", "data": ["cog", "dog"]}"#;
    check(wrapped, "refused", r#"["name", "data"]"#);
    check(r#"{"easy": ["cog"], "hard": ["dog"]}"#, "easy hard", r#"("easy", "hard")"#);
    check_with(wrapped, &column("data"), "cog dog", "");
    check(r#"{"3": ["cog"], "4": ["cold"]}"#, "cog cold", "");
    check(r#"{"words": {"len_3": ["cog"], "len_4": ["cold"]}}"#, "cog cold", "");
    check(r#"[{"text": "cog"}]"#, "refused", r#"["text"]"#);
}

#[test]
fn hunspell_stems_that_are_no_words_are_left_out() {
    for (affixes, stems) in [
        ("FORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND c", "cog/A\nkog/A!\ndo/n\nho/cA\ndog po:n"),
        ("FLAG long\nNEEDAFFIX ()", "cog/a()b\ndo/ab() po:verb\ndog"),
        ("NEEDAFFIX n\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .", "cog/Sn\ndo/n\ndog/Sn"),
        ("FLAG num\nFORBIDDENWORD 1", "cog/11,21\nkog/2,1\ndog"),
        ("AF 2\nAF AB # 1\nAF A!\nFORBIDDENWORD !", "cog/1\nkog/2\ndog"),
    ] {
        let affixes = Some(affixes.into());
        let options = Options { kind: FileKind::Hunspell, affixes, ..Options::default() };
        check_with(format!("9\n{stems}\n"), &options, "cog dog", "stems only");
    }
    let affixes = Some("FLAG num\nFORBIDDENWORD 1\nSFX 0 Y 9".into());
    let damaged = Options { kind: FileKind::Hunspell, affixes, ..Options::default() };
    check_with("3\ncog/0,2\nkog/1,7X\ndog/X", &damaged, "cog dog", "affixes in the .aff");
    check("2\ncog/A\ndog/B\n", "cog dog", "no .aff file");
}

#[test]
fn hunspell_shuns_and_converts_and_survives_a_bad_line() {
    let long = "x".repeat(2 << 20);
    for (affixes, stems) in [
        ("NOSUGGEST !\nFORBIDDENWORD d", "darn/A!\nkog/d\nw\0n\nrĳm/A".to_owned()),
        (
            "FLAG long\nNOSUGGEST NS\nFORBIDDENWORD Fw",
            format!("darn/AANS\n{long}\nkog/Fw\nrĳm/ANSA"),
        ),
        ("FLAG num\nNOSUGGEST 8\nFORBIDDENWORD 1", "\"A/S\"\ndarn/2,8 po:x\nkog/1\nrĳm/88".into()),
        (
            "AF 3\nAF A!\nAF d\nAF A\nNOSUGGEST !\nFORBIDDENWORD d",
            "darn/1\nx9/9\nkog/2\nrĳm/3".into(),
        ),
    ] {
        let affixes = format!("{affixes}\nICONV 1\nICONV ij ĳ\nOCONV 2\nOCONV ĳ ij\nOCONV ĳs y");
        let affixes = Some(affixes.into());
        let options = Options { kind: FileKind::Hunspell, affixes, ..Options::default() };
        let mut words = Vec::new();
        let warnings = read_list(format!("{stems}\nbijou\nĳs").as_bytes(), &options, |word| {
            words.push(format!("{}{}", word.text, if word.is_shunned { "!" } else { "" }));
        });
        assert_eq!(words, ["darn!", "rijm", "bijou", "y"], "{stems:.40}");
        assert!(warnings.unwrap()[1].contains("skipped"));
    }
}

#[test]
fn encodings() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    check(utf16("\u{feff}año\r\nкот"), "año кот", "");
    check(utf16("cog\ndog"), "refused", "--encoding utf-16le");
    let wide = Options { encoding: parse_encoding("utf-16be").ok(), ..Options::default() };
    check_with(utf16("кот"), &wide, "кот", "");
    check_with("cog\r\nкот", &wide, "cog кот", "");
    let late_accent = ["cog\n".repeat(50_000).as_bytes(), b"c\x9cur\n"].concat();
    check(late_accent, &("cog ".repeat(50_000) + "cœur"), "windows-1252");
    for (words, name) in
        [("камень берег ветер облако", "windows-1251"), ("limão nação avó", "windows-1252")]
    {
        check(parse_encoding(name).unwrap().encode(words).0, words, name);
    }
    let cyrillic = Options { encoding: parse_encoding("cp1251").ok(), ..Options::default() };
    check_with(b"\xea\xee\xf2", &cyrillic, "кот", "");
    check_with("кот", &cyrillic, "кот", "");
}

#[test]
fn a_list_on_one_long_line_loses_nothing() {
    let words = ["año", "cold"].repeat(200_000);
    for content in
        [words.join(" "), words.join(", "), format!("{words:?}"), format!("a = {words:?}")]
    {
        check(content, &words.join(" "), "");
    }
}

#[test]
fn what_is_not_a_list_is_refused() {
    for (content, message) in [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("1\n2\n", "no entry is a word"),
        ("cog\n\0", "line 2: this is binary"),
        ("# list\n[\"cog\",\n\"do", "at line 3"),
        ("{\"tags\": [\"a\", \"b\"], \"words\": [\"cog\"", "invalid JSON"),
        ("cog,1\ndog,\"2\ndot,3\n", "line 2: a quote is not closed"),
        (&("[".repeat(20) + &"]".repeat(20)), "16 levels"),
        (&"a".repeat(2 << 20), "1 MiB"),
        (&"\n".repeat(50_000_001), "50000000 lines"),
    ] {
        check(content, "refused", message);
    }
    for (magic, tool) in
        [(&b"\x1f\x8b\x08"[..], "gzip"), (b"PK\x03\x04", "unzip"), (b"\xfd7zXZ\0", "xz")]
    {
        check(magic, "refused", &format!("compressed; pipe it in with `{tool}"));
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let error = read_list(std::io::repeat(b'a'), &Options::default(), |_| {}).unwrap_err();
    assert!(error.to_string().contains("1 GiB"), "{error}");
}

#[test]
fn echoed_text_is_escaped() {
    check("cog\n\u{1b}[31mdog\u{202e}\n", "cog", r"\u{1b}[31mdog\u{202e}");
}

/// The words of a typed list, which must need no warning.
fn typed(list: &str) -> String {
    let mut words = Vec::new();
    let warnings = read_typed(list, &Options::default(), |word| words.push(word.text.to_owned()));
    assert_eq!(warnings.unwrap(), [""; 0], "{list}");
    words.join(" ")
}

#[test]
fn typed_lists_have_no_heading() {
    for list in [
        "Word,Count,a",
        "Word count a",
        r#" ["word", "count", "a"]"#,
        "[word,count,a]",
        "list = [word, count, a];",
        "['word', 'count', 'a']",
    ] {
        assert_eq!(typed(list), "word count a");
    }
}
