//! Choosing the interpreter version that a game was made for.

use super::bytecode::Dialect;
use super::container::Layout;
use super::logic::Logic;
use super::opcodes::Action;
use super::profile::Version;
use super::survey::Survey;
use crate::files::source::Folder;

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

/// What a game's own files say about it.
pub struct Evidence<'a> {
    pub folder: &'a Folder<'a>,
    pub layout: &'a Layout,
    pub logics: &'a [Option<Logic>],
    /// Taken in the usual dialect.
    pub survey: &'a Survey,
    pub plain_items: bool,
    pub packed_loops: bool,
}

/// The version, and the reason for it.
pub fn version(evidence: &Evidence) -> (Version, String) {
    let Evidence { folder, layout, survey, .. } = evidence;
    if let Some(found) = overlay_version(folder).or_else(|| project_version(folder)) {
        return found;
    }
    let id = survey.id.as_deref().unwrap_or_default();
    let known = |table: &[(&str, Version)], name: &str, what: &str| {
        let (_, version) = table.iter().find(|(known, _)| *known == name)?;
        Some((*version, format!("{what} is {name}")))
    };
    if **layout != Layout::Split {
        return known(V3_IDS, layout.prefix(), "the files' prefix")
            .or_else(|| known(V3_IDS, id, "the game's ID"))
            .unwrap_or((Version::V3_149, "it has a combined directory".into()));
    }
    early_version(evidence)
        .or_else(|| known(V2_IDS, id, "the game's ID"))
        .unwrap_or((Version::V2_917, "most version 2 games were made for it".into()))
}

fn overlay_version(folder: &Folder) -> Option<(Version, String)> {
    const MARK: &[u8] = b"Version ";
    let overlay = folder.optional("AGIDATA.OVL", 0x1_0000)?;
    (0..overlay.len()).find_map(|at| {
        let digits =
            overlay[at..].strip_prefix(MARK)?.iter().take_while(|&&b| b.is_ascii_digit() || b == b'.');
        let build: String = digits.take(9).map(|&byte| char::from(byte)).collect();
        Some((Version::of_build(&build)?, format!("AGIDATA.OVL says {build}")))
    })
}

/// From a WinAGI project file.
fn project_version(folder: &Folder) -> Option<(Version, String)> {
    folder.entries.iter().filter(|entry| entry.name.ends_with(".WAG")).take(4).find_map(|entry| {
        let mut file = folder.optional(&entry.name, 0x4_0000)?;
        // What matters is ASCII, which this leaves of any encoding.
        file.retain(|&byte| byte != 0 && byte.is_ascii());
        let mut general = false;
        String::from_utf8_lossy(&file).split(['\n', '\r']).find_map(|line| {
            let line = line.trim();
            if line.starts_with('[') {
                general = line.eq_ignore_ascii_case("[General]");
            }
            let (key, value) = line.split_once('=')?;
            let build = value.split(['#', ';']).next()?.trim().trim_matches('"');
            let version = Version::of_build(build)
                .filter(|_| general && key.trim().eq_ignore_ascii_case("Interpreter"));
            Some((version?, format!("{} says {build}", entry.name)))
        })
    })
}

/// Demos and some fan games have a plain OBJECT too, but they use later commands.
fn early_version(evidence: &Evidence) -> Option<(Version, String)> {
    if !evidence.plain_items {
        return None;
    }
    if evidence.packed_loops {
        return Some((Version::V2_230, "its views have that version's loop headers".into()));
    }
    let bare_quit = Survey::take(evidence.logics, Version::V2_089.profile().dialect);
    if bare_quit.misread < evidence.survey.misread && !bare_quit.uses_any_after(Action::ClearTextRect) {
        return Some((Version::V2_089, "OBJECT is not encrypted and quit has no operand".into()));
    }
    let early = !evidence.survey.uses_any_after(Action::DisableItem);
    early.then(|| (Version::V2_272, "OBJECT is not encrypted and no later command is used".into()))
}

/// How many operands the game gives `adj.ego.move.to.x.y`. Atari ST files have DOS names, so only
/// the logic can tell.
pub fn click_operands(logics: &[Option<Logic>], survey: &Survey, dialect: Dialect, amiga: bool) -> u8 {
    let two = amiga
        || survey.uses(Action::AdjEgoMoveToXY) && {
            let misread = Survey::take(logics, Dialect { adjust_click: 2, ..dialect }).misread;
            misread < survey.misread || misread == survey.misread && survey.click_before_zero
        };
    if two { 2 } else { 0 }
}
