//! What the controls remember from one frame to the next.

use crate::engine::key_code::KeySet;
use crate::flat::{I16, Line, List, U16, U32, flat, offsets};

/// The bytes of text that the message log keeps.
pub const LOG_SIZE: usize = 6144;

flat! {
    /// Where a mouse or a finger is, in screen pixels.
    pub struct Mouse {
        pub x: U16,
        pub y: u8,
        /// Where the frontend last said that its pointer was, in its own units.
        pub reported: [I16; 2],
        /// As AGI Mouse numbers them: 0 none, 1 left, 2 right, 3 middle.
        pub button: u8,
        /// The button that was pressed since the game last asked.
        pub clicked: u8,
        /// The button that is down belongs to an earlier room or to a dialog.
        pub spent: bool,
        /// Frames for which the pointer stays on the screen.
        pub shown: u8,
        /// The pads move it and click it, in a game that uses AGI Mouse.
        pub on_pad: bool,
        /// The player has been told that they can.
        pub offered: bool,
        /// Frames for which a pad has been moving it.
        pub run: u8,
    }

    /// One pad, besides its buttons.
    pub struct Gamepad {
        /// The D-pad's buttons that were down in the last frame, with the stick counted as one of them.
        pub arrows: U16,
        /// Frames until they repeat.
        pub repeat: u8,
        /// The game's frame until which it counts as in play.
        pub in_play_until: U32,
        /// From calibration. A dead zone of 0 stands for the usual one.
        pub centre: [I16; 2],
        pub dead_zone: U16,
    }

    pub struct Walk {
        /// The direction that the pads held in the last frame, and for how many frames they had.
        pub held: u8,
        pub held_for: u8,
        /// The direction that ego should be given when the interpreter next listens.
        pub wanted: u8,
        pub due: bool,
        /// The direction that ego was last given, if letting go should stop it.
        pub steered: u8,
        /// With tap to walk: ego's direction as the tap began.
        pub before_tap: u8,
        /// A dialog, a script or a new room has come between the player and ego.
        pub interrupted: bool,
        pub goal: Goal,
    }

    /// Where the player pointed. All zero when ego is not on its way there.
    pub struct Goal {
        pub set: bool,
        /// For the middle of ego's baseline. It lies off the picture to leave by an edge.
        pub point: [I16; 2],
        /// Where ego was, and for how many cycles it has been there.
        pub last: [I16; 2],
        pub stuck: u8,
    }

    pub enum PanelKind {
        None = 0,
        Picker = 1,
        /// The on-screen keyboard.
        Letters = 2,
        /// The game's `set.key` keys.
        Keys = 3,
        Undo = 4,
        Log = 5,
        Help = 6,
        Calibration = 7,
    }

    pub enum Tab {
        /// What the loaded logics accept next.
        Words = 0,
        Carried = 1,
        Dictionary = 2,
        Recent = 3,
    }

    pub struct Picker {
        pub tab: Tab,
        /// The command so far, as places in the dictionary.
        pub words: List<U16, 10>,
        /// The letters chosen in the dictionary.
        pub prefix: Line,
    }

    /// A stick that is being watched at rest.
    pub struct Calibration {
        pub now: [I16; 2],
        pub least: [I16; 2],
        pub most: [I16; 2],
    }

    /// What the controls show over the game. All zero while nothing is open.
    pub struct Panel {
        pub kind: PanelKind,
        /// The pad that works it.
        pub owner: u8,
        pub cursor: U16,
        /// The on-screen keyboard's set of characters.
        pub layer: u8,
        /// It opened because the game asked for text, and closes with the question.
        pub prompted: bool,
        pub picker: Picker,
        pub calibration: Calibration,
    }

    /// A line that shows for a moment.
    pub enum Toast {
        None = 0,
        NoInput = 1,
        NothingToUndo = 2,
        Undone = 3,
        Calibrated = 4,
        OffCentre = 5,
        PadCanPoint = 6,
        PadPoints = 7,
    }

    /// What describes the undo points, which lie on a shelf of their own.
    pub struct Undo {
        /// The room that the game was last seen in, and whether its point is still to be taken.
        pub room: u8,
        pub entry_due: bool,
        /// The place on the shelf of the latest room's point: 0 or 1.
        pub latest: u8,
        /// The room of each place.
        pub rooms: [u8; 3],
        /// The command that followed the command's point, unless that is still to come.
        pub command: Line,
        pub command_due: bool,
    }

    /// A ring of entries, each of them after a byte that says its kind.
    pub struct Log {
        pub end: U16,
        pub text: [u8; LOG_SIZE],
    }

    pub struct Keyboard {
        /// The keys that were down in the last frame, where keys are polled.
        pub held: KeySet,
        /// The direction key whose release stops ego under `hold.key`.
        pub walking_key: U16,
    }

    pub struct Gamepads {
        /// The buttons that were down in the last frame, on each pad.
        pub buttons: [U16; 2],
        pub pads: [Gamepad; 2],
        /// The pad, counted from 1, that was used since the keyboard last was; else 0.
        pub last_used: u8,
    }

    /// Whether the player has settled in a new room, so that it is worth going back to.
    pub struct Arrival {
        /// Frames for which the player has had control, while the room's undo point is due.
        pub steady: u8,
        /// The game has been seen to take commands with ego on the screen.
        pub has_ego: bool,
    }

    pub struct ShownToast {
        pub text: Toast,
        pub frames: u8,
    }

    pub struct Controls {
        pub keyboard: Keyboard,
        /// For each joystick button, the frames left in which a second press makes a double click.
        pub double_clicks: [U16; 2],
        pub walk: Walk,
        pub mouse: Mouse,
        pub arrival: Arrival,
        pub gamepads: Gamepads,
        pub panel: Panel,
        pub toast: ShownToast,
        /// The place in the logic of the question that has had its on-screen keyboard.
        pub question: U32,
        pub undo: Undo,
        /// The latest commands, newest first.
        pub recent: List<Line, 12>,
        pub log: Log,
    }
}

