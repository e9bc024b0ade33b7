//! Choosing the interpreter version that a game was made for.

use std::cmp::Ordering;

use super::bytecode::Dialect;
use super::items::Items;
use super::kind::Kind;
use super::layout::ContainerLayout;
use super::logic::Logic;
use super::opcodes::Action;
use super::payload::Payloads;
use super::platform::Platform;
use super::profile::Version;
use super::stated::Stated;
use super::survey::Survey;
use super::view::{ViewFormat, ViewResource};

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
    pub stated: Option<&'a Stated>,
    pub platform: Platform,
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
    let Evidence { stated, layout, survey, .. } = evidence;
    if let Some(Stated { version, build, file }) = stated {
        return Detection::new(*version, format!("{file} says {build}"));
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

/// The first versions leave OBJECT plain. Demos and some fan games do too, but they use later commands.
fn early_version(evidence: &Evidence) -> Option<Detection> {
    let items = evidence.items?;
    if items.encrypted || items.padded {
        return None;
    }
    let bare_quit = Survey::take(evidence.logics, Version::V2_089.profile().dialect);
    let has_first_commands_only = !bare_quit.uses_any_after(Action::ClearTextRect);
    let has_early_commands_only = !evidence.survey.uses_any_after(Action::DisableItem);
    if (has_first_commands_only || has_early_commands_only) && views_have_packed_loops(evidence.payloads) {
        return Some(Detection::new(Version::V2_230, "its views have that version's loop headers"));
    }
    if bare_quit.misread < evidence.survey.misread && has_first_commands_only {
        return Some(Detection::new(Version::V2_089, "OBJECT is not encrypted and quit has no operand"));
    }
    if has_early_commands_only {
        return Some(Detection::new(Version::V2_272, "OBJECT is not encrypted and no later command is used"));
    }
    None
}

/// Whether the views mirror their loops as 2.230 does. One wrong byte can make a view look so, and
/// therefore such views must be whole, must outnumber those that mirror in the usual way, and must either
/// use their mirroring or be most of the game's.
fn views_have_packed_loops(payloads: &Payloads) -> bool {
    let views = |format| payloads.of_kind(Kind::View).map(move |view| ViewResource::new(&view.bytes, format));
    let packed_format = ViewFormat { packed_loops: true, ..ViewFormat::default() };
    let packed: Vec<_> =
        views(packed_format).filter(|view| view.has_packed_loops() && view.is_whole()).collect();
    let usual = views(ViewFormat::default())
        .filter(|view| !view.has_packed_loops() && view.has_mirrored_loop() && view.is_whole());
    let are_most = 2 * packed.len() > payloads.of_kind(Kind::View).count();
    packed.len() > usual.count() && (are_most || packed.iter().any(ViewResource::shares_packed_loop))
}

/// The version's operand counts, with those that the game's computer added.
pub fn dialect(evidence: &Evidence, version: Version) -> Dialect {
    let mut dialect = version.profile().dialect;
    // Atari ST files have DOS names, so only the logic can tell.
    let with_offset = dialect.with_click_offset();
    if evidence.platform == Platform::Amiga
        || compare(evidence, &[Action::AdjEgoMoveToXY], dialect, with_offset).is_lt()
    {
        dialect = with_offset;
    }
    let with_operands = dialect.with_mouse_operands();
    let faults = compare(evidence, &[Action::HideMouse, Action::ShowMouse], dialect, with_operands);
    if faults.is_lt() || (faults.is_eq() && evidence.platform == Platform::AppleIigs) {
        dialect = with_operands;
    }
    dialect
}

/// Whether the logic has fewer faults, or more, in a `new` dialect that gives some actions operands.
fn compare(evidence: &Evidence, actions: &[Action], old: Dialect, new: Dialect) -> Ordering {
    if !actions.iter().any(|&action| evidence.survey.uses(action)) {
        return Ordering::Equal;
    }
    let faults = |dialect| {
        let survey = Survey::take(evidence.logics, dialect);
        (survey.misread, survey.false_returns)
    };
    faults(new).cmp(&faults(old))
}
