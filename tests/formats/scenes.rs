//! What each sample holds, and how play goes on from it. A released scene never changes.

use agi_libretro::Buttons;

use crate::common::{BACKSPACE, DELETE, DOWN, ENTER, ESCAPE, F1, F5, F7, F12, LEFT, RIGHT, TAB};
use crate::games::Subject::{self, *};
use crate::moves::Move::{self, *};

pub struct Scene {
    pub name: &'static str,
    pub game: Subject,
    pub options: &'static [(&'static str, &'static str)],
    /// From the game's start to the sample.
    pub before: Vec<Move>,
    /// From the sample on.
    pub after: Vec<Move>,
    /// The first format that could hold it.
    pub first_version: u8,
}

/// The tour has started, and ego is walking.
const TOURING: &[Move] = &[Wait(10), Key(RIGHT)];
/// The built-in game is past its title.
const ON_THE_BEACH: &[Move] = &[Wait(30), Key(ENTER), Wait(30)];
/// It has made its first autosave.
const AUTOSAVED: &[Move] = &[Wait(30), Key(ENTER), Wait(120)];
const STATUS_LINE: [i16; 2] = [0, -32_000];
/// The tour has a score, a second room, items, and something in its log.
const WELL_ON: &[Move] = &[
    Command("print"),
    Key(ENTER),
    Command("leave"),
    Key(ENTER),
    Wait(20),
    Command("take"),
    Command("print"),
    Key(ENTER),
];
const SAVE: &[Move] = &[Key(F5), Key(ENTER), Key(ENTER)];
const RESTORE: &[Move] = &[Key(F7), Key(ENTER)];
/// A keyboard reaches the game through any panel, whatever later releases put in it.
const TYPE_ON: &[Move] = &[Wait(30), Command("print"), Wait(20), Key(ENTER)];

impl Scene {
    fn new(name: &'static str, game: Subject, before: &[&[Move]], after: &[&[Move]]) -> Self {
        Self { name, game, options: &[], before: before.concat(), after: after.concat(), first_version: 1 }
    }

    fn with(self, options: &'static [(&'static str, &'static str)]) -> Self {
        Self { options, ..self }
    }
}

/// The tour opens each of these two calls deep, while its music plays.
fn modals() -> Vec<Scene> {
    let scene = |name, before: &[Move], after: &[Move]| {
        Scene::new(name, Tour, &[TOURING, before], &[&[Wait(20)], after])
    };
    vec![
        scene("message", &[Command("print")], &[Key(ENTER)]),
        scene("message-timed", &[Command("timed")], &[]),
        scene("message-left-open", &[Command("stay")], &[Command("close")]),
        scene("pause", &[Command("pause")], &[Wait(70), Key(ENTER)]),
        scene("confirm-quit", &[Command("quit")], &[Key(ESCAPE)]),
        scene("confirm-restart", &[Command("take"), Command("restart")], &[Key(ENTER)]),
        scene("preview", &[Command("object")], &[Key(ENTER)]),
        scene("fault", &[Command("take"), Command("break")], &[Key(ESCAPE)]),
        scene("ended", &[Command("quit"), Key(ENTER)], &[Key(ENTER)]),
        scene("string-prompt", &[Command("string"), Text("Gra")], &[Command("ham"), Command("print")]),
        scene("number-prompt", &[Command("number"), Text("4")], &[Command("2")]),
        scene("inventory", &[Command("take"), Key(TAB), Key(RIGHT)], &[Key(ENTER)]),
        scene("menu", &[Key(ESCAPE), Key(RIGHT)], &[Key(ENTER), Key(ENTER)]),
        scene("priority-screen", &[Command("priority")], &[Key(ENTER)]),
        scene("shake", &[Command("shake")], &[]).with(&[("agi_sound", "pc_speaker")]),
        scene("hold", &[Command("leave")], &[]),
        scene("trace", &[Command("trace"), Text(" ")], &[Text(" "), Wait(10), Key(ESCAPE)]),
        scene(
            "save-slots",
            &[Key(F5), Key(DOWN)],
            &[Key(ENTER), Key(ENTER), Command("take"), Key(F7), Key(ENTER)],
        ),
        scene(
            "save-description",
            &[Key(F5), Key(ENTER), Text("Half a na")],
            &[Command("me"), Command("take"), Key(F7), Key(ENTER)],
        ),
        scene("restore-slots", &[Key(F5), Key(ENTER), Key(ENTER), Command("take"), Key(F7)], &[Key(ENTER)]),
        scene("slot-notice", &[Key(F7)], &[Key(ENTER)]),
    ]
}

