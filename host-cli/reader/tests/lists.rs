//! Whole files through the reader.

use word_ladder_core::Rank;
use word_ladder_reader::{
    FileKind, Options, Warnings, Word, parse_encoding, read_bytes, read_list, read_typed,
};

const WORDS: &str = "cog dog dot hot";

/// Gives the words, with `+` after a common one and `!` after a shunned one, and the messages.
fn read_with(content: impl AsRef<[u8]>, options: &Options) -> (String, String) {
    let (mut words, mut warnings) = (Vec::new(), Warnings::default());
    let add = &mut |word: Word<'_>| {
        let sign = match word.rank {
            Rank::Shunned => "!",
            Rank::Common => "+",
            _ => "",
        };
        words.push(format!("{}{sign}", word.text));
    };
    match read_list(content.as_ref(), options, &mut warnings, add) {
        Ok(()) => (words.join(" "), warnings.0.join("\n")),
        Err(error) => ("refused".to_owned(), format!("{}\n{error}", warnings.0.join("\n"))),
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
        ("Short words\nMade in 2024\n\ncog,dog,dot,hot\n", "down to line 2"),
        ("MY WORD LIST\n\ncog dog\ndot hot\n", "--skip-lines"),
        ("Values,\nword,clue\ncog,a\ndog,b\ndot,c\nhot,d\n", "down to line 2"),
        ("Easy,Hard\ncog,dog\ndot,hot\n", "--skip-lines"),
        ("vocablo veces\ncog 9\ndog 8\ndot 7\nhot 6\n", "--skip-lines"),
        ("Export,today\n\nword,n\ncog,9\ndog,8\ndot,7\nhot,6\n", "down to line 3"),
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
        (r#"{"low": "cog", "mid": "dog", "top": "dot", "end": "hot"}"#, "low mid top end"),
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
    let grid = "cord,word,ward\nhead,heal,teal\n";
    check_with(grid, &spreadsheet(), "cord word ward head heal teal", "may be a header");
    check_with("cat,word,horse\ndog,tree,mouse\n", &spreadsheet(), "tree", "line 1 was taken");
    check_with("word,clue,hint\ncold,cool,numb\n", &spreadsheet(), "cold", "");
    check("WORD\ta unit of speech\nWARD\ta room\n", "word ward", "--skip-lines");
    check_with("Word\nward\n", &spreadsheet(), "ward", "line 1 was taken");
    check_with("My list\n\"\"\nword\nward\n", &spreadsheet(), "ward", "down to line 3");
}

#[test]
fn two_readings_name_the_option_that_settles_them() {
    let content = "english,spanish\ncat,gato\ndog,perro\n";
    for option in ["--column", "--skip-lines"] {
        check_with(content, &spreadsheet(), "english spanish cat gato dog perro", option);
    }
    check_with(content, &column("Spanish"), "gato perro", "");
    check_with(content, &Options { skip_lines: Some(1), ..column("2") }, "gato perro", "");
    for absent in ["3", "french"] {
        check_with(content, &column(absent), "refused", "there is no column");
    }
    check("cog a gear\ndog an animal\n", "cog a gear dog an animal", "--column");
    check("entry,definition\ncog,a gear\ndog,a pet\n", "entry cog dog", "--skip-lines");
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
        "word,clue\ncog,\"gear # 2\"\ndog,#1 pet\ndot,C #\nhot,warm\n",
        "id, clue, word\n1, Part # 7, cog\n2, A pet, dog\n3, A spot, dot\n4, Very warm, hot\n",
        "cog,1 # first, so far\ndog,2\ndot,3\nhot,4\n",
    ] {
        check(content, WORDS, "");
    }
    check("word,clue\ncog,gear\n#old,gone\n", "cog", "line 3: \"#old\"");
    check("clue,word\n# of legs is four,dog\nGear,cog\n", "dog cog", "");
    check("id,word\n1,cog\n#2,dog\n3,dot\n", "cog dog dot", "");
    for content in
        ["colour,word\n#ff0000,cog\n#c0ffee,dog\n", "clue, word\n#1 gear, cog\n#1 pet, dog"]
    {
        check_with(content, &spreadsheet(), "cog dog", "");
    }
    check("cog, dog # two, so far\ndot, hot\n", WORDS, "");
    check("clue,word\nGear,cog\n# checked, twice\n", "cog", "");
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
    check("Find a ladder.\n".repeat(9) + "list = ['cog', 'dog']", "cog dog", "lines around them");
    let keyed = format!("all = {{\n{}}}\n", "  'cog': 1,\n".repeat(30));
    assert!(read_with(keyed, &Options::default()).1.contains("source code"));
    check("a = ['cog', 'dog']\nb = ['dot', 'hot']\n", WORDS, "several lists");
    check("a = ['cog', 'dog', 'dot']\nb = ['hot']\n", WORDS, "several lists");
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
    check(one_array(70), "cog", "only the value of");
    check(r#"{"word": "cog", "clue": "gear"}"#, "cog", r#"keys "word", "clue""#);
    let wrapped = r#"{"name": "mine", "data": ["cog", "dog"]}"#;
    check(wrapped, "cog dog", "");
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
        ("NEEDAFFIX n\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 's .", "cog/Sn\ndo/n\ndog/Sn"),
        ("FLAG num\nFORBIDDENWORD 1", "cog/11,21\nkog/2,1\ndog"),
        ("AF 2\nAF AB # 1\nAF A!\nFORBIDDENWORD !", "cog/1\nkog/2\ndog"),
    ] {
        let affixes = Some(affixes.into());
        let options = Options { kind: FileKind::Hunspell, affixes, ..Options::default() };
        check_with(format!("9\n{stems}\n"), &options, "cog dog", "");
    }
    let affixes = Some("FLAG num\nFORBIDDENWORD 1\nSFX 0 Y 9".into());
    let damaged = Options { kind: FileKind::Hunspell, affixes, ..Options::default() };
    check_with("3\ncog/0,2\nkog/1,7X\ndog/X", &damaged, "cog dog", "");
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
        check_with(format!("{stems}\nbijou\nĳs"), &options, "darn! rijm bijou y", "skipped");
    }
}

