//! A game that has been read.

use std::collections::BTreeMap;

use super::audio::Recordings;
use super::bytes;
use super::classes::Program;
use super::directory::MAP_NAME;
use super::error::Unplayable;
use super::font::Font;
use super::globals::Landmarks;
use super::resources::{self, Kind, Resources};
use super::script::Script;
use super::selectors::Selectors;
use super::version::Version;
use super::view::View;
use super::vocabulary::Vocabulary;
use crate::files::error::FileError;
use crate::files::folder::Folder;
use crate::files::name::extension;

/// Scripts seek in a file by a word.
const LARGEST_DATA_FILE: usize = 0xFFFF;
const MOST_DATA_FILES: usize = 200;
/// No script reads these.
const PROGRAM_EXTENSIONS: [&str; 6] = ["EXE", "COM", "DRV", "DLL", "SC", "SCO"];

/// An SCI game's files. It never changes in play.
pub struct Game {
    pub(crate) version: Version,
    pub(crate) resources: Resources,
    pub(crate) program: Program,
    pub(crate) selectors: Selectors,
    pub(crate) landmarks: Landmarks,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) recordings: Recordings,
    /// The small files in its folder that a script might open, by their DOS names.
    pub(crate) data_files: BTreeMap<String, Vec<u8>>,
    /// Of its scripts, which are all that a save depends on. It names states and saves.
    pub(crate) hash: u32,
    /// That of its game object.
    pub(crate) name: String,
    pub(crate) warnings: Vec<String>,
}

/// Several generations share SCI0's map.
fn other_version(resources: &Resources) -> Option<&'static str> {
    const SCI01_SUFFIXES: u16 = 902;
    /// The earliest scripts start with their count of locals.
    const EARLY_HEADER: usize = 2;
    if resources.version != Version::Sci0 {
        return None;
    }
    let first_script = resources.get(Kind::Script, 0).unwrap_or_default();
    let has_blocks =
        |start| Script::of_sci0(0, bytes::tail(first_script, start)).is_some_and(|it| !it.exports.is_empty());
    let is_comp3 = first_script.is_empty() && resources.method(Kind::Script, 0) == Some(2);
    if resources.numbers(Kind::Palette).next().is_some() {
        Some("SCI1")
    } else if is_comp3
        || (resources.has(Kind::Vocabulary, SCI01_SUFFIXES) && !resources.has(Kind::Vocabulary, 0))
    {
        Some("SCI01")
    } else if !has_blocks(0) && has_blocks(EARLY_HEADER) {
        Some("the early SCI0 of 1988")
    } else {
        None
    }
}

fn read_data_files(version: Version, folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    let is_data = |name: &&str| {
        let is_resource = name.starts_with("RESOURCE.") || resources::named_by(version, name).is_some();
        !is_resource && !PROGRAM_EXTENSIONS.contains(&extension(name))
    };
    let read = |name: &str| Some((name.into(), folder.optional(name, LARGEST_DATA_FILE + 1)?));
    let files = folder.names().filter(is_data).take(MOST_DATA_FILES).filter_map(read);
    files.filter(|(_, bytes)| bytes.len() <= LARGEST_DATA_FILE).collect()
}

fn why_no_start(resources: &Resources) -> Unplayable {
    match resources.missing_volumes.first() {
        Some(name) if !resources.has(Kind::Script, 0) && resources.missing_volumes.len() < 10 => {
            FileError::Missing { name: name.clone() }.into()
        }
        _ if resources.has(Kind::Script, 0) => Unplayable::Damaged {
            name: Kind::Script.file_name(resources.version, 0),
            why: "it has no game to start",
        },
        _ => Unplayable::Damaged { name: MAP_NAME.into(), why: "it does not lead to the first script" },
    }
}

impl Game {
    pub(super) fn read(folder: &Folder) -> Result<Self, Unplayable> {
        let resources = Resources::read(folder)?;
        if let Some(name) = other_version(&resources) {
            return Err(Unplayable::OtherVersion(name));
        }
        let program = Program::read(&resources)?;
        let first = program.scripts.first().filter(|script| script.number == 0);
        let export = first.and_then(|script| script.exports.first());
        let object = program.definitions_of(0).find(|(_, it)| Some(&it.offset) == export);
        let (object, _) = object.ok_or_else(|| why_no_start(&resources))?;
        let name = program.name_of(object).escape_ascii().to_string();
        let selectors = Selectors::read(&resources);

        let mut hasher = crc32fast::Hasher::new();
        for script in &program.scripts {
            hasher.update(&script.number.to_le_bytes());
            hasher.update(&script.code);
            hasher.update(&script.image);
        }
        let version = resources.version;
        let is_sci0 = version == Version::Sci0;
        let unreadable = resources.lost;
        let lack = match resources.missing_volumes.first() {
            Some(volume) if unreadable > 0 => Some(format!("{volume} is missing, so the game may stop")),
            _ if unreadable > 0 => {
                Some(format!("{unreadable} resources are not where {MAP_NAME} says, so the game may stop"))
            }
            _ => None,
        };
        Ok(Self {
            version,
            landmarks: Landmarks::find(&program, &selectors, object),
            selectors,
            vocabulary: if is_sci0 { Vocabulary::read(&resources) } else { Vocabulary::default() },
            recordings: if is_sci0 { Recordings::default() } else { Recordings::read(folder) },
            data_files: read_data_files(version, folder),
            hash: hasher.finalize(),
            name,
            warnings: lack.into_iter().chain(folder.warning_of_twins()).collect(),
            resources,
            program,
        })
    }

    #[inline]
    pub(crate) fn is_sci0(&self) -> bool {
        self.version == Version::Sci0
    }

    /// One that is missing is empty, and every reader takes that.
    pub(crate) fn resource(&self, kind: Kind, number: u16) -> &[u8] {
        self.resources.get(kind, number).unwrap_or_default()
    }

    pub(crate) fn view(&self, number: u16) -> View<'_> {
        View { version: self.version, bytes: self.resource(Kind::View, number) }
    }

    /// Font 0 stands in for one that is missing.
    pub(crate) fn font(&self, number: u16) -> Font<'_> {
        Font(self.resources.get(Kind::Font, number).unwrap_or_else(|| self.resource(Kind::Font, 0)))
    }

    /// One of the strings of a text resource.
    pub(crate) fn text(&self, number: u16, place: u16) -> &[u8] {
        self.resource(Kind::Text, number).split(|&byte| byte == 0).nth(place.into()).unwrap_or_default()
    }
}
