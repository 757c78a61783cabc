//! Replaces a file in one step, so that a failure or an interrupt leaves the old one as it was, and
//! nothing beside it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use same_file::Handle;

/// Like a plain write, it follows a symbolic link, refuses a read-only file, and keeps permissions.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    let _held = HeldSignals::hold()?;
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

/// While it lives, a signal waits, so that none ends the program with a temporary file in place.
#[cfg(unix)]
struct HeldSignals(SigSet);

#[cfg(unix)]
impl HeldSignals {
    fn hold() -> io::Result<Self> {
        let mut after = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        // A limit on the size of files is then an error to report, as a full disk is.
        after.add(Signal::SIGXFSZ);
        Ok(Self(after))
    }
}

#[cfg(unix)]
impl Drop for HeldSignals {
    fn drop(&mut self) {
        // It fails only for a bad argument.
        let _ = self.0.thread_set_mask();
    }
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
