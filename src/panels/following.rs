//! What the panels do by themselves in each frame, as they follow the devices and the game.

use zerocopy::{FromBytes, IntoBytes};

use super::letters;
use super::pad::{Circumstances, Press};
use super::set::Panels;
use super::state::{Panel, PanelKind};
use super::stick::{Centring, NO_STICK};
use crate::engine::input::{Device, PADS, Pad};
use crate::engine::notice::{NoticeKind, Notices};
use crate::engine::story::{Awaited, Story};

impl Panels {
    pub fn read_pads(&mut self, story: &impl Story, pads: &[Pad; PADS]) -> [Press; PADS] {
        if pads.iter().any(|pad| pad.stick != NO_STICK) {
            self.recall_sticks(story);
        }
        let in_list = self.is_open() || story.awaited() != Awaited::Nothing;
        let circumstances = Circumstances { frame: story.frame(), dead_zone: story.dead_zone(), in_list };
        let presses = self.state.gamepads.read(pads, circumstances);
        self.give_dialog_back();
        let panel = &mut self.state.panel;
        if panel.kind == PanelKind::Calibration {
            panel.calibration.watch(pads[usize::from(panel.owner)].stick);
        }
        presses
    }

    /// Save RAM is the truth about calibration, so that it outlasts a reset, a loaded state and the run.
    fn recall_sticks(&mut self, story: &impl Story) {
        let kept = story.kept_sticks().and_then(|bytes| <[Centring; PADS]>::read_from_prefix(bytes).ok());
        let Some((centrings, _)) = kept else { return };
        for (pad, centring) in self.state.gamepads.pads.iter_mut().zip(centrings) {
            pad.centring = centring;
        }
    }

    /// For the stick that works the open panel.
    pub(super) fn keep_centring(&mut self, story: &mut impl Story, centring: Centring) {
        self.recall_sticks(story);
        let pads = &mut self.state.gamepads.pads;
        pads[usize::from(self.state.panel.owner)].centring = centring;
        story.keep_sticks(pads.map(|pad| pad.centring).as_bytes());
    }

    pub fn note_keyboard(&mut self) {
        self.state.gamepads.note_keyboard();
        self.give_dialog_back();
    }

    /// Every device but a finger works the game's dialogs as they are, if it draws any.
    fn shows_dialogs(&self) -> bool {
        self.has_own_dialogs() || self.device() == Device::Finger
    }

    fn give_dialog_back(&mut self) {
        if self.open_kind() == PanelKind::Dialog && !self.shows_dialogs() {
            self.state.panel.close();
        }
    }

    /// Remembers what was said in a frame.
    pub fn note(&mut self, notices: &Notices) {
        for notice in notices.iter() {
            self.state.note(&notice);
        }
    }

    /// Once a frame. It opens and closes the panels that stand in for a keyboard, or for the game's own dialog.
    pub fn follow_story(&mut self, story: &mut impl Story) {
        self.follow_dialog(story);
        self.follow_question(story);
        self.give_tip(story);
    }

    fn give_tip(&mut self, story: &mut impl Story) {
        if let Some(tip) = story.tip(self.device())
            && !self.tips_given.contains(&tip)
        {
            self.tips_given.push(tip);
            story.tell(NoticeKind::Tip, tip.as_bytes());
        }
    }

    fn follow_dialog(&mut self, story: &impl Story) {
        self.give_dialog_back();
        if !self.shows_dialogs() || !matches!(self.open_kind(), PanelKind::None | PanelKind::Dialog) {
            return;
        }
        let panel = &mut self.state.panel;
        match story.dialog_list() {
            Some(list) if list.number == panel.layer => {}
            Some(list) => {
                *panel = Panel::new(PanelKind::Dialog, 0);
                panel.layer = list.number;
                panel.go_to(list.chosen);
            }
            None => panel.close(),
        }
    }

    /// The on-screen keyboard opens by itself for a pad or a finger when the game asks for text, and
    /// closes afterwards.
    fn follow_question(&mut self, story: &impl Story) {
        let Some(question) = story.question() else {
            self.state.question.set(0);
            if self.state.panel.prompted {
                self.state.panel.close();
            }
            return;
        };
        let has_no_keys = self.gamepads().last_used().is_some() || self.device() == Device::Finger;
        if !has_no_keys || self.is_open() || self.state.question == question {
            return;
        }
        self.state.question.set(question);
        if story.question_takes_letters() {
            self.state.panel = Panel::new(PanelKind::Letters, self.usual_owner());
            self.state.panel.cursor.set(letters::first_key(story.awaited()));
            self.state.panel.prompted = true;
        }
    }
}
