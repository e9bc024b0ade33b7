//! From a folder, a zip or files in memory to a [`Game`].

use std::io::Cursor;
use std::path::Path;

use super::bytecode::Dialect;
use super::choice::{self, Choice, FoundGame};
use super::container::{self, ListedResources};
use super::damage::Damage;
use super::detect::{self, Detection, Evidence};
use super::error::{Cause, LoadError};
use super::extensions::Extensions;
use super::extras;
use super::iigs_sound;
use super::items::{ITEMS_FILE, Items};
use super::kind::Kind;
use super::launcher;
use super::layout::ContainerLayout;
use super::loaded::Game;
use super::locate;
use super::logic::{self, Logic};
use super::payload::{Payloads, RESOURCES_PER_KIND};
use super::platform::Platform;
use super::stated::{self, Stated};
use super::survey::Survey;
use super::view::{ViewFormat, ViewResource};
use super::words::{Dictionary, EXTENDED_WORDS_FILE, WORDS_FILE};
use crate::charset::Charset;
use crate::few;
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::folder::Folder;
use crate::files::location::Location;
use crate::files::name::spelling;
use crate::files::source::Source;

/// The most of an OBJECT file that is read. Gold Rush's, the largest, has under 2 KiB.
const MAX_ITEMS_SIZE: usize = 0x4000;
/// Games made with the AGDS tools have a few bytes in place of OBJECT and WORDS.TOK.
pub(crate) const MAX_STUB_SIZE: usize = 8;
const MAX_WORDS_SIZE: usize = 0x1_0000;
const MAX_EXTENDED_WORDS_SIZE: usize = 0x4_0000;

impl Game {
    /// Opens a game's folder, any file in that folder, a zip or a 7z, `game.zip#member`, or an `.agi` file
    /// that holds one of those paths.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::open_at(&Location::on_disk(path.as_ref()))
    }

    pub(crate) fn open_at(location: &Location) -> Result<Self, LoadError> {
        let file = location.path.display().to_string();
        read_path_or_launcher(location).map_err(|cause| LoadError { file, cause })
    }

    /// Reads a game from the bytes of a zip or a 7z.
    pub fn from_zip(bytes: Vec<u8>) -> Result<Self, LoadError> {
        read_zip(bytes).map_err(|cause| LoadError { file: "the zip".into(), cause })
    }

    /// Reads a game from the names and contents of its files.
    pub fn from_files(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, LoadError> {
        let source = Source::memory(files);
        read_source(&source, None).map_err(|cause| LoadError { file: "the game".into(), cause })
    }
}

/// Only a file that lies with no game can be a launcher, and what it leads to is never one.
fn read_path_or_launcher(location: &Location) -> Result<Game, Cause> {
    match read_path(location) {
        Err(Cause::NoGame) => {
            let target = launcher::target(location).ok_or(Cause::NoGame)?;
            read_path(&target).map_err(|cause| Cause::of_launcher(&target.path, cause))
        }
        result => result,
    }
}

fn read_path(location: &Location) -> Result<Game, Cause> {
    let opened = locate::open(location)?;
    let mut game = read_source(&opened.source, opened.chosen.as_deref())?;
    if let Some(folder) = &opened.beside {
        game.dos_saves.extend(extras::dos_saves_in(folder));
    } else if opened.chosen.is_some() {
        game.folder_name = spelling(&std::path::absolute(location.folder().path).unwrap_or_default());
    }
    Ok(game)
}

fn read_zip(bytes: Vec<u8>) -> Result<Game, Cause> {
    let source = Source::archive(Box::new(Cursor::new(bytes)), ArchiveFormat::Zip)?;
    read_source(&source, None)
}

/// `chosen` is the name of the file that the player opened, as it is written.
fn read_source(source: &Source, chosen: Option<&str>) -> Result<Game, Cause> {
    let inner = choice::inner_archive(source)?;
    let source = inner.as_ref().unwrap_or(source);
    let Choice { game: FoundGame { folder, layout }, warning } = choice::choose(source, chosen)?;
    let folder = Folder::at(source, folder).opened_by(chosen);
    let stated = stated::version(&folder, &layout, chosen);
    let mut game = read_folder(&folder, layout, stated)?;
    game.warnings.extend(warning);
    game.warnings.extend(folder.warning_of_twins());
    Ok(game)
}

