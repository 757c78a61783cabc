//! Replaces a file in one step, so that a failure leaves the old one as it was.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Follows a symbolic link, and keeps the permissions of the file that is replaced.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default. This mode, less the umask, is that of any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = path.parent().unwrap_or(&path);
    // A missing folder would otherwise be reported under the temporary file's name.
    fs::metadata(folder)?;
    let mut file = builder.tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
