//! Files of puzzles, clues and answers.

use word_ladder_reader::{
    Field, Options, add_verdicts, parse_encoding, read_answers, read_clues, read_pairs,
};

#[test]
fn the_ends_are_found_by_name_or_come_first() {
    for (content, lines) in [
        ("cold warm\nhit cog", [1, 2]),
        ("Cold Warm\n\nhit\tcog\t4\t2\n", [1, 3]),
        ("start,end\r\n\"COLD\",\"WARM\"\r\nhit, cog,\r\n", [2, 3]),
        ("source;target\ncold;warm\nhit;cog\n", [2, 3]),
        ("Start word,End word\ncold,warm\nhit,cog\n", [2, 3]),
        ("first,last\ncold,warm\nhit,cog\n", [2, 3]),
        ("level,start,end\neasy,cold,warm\nlow,hit,cog\n", [2, 3]),
        ("set by, start, end\nAda Byron, cold, warm\nBo, hit, cog\n", [2, 3]),
        ("level,start,end\n#N/A,cold,warm\n#old,cat,dog\n#REF!,hit,cog\n", [2, 4]),
        ("Word list\n\nEnd;Start;Par\nwarm;cold;4\n;;\ncog;hit;4\n", [4, 6]),
        ("start,note,start_word,goal\n9:00,\"a, b\",cold,warm\n9:05,,hit,cog\n", [2, 3]),
        ("| # | To | From |\n|--:|:--|:--|\n| 1 | warm | cold |\n| 2 | cog | hit |\n", [3, 4]),
        ("Start word  End word\ncold -> warm\nhit cog\n", [2, 3]),
        ("[[\"cold\", \"warm\"],\n [\"hit\", \"cog\", 4]]", [1, 2]),
        ("[\"cold\", \"warm\"]\n[\"hit\", \"cog\"]", [1, 2]),
        (
            r#"{"source": "mine", "puzzles": [{"endWord": "warm", "beginWord": "cold"},
                {"word1": "hit", "word2": "cog"}]}"#,
            [1, 2],
        ),
        ("My pairs\n\norigen destino pasos\ncold warm 4\n# easy\nhit -> cog\n", [4, 6]),
        (
            "{\"start\":\"Cold\",\"end\":\"warm\",\"line\":9}\n\n{\"end\":\"cog\",\"start\":\"hit\"}",
            [1, 3],
        ),
    ] {
        let (pairs, _) = read_pairs(content.as_bytes(), &Options::default()).unwrap();
        let found: Vec<_> =
            pairs.iter().map(|pair| (pair.record.line, &*pair.start, &*pair.end)).collect();
        assert_eq!(found, [(lines[0], "cold", "warm"), (lines[1], "hit", "cog")], "{content:?}");
    }
}

#[test]
fn a_bad_pair_names_its_line() {
    let objects = "{\"start\":\"a\",\"end\":\"b\"}\n{\"start\":\"a\"}";
    let cut = "[\"a\", \"b\"]\n{\"start\":\"a\"\n[\"a\", \"b\"]";
    for bad in [
        cut,
        "end,start\nhit",
        "cold warm\nhit",
        "cold warm\nhit,,cog",
        "cold warm\nhit c0g",
        objects,
    ] {
        let error = read_pairs(bad.as_bytes(), &Options::default()).unwrap_err();
        assert!(format!("{error:#}").starts_with("line 2: "), "{bad}: {error}");
    }
}

