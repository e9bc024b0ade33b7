//! What differs between versions of Sierra's interpreter: one row each.

use super::bytecode::Dialect;

/// A family of interpreter builds that behave alike.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    zerocopy::FromZeros,
    zerocopy::IntoBytes,
    zerocopy::Immutable,
    zerocopy::Unaligned,
)]
#[allow(missing_docs)]
#[repr(u8)]
pub enum Version {
    V2_089 = 0,
    V2_230 = 1,
    V2_272 = 2,
    V2_411 = 3,
    V2_440 = 4,
    V2_917 = 5,
    V2_936 = 6,
    V3_086 = 7,
    V3_102 = 8,
    V3_149 = 9,
}

/// How a picture's pen commands draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pens {
    /// The two pen commands do not exist.
    None,
    /// Every plot is one pixel.
    Points,
    /// A plot may wrap past the right edge.
    V2,
    /// The smallest round pen is one row, and nothing wraps.
    V3,
}

/// When a view with more than four loops turns to face the way it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ManyLoops {
    Never,
    Always,
    WithFlag,
}

/// How the three-voice chip's attenuation is formed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loudness {
    /// The event's control byte as it is.
    Plain,
    /// The volume variable is added to the whole control byte.
    AddedToByte,
    /// The volume variable is added to the attenuation.
    Added,
    /// Notes decay, and the volume variable is added.
    Envelope,
}

/// The arrangement of a save's first block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GlobalsLayout {
    Early,
    NoCheckpoint,
    Usual,
    WithGates,
    TwelveStrings,
}

/// The text of the interpreter's own version, which a game can read as a string past the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VersionText {
    pub slot: u8,
    /// The slot starts in the middle of "Version 2.917".
    pub text: &'static str,
}

/// The digits at the end of a build's number, which tell it from the others of its major version.
const MINOR_DIGITS: usize = 3;

/// How one version behaves. Each row below gives only what changed since the row before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub name: &'static str,
    pub dialect: Dialect,
    pub pens: Pens,
    pub many_loops: ManyLoops,
    pub loudness: Loudness,
    pub globals: GlobalsLayout,
    /// The slots that `parse` accepts.
    pub strings: u8,
    /// Flag Quest refuses to start without it.
    pub version_text: Option<VersionText>,
    pub key_maps: usize,
    pub menus: bool,
    /// `allow.menu` can keep the menu shut.
    pub menu_gate: bool,
    pub inventory_selects: bool,
    pub said_rest_of_line: bool,
    pub packed_loops: bool,
    /// OBJECT's header holds the number of screen objects, not the highest number.
    pub counts_objects: bool,
    pub sorts_still_objects: bool,
    /// `position` takes a drawn object off the screen where it was.
    pub position_erases: bool,
    /// `stop.motion` and `start.motion` end wandering, following and moving.
    pub motion_commands_reset: bool,
    /// An object turns in every cycle, not only in those in which it steps.
    pub turns_between_steps: bool,
    /// `move.obj` finds its direction at once, not in the next cycle.
    pub aims_at_once: bool,
    pub distance_saturates: bool,
    /// Landing on x = 0 counts as touching the left edge.
    pub zero_is_left_edge: bool,
    pub show_pic_closes_window: bool,
    pub restart_can_skip_prompt: bool,
    /// A cancelled restart shows the cursor only if it showed before.
    pub restart_keeps_cursor: bool,
    /// `hold.key` counts up, and wraps, instead of setting.
    pub hold_key_counts: bool,
    /// `open.dialogue` and `close.dialogue` change the input line's limit.
    pub dialogue_width: bool,
    /// A noise command is followed by the tone word's other byte.
    pub noise_sends_both_bytes: bool,
    /// `show.mem` has a line for logic 0.
    pub memory_shows_logic_0: bool,
    pub saves_scan_starts: bool,
    pub saves_hide_items: bool,
}

