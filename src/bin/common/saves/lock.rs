//! Letting one command at a time change a file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::FileExt;
use same_file::Handle;

use crate::files::folder_of;

/// The file itself is replaced as it changes, so the lock is on another beside it, which goes with the
/// lock. One that a killed command has left is no longer locked, and does no harm.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits until no other command holds it.
    pub fn take(guarded: &Path) -> io::Result<Self> {
        let guarded = fs::canonicalize(guarded).unwrap_or_else(|_| guarded.into());
        fs::create_dir_all(folder_of(&guarded))?;
        let mut path = guarded.into_os_string();
        path.push(".agi-lock");
        loop {
            let file = File::options().create(true).append(true).open(&path)?;
            FileExt::lock(&file)?;
            let held = Handle::from_file(file)?;
            // The command before has removed the file that this one waited on.
            if Handle::from_path(&path).is_ok_and(|present| present == held) {
                return Ok(Self { path: path.into(), _held: held });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
