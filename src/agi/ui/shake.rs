//! `shake.screen`, which each graphics card does in its own way.

use super::borrowed::Ui;
use crate::agi::state::{Card, Dialog, Modal};
use crate::screen::signal::Signal;
use crate::screen::video::Jolt;

/// Frames for each count, and for each of its jolts.
const SHAKE_FRAMES: u16 = 32;
const JOLT_FRAMES: u16 = 4;
const EGA_JOLT: Jolt = Jolt { right: 4, down: 4 };
const HERCULES_JOLT: Jolt = Jolt { right: 8, down: 8 };
/// One count on the CGA, a tick of the timer each.
const CGA_JOLTS: [Jolt; 5] = [
    Jolt { right: -8, down: -2 },
    Jolt { right: 8, down: -2 },
    Jolt { right: -8, down: 2 },
    Jolt { right: 8, down: 2 },
    Jolt { right: 0, down: 0 },
];

impl Dialog {
    /// How far a shake has the screen out of place in this frame.
    #[inline]
    pub fn jolt(&self, signal: Signal) -> Jolt {
        if self.modal != Modal::Shake {
            return Jolt::default();
        }
        let to_come = self.countdown.get().saturating_sub(1);
        if self.timed {
            let jolt = CGA_JOLTS[CGA_JOLTS.len() - 1 - usize::from(to_come) % CGA_JOLTS.len()];
            let has_dots = matches!(signal, Signal::CompositeDots | Signal::CompositeHues);
            return if has_dots { Jolt { right: 2 * jolt.right, ..jolt } } else { jolt };
        }
        match signal {
            _ if (to_come / JOLT_FRAMES).is_multiple_of(2) => Jolt::default(),
            Signal::Hercules(_) => HERCULES_JOLT,
            _ => EGA_JOLT,
        }
    }
}

impl Ui<'_> {
    pub fn shake(&mut self, count: u8) {
        self.dialog.modal = Modal::Shake;
        self.dialog.timed = self.rules.card == Card::Cga;
        let length = if self.dialog.timed { CGA_JOLTS.len() as u16 } else { SHAKE_FRAMES };
        self.dialog.countdown.set(u16::from(count) * length);
    }
}
