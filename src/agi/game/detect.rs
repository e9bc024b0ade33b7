//! Choosing the interpreter version that a game was made for.

use super::bytecode::Dialect;
use super::items::Items;
use super::kind::Kind;
use super::layout::ContainerLayout;
use super::logic::Logic;
use super::opcodes::Action;
use super::payload::Payloads;
use super::profile::Version;
use super::survey::Survey;
use super::view::{ViewFormat, ViewResource};
use crate::files::folder::Folder;

/// The last DOS release of each of Sierra's games with version 2 files, by `set.game.id`.
const V2_IDS: &[(&str, Version)] = &[
    ("KQ1", Version::V2_917),
    ("KQ2", Version::V2_440),
    ("KQ3", Version::V2_936),
    ("SQ", Version::V2_917),
    ("SQ2", Version::V2_936),
    ("PQ", Version::V2_917),
    ("LLLLL", Version::V2_440),
    ("MG", Version::V2_917),
    ("BC", Version::V2_440),
];
/// Likewise with version 3 files, by their prefix or ID.
const V3_IDS: &[(&str, Version)] = &[
    ("KQ4", Version::V3_086),
    ("DM", Version::V3_102),
    ("BC", Version::V3_102),
    ("MH", Version::V3_102),
    ("MH2", Version::V3_149),
    ("GR", Version::V3_149),
];

const MAX_OVERLAY_SIZE: usize = 0x1_0000;
const MAX_PROJECT_SIZE: usize = 0x4_0000;
/// The most WinAGI project files that are read in one folder.
const MAX_PROJECTS: usize = 4;
/// The operands of `adj.ego.move.to.x.y` on the Amiga and the Atari ST: an x and a y.
const CLICK_OFFSET_OPERANDS: u8 = 2;

/// What a game's own files say about it.
pub struct Evidence<'a> {
    pub folder: &'a Folder<'a>,
    pub layout: &'a ContainerLayout,
    pub payloads: &'a Payloads,
    pub logics: &'a [Option<Logic>],
    pub items: Option<&'a Items>,
    /// Taken in the usual dialect.
    pub survey: &'a Survey,
}

pub struct Detection {
    pub version: Version,
    /// Worded to follow "because".
    pub reason: String,
}

impl Detection {
    fn new(version: Version, reason: impl Into<String>) -> Self {
        Self { version, reason: reason.into() }
    }
}

/// The version by the best evidence that there is.
pub fn version(evidence: &Evidence) -> Detection {
    let Evidence { folder, layout, survey, .. } = evidence;
    if let Some(stated) = overlay_version(folder).or_else(|| project_version(folder)) {
        return stated;
    }
    let id = survey.id.as_deref().unwrap_or_default();
    match layout {
        ContainerLayout::Combined { .. } => sierra_version(V3_IDS, layout.prefix(), "the files' prefix")
            .or_else(|| sierra_version(V3_IDS, id, "the game's ID"))
            .unwrap_or_else(|| Detection::new(Version::V3_149, "it has a combined directory")),
        ContainerLayout::Split => early_version(evidence)
            .or_else(|| sierra_version(V2_IDS, id, "the game's ID"))
            .unwrap_or_else(|| Detection::new(Version::V2_917, "most version 2 games were made for it")),
    }
}

/// The version of one of Sierra's own games. The reason calls its `name` `what`.
fn sierra_version(table: &[(&str, Version)], name: &str, what: &str) -> Option<Detection> {
    let &(_, version) = table.iter().find(|(known, _)| *known == name)?;
    Some(Detection::new(version, format!("{what} is {name}")))
}

