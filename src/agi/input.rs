//! One frame's input, as callers of the library give it.

use crate::agi::settings::Settings;
use crate::engine::input::{Devices, KeyEvent, Pad, Pointer, for_every_port};
use crate::engine::key_code::KeySet;

/// Everything from outside that one frame depends on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Input {
    /// Keys that went down or up since the last frame, in order.
    pub keys: Vec<KeyEvent>,
    /// The two players' gamepads.
    pub pads: [Pad; 2],
    /// The mouse or the touch screen.
    pub pointer: Pointer,
    /// Options to play by from now on; `None` keeps those in the state. The interpreter version
    /// changes only with a reset.
    pub settings: Option<Settings>,
}

impl Input {
    pub(crate) fn devices(&self) -> Devices<'_> {
        Devices {
            keys: &self.keys,
            polled_keys: KeySet::default(),
            pads: for_every_port(self.pads),
            pointer: self.pointer,
        }
    }
}
