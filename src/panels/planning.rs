//! The presses that do a thing in a panel, from the button that opens it. Scripts play with them.

use super::set::Panels;
use super::state::PanelKind;
use super::{keys, letters};
use crate::engine::input::Buttons;
use crate::engine::story::Story;

fn after(opener: Buttons, presses: Vec<Buttons>) -> Vec<Buttons> {
    [vec![opener], presses].concat()
}

impl Panels {
    /// Through the on-screen keyboard, which is opened if need be, and left open.
    pub fn plan_letter(&self, story: &impl Story, key: u8) -> Option<Vec<Buttons>> {
        let panel = &self.state.panel;
        if panel.kind == PanelKind::Letters {
            return letters::plan(story, panel.layer, panel.cursor.into(), key);
        }
        let cursor = letters::first_key(story.awaited()).into();
        Some(after(Buttons::L2, letters::plan(story, panel.layer, cursor, key)?))
    }

    /// By its row in the list of the game's own keys.
    pub fn plan_own_key(story: &impl Story, row: usize) -> Vec<Buttons> {
        let mut presses = keys::page(story).grid().route(0, row, Buttons::D_PAD);
        presses.push(Buttons::A);
        after(Buttons::R2, presses)
    }
}
