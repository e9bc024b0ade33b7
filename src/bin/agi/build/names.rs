//! What a file among the sources is, by its name and its folder's. Both are in capitals.

use agi_libretro::author::project;
use agi_libretro::inspect::Kind;

/// Folders that may hold what the top one may: AGI Studio's and WinAGI's, and their like.
const SOURCE_FOLDERS: [&str; 3] = ["SRC", "SOURCE", "SOURCES"];
/// What editors leave behind, and the listings that `agi extract` writes for reading.
const UNWANTED_ENDINGS: [&str; 6] = ["~", ".BAK", ".ORIG", ".SWP", ".TMP", ".LST"];
/// How the name of a list, or of a logic that is a `.txt`, may start and still be misspelt.
const TELLING_STARTS: [&str; 5] = ["WORD", "ITEM", "OBJ", "SETTING", "LOG"];
/// Those lists, if they have lost their extension.
const BARE_NAMES: [&str; 3] = ["WORDS", "ITEMS", "SETTINGS"];

/// Where a file lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceFolder {
    Top,
    /// Such as `logics`.
    OfKind(Kind),
    Other,
}

impl SourceFolder {
    /// A folder in this one.
    pub fn child(self, name: &str) -> Self {
        let kind =
            Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim_end_matches('S')));
        match (self, kind) {
            (Self::Top, Some(kind)) => Self::OfKind(kind),
            (Self::Top, None) if SOURCE_FOLDERS.contains(&name) => Self::Top,
            _ => Self::Other,
        }
    }
}

/// What a build does with a file. No two files may have one role, unless they are previews.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Source(Kind, u8),
    Binary(Kind, u8),
    /// A PNG or a WAV.
    Preview(Kind, u8),
    Words,
    Items,
    Settings,
    /// WORDS.TOK, OBJECT, a palette or the font, by its DOS name.
    Ready(String),
}

pub fn source_extension(kind: Kind) -> &'static str {
    match kind {
        Kind::Logic => "lgc",
        Kind::Picture => "pic",
        Kind::View => "view",
        Kind::Sound => "snd",
    }
}

fn kind_of_extension(extension: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|&kind| source_extension(kind).eq_ignore_ascii_case(extension))
}

pub fn role(folder: SourceFolder, name: &str) -> Option<Role> {
    match (folder, name) {
        (SourceFolder::Other, _) => None,
        (SourceFolder::Top, "WORDS.TXT") => Some(Role::Words),
        (SourceFolder::Top, "ITEMS.TXT") => Some(Role::Items),
        (SourceFolder::Top, "SETTINGS.TXT") => Some(Role::Settings),
        (SourceFolder::Top, _) if project::is_ready_file(name) => Some(Role::Ready(name.into())),
        _ => resource_role(folder, name),
    }
}

fn resource_role(folder: SourceFolder, name: &str) -> Option<Role> {
    let (stem, extension) = name.rsplit_once('.')?;
    let NumberedStem { kind: named_kind, number, has_title } = NumberedStem::parse(stem)?;
    let folder_kind = if let SourceFolder::OfKind(kind) = folder { Some(kind) } else { None };
    // Whichever of the three say what kind it is must agree.
    let mut kinds = [folder_kind, named_kind, kind_of_extension(extension)].into_iter().flatten();
    let kind = kinds.next().filter(|&first| kinds.all(|other| other == first))?;
    match (kind, extension) {
        (_, "BIN") => Some(Role::Binary(kind, number)),
        (Kind::Logic, "TXT") if !has_title => Some(Role::Source(kind, number)),
        (Kind::Picture | Kind::View, "PNG") | (Kind::Sound, "WAV") => Some(Role::Preview(kind, number)),
        _ => kind_of_extension(extension).map(|_| Role::Source(kind, number)),
    }
}

/// A name such as `3`, `3-beach` or `logic3`, without its extension.
pub struct NumberedStem {
    pub kind: Option<Kind>,
    pub number: u8,
    has_title: bool,
}

impl NumberedStem {
    pub fn parse(stem: &str) -> Option<Self> {
        let kind = Kind::ALL.into_iter().find(|kind| stem.starts_with(&kind.name().to_uppercase()));
        let numbered = &stem[kind.map_or(0, |kind| kind.name().len())..];
        let digits = numbered.split(['-', '_']).next()?;
        Some(Self { kind, number: digits.parse().ok()?, has_title: digits.len() < numbered.len() })
    }
}

/// Whether the author of a file that has no role may have meant it to have one.
pub fn looks_like_source(folder: SourceFolder, name: &str) -> bool {
    if UNWANTED_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
        return false;
    }
    let mut parts = name.split('.');
    let stem = parts.next().unwrap_or_default();
    let is_numbered = stem.starts_with(|first: char| first.is_ascii_digit());
    let has_telling_start = TELLING_STARTS.iter().any(|start| stem.starts_with(start));
    let is_meant = match folder {
        SourceFolder::OfKind(_) => is_numbered || name.ends_with(".TXT") || name.ends_with(".BIN"),
        SourceFolder::Top => (has_telling_start && name.contains(".TXT")) || BARE_NAMES.contains(&name),
        SourceFolder::Other => false,
    };
    is_meant || (is_numbered && name.ends_with(".BIN")) || parts.any(|part| kind_of_extension(part).is_some())
}
