//! What lies over a player's text: a panel or the compass, on a screen of the size that panels know.

use super::compass;
use super::player::Player;
use crate::engine::direction;
use crate::flat::boxed;
use crate::panels::Panels;
use crate::screen::cells::{SCREEN_HEIGHT, SCREEN_WIDTH, Screen, WHOLE_SCREEN};

/// The pixel through which the text shows. It is a colour that no panel uses.
pub const CLEAR: u8 = 254;
/// Each of its pixels is so many of the frame's, across and down. It lies at the bottom of a player's side.
pub const SCALE: usize = 2;
pub const HEIGHT: usize = SCALE * SCREEN_HEIGHT;

pub struct Overlay {
    screen: Box<Screen>,
    is_shown: bool,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { screen: boxed(), is_shown: false }
    }
}

impl Overlay {
    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    /// Once a frame.
    pub(super) fn draw(&mut self, player: &mut Player, panels: &mut Panels) {
        let pointing = player.desk().compass;
        self.is_shown = panels.show_anything() || pointing != direction::NONE;
        if !self.is_shown {
            return;
        }
        self.screen.fill(WHOLE_SCREEN, CLEAR);
        if pointing != direction::NONE {
            compass::draw(&mut self.screen, pointing, panels.device());
        }
        panels.draw(player, &mut self.screen);
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.is_shown.then_some(&self.screen)
    }

    /// In the frame's pixels, of a panel that lies along the bottom. The text moves up out of its way.
    pub fn height_at_bottom(&self) -> usize {
        let lines = self.screen().into_iter().flat_map(|screen| screen.pixels.iter().rev());
        SCALE * lines.take_while(|line| line[SCREEN_WIDTH / 2] != CLEAR).count()
    }
}
