//! From a folder, a zip or files in memory to a [`Game`].

use std::io::Cursor;
use std::path::Path;

use super::bytecode::Dialect;
use super::container::{self, Contents, Payload};
use super::items::{self, Items};
use super::logic::{self, Logic};
use super::survey::Survey;
use super::view::{View, ViewFormat};
use super::words::Dictionary;
use super::{Cause, Damage, Extensions, Flaw, Game, Kind, LoadError, detect, extras, locate};
use crate::charset::Charset;
use crate::files::source::Source;

impl Game {
    /// Opens a game's folder, any file in that folder, a zip, or `game.zip#member`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        let open = || {
            let content = locate::open(path)?;
            let mut game = Self::read(&content.source, content.member.as_deref())?;
            game.dos_saves.extend(content.beside.iter().flat_map(|folder| extras::dos_saves_in(folder)));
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

    fn read(source: &Source, member: Option<&str>) -> Result<Self, Cause> {
        let inner = locate::inner_zip(source, member)?;
        let (folder, layout) = locate::choose(inner.as_ref().unwrap_or(source), member)?;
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
            charset: Charset::of(logics.iter().flatten().map(Logic::text)),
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
        game.extensions = Extensions::of(&game);
        game.hash = game.compute_hash();
        Ok(game)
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
