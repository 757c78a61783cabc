//! A dictionary as bytes that are used where they lie. `docs/image-format.md` defines them.

mod header;

mod open;
mod verify;
mod write;

pub use self::open::split_image;
