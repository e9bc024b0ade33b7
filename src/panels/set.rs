//! The set of panels: which is open, what it shows, and how they all go into a save state.

use zerocopy::FromZeros;

use super::calibration::{self, Calibration};
use super::drawing::draw_page;
use super::pad::Gamepads;
use super::page::Page;
use super::picker::PickerCache;
use super::state::{Panel, PanelKind, PanelsState};
use super::toast::Toast;
use super::{help, keys, letters, offer, undo};
use crate::engine::input::{PADS, Pad};
use crate::engine::notice::Notices;
use crate::engine::story::{Awaited, Story};
use crate::flat::boxed;
use crate::screen::cells::Screen;
use crate::store::sections::{SectionWriter, Sectioned, Sections, Staging, Tag};
use crate::store::shelf::{Place, Shelf};

const UNDO_POINTS_TAG: Tag = *b"UPTS";
const OFFERED_SAVE_TAG: Tag = *b"OFFR";

pub struct Panels {
    pub(super) state: Box<PanelsState>,
    staging: Staging<PanelsState>,
    pub(super) undo_points: Shelf,
    pub(super) offered_save: Shelf,
    pub(super) picker_cache: PickerCache,
}

impl Panels {
    /// For a game whose saves take up to `save_capacity` bytes.
    pub fn new(save_capacity: usize) -> Self {
        Self {
            state: boxed(),
            staging: Staging::default(),
            undo_points: Shelf::new(undo::PLACES, save_capacity),
            offered_save: Shelf::new(1, save_capacity),
            picker_cache: PickerCache::default(),
        }
    }

    /// Forgets everything, calibration and undo points too.
    pub fn reset(&mut self) {
        self.state.zero();
        self.undo_points.clear();
        self.offered_save.clear();
    }

    /// The bytes that they take in a save state.
    pub fn footprint(&self) -> usize {
        PanelsState::FOOTPRINT + self.undo_points.footprint() + self.offered_save.footprint()
    }

    pub fn write_sections(&self, writer: &mut SectionWriter) {
        writer.add_all(&*self.state);
        self.undo_points.write_section(UNDO_POINTS_TAG, writer);
        self.offered_save.write_section(OFFERED_SAVE_TAG, writer);
    }

