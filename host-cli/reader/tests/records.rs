//! Files of puzzles, clues and answers.

use word_ladder_reader::{
    Answer, FileKind, Options, Puzzle, Warnings, parse_encoding, read_answers, read_clues,
    read_puzzles,
};

/// Gives the puzzles and the warnings, or the error.
fn puzzles_with(content: &str, options: &Options) -> Result<(Vec<Puzzle>, String), String> {
    let mut warnings = Warnings::default();
    let puzzles = read_puzzles(content.as_bytes(), options, &mut warnings);
    Ok((puzzles.map_err(|error| format!("{error:#}"))?, warnings.0.concat()))
}

#[track_caller]
fn puzzles(content: &str) -> Vec<Puzzle> {
    puzzles_with(content, &Options::default())
        .unwrap_or_else(|error| panic!("{content}: {error}"))
        .0
}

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
        ("level,start,end\n#N/A,cold,warm\n// old,cat,dog\n#REF!,hit,cog\n", [2, 4]),
        ("start,end\ncold,warm\n#cat,dog\nhit,cog\n", [2, 4]),
        ("cold,warm\n#cat,dog\nhit,cog\n", [1, 3]),
        ("Word Ladders\n\n1. Change COLD to WARM\n2) hit ___ cog\n", [3, 4]),
        ("Word ladder,Week 3\nStart,End\ncold,warm\nhit,cog\n", [3, 4]),
        ("Get from the first word to the last:\ncold warm\nhit cog\n", [2, 3]),
        ("Weekly report,\n,\ncold,warm\nhit,cog\n", [3, 4]),
        ("Puzzle,Answer\ncold to warm,\nhit -> cog,hot dot dog\n", [2, 3]),
        ("cold to warm\nTurn HIT into COG.\n", [1, 2]),
        ("from cold to warm\nhit into cog in 4 steps\n", [1, 2]),
        ("1. COLD -> WARM (4)\nb) hit - cog\n", [1, 2]),
        ("Puzzle 1: cold→warm\n- **hit**-**cog**\n", [1, 2]),
        ("Theme,First word,Last word\nheat,cold,warm\ngear,hit,cog\n", [2, 3]),
        ("cold cord word worm warm\nhit,hot,dot,dog,cog\n", [1, 2]),
        ("Theme,Answer\nheat,cold cord word worm warm\ngear,hit-hot-dot-dog-cog\n", [2, 3]),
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
        let pairs = puzzles(content);
        let found: Vec<_> =
            pairs.iter().map(|pair| (pair.line, &*pair.start, &*pair.end)).collect();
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
        let error = puzzles_with(bad, &Options::default()).unwrap_err();
        assert!(error.starts_with("line 2: "), "{bad}: {error}");
    }
}

#[test]
fn a_pasted_problem_is_not_taken_for_a_pair() {
    for pasted in [
        r#"beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]"#,
        "beginWord = \"hit\",\nendWord = \"cog\",\nwordList = [\"hot\"]",
        r#"Input: begin_word = "hit" end_word = "cog""#,
        "start=hit end=cog",
        "pairs = [('hit', 'cog'), ('cold', 'warm')]",
    ] {
        let error = puzzles_with(pasted, &Options::default()).unwrap_err();
        assert!(error.starts_with("line 1: this is a pasted problem"), "{pasted}: {error}");
    }
    for content in ["start => end\nhit => cog", "start,end,prompt\nhit,cog,beginWord = hit"] {
        assert_eq!(puzzles(content)[0].start, "hit");
    }
}

