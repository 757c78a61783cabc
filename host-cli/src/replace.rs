//! Replaces a file in one step, so that a failure leaves the old one as it was.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Like a plain write, it follows a symbolic link, refuses a read-only file, and keeps permissions.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default. This mode, less the umask, is that of any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = path.parent().unwrap_or(&path);
    // A missing folder would otherwise be reported under the temporary file's name.
    fs::metadata(folder)?;
    let mut file = builder.tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        // Renaming asks only the folder's leave, so ask the file's too.
        fs::File::options().write(true).open(&path)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Where a write would land, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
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

/// A terminal may rightly be both input and output, and merely opening a pipe can disturb it.
fn regular_file(path: &Path, stream: fn() -> io::Result<Handle>) -> Option<Handle> {
    if path == Path::new("-") {
        stream().ok().filter(|stream| stream.as_file().metadata().is_ok_and(|it| it.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}
