//! What AGI's controls remember from one frame to the next. The panels have a state of their own.

use super::walk::Walk;
use crate::engine::input::PointerButton;
use crate::engine::key_code::KeySet;
use crate::flat::{I16, U16, flat, offsets};
use crate::screen::cells::{SCREEN_HEIGHT, SCREEN_WIDTH};

flat! {
    pub struct Keyboard {
        /// The keys that were down in the last frame, where keys are polled.
        pub held: KeySet,
        /// The direction key whose release stops ego under `hold.key`.
        pub walking_key: U16,
        /// The earlier command that is on the input line, counted from 1 for the latest; else 0.
        pub recalled: u8,
        /// No cycle starts and the game's clock stands, because a line is being typed.
        pub typing_pause: bool,
    }

    /// Where a mouse or a finger is, in screen pixels.
    pub struct Mouse {
        x: U16,
        y: u8,
        /// Where the frontend last said that its pointer was, in its own units.
        pub reported: [I16; 2],
        pub button: PointerButton,
        /// The button that was pressed since the game last asked.
        pub clicked: PointerButton,
        /// The button that is down belongs to an earlier room or to a dialog.
        pub spent: bool,
        /// Frames for which the pointer stays on the screen.
        pub shown: u8,
        /// The D-pads move it, in a game that uses AGI Mouse.
        pub on_d_pad: bool,
        /// The player has been told that a pad can.
        pub offered: bool,
        /// Frames for which a pad has been moving it.
        pub run: u8,
        /// A right stick has moved it.
        pub on_right_stick: bool,
    }

    /// Whether the player has settled in a new room, so that it is worth going back to.
    pub struct Arrival {
        /// Frames for which the player has had control, while the room's undo point is due.
        pub steady: u8,
        /// The game has been seen to take commands with ego on the screen.
        pub has_ego: bool,
    }

    pub struct Controls {
        pub keyboard: Keyboard,
        /// For each joystick button, the frames left in which a second press makes a double click.
        pub double_clicks: [U16; 2],
        pub walk: Walk,
        pub mouse: Mouse,
        pub arrival: Arrival,
    }
}

offsets! {
    Keyboard[45] { held: 0, walking_key: 41, recalled: 43, typing_pause: 44 }
    Mouse[15] {
        x: 0, y: 2, reported: 3, button: 7, clicked: 8, spent: 9, shown: 10, on_d_pad: 11, offered: 12,
        run: 13, on_right_stick: 14,
    }
    Arrival[2] { steady: 0, has_ego: 1 }
}

impl Mouse {
    /// Across and down.
    pub const RANGE: [i32; 2] = [2 * SCREEN_WIDTH as i32, SCREEN_HEIGHT as i32];

    pub fn position(&self) -> [i32; 2] {
        [self.x.get().into(), self.y.into()]
    }

    pub fn is_on_pad(&self) -> bool {
        self.on_d_pad || self.on_right_stick
    }

    /// For a pad. One that has never moved starts in the middle.
    pub fn appear(&mut self) {
        if self.shown == 0 && self.position() == [0, 0] {
            self.move_to(Self::RANGE.map(|size| size / 2));
        }
        self.shown = self.shown.max(1);
    }

    /// It stays on the screen.
    pub fn move_to(&mut self, [x, y]: [i32; 2]) {
        let [width, height] = Self::RANGE;
        self.x.set(x.clamp(0, width - 1) as u16);
        self.y = y.clamp(0, height - 1) as u8;
    }

    /// AGI Mouse's button, x and y. A click too short to be seen down is reported once.
    pub fn poll(&mut self) -> [u8; 3] {
        let is_down = self.button != PointerButton::None && !self.spent;
        let button = if is_down { self.button } else { self.clicked };
        self.clicked = PointerButton::None;
        let double_pixels = self.x.get() / 2;
        [button as u8, double_pixels as u8, self.y]
    }

    /// A click that changed the room must not act in the new one too: "DG" freezes if it does.
    pub fn forget_button(&mut self) {
        self.clicked = PointerButton::None;
        self.spent = self.button != PointerButton::None;
    }
}

impl Controls {
    pub fn is_valid(&self) -> bool {
        let [x, y] = self.mouse.position();
        let [width, height] = Mouse::RANGE;
        self.walk.is_valid() && x < width && y < height
    }
}
