//! Writes a book and its remembered options, so that both change or neither does.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::replace::{Replacement, contents, replace_file};
use crate::source::display_name;

pub struct Change<'a> {
    pub path: &'a Path,
    /// These bytes were read, if the file existed.
    pub old: Option<&'a [u8]>,
    pub new: &'a str,
}

/// The options go first. A run that is killed between the two files has then kept its vetoes, and
/// the next run applies them.
pub fn both(options: &Change, book: &Change) -> Result<()> {
    // They are dropped in the reverse order, as their holds on signals must be.
    let new_book = book.prepare()?;
    let new_options = options.prepare()?;
    book.check_unchanged()?;
    options.check_unchanged()?;

    if let Some(new_options) = new_options {
        new_options.commit().with_context(|| options.failure())?;
    }
    if let Some(Err(error)) = new_book.map(Replacement::commit) {
        // A failure to sync the folder comes after the book is in place.
        if book.check_unchanged().is_err() {
            return Err(error).context(display_name(book.path));
        }
        let undone = match options.old {
            Some(old) => replace_file(options.path, old),
            None => fs::remove_file(options.path),
        };
        undone.with_context(|| format!("{}: {error}; its new options stay", book.failure()))?;
        return Err(error).context(book.failure());
    }
    #[cfg(unix)]
    if options.old.is_none() {
        use std::os::unix::fs::{MetadataExt, chown};

        // When root updates a book, its editor must still be able to. Nobody else may give a file away.
        let owner = fs::metadata(book.path)?;
        let _ = chown(options.path, Some(owner.uid()), Some(owner.gid()));
    }
    Ok(())
}

impl Change<'_> {
    /// Returns `None` if the file needs no change.
    fn prepare(&self) -> Result<Option<Replacement>> {
        if self.old == Some(self.new.as_bytes()) {
            return Ok(None);
        }
        Replacement::prepare(self.path, self.new.as_bytes())
            .map(Some)
            .with_context(|| self.failure())
    }

    /// Fails if an editor has saved the file since it was read.
    fn check_unchanged(&self) -> Result<()> {
        ensure!(
            contents(self.path).is_ok_and(|now| now.as_deref() == self.old),
            "{}: it was changed meanwhile; run the command again",
            display_name(self.path)
        );
        Ok(())
    }

    fn failure(&self) -> String {
        format!("{}: cannot write it, so the book is as it was", display_name(self.path))
    }
}
