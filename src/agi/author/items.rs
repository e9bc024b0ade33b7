//! Inventory item lists, and OBJECT.

use super::encoding::word;
use super::error::Error;
use super::source::{self, Passage, QuotedText};
use crate::agi::game::expand::{SIERRA_KEY, xor};
use crate::agi::game::items::Items;

const MAX_ITEMS: usize = 256;
/// The room of an item that ego has.
const CARRIED: u8 = 255;
/// An item in OBJECT's table: the offset of its name, and its room.
const ENTRY_SIZE: usize = 3;

/// The items, in the order of their numbers.
#[derive(Default, PartialEq, Eq)]
pub struct ItemList {
    items: Vec<ListedItem>,
}

#[derive(PartialEq, Eq)]
struct ListedItem {
    name: Vec<u8>,
    first_room: u8,
}

impl ItemList {
    /// Reads on past mistakes, which it adds to `errors`, so that logics can still be checked.
    pub fn parse(file: &str, text: &str, errors: &mut Vec<Error>) -> Self {
        let mut items = Vec::new();
        for Passage { line, text } in source::statements(text) {
            if items.len() == MAX_ITEMS {
                errors.push(Error::at(file, line, "a game has 256 items at most"));
                break;
            }
            items.push(ListedItem::parse(text, |cause| errors.push(Error::at(file, line, cause))));
        }
        Self { items }
    }

    /// The items of a ready OBJECT.
    pub fn of(ready: &Items) -> Self {
        let listed = |(item, first_room)| ListedItem { name: ready.name(item).into(), first_room };
        Self { items: (0..=u8::MAX).zip(ready.rooms()).map(listed).collect() }
    }

    /// With an item 0, if there is none.
    pub fn or_placeholder(mut self) -> Self {
        if self.items.is_empty() {
            self.items.push(ListedItem { name: b"?".into(), first_room: 0 });
        }
        self
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// The first item with this name, in any letter case.
    pub fn number(&self, name: &[u8]) -> Option<u8> {
        let number = self.items.iter().position(|item| item.name.eq_ignore_ascii_case(name))?;
        Some(number as u8)
    }

    /// The table, and the names. Offsets count from the table.
    pub fn block(&self) -> Result<Vec<u8>, String> {
        let table_size = ENTRY_SIZE * self.items.len();
        let mut block = Vec::new();
        let mut names = Vec::new();
        for item in &self.items {
            block.extend(word(table_size + names.len())?);
            block.push(item.first_room);
            names.extend(&item.name);
            names.push(b'\0');
        }
        block.extend(names);
        Ok(block)
    }
}

/// All of OBJECT but its items.
#[derive(Clone, Copy, Debug)]
pub struct ObjectFormat {
    /// The highest screen object number.
    pub max_objects: u8,
    pub is_encrypted: bool,
    /// Whether the header and each entry have a fourth byte, as on the Amiga.
    pub is_padded: bool,
}

impl Default for ObjectFormat {
    fn default() -> Self {
        Self { max_objects: 16, is_encrypted: true, is_padded: false }
    }
}

impl ObjectFormat {
    pub fn of(ready: &Items) -> Self {
        Self { max_objects: ready.last_object, is_encrypted: ready.encrypted, is_padded: ready.padded }
    }

    /// The file for a [block](ItemList::block) of `count` items.
    pub fn file(self, block: &[u8], count: usize) -> Vec<u8> {
        let padding: &[u8] = if self.is_padded { &[0] } else { &[] };
        let growth = (padding.len() * count) as u16;
        let (table, names) = block.split_at(ENTRY_SIZE * count);
        // The header has the form of an entry: an offset, which is that of the names, and a byte.
        let [size_low, size_high] = (table.len() as u16).to_le_bytes();
        let header = [size_low, size_high, self.max_objects];

        let mut file = Vec::new();
        for &[low, high, byte] in [&header].into_iter().chain(table.as_chunks().0) {
            file.extend(u16::from_le_bytes([low, high]).saturating_add(growth).to_le_bytes());
            file.push(byte);
            file.extend(padding);
        }
        file.extend(names);
        if self.is_encrypted {
            xor(&mut file, SIERRA_KEY);
        }
        file
    }
}

impl ListedItem {
    /// Reads `key = 3`, `lamp = carried` or `rope`.
    fn parse(statement: &str, mut complain: impl FnMut(String)) -> Self {
        let (name, place) = statement.rsplit_once('=').unwrap_or((statement, "0"));
        let first_room = match place.trim() {
            carried if carried.eq_ignore_ascii_case("carried") => Ok(CARRIED),
            room => source::byte(room, 0..=255),
        };
        let first_room = first_room.map_err(&mut complain).unwrap_or_default();
        let name = read_name(name.trim()).map_err(complain).unwrap_or_default();
        Self { name, first_room }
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
