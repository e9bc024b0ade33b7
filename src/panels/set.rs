//! The set of panels: which is open, and how they all go into a save state.

use zerocopy::FromZeros;

use super::hint::HintView;
use super::map::atlas::Draft;
use super::map::chart::Chart;
use super::map::pictures::Pictures;
use super::pad::Gamepads;
use super::picker::PickerCache;
use super::state::{PanelKind, PanelsState};
use super::toast::Toast;
use super::touch::Touch;
use super::undo;
use crate::engine::hint::HintProgress;
use crate::engine::input::Device;
use crate::engine::story::Story;
use crate::flat::{Line, boxed};
use crate::memo::Memo;
use crate::screen::thumbnail::ThumbnailCache;
use crate::store::sections::{SectionWriter, Sectioned, Sections, Staging, Tag};
use crate::store::shelf::Shelf;

const UNDO_POINTS_TAG: Tag = *b"UPTS";
const OFFERED_SAVE_TAG: Tag = *b"OFFR";

pub struct Panels {
    pub(super) state: Box<PanelsState>,
    pub(super) staging: Staging<PanelsState>,
    pub(super) undo_points: Shelf,
    pub(super) offered_save: Shelf,
    pub(super) picker_cache: PickerCache,
    pub(super) portraits: ThumbnailCache,
    pub(super) draft: Draft,
    pub(super) chart: Memo<Chart>,
    pub(super) room_pictures: Pictures,
    pub(super) hint: HintView,
    /// They are not in the state, so that neither a rewind nor a reset gives one again.
    pub(super) tips_given: Vec<&'static str>,
    #[cfg(feature = "zmachine")]
    pub(super) is_for_text: bool,
    #[cfg(feature = "sci")]
    pub(super) is_for_sci: bool,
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
            portraits: ThumbnailCache::default(),
            draft: Draft::default(),
            chart: Memo::default(),
            room_pictures: Pictures::default(),
            hint: HintView::default(),
            tips_given: Vec::new(),
            #[cfg(feature = "zmachine")]
            is_for_text: false,
            #[cfg(feature = "sci")]
            is_for_sci: false,
        }
    }

    /// That engine keeps its own undo points.
    #[cfg(feature = "sci")]
    pub fn for_sci() -> Self {
        Self { is_for_sci: true, ..Self::new(0) }
    }

    /// Whether they serve a text adventure. A core that plays none has no code for one.
    pub(super) fn is_for_text(&self) -> bool {
        #[cfg(feature = "zmachine")]
        return self.is_for_text;
        #[cfg(not(feature = "zmachine"))]
        false
    }

    /// Whether they serve an SCI game. Only that core has code for one.
    pub(super) fn is_for_sci(&self) -> bool {
        #[cfg(feature = "sci")]
        return self.is_for_sci;
        #[cfg(not(feature = "sci"))]
        false
    }

    /// Whether a story's dialog lists are the core's own, and not drawn by the game.
    pub(super) fn has_own_dialogs(&self) -> bool {
        self.is_for_text() || self.is_for_sci()
    }

    /// Forgets everything, undo points too. Calibration and the map come back from save RAM.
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

    pub fn device(&self) -> Device {
        self.gamepads().device()
    }

    pub fn touch_mut(&mut self) -> &mut Touch {
        &mut self.state.touch
    }

    /// Newest first.
    pub fn recent_commands(&self) -> &[Line] {
        &self.state.recent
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
            PanelKind::Dialog => self.has_own_dialogs(),
            PanelKind::Picker | PanelKind::Keys => !self.gamepads().is_in_play(other_pad, frame),
            PanelKind::Undo
            | PanelKind::Log
            | PanelKind::Map
            | PanelKind::Hint
            | PanelKind::Help
            | PanelKind::Menu
            | PanelKind::Calibration
            | PanelKind::Offer => true,
        }
    }

    /// Whether a pad works the panel, and not the game.
    pub fn take_pad(&self, pad: u8, frame: u32) -> bool {
        let panel = &self.state.panel;
        self.is_open() && (panel.owner == pad || panel.prompted || self.pause_game(frame))
    }

    pub fn show_hint(&mut self, progress: HintProgress) {
        self.hint.progress = progress;
    }

    pub fn forget_hint(&mut self) {
        self.hint = HintView::default();
    }

    pub fn say(&mut self, toast: Toast) {
        self.state.toast.show(toast);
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
}
