//! Tells which file a path names, and what kind of file that is.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

/// Finds where a write would land, even if nothing is there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => follow_links(&path.with_file_name("").join(target)),
            Err(_) => std::path::absolute(path),
        },
        found => found,
    }
}

/// Whether writing `output` would change `input`. Either may be `-`, its standard stream.
pub fn overwrites(output: &Path, input: &Path) -> bool {
    regular_file(output, Handle::stdout)
        .is_some_and(|output| Some(output) == regular_file(input, Handle::stdin))
}

/// Whether `path` is a device or a pipe, which can be written to but must not be replaced.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|old| !old.is_file())
}

/// Whether `path` is `-`, or another name for a file that standard output is sent to.
pub fn is_standard_output(path: &Path) -> bool {
    let dash = Path::new("-");
    path == dash || overwrites(dash, path)
}

/// A terminal may rightly be both input and output, and merely opening a pipe can disturb it.
fn regular_file(path: &Path, stream: fn() -> io::Result<Handle>) -> Option<Handle> {
    if path == Path::new("-") {
        stream().ok().filter(|stream| stream.as_file().metadata().is_ok_and(|it| it.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}