const V2_089: Profile = Profile {
    name: "2.089",
    dialect: Dialect { quit: 0, ..Dialect::USUAL },
    pens: Pens::None,
    many_loops: ManyLoops::Never,
    loudness: Loudness::Plain,
    globals: GlobalsLayout::Early,
    strings: 6,
    version_text: None,
    key_maps: 39,
    menus: false,
    menu_gate: false,
    inventory_selects: false,
    said_rest_of_line: false,
    packed_loops: false,
    counts_objects: true,
    sorts_still_objects: false,
    position_erases: true,
    motion_commands_reset: false,
    turns_between_steps: true,
    aims_at_once: false,
    distance_saturates: false,
    zero_is_left_edge: false,
    show_pic_closes_window: false,
    restart_can_skip_prompt: true,
    restart_keeps_cursor: false,
    hold_key_counts: true,
    dialogue_width: true,
    noise_sends_both_bytes: true,
    memory_shows_logic_0: false,
    saves_scan_starts: false,
    saves_hide_items: false,
};
const V2_230: Profile = Profile {
    name: "2.230",
    said_rest_of_line: true,
    packed_loops: true,
    counts_objects: false,
    sorts_still_objects: true,
    position_erases: false,
    saves_scan_starts: true,
    ..V2_089
};
const V2_272: Profile = Profile {
    name: "2.272",
    dialect: Dialect::USUAL,
    loudness: Loudness::AddedToByte,
    packed_loops: false,
    motion_commands_reset: true,
    ..V2_230
};
const V2_411: Profile = Profile {
    name: "2.411",
    pens: Pens::Points,
    loudness: Loudness::Added,
    globals: GlobalsLayout::NoCheckpoint,
    strings: 12,
    version_text: Some(VersionText { slot: 55, text: "ersion 2.411" }),
    menus: true,
    inventory_selects: true,
    turns_between_steps: false,
    aims_at_once: true,
    distance_saturates: true,
    show_pic_closes_window: true,
    restart_can_skip_prompt: false,
    ..V2_272
};
const V2_440: Profile = Profile {
    name: "2.440",
    version_text: Some(VersionText { slot: 55, text: "ersion 2.440" }),
    pens: Pens::V2,
    restart_can_skip_prompt: true,
    noise_sends_both_bytes: false,
    ..V2_411
};
const V2_917: Profile = Profile {
    name: "2.917",
    version_text: Some(VersionText { slot: 56, text: ".917" }),
    loudness: Loudness::Envelope,
    globals: GlobalsLayout::Usual,
    memory_shows_logic_0: true,
    ..V2_440
};
const V2_936: Profile = Profile {
    name: "2.936",
    version_text: Some(VersionText { slot: 56, text: "ersion 2.936" }),
    many_loops: ManyLoops::Always,
    ..V2_917
};
const V3_086: Profile = Profile {
    name: "3.002.086",
    version_text: None,
    dialect: Dialect { hide_mouse: 1, ..Dialect::USUAL },
    pens: Pens::V3,
    menu_gate: true,
    zero_is_left_edge: true,
    restart_keeps_cursor: true,
    saves_hide_items: true,
    ..V2_936
};
const V3_102: Profile = Profile {
    name: "3.002.102",
    dialect: Dialect::USUAL,
    many_loops: ManyLoops::WithFlag,
    globals: GlobalsLayout::WithGates,
    zero_is_left_edge: false,
    hold_key_counts: false,
    ..V3_086
};
const V3_149: Profile = Profile {
    name: "3.002.149",
    globals: GlobalsLayout::TwelveStrings,
    key_maps: 49,
    dialogue_width: false,
    ..V3_102
};

/// In the order of [`Version::ALL`].
static PROFILES: [Profile; Version::ALL.len()] =
    [V2_089, V2_230, V2_272, V2_411, V2_440, V2_917, V2_936, V3_086, V3_102, V3_149];

impl Profile {
    /// The [`VersionText::text`] of another build of this family.
    pub fn version_text_of(&self, build: &str) -> Option<String> {
        let text = self.version_text?.text;
        let start = &text[..text.len() - MINOR_DIGITS];
        let minor = build.get(build.len().checked_sub(MINOR_DIGITS)?..)?;
        Some(format!("{start}{minor}"))
    }
}

impl Version {
    /// Every version, oldest first.
    pub const ALL: [Self; 10] = {
        use Version::*;
        [V2_089, V2_230, V2_272, V2_411, V2_440, V2_917, V2_936, V3_086, V3_102, V3_149]
    };

    /// The version as Sierra wrote it, such as `2.917`.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// The family of any build, such as `2.915` or `3.002.107`, which WinAGI writes `3.002107`.
    pub fn of_build(build: &str) -> Option<Self> {
        let (major, minor) = build.split_once('.')?;
        let minor = minor
            .strip_prefix("002.")
            .or_else(|| minor.strip_prefix("002"))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(minor);
        if minor.len() != MINOR_DIGITS {
            return None;
        }
        let minor: u16 = minor.parse().ok()?;
        Some(match (major, minor) {
            ("2", ..200) => Self::V2_089,
            ("2", 200..272) => Self::V2_230,
            ("2", 272..400) => Self::V2_272,
            ("2", 400..425) => Self::V2_411,
            ("2", 425..900) => Self::V2_440,
            ("2", 900..936) => Self::V2_917,
            ("2", _) => Self::V2_936,
            ("3", ..98) => Self::V3_086,
            ("3", 98..149) => Self::V3_102,
            ("3", _) => Self::V3_149,
            _ => return None,
        })
    }

    /// 2 or 3.
    pub(crate) fn major(self) -> u8 {
        if self < Self::V3_086 { 2 } else { 3 }
    }

    pub(crate) fn profile(self) -> &'static Profile {
        &PROFILES[self as usize]
    }
}
