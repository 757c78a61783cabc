//! Dictionaries as bytes: opening, verifying and writing them.

use word_ladder_core::{Dictionary, Error, Layout, Verifier, split_image};

use super::{
    dictionary::{layout_of, wl_dictionary},
    handle::{self, Handle},
    pointer::{self, Size},
    slices,
    status::*,
};

/// A handle: the progress of checking an image in slices.
#[repr(C)]
pub struct wl_verifier {
    opaque_head: u64,
    opaque: [usize; 14],
}

impl Handle for wl_verifier {
    type Value = Verifier<'static>;
    const TAG: u32 = u32::from_le_bytes(*b"\xF7wlV");
}

/// Opens an image in place, in constant time, at any alignment. The image is lent to `dictionary`.
/// Only the header is checked: damage elsewhere can give wrong answers, but no crash or hang.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, Dictionary::open) }
}

/// As wl_open, for a compact image of up to 65,535 short words, such as English ones of up to five
/// letters. A program that opens no other kind links far less code. The header that `pack` writes
/// names the function for its own image, as WORDS_OPEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_compact(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Compact)) }
}

/// The same for a guided image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_guided(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Guided)) }
}

/// The same for an indexed image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_indexed(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Indexed)) }
}

/// As wl_open, but checks the checksum, every word, and every link or guide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_verified(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, Dictionary::open_verified) }
}

/// Safety: the pointers keep the header's rules.
unsafe fn open(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
    opener: impl FnOnce(&'static [u8]) -> Result<Dictionary<'static>, Error>,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller vouches for the memory.
        let (dictionary, image) =
            unsafe { (handle::vacant(dictionary)?, pointer::array(image, image_len)?) };
        dictionary.fill(opener(image)?);
        Ok(())
    })
}

/// Gives the length of the image that `bytes` start with. In a file of several word lengths, the next
/// image begins there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_image_len(
    bytes: *const u8,
    bytes_len: usize,
    image_len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (bytes, image_len) =
            unsafe { (pointer::array(bytes, bytes_len)?, pointer::output(image_len)?) };
        image_len.write(split_image(bytes)?.0.len());
        Ok(())
    })
}

/// Prepares to do the work of wl_open_verified in slices. The image is lent to `verifier`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_verifier_init(
    verifier: *mut wl_verifier,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (verifier, image) =
            unsafe { (handle::vacant(verifier)?, pointer::array(image, image_len)?) };
        verifier.fill(Verifier::new(image));
        Ok(())
    })
}

/// Goes on checking. On WL_OK the image is sound, and open in `dictionary`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_verifier_run(
    verifier: *mut wl_verifier,
    budget: u32,
    dictionary: *mut wl_dictionary,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (verifier, dictionary) =
            unsafe { (handle::get_mut(verifier)?, handle::vacant(dictionary)?) };
        dictionary.fill(slices::run(budget, |budget| verifier.advance(budget))??);
        Ok(())
    })
}

/// Writes a dictionary as an image of `*len` bytes, with its ranks, in any layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_write_image(
    dictionary: *const wl_dictionary,
    layout: u32,
    image: *mut u8,
    capacity: usize,
    len: *mut usize,
) -> wl_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (dictionary, image, mut len) = unsafe {
            (handle::get(dictionary)?, pointer::array_mut(image, capacity)?, Size::required(len)?)
        };
        len.written(dictionary.write_image(layout_of(layout)?, image))
    })
}
