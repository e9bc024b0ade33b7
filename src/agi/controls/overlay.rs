//! A copy of the game's screen, with whatever the core lays over it.

use super::ground::{self, Ground};
use super::live::LiveGame;
use super::{continuing, key_names, menu_button, pointer, save_dialogs, spelling};
use crate::agi::state::State;
use crate::flat::boxed;
use crate::panels::{PanelKind, Panels};
use crate::screen::cells::Screen;
use crate::screen::thumbnail::ThumbnailCache;

pub struct Overlay {
    screen: Box<Screen>,
    in_use: bool,
    portraits: ThumbnailCache,
    ground: Ground,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            screen: boxed(),
            in_use: false,
            portraits: ThumbnailCache::default(),
            ground: Ground::default(),
        }
    }
}

impl Overlay {
    /// Until the next frame.
    pub fn hide(&mut self) {
        self.in_use = false;
    }

    /// What the player sees.
    pub fn over<'a>(&'a self, state: &'a State) -> &'a Screen {
        if self.in_use { &self.screen } else { &state.display.screen }
    }

    /// The copy is made only in a frame that draws on it.
    fn canvas(&mut self, state: &State) -> &mut Screen {
        if !self.in_use {
            self.in_use = true;
            *self.screen = state.display.screen;
        }
        &mut self.screen
    }

    pub(super) fn draw(&mut self, live: &mut LiveGame, panels: &mut Panels) {
        self.hide();
        let mouse = live.state().controls.mouse;
        let modal = live.state().dialog.modal;
        if panels.shows_ground() && ground::can_show(live.state()) {
            self.canvas(live.state());
            self.ground.draw(live.interpreter.game, live.state(), &mut self.screen);
        }
        let renamings = key_names::renamings(modal, panels.device());
        if !renamings.is_empty() {
            key_names::rename(self.canvas(live.state()), renamings);
        }
        if modal.is_drawn_over_game() && panels.open_kind() != PanelKind::Dialog {
            self.canvas(live.state());
            save_dialogs::draw(&mut live.interpreter, panels.device(), &mut self.portraits, &mut self.screen);
        }
        if spelling::has_marks(live.state()) {
            let canvas = self.canvas(live.state());
            spelling::draw(live, canvas);
        }
        if continuing::is_shown(live.state(), panels) {
            continuing::draw(live, panels.device(), self.canvas(live.state()));
        }
        if menu_button::is_shown(live.state(), panels) {
            menu_button::draw(live.state(), self.canvas(live.state()));
        }
        if panels.show_anything() {
            let canvas = self.canvas(live.state());
            panels.draw(live, canvas);
        }
        if mouse.shown > 0 {
            pointer::draw(self.canvas(live.state()), &mouse);
        }
    }
}
