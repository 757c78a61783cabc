//! Checks UTF-8 in a fifth of the flash that `str::from_utf8` takes. The fuzzer holds it to that.

pub(super) fn to_str(text: &[u8]) -> Option<&str> {
    let mut bytes = text.iter().map(|&byte| u32::from(byte));
    while let Some(first) = bytes.next() {
        let (mut scalar, least, following) = match first {
            ..0x80 => continue,
            0xC0..0xE0 => (first - 0xC0, 0x80, 1),
            0xE0..0xF0 => (first - 0xE0, 0x800, 2),
            0xF0.. => (first - 0xF0, 0x1_0000, 3),
            _ => return None,
        };
        for _ in 0..following {
            scalar =
                scalar << 6 | bytes.next().map(|byte| byte ^ 0x80).filter(|&bits| bits < 64)?;
        }
        char::from_u32(scalar).filter(|_| scalar >= least)?;
    }
    // SAFETY: the bytes are whole scalars, each in its shortest form.
    Some(unsafe { str::from_utf8_unchecked(text) })
}
