//! Files of pairs, and the lines of a stream.

use word_ladder_reader::{Options, parse_encoding, read_lines, read_pairs};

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
        let found: Vec<_> =
            pairs.iter().map(|pair| (pair.record.line, &*pair.start, &*pair.end)).collect();
        assert_eq!(found, [(lines[0], "cold", "warm"), (lines[1], "hit", "cog")], "{content:?}");
    }
}

#[test]
fn a_bad_pair_names_its_line() {
    let objects = "{\"start\":\"a\",\"end\":\"b\"}\n{\"start\":\"a\"}";
    for bad in ["cold warm\nhit", "cold warm\nhit,,cog", "cold warm\nhit c0g", objects] {
        let error = read_pairs(bad.as_bytes(), &Options::default()).unwrap_err();
        assert!(format!("{error:#}").starts_with("line 2: "), "{bad}: {error}");
    }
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
