//! A press of the mouse or of a finger, from going down to lifting.

use zerocopy::FromZeros;

use crate::engine::input::PointerButton;
use crate::flat::{U16, flat, offsets};

flat! {
    /// All zero while nothing is down.
    pub struct Touch {
        /// The last in order of those that have been down, since two fingers land and lift one by one.
        button: PointerButton,
        /// What was on the screen as it went down.
        scene: U16,
        /// It does nothing more, because that has changed.
        is_void: bool,
        /// The line of pixels from which a drag is measured.
        pub anchor: u8,
        pub has_dragged: bool,
        /// For a drag in any direction: the double pixel from which it is measured, counted from 1; else 0.
        anchor_across: u8,
    }
}

offsets! {
    Touch[7] { button: 0, scene: 1, is_void: 3, anchor: 4, has_dragged: 5, anchor_across: 6 }
}

/// What the pointer does in a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    /// A mouse moves with no button down.
    Hover,
    /// The left button or one finger is down.
    Held,
    /// It has lifted, without having dragged a list.
    Click(PointerButton),
}

impl Touch {
    pub fn is_down(&self) -> bool {
        self.button != PointerButton::None
    }

    /// In double pixels across, and pixels down.
    pub fn anchor_at(&mut self, x: i32, y: i32) {
        self.anchor_across = (x + 1) as u8;
        self.anchor = y as u8;
    }

    /// From the anchor, which is where this was first asked unless it has been moved.
    pub fn motion_to(&mut self, x: i32, y: i32) -> [i32; 2] {
        if self.anchor_across == 0 {
            self.anchor_at(x, y);
        }
        [x + 1 - i32::from(self.anchor_across), y - i32::from(self.anchor)]
    }

    /// `scene` is any number that tells one thing to touch from another.
    pub fn follow(&mut self, button: PointerButton, has_moved: bool, y: u8, scene: u16) -> Option<Stroke> {
        let is_down = button != PointerButton::None;
        if !self.is_down() && !is_down {
            return has_moved.then_some(Stroke::Hover);
        }
        if !self.is_down() {
            *self = Self { button, scene: scene.into(), anchor: y, ..Self::new_zeroed() };
        }
        self.is_void |= self.scene != scene;
        if !is_down {
            let ended = std::mem::replace(self, Self::new_zeroed());
            return (!ended.is_void && !ended.has_dragged).then_some(Stroke::Click(ended.button));
        }
        if button as u8 > self.button as u8 {
            self.button = button;
        }
        (!self.is_void && self.button == PointerButton::Left).then_some(Stroke::Held)
    }
}
