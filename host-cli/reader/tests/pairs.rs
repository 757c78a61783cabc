//! Files of pairs, and the lines of a stream.

use word_ladder_reader::{Options, Pair, parse_encoding, read_lines, read_pairs};

#[test]
fn pairs_are_the_first_two_fields() {
    for (content, lines) in [
        ("cold warm\nhit cog", [1, 2]),
        ("Cold Warm\n\nhit\tcog\t4\t2\n", [1, 3]),
        ("start,end\r\n\"COLD\",\"WARM\"\r\nhit, cog,\r\n", [2, 3]),
        ("source;target\ncold;warm\nhit;cog\n", [2, 3]),
        ("Start word,End word\ncold,warm\nhit,cog\n", [2, 3]),
        ("My pairs\n\norigen destino pasos\ncold warm 4\n# easy\nhit -> cog\n", [4, 6]),
        (
            "{\"start\":\"Cold\",\"end\":\"warm\",\"line\":9}\n\n{\"end\":\"cog\",\"start\":\"hit\"}",
            [1, 3],
        ),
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
        assert!(error.to_string().starts_with("line 2: "), "{bad}: {error}");
    }
    let objects = "{\"start\":\"a\",\"end\":\"b\"}\n{\"start\":\"a\"}";
    let error = read_pairs(objects.as_bytes(), &Options::default()).unwrap_err();
    assert!(error.to_string().starts_with("line 2: a pair in JSON"), "{error}");
}

#[test]
fn every_line_of_a_stream_is_given() {
    let lines = |bytes: &[u8], label| -> Vec<String> {
        read_lines(bytes, parse_encoding(label).ok()).map(Result::unwrap).collect()
    };
    let (text, wanted) = ("кот\r\n\r# b\n\nc\r", ["кот", "", "# b", "", "c"]);
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines(format!("\u{feff}{text}").as_bytes(), ""), wanted);
    assert_eq!(lines(&[b"\xff\xfe", &wide[..]].concat(), "koi8-r"), wanted);
    assert_eq!(lines(&wide, "utf-16le"), wanted);
    assert_eq!(lines(text.as_bytes(), "cp1251"), wanted);
    assert_eq!(lines(b"\xea\xee\xf2", "cp1251"), ["кот"]);
    assert_eq!(lines(b"a\xff\0\nb", ""), ["a\u{fffd}\0", "b"]);
    let long = lines(("a".repeat(2 << 20) + "\nb").as_bytes(), "");
    assert!(long[0].ends_with("a\u{fffd}") && long[1] == "b");
    assert_eq!(read_lines(std::io::repeat(b'\r'), None).take(3).count(), 3);
}
