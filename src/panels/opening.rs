//! Opening a panel, if the game allows it just now.

use super::calibration::Calibration;
use super::letters;
use super::menu::Entry;
use super::set::Panels;
use super::state::{Panel, PanelKind};
use super::toast::Toast;
use crate::engine::input::{Device, PADS};
use crate::engine::story::{Awaited, Story};
use crate::store::shelf::Place;

impl Panels {
    /// Why a panel cannot open, if it cannot. [`Toast::None`] is for a reason that the player can see.
    fn hindrance(&self, story: &impl Story, kind: PanelKind) -> Option<Toast> {
        let in_dialog = !matches!(story.awaited(), Awaited::Nothing | Awaited::Dismissal);
        match kind {
            PanelKind::Picker | PanelKind::Keys if in_dialog => Some(Toast::None),
            PanelKind::Picker if !story.takes_commands() => Some(Toast::NoInput),
            PanelKind::Hint if !story.gives_hints() => Some(Toast::None),
            PanelKind::Undo if !self.can_undo() => Some(Toast::NothingToUndo),
            _ => None,
        }
    }

    pub(super) fn is_usable(&self, story: &impl Story, entry: Entry) -> bool {
        match entry {
            Entry::Panel(PanelKind::Letters) => self.device() != Device::Keyboard,
            Entry::Panel(kind) => self.hindrance(story, kind).is_none(),
            Entry::Errand(errand) => story.can_run(errand),
            Entry::Ground => true,
        }
    }

    /// The pad that works a panel which no pad has opened.
    pub fn usual_owner(&self) -> u8 {
        self.gamepads().last_used().unwrap_or(0)
    }

    /// Opens a panel, or says why not. One that the other player has open stays.
    pub fn open(&mut self, story: &mut impl Story, kind: PanelKind, owner: u8) {
        let awaited = story.awaited();
        let kind = if kind == PanelKind::Picker && awaited.is_typed() { PanelKind::Letters } else { kind };
        if self.is_open() {
            return;
        }
        if let Some(why) = self.hindrance(story, kind) {
            self.say(why);
            return;
        }

        self.state.panel = Panel::new(kind, owner);
        let panel = &mut self.state.panel;
        match kind {
            PanelKind::Picker => self.begin_picking(story),
            PanelKind::Map => self.begin_map(story),
            PanelKind::Letters => panel.cursor.set(letters::first_key(awaited)),
            // Past the end, so that the latest lines show.
            PanelKind::Log => panel.cursor.set(u16::MAX),
            PanelKind::Calibration => panel.calibration = Calibration::UNSEEN,
            _ => {}
        }
        self.say(Toast::None);
    }

    /// Asks whether to restore a save, in place of any open panel. False if the save is too long.
    pub fn offer_save(&mut self, save: &[u8]) -> bool {
        if save.len() > self.offered_save.room() {
            return false;
        }
        self.offered_save.put(0, Place { sequence: 0, save });
        self.state.panel = Panel::new(PanelKind::Offer, 0);
        true
    }

    /// For a game that asks to centre the joystick. Without a pad in play there is none, and nothing shows.
    pub fn ask_for_calibration(&mut self, frame: u32) {
        let gamepads = self.gamepads();
        let in_play = (0..PADS as u8).find(|&pad| gamepads.is_in_play(pad, frame));
        if let Some(owner) = gamepads.last_used().or(in_play) {
            self.state.panel = Panel::new(PanelKind::Calibration, owner);
            self.state.panel.calibration = Calibration::UNSEEN;
        }
    }
}
