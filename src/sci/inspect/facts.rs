//! What a game is made of.

use crate::sci::game::{Game, Kind, Version};
use crate::sci::kernel::table::Kernel;

/// A game, in brief.
pub struct Facts {
    /// That of its game object.
    pub name: String,
    /// Its generation.
    pub version: Version,
    /// It names the game's states and saves.
    pub hash: u32,
    /// Of its scripts.
    pub classes: usize,
    /// In its parser's vocabulary.
    pub words: usize,
    /// What the player should know of its files.
    pub warnings: Vec<String>,
}

/// One of a game's resources.
pub struct Resource<'a> {
    /// Its type.
    pub kind: Kind,
    /// Among those of that type.
    pub number: u16,
    /// Sierra's number for the way in which it is packed. `None` for a loose file.
    pub method: Option<u16>,
    /// Unpacked. `None` if it is damaged.
    pub bytes: Option<&'a [u8]>,
}

impl Game {
    /// What `sci info` says.
    pub fn facts(&self) -> Facts {
        Facts {
            name: self.name.clone(),
            version: self.version,
            hash: self.hash,
            classes: self.program.class_count(),
            words: self.vocabulary.words.len(),
            warnings: self.warnings.clone(),
        }
    }

    /// In order of type and number.
    pub fn all_resources(&self) -> impl Iterator<Item = Resource<'_>> {
        self.resources.all().map(|(kind, number)| {
            let bytes = self.resources.get(kind, number);
            let is_unread = kind == Kind::Script && self.program.script_numbered(number).is_none();
            Resource {
                kind,
                number,
                method: self.resources.method(kind, number),
                bytes: bytes.filter(|_| !is_unread),
            }
        })
    }
}

impl Version {
    /// Sierra's name for a kernel call.
    pub fn kernel_name(self, number: u8) -> Option<String> {
        Kernel::numbered(self, number.into()).map(|kernel| format!("{kernel:?}"))
    }
}
