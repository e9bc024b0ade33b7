//! Reading files of a bounded size, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{About, Code, Outcome};

/// Far more than any script, save or save RAM.
pub const MAX_INPUT_MIB: usize = 16;

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    read_from(File::open(path).about(path)?, path)
}

pub fn read_from(reader: impl Read, name: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take((MAX_INPUT_MIB as u64) << 20 | 1).read_to_end(&mut bytes).about(name)?;
    if bytes.len() > MAX_INPUT_MIB << 20 {
        return Err(Code::File.about(name, format_args!("it is larger than {MAX_INPUT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    fs::create_dir_all(folder_of(path)).and_then(|()| fs::write(path, bytes)).about(path)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file's new contents, safely on the disk beside it. Dropping it leaves everything as it was.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> Outcome<Self> {
        let stage = || {
            // Through a link, it is the file behind it that changes.
            let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
            fs::create_dir_all(folder_of(&path))?;
            let mut file = tempfile::Builder::new()
                .prefix(".agi")
                .make_in(folder_of(&path), |name| File::create_new(name))?;
            if let Ok(old) = fs::metadata(&path) {
                file.as_file().set_permissions(old.permissions())?;
            }
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_all()?;
            io::Result::Ok(Self { file, path })
        };
        stage().about(path)
    }

    pub fn commit(self) -> Outcome {
        self.file.persist(&self.path).map(drop).map_err(|error| error.error).about(&self.path)
    }
}
