//! Messages name their cause and their figures.

use word_ladder_core::{Damage, Error, Fault, Layout, NoLadder, Query};
use word_ladder_test_support::{
    build::{all_common, filled, search_for},
    lists::SIX,
};

#[test]
fn messages_carry_their_figures() {
    for (message, expected) in [
        (
            Error::ArenaFull { capacity: 3, needed: 9 }.to_string(),
            "the arena has 3 bytes, and needs 9",
        ),
        (
            Error::DamagedImage(Damage::Checksum).to_string(),
            "the image is damaged: its checksum does not match",
        ),
        (Fault::ManyChanges { changes: 2 }.to_string(), "more than one change: 2 letters differ"),
        (NoLadder::NotConnected.to_string(), "the two words are not connected"),
    ] {
        assert_eq!(message, expected);
    }
}

#[test]
fn a_word_compares_with_text_either_way_round() {
    let word = filled(&all_common(&SIX), 0).seal(Layout::Compact).words().next().unwrap();
    for (text, is_equal) in [("cog", true), ("cot", false)] {
        assert_eq!([word == text, word == *text, text == word], [is_equal; 3]);
    }
}

#[test]
fn debug_output_is_a_summary() {
    let mut arena = filled(&all_common(&SIX), 0);
    assert_eq!(format!("{arena:?}"), "Arena { pushed: 6, .. }");
    let dictionary = arena.seal(Layout::Compact);
    assert_eq!(
        format!("{dictionary:?}"),
        "Dictionary { len: 6, word_len: 3, layout: Compact, .. }"
    );
    assert_eq!(format!("{:?}", dictionary.near("hit")), "[WordId(3)]");
    let word = dictionary.words().next().unwrap();
    assert_eq!(format!("{word:>4} {word:?} {}", AsRef::<str>::as_ref(&word)), " cog \"cog\" cog");
    let mut search = search_for(&dictionary);
    assert_eq!(format!("{search:?}"), "Search { .. }");
    assert_eq!(
        format!("{:?}", search.solve(&dictionary, &Query::new("hit", "cog")).unwrap()),
        "Solution { steps: Ok(4), .. }"
    );
}
