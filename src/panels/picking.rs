//! The word picker as one of the panels.

use zerocopy::FromZeros;

use super::page::Page;
use super::picker::OpenPicker;
use super::picker::choices::{Picked, Picker};
use super::set::Panels;
use super::state::PanelsState;
use crate::engine::input::Buttons;
use crate::engine::key_code;
use crate::engine::story::{Awaited, Story};

impl Panels {
    /// As the panel opens.
    pub(super) fn begin_picking(&mut self, story: &mut impl Story) {
        self.set_picker(Picker::new(story.is_purist()));
    }

    fn set_picker(&mut self, picker: Picker) {
        self.state.panel.picker = picker;
        self.state.panel.go_to(0);
        self.state.lists.zero();
    }

    /// Makes the open tab's list, unless the state holds it.
    fn open_picker(&mut self, story: &mut impl Story) -> OpenPicker<'_> {
        let PanelsState { panel, recent, lists, .. } = &mut *self.state;
        if !lists.is_made {
            let is_purist = story.is_purist();
            *lists = panel.picker.lists(&mut story.lexicon(), recent, is_purist);
        }
        OpenPicker { picker: &panel.picker, cursor: panel.cursor.into(), lists, memo: &mut self.picker_cache }
    }

    pub(super) fn picker_page(&mut self, story: &mut impl Story) -> Page {
        self.open_picker(story).page(story)
    }

    /// Any button but X and those that move the cursor.
    pub(super) fn pick(&mut self, story: &mut impl Story, button: Buttons) {
        match self.open_picker(story).press(story, button) {
            Picked::Changed(picker) => self.set_picker(picker),
            Picked::Entered(line) => {
                // A box that the other player is reading stays, and the command waits for it.
                if story.awaited() == Awaited::Dismissal && self.pause_game(story.frame()) {
                    story.type_key(key_code::ENTER as u8);
                }
                story.send_command(&line);
                self.state.panel.close();
            }
            Picked::Closed => self.state.panel.close(),
            Picked::Ignored => {}
        }
    }
}
