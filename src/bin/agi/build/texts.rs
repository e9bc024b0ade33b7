//! Reading sources, and the files that they include.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::author::project::{FindInclude, IncludedText, Text};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

use super::listing::{children, dos_name};
use crate::files::{MAX_INPUT_SIZE, folder_of};

/// WinAGI's list of the names of resources.
pub const RESOURCE_IDS: &str = "resourceids.txt";

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let metadata = fs::metadata(path).map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    if metadata.len() > MAX_INPUT_SIZE as u64 {
        return Err("it is far too large for an AGI game".into());
    }
    fs::read(path).map_err(|error| error.to_string())
}

/// In UTF-8, in what its byte-order mark says, or else in the game's own code page.
pub fn read_text(path: &Path) -> Result<Text, String> {
    let bytes = read_file(path)?;
    let name = path.display().to_string();
    let (unicode, _, is_malformed) = UTF_8.decode(&bytes);
    if unicode.contains('\0') {
        return Err("it is not text: save it as plain text, in UTF-8".into());
    }
    if is_malformed && Encoding::for_bom(&bytes).is_none() {
        return Ok(Text::of_dos(name, &bytes));
    }
    // An accent may be saved apart from its letter, and a space that does not break looks like any other.
    let composed: String = unicode.nfc().collect();
    Ok(Text::of_unicode(name, &composed.replace('\u{A0}', " ")))
}

/// Finds an included file from the folder of the file that includes it, or else from the top one.
pub struct DiskIncludes {
    top: PathBuf,
    /// Of the files that are compiled.
    sources: Vec<PathBuf>,
    /// Stands in for WinAGI's file of that name.
    resource_ids: Option<Text>,
    /// Compilers borrow a text while more are read, so each is kept until the command ends.
    read: RefCell<BTreeMap<PathBuf, &'static Text>>,
}

impl DiskIncludes {
    pub fn new(top: &Path, sources: &[PathBuf], resource_ids: Option<Text>) -> Self {
        Self { top: top.into(), sources: sources.into(), resource_ids, read: RefCell::default() }
    }

    pub fn has_read(&self, path: &Path) -> bool {
        self.read.borrow().contains_key(path)
    }

    pub fn texts<'a>(&self) -> Vec<&'a Text> {
        self.read.borrow().values().copied().collect()
    }

    /// The folder of the file that errors call `name`.
    fn folder_of(&self, name: &str) -> PathBuf {
        let read = self.read.borrow();
        let path = self.sources.iter().chain(read.keys()).find(|path| path.to_string_lossy() == name);
        path.map_or(self.top.as_path(), |path| folder_of(path)).into()
    }

    fn text(&self, path: PathBuf) -> Result<&'static Text, String> {
        if let Some(text) = self.read.borrow().get(&path) {
            return Ok(text);
        }
        let text = read_text(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let text = Box::leak(Box::new(text));
        self.read.borrow_mut().insert(path, text);
        Ok(text)
    }
}

impl FindInclude for DiskIncludes {
    fn find(&self, from: &str, name: &str) -> Result<IncludedText<'_>, String> {
        let beside = self.folder_of(from);
        for folder in [&beside, &self.top] {
            if let Some(path) = follow(folder, name)? {
                let Text { name, text, .. } = self.text(path)?;
                return Ok(IncludedText { name, text });
            }
        }
        match &self.resource_ids {
            Some(Text { name: file, text, .. }) if name.eq_ignore_ascii_case(RESOURCE_IDS) => {
                Ok(IncludedText { name: file, text })
            }
            _ => Err(format!("there is no \"{name}\" to include in {}", beside.display())),
        }
    }
}

/// Where a path leads from a folder. It may be written in any letter case, and with either slash.
fn follow(folder: &Path, written: &str) -> Result<Option<PathBuf>, String> {
    if Path::new(written).is_absolute() {
        return Ok(Path::new(written).exists().then(|| written.into()));
    }
    let mut path = folder.to_path_buf();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if path.file_name().is_some() && !path.is_symlink() => _ = path.pop(),
            ".." => path.push(part),
            _ => match child(&path, part)? {
                Some(child) => path.push(child),
                None => return Ok(None),
            },
        }
    }
    Ok(Some(path))
}

/// The real name of what a folder holds under a name.
fn child(folder: &Path, name: &str) -> Result<Option<PathBuf>, String> {
    let mut alike = children(&folder.join(".")).unwrap_or_default();
    alike.retain(|path| dos_name(path) == name.to_uppercase());
    let real_names: Vec<_> = alike.iter().filter_map(|path| path.file_name()).map(Path::new).collect();
    match real_names[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.into())),
        _ if real_names.contains(&Path::new(name)) => Ok(Some(name.into())),
        [first, second, ..] => Err(format!("\"{name}\" may be {} or {}", first.display(), second.display())),
    }
}