fn panels() -> Vec<Scene> {
    let scene = |name, before: &[Move]| Scene::new(name, Tour, &[TOURING, WELL_ON, before], &[TYPE_ON]);
    let drifting = [Press(Buttons::B), Key(F1), Lean([3000, -2000], 5), Lean([3400, -1800], 5)];
    vec![
        scene("panel-picker", &[Press(Buttons::X), Press(Buttons::RIGHT), Press(Buttons::DOWN)]),
        scene("panel-dictionary", &[Press(Buttons::X), Press(Buttons::A)])
            .with(&[("agi_word_picker", "purist")]),
        scene("panel-letters", &[Press(Buttons::L2), Press(Buttons::X), Press(Buttons::UP)]),
        scene("panel-letters-prompted", &[Text("number"), Press(Buttons::A), Press(Buttons::RIGHT)]),
        scene("panel-keys", &[Press(Buttons::R2), Press(Buttons::DOWN)]),
        scene("panel-undo", &[Press(Buttons::L), Press(Buttons::DOWN)]),
        scene("panel-log", &[Press(Buttons::R)]),
        scene("panel-help", &[Press(Buttons::SELECT)]),
        scene("toast", &[Press(Buttons::L), Press(Buttons::A)]),
        Scene::new(
            "panel-calibration",
            Joystick,
            &[&[Wait(10)], &drifting],
            &[&[Lean([3200, -1900], 20), Key(ESCAPE), Key(LEFT)]],
        ),
    ]
}

/// Autosaves, and what the list of saves gained with them.
fn keeping() -> Vec<Scene> {
    let scene = |name, before: &[&[Move]], after: &[Move]| Scene {
        first_version: 2,
        ..Scene::new(name, BuiltIn, before, &[after])
    };
    vec![
        scene("autosave-on-trial", &[AUTOSAVED], &[Key(F7), Key(DOWN), Key(ENTER)]),
        scene("restore-an-autosave", &[AUTOSAVED, SAVE, &[Key(F7), Key(DOWN)]], &[Wait(20), Key(ENTER)]),
        scene("confirm-delete", &[AUTOSAVED, SAVE, &[Key(F7), Key(DELETE)]], &[Wait(20), Key(ENTER)]),
    ]
}

/// The core's menu, touch and routes.
fn controls() -> Vec<Scene> {
    let scene = |name, game, before: &[&[Move]], after: &[Move]| Scene {
        first_version: 2,
        ..Scene::new(name, game, before, &[after])
    };
    let many_commands = [Command("print"), Key(ENTER)].repeat(14);
    let undo_furthest = [Press(Buttons::L), Press(Buttons::UP), Press(Buttons::A)];
    vec![
        scene("panel-menu", Tour, &[TOURING, WELL_ON, &[Key(F12), Key(DOWN)]], TYPE_ON),
        scene("panel-dialog", Tour, &[TOURING, WELL_ON, &[Touch(STATUS_LINE)]], &[Wait(30), Key(ESCAPE)]),
        scene("undo-full", Tour, &[TOURING, WELL_ON, &many_commands], &undo_furthest),
        scene("walking-a-route", BuiltIn, &[ON_THE_BEACH, &[Touch([30_000, 6000]), Wait(20)]], &[]),
    ]
}

/// With nothing open.
fn play() -> Vec<Scene> {
    let three_saves =
        [SAVE, &[Command("take")], SAVE, WELL_ON, SAVE, &[Command("print"), Key(ENTER)]].concat();
    let beach = [ON_THE_BEACH, &[Command("read notice")], &[Key(ENTER); 4]].concat();
    vec![
        Scene::new("nested-call", Tour, &[TOURING, &[Command("spin")]], &[&[Wait(40), Text(" ")]]),
        Scene::new("half-a-line", Tour, &[TOURING, &[Text("pro")]], &[&[Key(BACKSPACE), Command("int")]]),
        Scene::new("sound-chip", Tour, &[TOURING, &[Wait(37)]], &[]),
        Scene::new("sound-speaker", Tour, &[TOURING, &[Wait(37)]], &[]).with(&[
            ("agi_sound", "pc_speaker"),
            ("agi_timing", "exact"),
            ("agi_random_seed", "1984"),
        ]),
        Scene::new("slots", Tour, &[TOURING, &three_saves], &[RESTORE]),
        Scene::new("undo-points", Tour, &[TOURING, &three_saves], &[&[Press(Buttons::L), Press(Buttons::A)]]),
        Scene::new(
            "walking-by-pad",
            Joystick,
            &[&[Wait(10), Hold(Buttons::UP, 9)]],
            &[&[Hold(Buttons::UP, 20)]],
        ),
        Scene::new("walking-to-a-click", Joystick, &[&[Wait(10), Click([9000, 100]), Wait(5)]], &[]),
        Scene::new("built-in-title", BuiltIn, &[&[Wait(200)]], &[&[Wait(150), Key(ENTER)]]),
        Scene::new(
            "built-in-beach",
            BuiltIn,
            &[&beach, SAVE, &[Key(RIGHT), Wait(30)]],
            &[&[Wait(90)], RESTORE],
        ),
    ]
}