#[test]
fn a_guess_about_pairs_is_reported() {
    let read = |content: &str, skip_lines| {
        let options = Options { skip_lines, ..Options::default() };
        let (pairs, warnings) = puzzles_with(content, &options).unwrap();
        (pairs.len(), warnings)
    };
    assert!(read(r#"[["hit", "cog", "dot"]]"#, None).1.starts_with("line 1: only the first two"));
    assert!(read("cold warm 4\nhit,cog,dot\n", None).1.starts_with("line 2: only the first two"));
    assert!(matches!(read("from goal\nhit cog", None), (1, said) if said.contains("--skip-lines")));
    assert_eq!(read("from goal\nhit cog", Some(0)), (2, String::new()));
    assert_eq!(read("hit cog\nfrom goal", None), (2, String::new()));
    assert!(read("Start,End,,Start,End\nhit,cog,,cat,dog", None).1.contains("side by side"));
}

#[test]
fn an_authors_ladder_is_kept_with_both_ends() {
    for content in [
        "cat cot dot dog",
        "cat to dog: cat cot dot dog",
        "cat,dog,3,cat-cot-dot-dog",
        "Ladder\ncat cot dot dog",
        "1. cat -> cot -> dot -> dog",
        "Start,End,Answer\ncat,dog,cat cot dot dog",
        "Start,End,Solution\ncat,dog,cot,dot",
        "Start,Step 1,Step 2,Step 3,End\ncat,cot,dot,,dog",
        "Step 3,Step 2,Step 1,Start\ndog,dot,cot,cat",
        "Start,,,End\ncat,cot,dot,dog",
        "Start,1,2,End\ncat,cot,dot,dog",
        "Word 1,Word 2,Word 3,Word 4\ncat,cot,dot,dog",
        "Start,End,Steps\ncat,dog,cot dot",
        r#"[["cat", "cot", "dot", "dog"]]"#,
        r#"{"steps": ["cat", "cot", "dot", "dog"]}"#,
        r#"{"steps": 3, "answer": 4, "path": "cat cot dot dog"}"#,
        r#"{"chain": [{"word": "cat"}, {"word": "cot"}, {"word": "dot"}, {"word": "dog"}]}"#,
        r#"{"start": "cat", "end": "dog", "ladders": [["cat", "cot", "dot", "dog"], ["x"]]}"#,
    ] {
        let [puzzle] = &puzzles(content)[..] else { panic!("{content}") };
        assert_eq!([&puzzle.start, &puzzle.end], ["cat", "dog"], "{content}");
        assert_eq!(puzzle.ladder, ["cat", "cot", "dot", "dog"], "{content}");
    }
    assert_eq!(puzzles("go to do")[0].ladder, ["go", "to", "do"]);
    assert_eq!(puzzles("path,bath,bats")[0].ladder, ["path", "bath", "bats"]);
    for content in [
        "top to toe",
        "cat cot 1",
        r#"{"start": "a", "end": "b", "path": [1, 2]}"#,
        r#"{"start": "a", "end": "b", "ladders": []}"#,
    ] {
        assert_eq!(puzzles(content)[0].ladder, [""; 0], "{content}");
    }
}

#[test]
fn a_record_may_have_its_own_clues_and_words() {
    for content in [
        r#"{"ladder": "cat cot dot dog", "clues": ["Bed", "Spot"]}"#,
        "Start,End,Clue 1,Clue 2,Clue 3\ncat,dog,Bed,Spot,",
    ] {
        assert_eq!(puzzles(content)[0].clues, ["Bed", "Spot"]);
    }
    for (content, list) in [
        (r#"{"beginWord": "a", "endWord": "c", "wordList": ["c"]}"#, Some(r#"["c"]"#)),
        (r#"{"dict": ["c"], "puzzles": [{"start": "a", "end": "c"}]}"#, Some(r#"["c"]"#)),
        (r#"{"dict": "b c d", "puzzles": [["a", "c"]]}"#, Some("b c d")),
        ("start,end,wordList\na,c,b c d", Some("b c d")),
        (r#"{"start": "a", "end": "c", "dictionary": "English"}"#, None),
    ] {
        assert_eq!(puzzles(content)[0].word_list.as_deref(), list);
    }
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
        "WORD,DEFINITION,HINT\ncord,A cord is a rope,\"Thin rope, or # 2\"\n",
        "Clue\tAnswer\nThin rope, or # 2\tcord\n",
        "1. CORD - Thin rope, or # 2\n",
    ] {
        assert_eq!(
            clues(content).unwrap(),
            [("cord".into(), "Thin rope, or # 2".into())],
            "{content}"
        );
    }
    assert_eq!(clues("cord,1,000 threads").unwrap()[0].1, "1,000 threads");
    assert!(clues("cord\nadze\n").is_err());
}

fn clues(content: &str) -> anyhow::Result<Vec<(String, String)>> {
    read_clues(content.as_bytes(), &Options::default(), &mut Warnings::default())
}

/// Gives what is written, or else the error. A verdict is the words of the ladder, joined by `+`.
fn graded_with(file: impl std::io::Read, options: &Options) -> String {
    let mut written = String::new();
    let grade = |answer: Answer| Ok(answer.ladder.join("+"));
    let write = |text: &str| {
        written.push_str(text);
        Ok(())
    };
    match read_answers(file, options, true, &mut Warnings::default(), grade, write) {
        Ok(()) => written,
        Err(error) => format!("{error:#}"),
    }
}

fn graded(file: &str) -> String {
    graded_with(file.as_bytes(), &Options::default())
}

fn column(name: &str) -> Options {
    Options { column: name.parse().ok(), ..Options::default() }
}

#[test]
fn every_line_of_a_stream_is_an_answer() {
    let answers = |bytes: &[u8], encoding| {
        graded_with(
            bytes,
            &Options { encoding: parse_encoding(encoding).ok(), ..Options::default() },
        )
    };
    let (text, wanted) = ("кот\r\n\r# b\n\nc\r", "кот\n\nb\n\nc\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(graded(&format!("\u{feff}{text}")), wanted);
    assert_eq!(answers(&[b"\xff\xfe", &wide[..]].concat(), "koi8-r"), wanted);
    assert_eq!(answers(&wide, "utf-16le"), wanted);
    assert_eq!(answers(text.as_bytes(), "cp1251"), wanted);
    assert_eq!(answers(b"\xea\xee\xf2", "cp1251"), "кот\n");
    assert!(answers(b"a\nb\xff\nb", "").starts_with("line 2: it is not UTF-8"));
    assert!(graded("a\nb\0\nb").starts_with("line 2: this is binary"));
    assert_eq!(graded("a dog\nanswer, cat, cot"), "a+dog\nanswer+cat+cot\n");
    assert_eq!(graded("ladder,madder\nFrom a to b"), "ladder+madder\nFrom+a+to+b\n");
}

#[test]
fn an_endless_line_is_refused() {
    let refusal = graded_with(std::io::repeat(b'a'), &Options::default());
    assert_eq!(refusal, "line 1: it is longer than the limit of 1 MiB");
}

#[test]
fn an_array_has_an_answer_in_each_item() {
    assert_eq!(graded("[\n\"a b\",\n\"c\"\n]"), "a+b\nc\n");
    assert_eq!(graded(r#"{"model": "x", "runs": [{"path": "a b"}, {"path": "c"}]}"#), "a+b\nc\n");
    let array = format!("[{}]", [r#"{"ladder": "a b"}"#; 1000].repeat(100).join(","));
    assert_eq!(graded(&array), "a+b\n".repeat(100_000));
}

#[test]
fn only_the_ladder_of_an_answer_is_read() {
    for content in [
        "Answer: hot, dot",
        "**Here is my ladder:** hot -> dot",
        "hot: dot",
        r#"{"response": "Use <answer></answer>. Try hog? <ANSWER>hot dot</ANSWER> Done."}"#,
        r#"{"model_answer": "Step 1: hot\nStep 2: dot"}"#,
        r#"{"steps": ["hot", "dot"], "answer": 2}"#,
        "Name,Answer\nAda,hot dot",
        "Class 5\n\nPupil;Response\nAda;hot, dot",
        "Name,Start,Step 1,Step 2\nAda,hot,dot,",
    ] {
        assert_eq!(graded(content), "hot+dot\n", "{content}");
    }
    assert_eq!(graded(r#"{"response": "Start: stare\nStep 1: stop"}"#), "stare+stop\n");
    assert_eq!(graded("hxt (changes: 2)"), "hxt+changes\n");
    let one_column = Options { kind: FileKind::Spreadsheet, ..Options::default() };
    assert_eq!(graded_with(&b"Answer\nhot dot\ncat cot"[..], &one_column), "hot+dot\ncat+cot\n");
    let two = r#"{"solution": "hot lot", "response": "hot dot"}"#;
    assert_eq!(graded_with(two.as_bytes(), &column("response")), "hot+dot\n");
}

#[test]
fn answers_under_no_usual_name_or_under_two_are_refused() {
    for content in [
        r#"{"id": 1, "mine": "hot dot"}"#,
        r#"{"solution": "hot lot", "response": null}"#,
        "{\"solution\": \"a b\"}\n{\"solution\": \"a b\", \"response\": \"a c\"}",
        "Solution,Answer\nhot lot,hot dot",
        "Name,Model answer,Pupil's answer\nAda,hot lot,hot dot",
        r#"{"ladder": ["hot", "lot"], "student_attempt": "hot dot"}"#,
        r#"{"ladder": ["hot", "lot"], "model_output": "hot dot"}"#,
        "Start,End,Mine\nhot,dot,",
        "Nom,Réponse\nAda,hot dot",
    ] {
        assert!(graded(content).ends_with("--answer-column"), "{content}");
    }
}

#[test]
fn the_first_row_of_a_table_without_a_header_is_graded() {
    for (table, wanted) in [
        ("Ada,cat dog\nBo,cat cot", "Ada,cat dog,cat+dog\nBo,cat cot,cat+cot\n"),
        ("Ada,Cat Cot\nBo,", "Ada,Cat Cot,Cat+Cot\nBo,,\n"),
        ("Who,Your work\nBo,cat cot", "Who,Your work,verdict\nBo,cat cot,cat+cot\n"),
    ] {
        assert_eq!(graded_with(table.as_bytes(), &column("2")), wanted);
    }
}

#[test]
fn a_table_keeps_its_text_and_gains_a_column() {
    for (table, wanted) in [
        ("Name,Answer\nBo,a,b\n\nAl", "Name,Answer,,verdict\nBo,a,b,a+b\n\nAl,,,\n"),
        (
            "\u{feff}sep=;\r\nClass 5;\r\nName;Answer\r\n;\r\n\" Bo\";\"a,\r\nb\"\r\n",
            "\u{feff}sep=;\r\nClass 5;;\r\nName;Answer;verdict\r\n;;\r\n Bo;\"a,\r\nb\";a+b\r\n",
        ),
        ("First\tAnswer\n\ta, b\n", "First\tAnswer\tverdict\n\t\"a, b\"\ta+b\n"),
        ("=Name,Answer\n-3.5,-> a\n @Bo,+a", "'=Name,Answer,verdict\n-3.5,'-> a,a\n' @Bo,'+a,a\n"),
        ("Name,Answer\nBo,\"a\nAl,b\n", "line 2: a quote is not closed within 1000 lines"),
        (&format!("Name,Answer\nBo,a{}", ",".repeat(100_000)), "Name,Answer,verdict\nBo,a,a\n"),
        (
            &format!("Name,Answer\nBo,a{}b", ",".repeat(100_000)),
            "line 2: it has more than the limit of 1000 columns",
        ),
    ] {
        for name in ["2", "ANSWER"] {
            assert_eq!(graded_with(table.as_bytes(), &column(name)), wanted);
        }
    }
    let latin = Options { encoding: parse_encoding("latin1").ok(), ..column("1") };
    assert_eq!(graded_with(&b"A\nJos\xe9\n"[..], &latin), "\u{feff}A,verdict\nJosé,José\n");
}
