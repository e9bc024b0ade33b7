//! The options that change only how a frame looks. They are no part of a state, so netplay peers may differ.

use crate::agi::state::{Card, State};
use crate::screen::palette::Palette;
use crate::screen::signal::{Phosphor, Signal};

/// The shape of the monitors of the time.
pub const FOUR_BY_THREE: f32 = 4.0 / 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    /// Another computer's colours, in place of the EGA's.
    pub colours: Option<&'static Palette>,
    pub phosphor: Phosphor,
    pub has_square_pixels: bool,
}

impl Appearance {
    #[inline]
    pub fn signal(&self, state: &State) -> Signal {
        match state.rules.card {
            Card::Ega => Signal::Ega,
            Card::Cga if !state.display.is_composite || state.display.text_mode => Signal::Cga,
            Card::Cga if state.rules.exact() => Signal::CompositeDots,
            Card::Cga => Signal::CompositeHues,
            Card::Hercules => Signal::Hercules(self.phosphor),
        }
    }

    pub fn aspect_ratio(&self, signal: Signal) -> f32 {
        if self.has_square_pixels { signal.square_aspect_ratio() } else { FOUR_BY_THREE }
    }
}
