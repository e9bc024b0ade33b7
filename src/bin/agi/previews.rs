//! The PNG and WAV files of an extracted game, which are not compiled. `index.json` keeps their
//! checksums, so that a build can say when one has been edited in vain.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::failure::{About, CommandResult};
use crate::files;

const CHECKSUMS: &str = "checksums";

fn checksum(path: &Path) -> CommandResult<String> {
    Ok(format!("{:08x}", crc32fast::hash(&fs::read(path).about(path)?)))
}

/// Adds to a resource's entry in the index a checksum of each such file that it names.
pub fn note_checksums(folder: &Path, entry: &mut Value) -> CommandResult {
    for key in ["file", "priority"] {
        let Some(name) = entry[key].as_str().map(String::from) else { continue };
        if name.ends_with(".png") || name.ends_with(".wav") {
            entry[CHECKSUMS][&name] = checksum(&folder.join(&name))?.into();
        }
    }
    Ok(())
}

/// The checksums in a folder's index, if it has one.
pub struct PreviewChecksums {
    index: PathBuf,
    checksums: Vec<(PathBuf, Value)>,
}

impl PreviewChecksums {
    pub fn in_folder(folder: &Path) -> Self {
        let index = folder.join("index.json");
        let bytes = if index.is_file() { files::read(&index).unwrap_or_default() } else { Vec::new() };
        let json: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let lists = json.as_object().into_iter().flat_map(|lists| lists.values());
        let entries = lists.filter_map(Value::as_array).flatten();
        let named = entries.filter_map(|entry| entry[CHECKSUMS].as_object()).flatten();
        let checksums = named.map(|(name, checksum)| (folder.join(name), checksum.clone())).collect();
        Self { index, checksums }
    }

    pub fn was_edited(&self, preview: &Path) -> bool {
        let Some((_, extracted)) = self.checksums.iter().find(|(path, _)| path == preview) else {
            return false;
        };
        // The index is written last. Not reading older files keeps a build quick.
        let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
        preview.is_file()
            && modified(preview) >= modified(&self.index)
            && checksum(preview).is_ok_and(|now| now != *extracted)
    }
}