#[test]
fn a_guess_about_pairs_is_reported() {
    let read = |content: &str, skip_lines| {
        let options = Options { skip_lines, ..Options::default() };
        let (pairs, warnings) = read_pairs(content.as_bytes(), &options).unwrap();
        (pairs.len(), warnings.concat())
    };
    assert!(read(r#"[["hit", "hot", "dot"]]"#, None).1.starts_with("line 1: only the first two"));
    assert!(read("cold warm 4\nhit,hot,dot\n", None).1.starts_with("line 2: only the first two"));
    assert!(matches!(read("from goal\nhit cog", None), (1, said) if said.contains("--skip-lines")));
    assert_eq!(read("from goal\nhit cog", Some(0)), (2, String::new()));
    assert_eq!(read("hit cog\nfrom goal", None), (2, String::new()));
}

#[test]
fn clues_are_found_by_name_or_follow_the_word() {
    for content in [
        "Clue;Word\nThin rope, or # 2;CORD\n",
        "word,definition\ncord,\"Thin rope, or # 2\"\nadze,\n",
        "cord,\"Thin rope\", or # 2\n",
        "word, clue\ncord, \"Thin rope, or # 2\"\n",
        "cord\tThin rope, or # 2\n",
        "cord: Thin rope, or # 2\n",
        r#"[{"word": "cord", "hint": "Thin rope, or # 2"}]"#,
        r#"{"cord": "Thin rope, or # 2"}"#,
    ] {
        let mut clues = Vec::new();
        let add = |word, clue: &str| clues.push(format!("{word}={clue}"));
        read_clues(content.as_bytes(), &Options::default(), add).unwrap();
        assert_eq!(clues, ["cord=Thin rope, or # 2"], "{content}");
    }
    assert!(read_clues(&b"cord\nadze\n"[..], &Options::default(), |_, _| {}).is_err());
}

/// The ladder of each answer as it was written, or `?`.
fn answers(bytes: &[u8], encoding: &str) -> Vec<String> {
    let options = Options { encoding: parse_encoding(encoding).ok(), ..Options::default() };
    let mut ladders = Vec::new();
    read_answers(bytes, &options, |record| {
        ladders.push(record.map_or("?".into(), |it| it.get(Field::Ladder).unwrap_or_default()));
        Ok(())
    })
    .unwrap();
    ladders
}

#[test]
fn every_line_of_a_stream_is_an_answer() {
    let (text, wanted) = ("кот\r\n\r# b\n\nc\r", ["кот", "", "# b", "", "c"]);
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(format!("\u{feff}{text}").as_bytes(), ""), wanted);
    assert_eq!(answers(&[b"\xff\xfe", &wide[..]].concat(), "koi8-r"), wanted);
    assert_eq!(answers(&wide, "utf-16le"), wanted);
    assert_eq!(answers(text.as_bytes(), "cp1251"), wanted);
    assert_eq!(answers(b"\xea\xee\xf2", "cp1251"), ["кот"]);
    assert_eq!(answers(b"a\xff\nb\0\nb", ""), ["?", "?", "b"]);
    assert_eq!(answers(("a".repeat(2 << 20) + "\nb").as_bytes(), ""), ["?", "b"]);
    assert_eq!(answers(b"ladder,madder\nThe ladder from a to b", "").len(), 2);
}

#[test]
fn an_array_has_an_answer_in_each_item() {
    assert_eq!(answers(b"[\n\"a b\",\n\"c\"\n]", ""), ["a b", "c"]);
    let array = format!("[{}]", [r#"{"ladder": "a b"}"#; 1000].repeat(100).join(","));
    assert_eq!(answers(array.as_bytes(), ""), ["a b"].repeat(100_000));
}

#[test]
fn a_table_keeps_its_text_and_gains_a_column() {
    let graded = |table: &[u8], column: &str| {
        let mut written = String::new();
        let grade = |record: word_ladder_reader::Record| Ok(record.ladder()?.unwrap().join("+"));
        add_verdicts(table, &Options::default(), &column.parse().unwrap(), grade, |text| {
            written.push_str(text);
            Ok(())
        })
        .map_or_else(|error| error.to_string(), |_| written)
    };
    for (table, wanted) in [
        ("Name,Answer\nBo,a,b\n\nAl", "Name,Answer,,verdict\nBo,a,b,\"a+b\"\n\nAl,,,\"\"\n"),
        (
            "\u{feff}sep=;\r\nClass 5;\r\nName;Answer\r\n;\r\n\" Bo\";\"a,\r\nb\"\r\n",
            "\u{feff}sep=;\r\nClass 5;;\r\nName;Answer;verdict\r\n;;\r\n\" Bo\";\"a,\r\nb\";\"a+b\"\r\n",
        ),
        ("First\tAnswer\n\ta, b\n", "First\tAnswer\tverdict\n\ta, b\t\"a+b\"\n"),
        ("Name,Answer\nBo,\"a\nAl,b\n", "line 2: a quote is not closed"),
    ] {
        for column in ["2", "ANSWER"] {
            assert_eq!(graded(table.as_bytes(), column), wanted);
        }
    }
    assert_eq!(graded(b"A\nJos\xe9\n", "1"), "\u{feff}A,verdict\nJosé,\"José\"\n");
}