/// One for each layout of a save's first block that the other scenes lack.
fn versions() -> Vec<Scene> {
    let scene = |name, game| {
        let before = [TOURING, WELL_ON, SAVE, &[Command("string"), Command("Rosella"), Command("print")]];
        Scene::new(name, game, &before, &[&[Wait(20), Key(ENTER), Command("print"), Key(ENTER)], RESTORE])
    };
    vec![
        scene("version-2.089", Tour).with(&[("agi_profile", "2.089")]),
        scene("version-2.440", Tour).with(&[("agi_profile", "2.440")]),
        scene("version-3.002.102", TourV3).with(&[("agi_profile", "3.002.102")]),
        scene("version-3.002.149", TourV3).with(&[("agi_profile", "3.002.149")]),
    ]
}

fn extensions() -> Vec<Scene> {
    let scene = |name, game, after: &[Move]| {
        Scene::new(name, game, &[&[Wait(10)], SAVE, &[Key(RIGHT), Click([-9000, 7000])]], &[after, RESTORE])
    };
    vec![
        scene("agi-mouse", Mouse, &[Wait(20), Click([12_000, -5000])]),
        scene("agipal", Palettes, &[Wait(20), Key(F1), Wait(20)]),
        scene("agi256", Pictures256, &[Wait(40)]),
        scene("agi256-2", Views256, &[Wait(40)]),
    ]
}

fn displays() -> Vec<Scene> {
    const CGA: &[(&str, &str)] = &[("agi_display", "cga")];
    const HERCULES: &[(&str, &str)] = &[("agi_display", "hercules")];
    let scene = |name, game, before: &[&[Move]], after: &[Move]| Scene {
        first_version: 2,
        ..Scene::new(name, game, before, &[&[Wait(20)], after])
    };
    let relaid = [Command("priority"), Key(ENTER), Command("stay")];
    vec![
        scene("cga-menu", Tour, &[TOURING, &[Key(ESCAPE), Key(RIGHT)]], &[Key(ESCAPE), Command("shake")])
            .with(CGA),
        scene("cga-composite", Monitor, &[&[Wait(10), Key(F1), Key(RIGHT)]], &[Key(F1)]).with(CGA),
        scene("hercules-input-box", Tour, &[TOURING, &[Text("pri"), Wait(8)]], &[Command("nt"), Key(ENTER)])
            .with(HERCULES),
        scene(
            "hercules-prompt",
            Tour,
            &[TOURING, &[Command("string"), Text("Gra")]],
            &[Command("ham"), Command("print")],
        )
        .with(HERCULES),
        scene("hercules-relaid", Tour, &[TOURING, &relaid], &[Command("close"), Command("leave")])
            .with(HERCULES),
    ]
}

/// A state was taken in each of these.
pub fn of_states() -> Vec<Scene> {
    [modals(), panels(), play(), versions(), extensions(), keeping(), controls(), displays()]
        .into_iter()
        .flatten()
        .collect()
}

/// These saved to one save RAM, in turn. Each goes on from the game's start, with that RAM.
pub fn of_save_ram() -> Vec<Scene> {
    let notice_read = [&[Command("read notice")][..], &[Key(ENTER); 4]].concat();
    vec![
        Scene::new("saves-of-the-tour", Tour, &[TOURING, SAVE, WELL_ON, SAVE], &[&[Wait(10)], RESTORE]),
        Scene::new(
            "saves-of-the-built-in-game",
            BuiltIn,
            &[ON_THE_BEACH, SAVE, &notice_read, SAVE],
            &[ON_THE_BEACH, RESTORE],
        ),
    ]
}
