//! A game's resources. Nothing here changes once it is loaded.

mod archive;
pub(crate) mod bytecode;
pub(crate) mod charset;
mod container;
mod detect;
mod error;
pub(crate) mod expand;
pub(crate) mod extras;
pub(crate) mod items;
pub(crate) mod locate;
pub(crate) mod logic;
pub(crate) mod opcodes;
pub(crate) mod profile;
mod source;
pub(crate) mod survey;
pub(crate) mod view;
pub(crate) mod words;

use std::io::Cursor;
use std::path::Path;

use bytecode::Dialect;
use charset::Charset;
use container::{Contents, Layout, Payload};
pub use error::LoadError;
pub(crate) use error::{Cause, Damage, Flaw, Kind};
use extras::{DosSave, FONT_SIZE, Palette};
use items::Items;
use logic::Logic;
use opcodes::Action;
pub use profile::Version;
use source::{Folder, Source};
use survey::Survey;
use view::{MANY_COLOURS_MARK, View, ViewFormat};
use words::Dictionary;

/// The picture's size, in cells two screen pixels wide.
pub(crate) const WIDTH: usize = 160;
pub(crate) const HEIGHT: usize = 168;

bitflags::bitflags! {
    /// The patches that fans made to Sierra's interpreter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Extensions: u8 {
        const MOUSE = 1;
        const PALETTES = 2;
        const PICTURES_256 = 4;
        const VIEWS_256 = 8;
    }
}