offsets! {
    Mouse[14] {
        x: 0, y: 2, reported: 3, button: 7, clicked: 8, spent: 9, shown: 10, on_pad: 11, offered: 12, run: 13,
    }
    Gamepad[13] { arrows: 0, repeat: 2, in_play_until: 3, centre: 7, dead_zone: 11 }
    Walk[17] { held: 0, held_for: 1, wanted: 2, due: 3, steered: 4, before_tap: 5, interrupted: 6, goal: 7 }
    Goal[10] { set: 0, point: 1, last: 5, stuck: 9 }
    Picker[65] { tab: 0, words: 1, prefix: 23 }
    Calibration[12] { now: 0, least: 4, most: 8 }
    Panel[83] { kind: 0, owner: 1, cursor: 2, layer: 4, prompted: 5, picker: 6, calibration: 71 }
    Undo[49] { room: 0, entry_due: 1, latest: 2, rooms: 3, command: 6, command_due: 48 }
    Log[6146] { end: 0, text: 2 }
    Keyboard[43] { held: 0, walking_key: 41 }
    Gamepads[31] { buttons: 0, pads: 4, last_used: 30 }
    Arrival[2] { steady: 0, has_ego: 1 }
    ShownToast[2] { text: 0, frames: 1 }
}

impl Mouse {
    /// AGI Mouse's button, x and y. A click too short to be seen down is reported once.
    pub fn poll(&mut self) -> [u8; 3] {
        let clicked = std::mem::take(&mut self.clicked);
        [if self.button == 0 || self.spent { clicked } else { self.button }, (self.x.get() / 2) as u8, self.y]
    }

    /// A click that changed the room must not act in the new one too: "DG" freezes if it does.
    pub fn forget_button(&mut self) {
        (self.clicked, self.spent) = (0, self.button != 0);
    }
}

impl Controls {
    pub fn is_valid(&self) -> bool {
        let Self { walk, mouse, panel, undo, recent, .. } = self;
        [walk.held, walk.wanted, walk.steered].iter().all(|&direction| direction <= 8)
            && mouse.x < 320
            && mouse.y < 200
            && mouse.button.max(mouse.clicked) <= 3
            && panel.owner.max(undo.latest) <= 1
            && self.gamepads.last_used <= 2
            && panel.picker.words.is_valid()
            && recent.is_valid()
            && recent.iter().chain([&panel.picker.prefix, &undo.command]).all(List::is_valid)
            && usize::from(self.log.end) < LOG_SIZE
    }
}
