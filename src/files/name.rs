//! The names of files, as DOS would have them.

use std::path::Path;

use crate::charset::Charset;

/// What a zip may have between the parts of a path.
pub(super) const SEPARATORS: [char; 2] = ['/', '\\'];

/// A path from a zip, a CD or a folder, taken apart.
pub struct DosPath {
    /// Relative, with `/` between its parts, and empty at the top.
    pub folder: String,
    /// Upper case, without a CD's trailing dot or `;1`.
    pub name: String,
}

impl DosPath {
    pub fn parse(path: &str) -> Self {
        let mut parts: Vec<_> = path.split(SEPARATORS).filter(|part| !matches!(*part, "" | ".")).collect();
        let name = parts.pop().unwrap_or_default();
        let name = name.strip_suffix(";1").unwrap_or(name).trim_end_matches('.');
        Self { folder: parts.join("/"), name: name.to_ascii_uppercase() }
    }

    /// The folder and the name as one path.
    pub fn joined(&self) -> String {
        if self.folder.is_empty() { self.name.clone() } else { format!("{}/{}", self.folder, self.name) }
    }
}

/// A name as text with no control characters. What is not UTF-8 is code page 437, as in a zip.
pub(super) fn decode_name(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(name) if !name.contains(char::is_control) => name.into(),
        _ => bytes.iter().map(|&byte| Charset::Western.decode(byte)).collect(),
    }
}

/// The [`DosPath::name`] of a file on disk.
pub fn dos_name(path: &Path) -> String {
    let name = decode_name(path.file_name().unwrap_or_default().as_encoded_bytes());
    DosPath::parse(&name).name
}

/// What follows a name's last dot, or nothing.
pub fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// Whether a DOS name is that of a zip.
pub fn is_zip(name: &str) -> bool {
    extension(name) == "ZIP"
}

/// Whether a file or folder is something that an operating system left behind.
pub(super) fn is_litter(name: &str) -> bool {
    name.eq_ignore_ascii_case("__MACOSX")
        || name.starts_with("._")
        || name == ".git"
        || name == ".AppleDouble"
}