fn read_folder(folder: &Folder, layout: ContainerLayout, stated: Option<Stated>) -> Result<Game, Cause> {
    let ListedResources { mut payloads, mut damage } = container::read(folder, &layout)?;
    let logics = read_logics(&mut payloads, &mut damage);
    check_views(&mut payloads, &mut damage);
    few::sort_by_key(&mut damage, |damage| (damage.kind, damage.number));

    let item_file = folder.require(ITEMS_FILE, MAX_ITEMS_SIZE)?;
    let dictionary = read_dictionary(folder)?;
    let items = Items::parse(&item_file);
    if items.is_none() && item_file.len() > MAX_STUB_SIZE {
        return Err(Cause::DamagedFile { name: ITEMS_FILE.into(), why: "it holds no list of items" });
    }

    // The logic is read once to find its dialect, and again if that is not the usual one.
    let usual_survey = Survey::take(&logics, Dialect::USUAL);
    let platform = Platform::of(folder, &layout, items.as_ref(), &payloads, &usual_survey);
    let evidence = Evidence {
        stated: stated.as_ref(),
        platform,
        layout: &layout,
        payloads: &payloads,
        logics: &logics,
        items: items.as_ref(),
        survey: &usual_survey,
    };
    let Detection { version, reason: version_reason } = detect::version(&evidence);
    let dialect = detect::dialect(&evidence, version);
    let survey = if dialect == Dialect::USUAL { usual_survey } else { Survey::take(&logics, dialect) };

    let items = items.unwrap_or_default();
    let charset = Charset::of(survey.believed(&logics).map(Logic::text));
    let game = Game {
        hash: hash(&payloads, &items, &dictionary),
        extensions: Extensions::detect(&payloads, &survey),
        charset,
        palettes: extras::palettes(folder),
        font: extras::font(folder),
        dos_saves: extras::dos_saves(folder),
        folder_name: String::new(),
        project: stated::project(folder).unwrap_or_default(),
        own_dialect: dialect,
        build: stated.as_ref().map_or(version.name(), |stated| &stated.build).into(),
        own_version_text: stated.and_then(|stated| stated.version.profile().version_text_of(&stated.build)),
        iigs_notes: if platform == Platform::AppleIigs {
            iigs_sound::all_notes(&payloads)
        } else {
            Vec::new()
        },
        warnings: Vec::new(),
        platform,
        payloads,
        logics,
        items,
        dictionary: dictionary.in_lower_case(charset),
        version,
        version_reason,
        layout,
        damage,
        survey,
    };
    if game.logic(0).is_none() {
        return Err(Cause::NoStart(game.why_missing(Kind::Logic, 0)));
    }
    Ok(game)
}

/// Decodes the logics, by number. Those that cannot be decoded become damage.
fn read_logics(payloads: &mut Payloads, damage: &mut Vec<Damage>) -> Vec<Option<Logic>> {
    let key = logic::find_key(payloads.of_kind(Kind::Logic));
    let mut logics: Vec<_> = (0..RESOURCES_PER_KIND).map(|_| None).collect();
    for number in 0..=u8::MAX {
        let Some(payload) = payloads.get(Kind::Logic, number) else { continue };
        match Logic::new(payload, key) {
            Ok(logic) => logics[usize::from(number)] = Some(logic),
            Err(why) => payloads.reject(Kind::Logic, number, why, damage),
        }
    }
    logics
}

fn check_views(payloads: &mut Payloads, damage: &mut Vec<Damage>) {
    for number in 0..=u8::MAX {
        let Some(payload) = payloads.get(Kind::View, number) else { continue };
        if !ViewResource::new(&payload.bytes, ViewFormat::default()).has_whole_loop_table() {
            payloads.reject(Kind::View, number, "its list of loops is cut short", damage);
        }
    }
}

/// A translation's extended dictionary may stand in for the ordinary one.
fn read_dictionary(folder: &Folder) -> Result<Dictionary, FileError> {
    let extended = folder.optional(EXTENDED_WORDS_FILE, MAX_EXTENDED_WORDS_SIZE);
    let file = if extended.is_some() {
        folder.read(WORDS_FILE, MAX_WORDS_SIZE)?.unwrap_or_default()
    } else {
        folder.require(WORDS_FILE, MAX_WORDS_SIZE)?
    };
    Ok(Dictionary::parse(file, extended.as_deref()))
}

/// This names a game's saves and states, so what goes into it must never change.
fn hash(payloads: &Payloads, items: &Items, dictionary: &Dictionary) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for kind in Kind::ALL {
        for number in 0..=u8::MAX {
            if let Some(payload) = payloads.get(kind, number) {
                hasher.update(&[kind as u8, number]);
                hasher.update(&payload.bytes);
            }
        }
    }
    hasher.update(items.block());
    hasher.update(dictionary.file());
    hasher.finalize()
}
