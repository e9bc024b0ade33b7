//! The names of files, as DOS would have them.

use std::path::Path;

use super::error::ArchiveFormat;
use crate::charset::Charset;

/// What a zip may have between the parts of a path.
pub(super) const SEPARATORS: [char; 2] = ['/', '\\'];

/// The archives that are opened, by extension. A `.dosz` is a zip, named for DOSBox Pure.
pub(super) const ARCHIVE_EXTENSIONS: [(&str, ArchiveFormat); 3] =
    [("ZIP", ArchiveFormat::Zip), ("DOSZ", ArchiveFormat::Zip), ("7Z", ArchiveFormat::SevenZip)];

/// A path from a zip, a CD or a folder, taken apart.
pub struct DosPath {
    /// Relative, with `/` between its parts, and empty at the top.
    pub folder: String,
    /// Upper case, without a CD's trailing dot or `;1`.
    pub name: String,
}

impl DosPath {
    pub fn parse(path: &str) -> Self {
        let mut parts: Vec<_> = parts_of(path).collect();
        let name = parts.pop().unwrap_or_default();
        let name = name.strip_suffix(";1").unwrap_or(name).trim_end_matches('.');
        Self { folder: parts.join("/"), name: name.to_ascii_uppercase() }
    }
}

/// The folders and the file that a path names, as they are written.
pub(super) fn parts_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(SEPARATORS).filter(|part| !matches!(*part, "" | "."))
}

/// Whether one folder of a source is another, or lies inside it.
pub fn is_within(folder: &str, top: &str) -> bool {
    top.is_empty() || folder.strip_prefix(top).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// How a name is written. The files of one release are nearly always written alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LetterCase {
    Capitals,
    Small,
    Mixed,
}

impl LetterCase {
    pub fn of(name: &str) -> Self {
        if !name.contains(char::is_lowercase) {
            Self::Capitals
        } else if !name.contains(char::is_uppercase) {
            Self::Small
        } else {
            Self::Mixed
        }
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
    DosPath::parse(&spelling(path)).name
}

/// The name of a file on disk, as it is written.
pub fn spelling(path: &Path) -> String {
    decode_name(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// What follows a name's last dot, or nothing.
pub fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// The archive that a DOS name promises.
pub fn archive_format(name: &str) -> Option<ArchiveFormat> {
    let &(_, format) = ARCHIVE_EXTENSIONS.iter().find(|(known, _)| *known == extension(name))?;
    Some(format)
}

/// Whether a DOS name is that of an archive that can be opened.
pub fn is_archive(name: &str) -> bool {
    archive_format(name).is_some()
}

/// Whether a file or folder is something that an operating system left behind.
pub(super) fn is_litter(name: &str) -> bool {
    name.eq_ignore_ascii_case("__MACOSX")
        || name.starts_with("._")
        || name == ".git"
        || name == ".AppleDouble"
}
