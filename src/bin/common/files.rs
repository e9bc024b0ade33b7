//! Reading files of a bounded size, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{About, CommandResult, FailureCode};

/// Far more than any script, save or save RAM.
const MAX_INPUT_MIB: usize = 16;
pub const MAX_INPUT_SIZE: usize = MAX_INPUT_MIB * 1024 * 1024;

pub fn read(path: &Path) -> CommandResult<Vec<u8>> {
    read_from(File::open(path).about(path)?, path)
}

pub fn read_from(reader: impl Read, name: &Path) -> CommandResult<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more than is allowed shows that there is too much.
    reader.take(MAX_INPUT_SIZE as u64 + 1).read_to_end(&mut bytes).about(name)?;
    if bytes.len() > MAX_INPUT_SIZE {
        return Err(FailureCode::File.about(name, format_args!("it is larger than {MAX_INPUT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> CommandResult {
    fs::create_dir_all(folder_of(path)).about(path)?;
    fs::write(path, bytes).about(path)
}

/// From the root, with no link or `..` in it. It need not exist.
pub fn real_path(path: &Path) -> CommandResult<PathBuf> {
    let mut real = PathBuf::new();
    for part in path::absolute(path).about(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        // A drive's letter alone would stand for its current folder.
        if real.has_root() {
            real = dunce::canonicalize(&real).unwrap_or(real);
        }
    }
    Ok(real)
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// A file's new contents, safely on the disk beside it. Dropping it leaves everything as it was.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> CommandResult<Self> {
        Self::copied(path, bytes)
    }

    /// For contents that may be too large to hold in memory.
    pub fn copied(path: &Path, contents: impl Read) -> CommandResult<Self> {
        Self::write_beside(path, contents).about(path)
    }

    fn write_beside(path: &Path, mut contents: impl Read) -> io::Result<Self> {
        // Through a link, it is the file behind it that changes.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let folder = folder_of(&path);
        fs::create_dir_all(folder)?;
        let mut file =
            tempfile::Builder::new().prefix(".agi").make_in(folder, |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(&path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        io::copy(&mut contents, file.as_file_mut())?;
        file.as_file().sync_all()?;
        Ok(Self { file, path })
    }

    /// Puts the new contents in the file's place.
    pub fn commit(self) -> CommandResult {
        match self.file.persist(&self.path) {
            Ok(_) => Ok(()),
            Err(failure) => Err(FailureCode::File.about(&self.path, failure.error)),
        }
    }
}
