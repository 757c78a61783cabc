//! `.xlsx` workbooks, sound and hostile.

use std::io::{Cursor, Write};

use word_ladder_reader::{Options, Warnings, read_list, read_puzzles};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Makes a workbook whose first sheet is hidden, and whose second has these cells. Style 1 is a date.
fn workbook(cells: &str, shared_strings: &str) -> Vec<u8> {
    let link = |id, kind, target| {
        format!(
            r#"<Relationship Id="{id}" Target="{target}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"/>"#
        )
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let sheet = |cells| format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
    let sheets = r#"<workbook><sheets><sheet name="Old" state="hidden" r:id="a"/><sheet name="New" r:id="b"/></sheets></workbook>"#;
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    let sheet_links =
        link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", &*links(link("a", "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", &links(sheet_links)),
        ("xl/workbook.xml", sheets),
        ("xl/styles.xml", styles),
        ("xl/sharedStrings.xml", shared_strings),
        ("xl/worksheets/a.xml", &sheet(&*text("A1", "hidden"))),
        ("xl/worksheets/b.xml", &sheet(cells)),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn text(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// Gives the words, or the error.
fn words(cells: &str, shared_strings: &str) -> String {
    let (file, mut words) = (workbook(cells, shared_strings), Vec::new());
    let outcome = read_list(&file, &Options::default(), &mut Warnings::default(), &mut |word| {
        words.push(word.text.to_owned());
    });
    outcome.map_or_else(|error| error.to_string(), |()| words.join(" "))
}

#[test]
fn the_first_visible_sheet_is_read_as_csv() {
    let header = [text("B2", "Date"), text("C2", "Note"), text("D2", "Start"), text("E2", "End")];
    let date = r#"<c r="B3" s="1"><v>46391</v></c>"#.to_owned();
    let row = [date, text("C3", "a, \"b\""), text("D3", "cold"), text("E3", "warm")];
    let file = workbook(&(header.concat() + &row.concat()), "<sst></sst>");
    let puzzles = read_puzzles(&file, &Options::default(), &mut Warnings::default()).unwrap();
    let [puzzle] = &puzzles[..] else { panic!("{puzzles:?}") };
    assert_eq!((puzzle.line, &*puzzle.start, &*puzzle.end), (3, "cold", "warm"));
    assert_eq!(puzzle.date.as_deref(), Some("2027-01-04"));
}

#[test]
fn a_stray_cell_in_a_far_corner_costs_only_its_row() {
    let cells = [text("A1", "Word"), text("A2", "cog"), text("XFD1048576", "stray")];
    assert_eq!(words(&cells.concat(), "<sst></sst>"), "cog");
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let long_string = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1 << 20));
    for (cells, shared_strings) in [
        (" ".repeat(129 << 20), "<sst></sst>"),
        (r#"<c t="s"><v>0</v></c>"#.repeat(200), &long_string),
        (text("A1", "cog"), r#"<sst uniqueCount="999999999999999"></sst>"#),
    ] {
        assert!(words(&cells, shared_strings).contains("limit of 128 MiB"));
    }
}
