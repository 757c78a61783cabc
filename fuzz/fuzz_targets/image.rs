//! Arbitrary bytes and mutated images, used as they are and again with their checks repaired.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_fuzz::Space;
use word_ladder_tests::{
    build::{LAYOUTS, image},
    damage::{repair_checks, use_image},
};

fn run(bytes: &mut Unstructured) -> Result<()> {
    let ranks = bytes.arbitrary::<[u8; 2]>()?.map(u32::from);
    let mut image = if bytes.ratio(1, 4)? {
        bytes.bytes(bytes.len())?.to_vec()
    } else {
        let edits: Vec<(u16, u8)> =
            (0..bytes.int_in_range(0..=6)?).map(|_| bytes.arbitrary()).collect::<Result<_>>()?;
        let layout = *bytes.choose(&LAYOUTS)?;
        let mut image = image(&Space::new(bytes)?.case(bytes, 60)?.words, layout);
        for (at, byte) in edits {
            let at = usize::from(at) % image.len();
            image[at] = byte;
        }
        image
    };
    use_image(&image, ranks);
    repair_checks(&mut image);
    use_image(&image, ranks);
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
