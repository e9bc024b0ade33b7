//! Inventory item lists, and OBJECT.

use super::encoding::word;
use super::error::Error;
use super::source::{self, QuotedText};

/// What errors call the list.
const FILE: &str = "items";
const MAX_ITEMS: usize = 256;
/// The room of an item that ego has.
const CARRIED: u8 = 255;
/// An item in OBJECT's table: the offset of its name, and its room.
const ENTRY_SIZE: usize = 3;

/// The items, in the order of their numbers.
pub struct ItemList {
    items: Vec<ListedItem>,
}

struct ListedItem {
    name: Vec<u8>,
    first_room: u8,
}

impl ItemList {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut items = Vec::new();
        for statement in source::statements(text) {
            let item =
                ListedItem::parse(statement.text).map_err(|cause| Error::at(FILE, statement.line, cause))?;
            if items.len() == MAX_ITEMS {
                return Err(Error::at(FILE, statement.line, "a game has 256 items at most"));
            }
            items.push(item);
        }
        if items.is_empty() {
            items.push(ListedItem { name: b"?".into(), first_room: 0 });
        }
        Ok(Self { items })
    }

    /// The first item with this name, in any letter case.
    pub fn number(&self, name: &[u8]) -> Option<u8> {
        let number = self.items.iter().position(|item| item.name.eq_ignore_ascii_case(name))?;
        Some(number as u8)
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// The file before encryption: a header, the table, and the names. Offsets count from the table.
    pub fn encode(&self, max_objects: u8) -> Result<Vec<u8>, Error> {
        let offset = |value| word(value).map_err(|cause| Error::in_file(FILE, cause));
        let table_size = ENTRY_SIZE * self.items.len();
        let mut file = offset(table_size)?.to_vec();
        file.push(max_objects);

        let mut names = Vec::new();
        for item in &self.items {
            file.extend(offset(table_size + names.len())?);
            file.push(item.first_room);
            names.extend(&item.name);
            names.push(b'\0');
        }
        file.extend(names);
        Ok(file)
    }
}

impl ListedItem {
    /// Reads `key = 3`, `lamp = carried` or `rope`.
    fn parse(statement: &str) -> Result<Self, String> {
        let (name, place) = statement.rsplit_once('=').unwrap_or((statement, "0"));
        let first_room = match place.trim() {
            "carried" => CARRIED,
            room => source::byte(room, 0..=255)?,
        };
        Ok(Self { name: read_name(name.trim())?, first_room })
    }
}

/// A name may do without its quotes, and has the same escapes either way.
fn read_name(name: &str) -> Result<Vec<u8>, String> {
    let in_quotes = if name.starts_with('"') { name.into() } else { format!("\"{name}\"") };
    let QuotedText { text, rest } = source::quoted(&in_quotes)?;
    if !rest.is_empty() {
        return Err(format!("`{name}` is not a name: write a quote in it as \\\""));
    }
    Ok(text)
}
