//! One frame in, one frame out.

use crate::engine::Origin;
use crate::engine::input::{Devices, KeyEvent, Pad, Pointer};
use crate::engine::key_code::KeySet;
use crate::engine::notice::Notice;
use crate::panels::Panels;
use crate::zmachine::controls::overlay::Overlay;
use crate::zmachine::controls::table::Table;
use crate::zmachine::display::pen::text_of;
use crate::zmachine::file::StoryFile;
use crate::zmachine::paint::painter::{self, Painter, Side};
use crate::zmachine::party::members::SEATS;
use crate::zmachine::play::proceedings::Bleep;
use crate::zmachine::play::world::World;
use crate::zmachine::settings::{Look, Rules, Settings};
use crate::zmachine::snapshot::{self, StateError};
use crate::zmachine::vm::Wait;

pub const FRAME_RATE: u32 = 60;
pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLES_PER_FRAME: usize = (SAMPLE_RATE / FRAME_RATE) as usize;

/// Everything from outside that one frame depends on.
#[derive(Clone, Default)]
pub struct Input {
    /// Keys that went down or up since the last frame, in order.
    pub keys: Vec<KeyEvent>,
    /// The four players' gamepads.
    pub pads: [Pad; SEATS],
    /// The mouse or the touch screen.
    pub pointer: Pointer,
    /// Options to play by from now on; `None` keeps those in the state.
    pub settings: Option<Settings>,
}

/// A story being played. It reads no file, clock or global, and the same inputs give the same frames.
pub struct Machine {
    pub(crate) world: World,
    panels: [Panels; SEATS],
    overlays: [Overlay; SEATS],
    pub(crate) painter: Painter,
    samples: Box<[[i16; 2]; SAMPLES_PER_FRAME]>,
    pub(crate) look: Look,
}

/// A triangle wave that fades. Whole periods fit a frame, so that it needs no phase.
fn bleep_sample(bleep: Bleep, sample: usize) -> i16 {
    const LOUDNESS: i32 = 1000;
    let period = if bleep.is_high { 49 } else { 147 };
    let rise = (2 * (sample as i32 % period) - period).abs();
    let frames_left = i32::from(bleep.frames_left.min(16));
    ((2 * rise - period) * LOUDNESS * frames_left / period) as i16
}

impl Machine {
    /// Starts a story.
    pub fn new(file: StoryFile, settings: &Settings) -> Self {
        let world = World::new(file, settings.rules);
        Self {
            panels: std::array::from_fn(|_| Panels::for_text()),
            overlays: Default::default(),
            painter: Painter::new(world.lore.vocabulary.charset),
            samples: Box::new([[0; 2]; SAMPLES_PER_FRAME]),
            look: settings.look,
            world,
        }
    }

    pub(crate) fn boot(&mut self, rules: Rules) {
        self.world.boot(rules);
        self.panels.iter_mut().for_each(Panels::reset);
        self.overlays.iter_mut().for_each(Overlay::hide);
    }

    /// Plays a sixtieth of a second, and draws it.
    pub fn frame(&mut self, input: &Input) {
        self.unseen_frame(input);
        self.paint();
    }

    /// The same without its pixels.
    pub fn unseen_frame(&mut self, input: &Input) {
        let devices = Devices {
            keys: &input.keys,
            polled_keys: KeySet::default(),
            pads: input.pads,
            pointer: input.pointer,
        };
        self.play(&devices, input.settings.as_ref());
    }

    pub(crate) fn play(&mut self, devices: &Devices, settings: Option<&Settings>) {
        let world = &mut self.world;
        world.notices.clear();
        world.slots.follow_ram();
        if let Some(settings) = settings {
            self.look = settings.look;
            world.change_rules(settings.rules);
        }
        if world.state.frame == 0 {
            world.begin();
        }
        Table { world, panels: &mut self.panels, overlays: &mut self.overlays }.play(devices);
        let state = &mut self.world.state;
        for (place, sample) in self.samples.iter_mut().enumerate() {
            *sample = [if state.bleep.frames_left == 0 { 0 } else { bleep_sample(state.bleep, place) }; 2];
        }
        state.bleep.frames_left = state.bleep.frames_left.saturating_sub(1);
        state.frame.set(state.frame.get().checked_add(1).unwrap_or(1));
    }

    /// False if the pixels are as they were.
    pub(crate) fn paint(&mut self) -> bool {
        let side =
            |seat: usize| Side { seat, device: self.panels[seat].device(), overlay: &self.overlays[seat] };
        self.painter.paint(&self.world, self.world.seated().into_iter().map(side).collect(), self.look)
    }

    /// The last frame's picture in RGB565, row by row.
    pub fn pixels(&self) -> &[u16] {
        self.painter.pixels()
    }

    /// Its width and height, which depend on the number of players.
    pub fn display_size(&self) -> (usize, usize) {
        (self.painter.panes().width(), self.painter.panes().height())
    }

    /// The last frame's 735 samples, left and right in turn.
    pub fn samples(&self) -> &[i16] {
        self.samples.as_flattened()
    }

    /// What happened in the last frame.
    pub fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        self.world.notices.iter()
    }

    /// The lines of the story that a player sees. Players count from 0.
    pub fn screen_text(&self, seat: usize) -> String {
        let view = painter::view_of(&self.world, seat, self.overlays[seat].height_at_bottom());
        view.rows.iter().map(|row| text_of(row) + "\n").collect()
    }

    /// The lines of the panel that lies over them, if any does.
    pub fn panel_text(&self, seat: usize) -> Option<String> {
        self.overlays[seat].screen().map(|screen| screen.text(self.world.lore.vocabulary.charset))
    }

    /// Whether a player has to ask for the rest of the text.
    pub fn has_more(&self, seat: usize) -> bool {
        self.world.windows[seat].has_more()
    }

    /// Whether the story is at work, or has a line waiting for it.
    pub fn is_busy(&self) -> bool {
        self.world.vm.wait() == Wait::Nothing || self.world.desks.iter().any(|desk| desk.entered != 0)
    }

    /// The story's dynamic memory.
    pub fn system_ram(&mut self) -> &mut [u8] {
        self.world.vm.memory.dynamic_mut()
    }

    /// The saved games, which the caller keeps between runs and puts back before the first frame.
    pub fn save_ram(&mut self) -> &mut [u8] {
        self.world.slots.keeper.ram_mut()
    }

    /// The size of a save state, which never changes for a story.
    pub fn state_size(&self) -> usize {
        snapshot::size(&self.world)
    }

    /// How much of that is the pool of saves and undo points.
    pub fn pool_size(&self) -> usize {
        self.world.slots.pool_size()
    }

    /// Writes a save state. Any bytes beyond [`state_size`](Self::state_size) become zero.
    pub fn save_state(&mut self, out: &mut [u8]) -> Result<(), StateError> {
        self.world.slots.follow_ram();
        self.world.history.fit(self.world.slots.room_for_undo());
        snapshot::write(&self.world, &self.panels, out)
    }

    /// Loads a save state. One that is refused leaves the story as it was.
    pub fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), StateError> {
        snapshot::load(&mut self.world, &mut self.panels, bytes, origin)?;
        self.overlays.iter_mut().for_each(Overlay::hide);
        Ok(())
    }
}
