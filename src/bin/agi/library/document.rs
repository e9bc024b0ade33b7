//! A JSON file that lists things, and is written only if they change.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::failure::{About, CommandResult, FailureCode};
use crate::files::{self, Staged};
use crate::{rzip, terminal};

const ITEMS: &str = "items";
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// An object with an array of `items`. Whatever else it holds is kept.
pub struct Document {
    path: PathBuf,
    /// As it is on the disk.
    old: Option<Value>,
    head: Value,
    pub items: Vec<Value>,
}

impl Document {
    /// `blank` is the object that a new file starts as.
    pub fn read(path: &Path, blank: Value) -> CommandResult<Self> {
        let old = read_object(path)?;
        let head = old.clone().unwrap_or(blank);
        let items = head[ITEMS].as_array().cloned().unwrap_or_default();
        Ok(Self { path: path.into(), old, head, items })
    }

    pub fn is_new(&self) -> bool {
        self.old.is_none()
    }

    pub fn write(mut self) -> CommandResult {
        self.head[ITEMS] = self.items.into();
        if self.old.as_ref() == Some(&self.head) {
            return Ok(());
        }
        let text = terminal::json_text(&self.head) + "\n";
        Staged::new(&self.path, text.as_bytes())?.commit()
    }
}

fn read_object(path: &Path) -> CommandResult<Option<Value>> {
    if !path.exists() {
        return Ok(None);
    }
    let mut file = files::read(path)?;
    if rzip::is_compressed(&file) {
        file = rzip::expand(&file).about(path)?;
    }
    let text = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&file).trim_ascii();
    if text.is_empty() {
        return Ok(None);
    }
    let cause = match serde_json::from_slice::<Value>(text) {
        Ok(object) if object[ITEMS].is_array() => return Ok(Some(object)),
        Ok(_) => format!("it has no list of {ITEMS}"),
        Err(error) => format!("it is not JSON ({error})"),
    };
    Err(FailureCode::File.about(path, format_args!("{cause}. Nothing was changed: mend it, or move it away")))
}

/// A string of an item, or nothing.
pub fn text<'a>(item: &'a Value, key: &str) -> &'a str {
    item[key].as_str().unwrap_or_default()
}
