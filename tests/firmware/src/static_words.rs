/// Declares the dictionary `WORDS` on one of the build script's images. That gets the name `IMAGE`,
/// by which `footprint.sh` leaves it out of a program's size.
macro_rules! static_words {
    ($file:literal) => {
        static IMAGE: [u8; include_bytes!(concat!(env!("OUT_DIR"), $file)).len()] =
            *include_bytes!(concat!(env!("OUT_DIR"), $file));
        static WORDS: word_ladder_core::Dictionary =
            match word_ladder_core::Dictionary::open(&IMAGE) {
                Ok(dictionary) => dictionary,
                Err(_) => panic!("not a whole image"),
            };
    };
}
