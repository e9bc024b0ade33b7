//! Compiles a project, and puts its game together.

use std::collections::BTreeMap;

use super::export::{FONT_FILE, palette_file};
use super::given::Project;
use super::lists::{ProjectItems, ProjectWords};
use super::logics::LogicStorage;
use super::settings::BuildSettings;
use crate::agi::author::compiler::Compiler;
use crate::agi::author::container::{Container, GameFiles, Overflow, Record, ResourceId};
use crate::agi::author::error::Error;
use crate::agi::author::includes::Includes;
use crate::agi::game::items::ITEMS_FILE;
use crate::agi::game::survey::PALETTES;
use crate::agi::game::{Game, Kind, Platform};

/// A WinAGI project file, which is how a game says which interpreter it needs.
const VERSION_FILE: &str = "GAME.WAG";
/// Named as an Apple IIgs's program is, which is how a game says that it is for that computer.
const IIGS_FILE: &str = "GAME.SYS16";

pub struct BuiltGame {
    pub files: GameFiles,
    /// What the core makes of those files.
    pub game: Game,
}

/// # Errors
/// Every mistake in the lists, and the first in each resource.
pub fn build(project: &Project, includes: &Includes) -> Result<BuiltGame, Vec<Error>> {
    let mut errors = Vec::new();
    let words = ProjectWords::of(project, &mut errors);
    let items = ProjectItems::of(project, &mut errors);
    let mut settings = BuildSettings::default();
    settings.object = items.format;
    for list in &project.settings {
        settings.read(list, &mut errors);
    }
    settings.lost.retain(|&id, _| project.file_of(id).is_none());

    let compiler = Compiler { includes, words: &words.list, items: &items.list };
    let records = records(project, &compiler, settings.container(), &mut errors);
    if project.file_of((Kind::Logic, 0)).is_none() {
        errors.push(Error::in_file(&project.name, "a game starts in logic 0, and there is no logics/0.lgc"));
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let mut files = settings.container().pack(&records, &settings.lost).map_err(|Overflow { at }| {
        vec![Error::in_file(project.file_of(at).unwrap_or(&project.name), Overflow::CAUSE)]
    })?;
    files.extend(words.files);
    files.insert(ITEMS_FILE.into(), items.file(settings.object));
    for name in PALETTES.map(palette_file).chain([FONT_FILE.into()]) {
        if let Some(ready) = project.ready_files.get(&name.to_ascii_uppercase()) {
            files.insert(name, ready.bytes.clone());
        }
    }

    let built = load(files, &settings).map_err(|cause| vec![Error::in_file(&project.name, cause)])?;
    let errors = unreadable_files(project, &built.game);
    if errors.is_empty() { Ok(built) } else { Err(errors) }
}

fn records(
    project: &Project,
    compiler: &Compiler,
    container: Container,
    errors: &mut Vec<Error>,
) -> BTreeMap<ResourceId, Record> {
    let ready_logics = project.ready_resources.range((Kind::Logic, 0)..=(Kind::Logic, u8::MAX));
    let logics = LogicStorage::suiting(ready_logics.map(|(_, file)| file.bytes.as_slice()), container);
    let mut records = BTreeMap::new();
    for kind in Kind::ALL {
        for number in 0..=u8::MAX {
            match record(project, compiler, &logics, (kind, number)) {
                Ok(record) => records.extend(record.map(|record| ((kind, number), record))),
                // A mistake in an included file is met by every source that includes it.
                Err(error) if errors.contains(&error) => {}
                Err(error) => errors.push(error),
            }
        }
    }
    records
}

/// `None` if the project has no such resource.
fn record(
    project: &Project,
    compiler: &Compiler,
    logics: &LogicStorage,
    id: ResourceId,
) -> Result<Option<Record>, Error> {
    let (kind, _) = id;
    let Some(file) = project.file_of(id) else { return Ok(None) };
    let ready = project.ready_resources.get(&id).map(|ready| ready.bytes.as_slice());
    let compiled = project.sources.get(&id).map(|source| compiler.compile(kind, file, &source.text));
    let record = match (kind, compiled.transpose()?) {
        (Kind::Logic, Some(compiled)) => logics.of_source(&compiled, ready),
        (Kind::Logic, None) => logics.of_ready(ready.unwrap_or_default()),
        (_, Some(compiled)) => Record::plain(compiled),
        (_, None) => Record::plain(ready.unwrap_or_default().into()),
    };
    record.map(Some).map_err(|cause| Error::in_file(file, cause))
}

/// Opens the game as the core will. Files are added to say what it would otherwise get wrong.
fn load(mut files: GameFiles, settings: &BuildSettings) -> Result<BuiltGame, String> {
    let open = |files: &GameFiles| Game::from_files(files.clone()).map_err(|error| error.reason());
    let unaided = open(&files)?;
    let mut hints = GameFiles::new();
    if let Some(build) = settings.interpreter.as_ref().filter(|&build| *build != unaided.build) {
        hints.insert(VERSION_FILE.into(), format!("[General]\r\nInterpreter={build}\r\n").into());
    }
    if settings.is_for_iigs && unaided.platform != Platform::AppleIigs {
        hints.insert(IIGS_FILE.into(), Vec::new());
    }
    if hints.is_empty() {
        return Ok(BuiltGame { files, game: unaided });
    }
    files.extend(hints);
    Ok(BuiltGame { game: open(&files)?, files })
}

/// The ready files that went into the game, and that the core would pass over.
fn unreadable_files(project: &Project, game: &Game) -> Vec<Error> {
    let mut errors = Vec::new();
    for damage in &game.damage {
        if let Some(file) = project.file_of((damage.kind, damage.number)) {
            errors.push(Error::in_file(file, damage.to_string()));
        }
    }
    let lost_palettes = PALETTES.filter(|&number| game.palette(number.into()).is_none()).map(palette_file);
    let lost_font = game.font.is_none().then(|| FONT_FILE.to_ascii_uppercase());
    for name in lost_palettes.chain(lost_font) {
        errors
            .extend(project.ready_files.get(&name).map(|file| Error::in_file(&file.name, "it is cut short")));
    }
    errors
}
