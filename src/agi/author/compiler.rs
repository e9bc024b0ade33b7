//! Compiles a resource of any kind.

use super::error::Error;
use super::includes::Includes;
use super::items::ItemList;
use super::words::WordList;
use super::{logic, picture, sound, view};
use crate::agi::game::Kind;

/// What the sources of one game share.
pub struct Compiler<'a> {
    pub includes: &'a Includes,
    pub words: &'a WordList,
    pub items: &'a ItemList,
}

impl Compiler<'_> {
    /// Errors call the text `file`.
    pub fn compile(&self, kind: Kind, file: &str, text: &str) -> Result<Vec<u8>, Error> {
        match kind {
            Kind::Logic => logic::compile(file, text, self.includes, self.words, self.items),
            Kind::Picture => picture::compile(file, text, self.includes),
            Kind::View => view::compile(file, text),
            Kind::Sound => sound::compile(file, text),
        }
    }
}
