//! Opening an image.

use word_ladder_core::{Dictionary, Error, Layout, split_image};

use super::{
    handle::{self, wl_dictionary},
    pointer,
    status::*,
};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, Dictionary::open) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_compact(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Compact)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_guided(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Guided)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_open_small_indexed(
    dictionary: *mut wl_dictionary,
    image: *const u8,
    image_len: usize,
) -> wl_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { open(dictionary, image, image_len, |it| Dictionary::open_small(it, Layout::Indexed)) }
}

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