impl Extensions {
    /// The names that their authors gave them.
    pub fn labels(self) -> impl Iterator<Item = &'static str> {
        let all = Self::all().iter().zip(["AGI Mouse", "AGIPAL", "AGI256", "AGI256-2"]);
        all.filter(move |(extension, _)| self.contains(*extension)).map(|(_, label)| label)
    }
}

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
    /// Opens a game's folder, any file in that folder, a zip, or `game.zip#member`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        let open = || {
            let content = locate::open(path)?;
            let mut game = Self::read(&content.source, content.member.as_deref())?;
            if let Some(Ok(beside)) = content.beside.as_deref().map(Source::folder) {
                game.dos_saves
                    .extend(extras::dos_saves(&Folder::new(&beside, beside.entries.iter().collect())));
            }
            Ok(game)
        };
        open().map_err(|cause| LoadError { file: path.display().to_string(), cause })
    }

    /// Reads a game from the bytes of a zip.
    pub fn from_zip(bytes: Vec<u8>) -> Result<Self, LoadError> {
        let game = Source::zip(Cursor::new(bytes)).and_then(|source| Self::read(&source, None));
        game.map_err(|cause| LoadError { file: "the zip".into(), cause })
    }

    /// Reads a game from the names and contents of its files.
    pub fn from_files(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, LoadError> {
        Self::read(&Source::memory(files), None).map_err(|cause| LoadError { file: "the game".into(), cause })
    }

    /// The interpreter version that the game's files point to.
    pub fn version(&self) -> Version {
        self.version
    }

    fn read(source: &Source, member: Option<&str>) -> Result<Self, Cause> {
        let (folder, layout) = locate::choose(source, member)?;
        let Contents { mut payloads, mut damage } = container::read(&folder, &layout)?;
        let logics = read_logics(&mut payloads[Kind::Logic as usize], &mut damage);
        check_views(&mut payloads[Kind::View as usize], &mut damage);
        damage.sort_by_key(|damage| (damage.kind as u8, damage.number));

        let item_file = folder.require("OBJECT", items::MAX_SIZE)?;
        let extended = folder.optional("WORDS.TOK.EXTENDED", 0x4_0000);
        let word_file = match extended {
            Some(_) => folder.read("WORDS.TOK", 0x1_0000)?.unwrap_or_default(),
            None => folder.require("WORDS.TOK", 0x1_0000)?,
        };
        // Games made with the AGDS tools have a few bytes in place of these two files.
        let items = Items::parse(&item_file);
        if items.is_none() && item_file.len() > 8 {
            return Err(Cause::DamagedFile("OBJECT".into(), "it holds no list of items"));
        }

        let usual = Survey::take(&logics, Dialect::USUAL);
        let mut views = payloads[Kind::View as usize].iter().flatten();
        let (version, version_reason) = detect::version(&detect::Evidence {
            folder: &folder,
            layout: &layout,
            logics: &logics,
            survey: &usual,
            plain_items: items.as_ref().is_some_and(|items| !items.encrypted && !items.padded),
            packed_loops: views.any(|view| View::new(&view.bytes, ViewFormat::default()).has_packed_loops()),
        });
        let amiga = layout.is_amiga() || items.as_ref().is_some_and(|items| items.padded);
        let click_operands = detect::click_operands(&logics, &usual, version.profile().dialect, amiga);
        let dialect = Dialect { adjust_click: click_operands, ..version.profile().dialect };
        let survey = if dialect == Dialect::USUAL { usual } else { Survey::take(&logics, dialect) };

        let mut game = Self {
            charset: Charset::of(logics.iter().flatten().flat_map(Logic::messages).map(|(_, text)| text)),
            items: items.unwrap_or_default(),
            dictionary: Dictionary::parse(word_file, extended.as_deref()),
            palettes: extras::palettes(&folder),
            font: extras::font(&folder),
            dos_saves: extras::dos_saves(&folder),
            extensions: Extensions::empty(),
            hash: 0,
            payloads,
            logics,
            click_operands,
            version,
            version_reason,
            layout,
            damage,
            survey,
        };
        if game.logic(0).is_none() {
            return Err(Cause::NoStart(game.why_missing(Kind::Logic, 0)));
        }
        game.extensions = game.find_extensions();
        game.hash = game.compute_hash();
        Ok(game)
    }

    fn find_extensions(&self) -> Extensions {
        let raw_pictures = self.resources(Kind::Picture).any(|(_, bytes)| is_raw_picture(bytes));
        let many_colours = self.resources(Kind::View).any(|(_, bytes)| bytes.starts_with(&MANY_COLOURS_MARK));
        let mut found = Extensions::empty();
        found.set(Extensions::MOUSE, self.survey.polls_mouse());
        found.set(Extensions::PALETTES, self.survey.asks_for_palettes);
        found.set(Extensions::PICTURES_256, raw_pictures && self.survey.uses(Action::SetSimple));
        found.set(Extensions::VIEWS_256, many_colours);
        found
    }

    fn compute_hash(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for kind in Kind::ALL {
            for (number, bytes) in self.resources(kind) {
                hasher.update(&[kind as u8, number]);
                hasher.update(bytes);
            }
        }
        hasher.update(self.items.block());
        hasher.update(self.dictionary.file());
        hasher.finalize()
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

/// Whether a picture has the size of AGI256's, which hold a byte for each cell and perhaps an end mark.
pub(crate) fn is_raw_picture(bytes: &[u8]) -> bool {
    (WIDTH * HEIGHT..WIDTH * HEIGHT + 8).contains(&bytes.len())
}

/// Moves a payload that cannot be decoded to the list of damage.
fn reject(slot: &mut Option<Payload>, kind: Kind, number: u8, why: &'static str, damage: &mut Vec<Damage>) {
    damage.extend(slot.take().map(|payload| Damage {
        kind,
        number,
        flaw: Flaw::BadRecord(payload.volume, why),
    }));
}

fn read_logics(payloads: &mut [Option<Payload>], damage: &mut Vec<Damage>) -> Vec<Option<Logic>> {
    let key = logic::find_key(payloads.iter().flatten());
    let read = |(number, slot): (u8, &mut Option<Payload>)| {
        Logic::new(slot.as_ref()?, key).map_err(|why| reject(slot, Kind::Logic, number, why, damage)).ok()
    };
    (0..=255).zip(payloads).map(read).collect()
}

fn check_views(payloads: &mut [Option<Payload>], damage: &mut Vec<Damage>) {
    for (number, slot) in (0..=255).zip(payloads) {
        let table_end =
            |bytes: &[u8]| 5 + 2 * usize::from(View::new(bytes, ViewFormat::default()).loop_count());
        if slot.as_ref().is_some_and(|view| view.bytes.len() < table_end(&view.bytes)) {
            reject(slot, Kind::View, number, "its list of loops is cut short", damage);
        }
    }
}
