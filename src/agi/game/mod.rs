//! A game's resources. Nothing here changes once it is loaded.

pub(crate) mod bytecode;
mod container;
mod detect;
pub(crate) mod error;
pub(crate) mod expand;
mod extensions;
pub(crate) mod extras;
pub(crate) mod items;
mod load;
pub(crate) mod locate;
pub(crate) mod logic;
pub(crate) mod opcodes;
pub(crate) mod profile;
mod recognise;
pub(crate) mod survey;
pub(crate) mod view;
pub(crate) mod words;

use crate::charset::Charset;
use crate::screen::font::FONT_SIZE;
use crate::screen::palette::Palette;
use bytecode::Dialect;
use container::{Layout, Payload};
pub(crate) use error::{Cause, Damage, Flaw};
pub use error::{Kind, LoadError};
pub(crate) use extensions::{Extensions, is_raw_picture};
use extras::DosSave;
use items::Items;
use logic::Logic;
pub use profile::Version;
use survey::Survey;
use view::{View, ViewFormat};
use words::Dictionary;

/// The picture's size, in cells two screen pixels wide.
pub(crate) const WIDTH: usize = 160;
pub(crate) const HEIGHT: usize = 168;

/// An AGI game, read whole into memory.
pub struct Game {
    payloads: [Vec<Option<Payload>>; 4],
    logics: Vec<Option<Logic>>,
    click_operands: u8,
    version: Version,
    /// Of the resources, items and words alone, so that it is the same however they were packed.
    pub(crate) hash: u32,
    pub(crate) layout: Layout,
    pub(crate) damage: Vec<Damage>,
    pub(crate) items: Items,
    pub(crate) dictionary: Dictionary,
    pub(crate) survey: Survey,
    pub(crate) version_reason: String,
    pub(crate) extensions: Extensions,
    pub(crate) charset: Charset,
    palettes: Vec<Option<Palette>>,
    pub(crate) font: Option<Box<[u8; FONT_SIZE]>>,
    pub(crate) dos_saves: Vec<DosSave>,
}

/// The little-endian 16-bit number at an offset.
pub(crate) fn word_at(bytes: &[u8], at: usize) -> Option<usize> {
    bytes.get(at..at + 2).map(|word| <byteorder::LittleEndian as byteorder::ByteOrder>::read_u16(word).into())
}

pub(crate) fn until_nul(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len())]
}

impl Game {
    /// The interpreter version that the game's files point to.
    pub fn version(&self) -> Version {
        self.version
    }

    /// A resource, expanded, with a logic's messages as they were stored.
    pub(crate) fn resource(&self, kind: Kind, number: u8) -> Option<&[u8]> {
        self.payloads[kind as usize][usize::from(number)].as_ref().map(|payload| &*payload.bytes)
    }

    pub(crate) fn resources(&self, kind: Kind) -> impl Iterator<Item = (u8, &[u8])> {
        (0..=255).filter_map(move |number| Some((number, self.resource(kind, number)?)))
    }

    pub(crate) fn logic(&self, number: u8) -> Option<&Logic> {
        self.logics[usize::from(number)].as_ref()
    }

    /// A message of a logic; empty if there is none.
    pub(crate) fn message(&self, logic: u8, number: u8) -> &[u8] {
        self.logic(logic).and_then(|logic| logic.message(number)).unwrap_or_default()
    }

    pub(crate) fn view(&self, number: u8, format: ViewFormat) -> Option<View<'_>> {
        self.resource(Kind::View, number).map(|bytes| View::new(bytes, format))
    }

    /// Why [`resource`](Self::resource) gave nothing.
    pub(crate) fn why_missing(&self, kind: Kind, number: u8) -> Damage {
        let known = self.damage.iter().find(|damage| (damage.kind, damage.number) == (kind, number));
        known.cloned().unwrap_or(Damage { kind, number, flaw: Flaw::Unlisted })
    }

    /// The game's operand counts under an interpreter version.
    pub(crate) fn dialect(&self, version: Version) -> Dialect {
        Dialect { adjust_click: self.click_operands, ..version.profile().dialect }
    }

    /// The palette that AGIPAL's `shake.screen` loads for a count.
    pub(crate) fn palette(&self, count: u16) -> Option<&Palette> {
        self.palettes.get(usize::from(count).checked_sub((*survey::PALETTES.start()).into())?)?.as_ref()
    }

    /// The message of the game's `set.game.id`, or nothing.
    pub(crate) fn id(&self) -> &str {
        self.survey.id.as_deref().unwrap_or_default()
    }
}