    /// An error names the part that holds a value out of range, and changes nothing.
    pub fn load_sections(&mut self, sections: &mut Sections) -> Result<(), &'static str> {
        let state =
            self.staging.assemble(sections).ok().filter(|state| state.is_valid()).ok_or("the controls")?;
        let points = sections.find(UNDO_POINTS_TAG).unwrap_or_default();
        let points = self.undo_points.read_section(points).ok_or("the undo points")?;
        let offered = sections.find(OFFERED_SAVE_TAG).unwrap_or_default();
        let offered = self.offered_save.read_section(offered).ok_or("the offered save")?;
        *self.state = *state;
        self.offered_save.load(offered);
        self.undo_points.load(points);
        Ok(())
    }

    pub fn gamepads(&self) -> &Gamepads {
        &self.state.gamepads
    }

    pub fn gamepads_mut(&mut self) -> &mut Gamepads {
        &mut self.state.gamepads
    }

    pub fn open_kind(&self) -> PanelKind {
        self.state.panel.kind
    }

    pub fn is_open(&self) -> bool {
        self.open_kind() != PanelKind::None
    }

    /// Whether the game stands still in a frame. The on-screen keyboard types into a running game, and
    /// a second player walks on while the first picks words.
    pub fn pause_game(&self, frame: u32) -> bool {
        let other_pad = 1 - self.state.panel.owner;
        match self.open_kind() {
            PanelKind::None | PanelKind::Letters => false,
            PanelKind::Picker | PanelKind::Keys => !self.gamepads().is_in_play(other_pad, frame),
            PanelKind::Undo
            | PanelKind::Log
            | PanelKind::Help
            | PanelKind::Calibration
            | PanelKind::Offer => true,
        }
    }

    /// Whether a pad works the panel, and not the game.
    pub fn take_pad(&self, pad: u8, frame: u32) -> bool {
        let panel = &self.state.panel;
        self.is_open() && (panel.owner == pad || panel.prompted || self.pause_game(frame))
    }

    pub fn say(&mut self, toast: Toast) {
        self.state.toast.show(toast);
    }

    /// Opens a panel, or says why not. One that the other player has open stays.
    pub fn open(&mut self, story: &mut impl Story, kind: PanelKind, owner: u8) {
        let awaited = story.awaited();
        let kind = if kind == PanelKind::Picker && awaited.is_typed() { PanelKind::Letters } else { kind };
        let in_dialog = !matches!(awaited, Awaited::Nothing | Awaited::Dismissal);
        let commands_the_game = matches!(kind, PanelKind::Picker | PanelKind::Keys);
        if self.is_open() || (commands_the_game && in_dialog) {
            return;
        }
        if kind == PanelKind::Picker && !story.takes_commands() {
            self.say(Toast::NoInput);
            return;
        }
        if kind == PanelKind::Undo && !self.can_undo() {
            self.say(Toast::NothingToUndo);
            return;
        }

        self.state.panel = Panel::new(kind, owner);
        let panel = &mut self.state.panel;
        match kind {
            PanelKind::Picker => self.begin_picking(story),
            PanelKind::Letters => panel.cursor.set(letters::first_key(awaited)),
            // Past the end, so that the latest lines show.
            PanelKind::Log => panel.cursor.set(u16::MAX),
            PanelKind::Calibration => panel.calibration = Calibration::UNSEEN,
            PanelKind::None | PanelKind::Keys | PanelKind::Undo | PanelKind::Help | PanelKind::Offer => {}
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
            self.state.panel =
                Panel { calibration: Calibration::UNSEEN, ..Panel::new(PanelKind::Calibration, owner) };
        }
    }

    /// Follows the stick while it is being calibrated.
    pub fn watch_sticks(&mut self, pads: &[Pad; PADS]) {
        let panel = &mut self.state.panel;
        if panel.kind == PanelKind::Calibration {
            panel.calibration.watch(pads[usize::from(panel.owner)].stick);
        }
    }

    /// Remembers what was said in a frame.
    pub fn note(&mut self, notices: &Notices) {
        for notice in notices.iter() {
            self.state.note(&notice);
        }
    }

    /// The on-screen keyboard opens by itself for a player with a pad when the game asks for text, and
    /// closes afterwards.
    pub fn follow_question(&mut self, story: &impl Story) {
        let Some(question) = story.question() else {
            self.state.question.set(0);
            if self.state.panel.prompted {
                self.state.panel.close();
            }
            return;
        };
        let Some(owner) = self.gamepads().last_used() else { return };
        if self.is_open() || self.state.question == question {
            return;
        }
        self.state.question.set(question);
        if story.question_takes_letters() {
            let cursor = letters::first_key(story.awaited()).into();
            self.state.panel = Panel { cursor, prompted: true, ..Panel::new(PanelKind::Letters, owner) };
        }
    }

    /// True if it is not the room that the game was last seen in.
    pub fn note_room(&mut self, room: u8) -> bool {
        self.state.undo.note_room(room)
    }

    pub fn can_undo(&self) -> bool {
        !undo::is_empty(&self.undo_points)
    }

    /// After a restore, since they belong to the play that it has replaced.
    pub fn forget_undo_points(&mut self) {
        self.state.undo.start_afresh(&mut self.undo_points);
    }

    /// Whether the present room has no undo point yet.
    pub fn entry_point_is_due(&self) -> bool {
        self.state.undo.entry_due()
    }

    pub fn keep_entry_point(&mut self, story: &impl Story) {
        self.state.undo.keep_entry(story, &mut self.undo_points);
    }

    pub fn keep_point_before_command(&mut self, story: &impl Story) {
        self.state.undo.keep_before_command(story, &mut self.undo_points);
    }

    pub(super) fn page(&mut self, story: &mut impl Story) -> Option<Page> {
        let page = match self.open_kind() {
            PanelKind::None => return None,
            PanelKind::Picker => self.picker_page(story),
            PanelKind::Letters => letters::page(story, self.state.panel.layer),
            PanelKind::Keys => keys::page(story),
            PanelKind::Undo => self.state.undo.page(&self.undo_points, story.frame()),
            PanelKind::Log => self.state.log.page(),
            PanelKind::Help => help::page(story),
            PanelKind::Calibration => calibration::page(),
            PanelKind::Offer => offer::page(),
        };
        Some(page)
    }

    /// Whether [`draw`](Self::draw) has anything to draw.
    pub fn show_anything(&self) -> bool {
        self.is_open() || self.state.toast.is_shown()
    }

    /// Over a copy of the game's screen, once a frame.
    pub fn draw(&mut self, story: &mut impl Story, screen: &mut Screen) {
        if self.open_kind() == PanelKind::Picker {
            self.go_on_picking(story);
        }
        if let Some(page) = self.page(story) {
            let panel = &self.state.panel;
            draw_page(screen, &page, panel.cursor.into());
            if panel.kind == PanelKind::Calibration {
                panel.calibration.draw(screen, &page);
            }
        }
        self.state.toast.draw(screen);
    }
}
