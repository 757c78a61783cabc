//! Replaces files in one step, so that a failure or an interrupt leaves the old ones as they were,
//! and nothing beside them.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow, Signal};

use crate::paths::follow_links;

/// The new contents of a file, safely on the disk but not yet in its place. Dropping it undoes it.
pub struct Replacement {
    file: AtomicWriteFile,
    #[cfg(unix)]
    _signals: HeldSignals,
}

impl Replacement {
    /// Like a plain write, it follows a symbolic link, refuses a read-only file, and keeps the
    /// owner and the permissions.
    pub fn prepare(path: &Path, contents: &[u8]) -> io::Result<Self> {
        #[cfg(unix)]
        let _signals = HeldSignals::hold()?;
        let path = follow_links(path)?;
        if let Ok(old) = fs::metadata(&path) {
            if old.permissions().readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            // Renaming asks only the folder's leave, so ask the file's too.
            fs::File::options().write(true).open(&path)?;
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.sync_all()?;
        Ok(Self {
            file,
            #[cfg(unix)]
            _signals,
        })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.commit()
    }
}

pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    Replacement::prepare(path, contents)?.commit()
}

/// Reads a file that may not be there yet.
pub fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        contents => contents.map(Some),
    }
}

/// Waits for any other run that has locked the folder of this file, and keeps others waiting until
/// the result is dropped. A lock on the file itself would be lost when the file is replaced.
///
/// It is `None` where the file system has no such locks.
#[cfg(unix)]
pub fn lock_folder(path: &Path) -> Option<impl Drop + use<>> {
    use nix::fcntl::{Flock, FlockArg};

    let folder = fs::File::open(follow_links(path).ok()?.parent()?).ok()?;
    Flock::lock(folder, FlockArg::LockExclusive).ok()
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
