//! Inventory item lists, and OBJECT.

use super::{Error, source, word};

const FILE: &str = "items";
const CARRIED: u8 = 255;

/// Each item's name and first room, in the order of their numbers.
#[derive(Default)]
pub struct Items(Vec<(Vec<u8>, u8)>);

impl Items {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut items = Vec::new();
        source::each_statement(FILE, text, |statement| {
            let (name, place) = statement.rsplit_once('=').unwrap_or((statement, "0"));
            let room = match place.trim() {
                "carried" => CARRIED,
                room => source::number(room, 0..=255)? as u8,
            };
            items.push((read_name(name.trim())?, room));
            if items.len() > 256 { Err("a game has 256 items at most".into()) } else { Ok(()) }
        })?;
        if items.is_empty() {
            items.push((b"?".into(), 0));
        }
        Ok(Self(items))
    }

    pub fn number(&self, name: &[u8]) -> Option<u8> {
        self.0.iter().position(|item| item.0.eq_ignore_ascii_case(name)).map(|number| number as u8)
    }

    /// The file before encryption.
    pub fn encode(&self, max_objects: u8) -> Result<Vec<u8>, Error> {
        let offset = |value| word(value).map_err(|cause| Error::in_file(FILE, cause));
        let table_size = 3 * self.0.len();
        let mut file = offset(table_size)?.to_vec();
        file.push(max_objects);
        let mut names = Vec::new();
        for (name, room) in &self.0 {
            file.extend(offset(table_size + names.len())?);
            file.push(*room);
            names.extend(name);
            names.push(0);
        }
        file.extend(names);
        Ok(file)
    }
}

fn read_name(name: &str) -> Result<Vec<u8>, String> {
    let quoted = if name.starts_with('"') { name.into() } else { format!("\"{name}\"") };
    match source::quoted(&quoted)? {
        (text, "") => Ok(text),
        _ => Err(format!("`{name}` is not a name: write a quote in it as \\\"")),
    }
}
