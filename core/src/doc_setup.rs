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

pub(crate) use doc_setup;
