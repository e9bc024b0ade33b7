//! The word picker as one of the panels.

use super::page::Page;
use super::picker::OpenPicker;
use super::picker::choices::{Chooser, Picked, Picker};
use super::picker::planner::{self, WantedCommand};
use super::set::Panels;
use super::state::PanelsState;
use crate::engine::input::Buttons;
use crate::engine::key_code;
use crate::engine::lexicon::Lexicon;
use crate::engine::story::{Awaited, Story};

impl Panels {
    /// As the panel opens.
    pub(super) fn begin_picking(&mut self, story: &mut impl Story) {
        self.state.panel.picker = Picker::new(story.is_purist());
        self.state.lists.age = 0;
    }

    /// Once in each frame that ends with the picker open, before it is drawn.
    pub(super) fn go_on_picking(&mut self, _story: &mut impl Story) {
        self.state.lists.age = self.state.lists.age.saturating_add(1);
    }

    fn open_picker(&mut self) -> OpenPicker<'_> {
        let PanelsState { panel, recent, .. } = &*self.state;
        OpenPicker {
            picker: &panel.picker,
            cursor: panel.cursor.into(),
            recent,
            memo: &mut self.picker_cache,
        }
    }

    pub(super) fn picker_page(&mut self, story: &mut impl Story) -> Page {
        self.open_picker().page(story)
    }

    /// Any button but X and those that move the cursor.
    pub(super) fn pick(&mut self, story: &mut impl Story, button: Buttons) {
        match self.open_picker().press(story, button) {
            Picked::Changed(picker) => {
                self.state.panel.picker = picker;
                self.state.panel.go_to(0);
            }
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

    pub fn plan_command(
        &self,
        lexicon: &impl Lexicon,
        is_purist: bool,
        wanted: &WantedCommand,
    ) -> Option<Vec<Buttons>> {
        let chooser = Chooser { lexicon, recent: &self.state.recent, is_purist };
        Some([vec![Buttons::X], planner::plan(chooser, wanted)?].concat())
    }
}
