//! An image that is forged to pass its checksum may give wrong answers, but no panic and no hang.

use word_ladder_core::Rank::{Common, Everyday, Rare, Shunned};
use word_ladder_test_support::{
    build::{LAYOUTS, add_remove_image, all_common, image},
    damage::{repair_checks, use_image},
    lists::{SIX, every_string},
};

use crate::image_books::six_with_book;

#[test]
fn any_damaged_byte_leaves_every_call_returning() {
    let dense: Vec<_> = every_string("abc", 3)
        .into_iter()
        .zip([Everyday, Common, Everyday, Rare, Shunned].into_iter().cycle())
        .collect();
    let mixed = ["a", "aa", "aaa", "ab", "abc", "b", "bc", "cab"];
    let mut random = fastrand::Rng::with_seed(3);
    for layout in LAYOUTS {
        for image in [
            image(&all_common(&SIX), layout),
            image(&dense, layout),
            add_remove_image(&all_common(&mixed), layout),
            six_with_book(layout),
        ] {
            for at in 8..image.len().min(200) {
                for byte in [image[at].wrapping_add(1), 0xFF] {
                    let mut damaged = image.clone();
                    damaged[at] = byte;
                    repair_checks(&mut damaged);
                    use_image(&damaged, [random.u32(..), random.u32(..)]);
                }
            }
        }
    }
}
