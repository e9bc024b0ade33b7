//! What the controls remember from one frame to the next.

use super::{Bits, I16, U16, flat};

/// libretro's key codes are below 328.
pub type KeySet = Bits<41>;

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
    }

    pub struct Controls {
        /// The keys that were down in the last frame, where keys are polled.
        pub keys: KeySet,
        /// The direction key whose release stops ego under `hold.key`.
        pub walking_key: U16,
        /// The buttons that were down in the last frame, on each pad.
        pub buttons: [U16; 2],
        /// The direction that the pads held in the last frame.
        pub direction: u8,
        pub mouse: Mouse,
    }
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
        self.direction <= 8
            && self.mouse.x < 320
            && self.mouse.y < 200
            && self.mouse.button.max(self.mouse.clicked) <= 3
    }
}