#[test]
fn hunspell_makes_forms_with_one_prefix_and_one_suffix() {
    let affixes = "NOSUGGEST !\nFORBIDDENWORD d\nCIRCUMFIX x\nNEEDAFFIX n
        PFX U Y 1\nPFX U 0 un [^u]\nPFX R N 1\nPFX R 0 re .\nPFX G Y 1\nPFX G 0 ge/x .
        SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\nSFX T Y 1\nSFX T 0 t/Gx .
        SFX L Y 1\nSFX L 0 ly/S!\nSFX H Y 1\nSFX H 0 h/nU .
        PFX K Y 1\nPFX K 0 kilo/S .\nSFX W Y 1\nSFX W go went .";
    let mut options = Options { affixes: Some(affixes.into()), ..Options::default() };
    for (stems, words) in [
        ("fly/S\nday/S", "fly flies+ day"),
        ("tie/SU\nuse/U", "tie unties+ ties+ untie+ use"),
        ("tie/SR", "tie ties+ retie+"),
        ("mach/T", "mach gemacht+"),
        ("sad/L", "sad sadly!"),
        ("darn/S!", "darn! darns!"),
        ("sheep/S\nsheeps/d", "sheep"),
        ("tie/S\ntie/dU\nuntie/S", "ties+ unties+"),
        ("Hz/K", "hz"),
        ("gram/K", "gram kilograms+ kilogram+"),
        ("go/W\nforgo/W", "go forgo forwent+"),
        ("tong/nS\ntic/nH", "tongs+ untich+"),
    ] {
        check_with(format!("2\n{stems}"), &options, words, "");
    }
    options.lengths = Some(vec![5]);
    check_with("1\ntie/SU", &options, "tie untie+", "");
}

#[test]
fn hunspell_flags_are_bytes_and_the_default_encoding_is_latin_1() {
    let with = |affixes: &[u8]| Options { affixes: Some(affixes.into()), ..Options::default() };
    check_with(b"1\ncaf\xe9/\xe4", &with(b"SFX \xe4 Y 1\nSFX \xe4 0 s \xe9"), "café cafés+", "");
    let encoding = parse_encoding("windows-1252").ok();
    check_with(b"1\n\xb3oza", &Options { encoding, ..with(b"SET ISO8859-2") }, "łoza", "");
    check_with(b"1\n\xb3oza", &with(b"SET ISCII-DEVANAGARI"), "refused", "--encoding");
    let hungarian = with(b"SET UTF-8\nAF 1\nAF \xff\nSFX \xfe 0 k .\nSFX \xff 0 t\xc3\xb3l .");
    check_with("1\nház/1", &hungarian, "ház háztól+", "");
}