/// From the text in the data of the interpreter that came with the game.
fn overlay_version(folder: &Folder) -> Option<Detection> {
    const LONGEST_BUILD: usize = "3.002.149".len();
    let overlay = folder.optional("AGIDATA.OVL", MAX_OVERLAY_SIZE)?;
    for at in 0..overlay.len() {
        let Some(rest) = overlay[at..].strip_prefix(b"Version ") else { continue };
        let characters = rest.iter().take(LONGEST_BUILD).map(|&byte| char::from(byte));
        let build: String = characters.take_while(|&next| next.is_ascii_digit() || next == '.').collect();
        if let Some(version) = Version::of_build(&build) {
            return Some(Detection::new(version, format!("AGIDATA.OVL says {build}")));
        }
    }
    None
}

/// From a WinAGI project file.
fn project_version(folder: &Folder) -> Option<Detection> {
    let mut projects = folder.names().filter(|name| name.ends_with(".WAG")).take(MAX_PROJECTS);
    projects.find_map(|name| version_in_project(folder, name))
}

/// The file is an INI file, with a line such as `Interpreter = "2.917"` under `[General]`.
fn version_in_project(folder: &Folder, name: &str) -> Option<Detection> {
    let mut file = folder.optional(name, MAX_PROJECT_SIZE)?;
    // What matters is ASCII, which this leaves of any encoding.
    file.retain(|&byte| byte != 0 && byte.is_ascii());
    let mut in_general = false;
    for line in String::from_utf8_lossy(&file).split(['\n', '\r']) {
        let line = line.trim();
        if line.starts_with('[') {
            in_general = line.eq_ignore_ascii_case("[General]");
        }
        let Some((key, value)) = line.split_once('=') else { continue };
        if !in_general || !key.trim().eq_ignore_ascii_case("Interpreter") {
            continue;
        }
        let comment_at = value.find(['#', ';']).unwrap_or(value.len());
        let build = value[..comment_at].trim().trim_matches('"');
        if let Some(version) = Version::of_build(build) {
            return Some(Detection::new(version, format!("{name} says {build}")));
        }
    }
    None
}

/// The first versions leave OBJECT plain. Demos and some fan games do too, but they use later commands.
fn early_version(evidence: &Evidence) -> Option<Detection> {
    let items = evidence.items?;
    if items.encrypted || items.padded {
        return None;
    }
    let mut views = evidence.payloads.of_kind(Kind::View);
    if views.any(|view| ViewResource::new(&view.bytes, ViewFormat::default()).has_packed_loops()) {
        return Some(Detection::new(Version::V2_230, "its views have that version's loop headers"));
    }
    let bare_quit = Survey::take(evidence.logics, Version::V2_089.profile().dialect);
    if bare_quit.misread < evidence.survey.misread && !bare_quit.uses_any_after(Action::ClearTextRect) {
        return Some(Detection::new(Version::V2_089, "OBJECT is not encrypted and quit has no operand"));
    }
    if !evidence.survey.uses_any_after(Action::DisableItem) {
        return Some(Detection::new(Version::V2_272, "OBJECT is not encrypted and no later command is used"));
    }
    None
}

/// The version's operand counts, with as many as the game gives `adj.ego.move.to.x.y`.
pub fn dialect(evidence: &Evidence, version: Version) -> Dialect {
    let dos = Dialect { adjust_click: 0, ..version.profile().dialect };
    let with_offset = Dialect { adjust_click: CLICK_OFFSET_OPERANDS, ..dos };
    let is_amiga = evidence.layout.is_amiga() || evidence.items.is_some_and(|items| items.padded);
    // Atari ST files have DOS names, so only the logic can tell.
    if is_amiga || logic_offsets_clicks(evidence, with_offset) { with_offset } else { dos }
}

/// Whether the logic reads better in a dialect in which `adj.ego.move.to.x.y` has operands.
fn logic_offsets_clicks(evidence: &Evidence, with_offset: Dialect) -> bool {
    let usual = evidence.survey;
    if !usual.uses(Action::AdjEgoMoveToXY) {
        return false;
    }
    let misread = Survey::take(evidence.logics, with_offset).misread;
    misread < usual.misread || (misread == usual.misread && usual.click_before_zero)
}
