//! The hidden start of the examples in the docs.

/// Defines `dictionary`, with the six words of the first example, and `search`.
macro_rules! doc_setup {
    () => {
        r#"# let mut arena = word_ladder_core::Arena::new([0; 200]);
# for word in ["hot", "dot", "dog", "lot", "log", "cog"] { arena.push(word).unwrap(); }
# let dictionary = arena.seal(word_ladder_core::Layout::Compact);
# let mut search = word_ladder_core::Search::new([0u32; 20]);"#
    };
}

/// Makes `include_bytes!` give an image of three-letter words, whatever file it names.
macro_rules! doc_image {
    () => {
        r#"# macro_rules! include_bytes { ($name:literal) => { core::include_bytes!(concat!(
#     env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/v1/three-letters-guided.img"
# )) } }"#
    };
}

pub(crate) use {doc_image, doc_setup};