#[test]
fn too_many_forms_are_refused_and_one_length_is_not() {
    let rules = |kind| format!("{kind} A Y 5000\n") + &format!("{kind} A 0 ab .\n").repeat(5000);
    let affixes = Some((rules("PFX") + &rules("SFX")).into());
    let options = Options { affixes, ..Options::default() };
    check_with("1\ncog/A", &options, "refused", "limit of 20000000 forms");
    check_with("1\ncog/A", &Options { lengths: Some(vec![3]), ..options }, "cog", "");
}

#[test]
fn a_first_row_that_is_unlike_the_words_in_case_and_length_is_a_header() {
    for content in
        ["Spelling\ncog\ndog\ndot\nhot", "WEEK\ncog\ndog\ndot\nhot", "list\nCOG\nDOG\nDOT\nHOT"]
    {
        check(content, WORDS, "taken for a title or header");
        check_with(content, &spreadsheet(), WORDS, "taken for a title or header");
    }
    check("Cog\ndog\ndot\nhot", WORDS, "");
    check("spelling\ncog\ndog", "spelling cog dog", "");
    check("Paris\nHOT\ndog\ndot", "paris hot dog dot", "");
    check("I\nyou\nshe", "i you she", "");
    check_with("Easy\ncake\nlake", &spreadsheet(), "easy cake lake", "may be a header");
}

#[test]
fn turkish_capitals_are_told_by_the_words_alone() {
    for content in
        ["KIŞ\nKİR\n", "KIŞ KI\u{307}R", "id,word\n1,KIŞ\n2,KİR\n", r#"{"list": ["KIŞ", "KİR"]}"#]
    {
        check(content, "kış kir", "Turkish");
    }
    check("İzmir\nIce\n", "izmir ice", "");
    check("word,note\nICE,İ\n", "ice", "");
}

#[test]
fn json_words_lie_under_a_usual_key_or_in_groups() {
    for content in [
        r#"{"beginWord": "hit", "endWord": "hog", "wordList": ["cog", "dog", "dot", "hot"]}"#,
        r#"{"tags": ["easy"], "word_list": ["cog", "dog", "dot", "hot"]}"#,
        r#"{"dictionary": "English", "dict": {"cog": 1, "dog": 1, "dot": 1, "hot": 1}}"#,
        r#"{"easy": ["cog", "dog"], "hard": ["dot", "hot"]}"#,
        r#"{"name": "mine", "levels": {"low": {"3": ["cog", "dog"]}, "top": [{"word": "dot"}, "hot"]}}"#,
    ] {
        check(content, WORDS, "");
    }
    check(r#"{"cog": {"clue": "gear"}, "dog": {"clue": "pet"}}"#, "cog dog", "--column 1");
    let meanings = r#"{"cog": ["gear"], "dog": ["pet"], "dot": ["spot"]}"#;
    check(meanings, "gear pet spot", "--column 1");
    check_with(meanings, &column("1"), "cog dog dot", "");
    check_with(r#"{"easy": ["cog"], "hard": ["dog"]}"#, &column("hard"), "dog", "");
    check_with(r#"{"easy": ["cog"], "hard": ["dog"]}"#, &column("top"), "refused", "no key");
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
    check(late_accent, "refused", "line 50001: it is not UTF-8");
    for (words, name) in
        [("камень берег ветер облако", "windows-1251"), ("limão nação avó", "windows-1252")]
    {
        let encoding = parse_encoding(name).ok();
        let bytes = encoding.unwrap().encode(words).0;
        check(&bytes, "refused", "--encoding");
        check_with(&bytes, &Options { encoding, ..Options::default() }, words, "");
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
        check(magic, "refused", "it is compressed");
        check(magic, "refused", tool);
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let error = read_bytes(std::io::repeat(b'a')).unwrap_err();
    assert!(error.to_string().contains("1 GiB"), "{error}");
}

#[test]
fn echoed_text_is_escaped() {
    check("cog\n\u{1b}[31mdog\u{202e}\n", "cog", r"\u{1b}[31mdog\u{202e}");
}

/// The words of a typed list, which must need no warning.
fn typed(list: &str) -> String {
    let (mut words, mut warnings) = (Vec::new(), Warnings::default());
    let add = &mut |word: Word<'_>| words.push(word.text.to_owned());
    read_typed(list, &Options::default(), &mut warnings, add).unwrap();
    assert_eq!(warnings.0, [""; 0], "{list}");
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
