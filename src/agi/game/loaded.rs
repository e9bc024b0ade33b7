//! A game that has been loaded, and what can be asked of it.

use super::bytecode::Dialect;
use super::damage::{Damage, Flaw};
use super::extensions::Extensions;
use super::extras::DosSave;
use super::iigs_sound::IigsSound;
use super::items::Items;
use super::kind::Kind;
use super::layout::ContainerLayout;
use super::logic::Logic;
use super::payload::Payloads;
use super::platform::Platform;
use super::profile::Version;
use super::survey::{PALETTES, Survey};
use super::view::{ViewFormat, ViewResource};
use super::words::Dictionary;
use crate::charset::Charset;
use crate::screen::font::FONT_SIZE;
use crate::screen::palette::Palette;

/// An AGI game, read whole into memory.
pub struct Game {
    pub(super) payloads: Payloads,
    /// By number.
    pub(super) logics: Vec<Option<Logic>>,
    /// The operand counts that its logic was compiled with.
    pub(super) own_dialect: Dialect,
    pub(super) version: Version,
    /// The very build that came with it, such as `2.915`, or else the name of its version.
    pub(crate) build: String,
    /// What lies past the strings in the very build that came with it.
    pub(super) own_version_text: Option<String>,
    pub(crate) platform: Platform,
    /// By number, an Apple IIgs's sounds as the notes of a PC's.
    pub(super) iigs_notes: Vec<Option<Vec<u8>>>,
    pub(super) warnings: Vec<String>,
    /// Of the resources, items and words alone, so that it is the same however they were packed.
    pub(crate) hash: u32,
    pub(crate) layout: ContainerLayout,
    /// What the directories list and the volumes do not give, by kind and number.
    pub(crate) damage: Vec<Damage>,
    pub(crate) items: Items,
    pub(crate) dictionary: Dictionary,
    pub(crate) survey: Survey,
    pub(crate) version_reason: String,
    pub(crate) extensions: Extensions,
    pub(crate) charset: Charset,
    /// In the order of [`PALETTES`].
    pub(super) palettes: Vec<Option<Palette>>,
    pub(crate) font: Option<Box<[u8; FONT_SIZE]>>,
    pub(crate) dos_saves: Vec<DosSave>,
    /// Empty unless it was opened by one of its files, such as `WORDS.TOK`.
    pub(super) folder_name: String,
    /// Its WinAGI project file, or nothing.
    pub(super) project: Vec<u8>,
}

impl Game {
    #[doc(hidden)]
    pub fn project_file(&self) -> &[u8] {
        &self.project
    }

    /// The interpreter version that the game's files point to.
    pub fn version(&self) -> Version {
        self.version
    }

    /// What had to be guessed in finding the game's files, a sentence each.
    #[doc(hidden)]
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A resource, expanded, with a logic's messages as they were stored.
    pub(crate) fn resource(&self, kind: Kind, number: u8) -> Option<&[u8]> {
        let payload = self.payloads.get(kind, number)?;
        Some(&payload.bytes)
    }

    /// Every resource of a kind, with its number.
    pub(crate) fn resources(&self, kind: Kind) -> impl Iterator<Item = (u8, &[u8])> {
        (0..=u8::MAX).filter_map(move |number| Some((number, self.resource(kind, number)?)))
    }

    pub(crate) fn logic(&self, number: u8) -> Option<&Logic> {
        self.logics[usize::from(number)].as_ref()
    }

    /// A message of a logic; empty if there is none.
    pub(crate) fn message(&self, logic: u8, number: u8) -> &[u8] {
        self.logic(logic).and_then(|logic| logic.message(number)).unwrap_or_default()
    }

    pub(crate) fn view(&self, number: u8, format: ViewFormat) -> Option<ViewResource<'_>> {
        self.resource(Kind::View, number).map(|bytes| ViewResource::new(bytes, format))
    }

    /// Why [`resource`](Self::resource) gave nothing.
    pub(crate) fn why_missing(&self, kind: Kind, number: u8) -> Damage {
        let known = self.damage.iter().find(|damage| damage.kind == kind && damage.number == number);
        known.cloned().unwrap_or(Damage { kind, number, flaw: Flaw::Unlisted })
    }

    /// The game's operand counts under an interpreter version.
    pub(crate) fn dialect(&self, version: Version) -> Dialect {
        version.profile().dialect.with_additions_of(self.own_dialect)
    }

    /// Whether its `adj.ego.move.to.x.y` is the Amiga's and the Atari ST's.
    pub(crate) fn offsets_clicks(&self) -> bool {
        self.own_dialect.adjust_click > 0
    }

    /// What an interpreter version has in the memory that a string past the table stands for.
    pub(crate) fn text_past_strings(&self, version: Version, slot: u8) -> &[u8] {
        let Some(known) = version.profile().version_text.filter(|known| known.slot == slot) else {
            return &[];
        };
        let own = self.own_version_text.as_deref().filter(|_| version == self.version);
        own.unwrap_or(known.text).as_bytes()
    }

    /// A sound in the PC's format; empty if there is none.
    pub(crate) fn notes(&self, sound: u8) -> &[u8] {
        let converted = self.iigs_notes.get(usize::from(sound)).and_then(Option::as_deref);
        converted.or_else(|| self.resource(Kind::Sound, sound)).unwrap_or_default()
    }

    /// The levels of a sound that is an Apple IIgs's sample. Its [`notes`](Self::notes) are a rest as long.
    pub(crate) fn sample(&self, sound: u8) -> Option<&[u8]> {
        let bytes = self.resource(Kind::Sound, sound).filter(|_| self.platform == Platform::AppleIigs)?;
        match IigsSound::parse(bytes)? {
            IigsSound::Sample(levels) => Some(levels),
            IigsSound::Music(_) => None,
        }
    }

    /// The palette that AGIPAL's `shake.screen` loads for a count.
    pub(crate) fn palette(&self, count: u16) -> Option<&Palette> {
        let first_count = u16::from(*PALETTES.start());
        let index = count.checked_sub(first_count)?;
        self.palettes.get(usize::from(index))?.as_ref()
    }

    pub(crate) fn has_palettes(&self) -> bool {
        self.palettes.iter().any(Option::is_some)
    }

    /// The message of the game's `set.game.id`, or nothing.
    pub(crate) fn id(&self) -> &str {
        self.survey.id.as_deref().unwrap_or_default()
    }
}
