//! One frame in, one frame out.

use crate::charset::Charset;
use crate::engine::Origin;
use crate::engine::input::{Device, Devices, KeyEvent, PADS, Pad, Pointer, for_every_port};
use crate::engine::key_code::KeySet;
use crate::engine::notice::Notice;
use crate::panels::Panels;
use crate::sci::controls::play_frame;
use crate::sci::controls::player::Player;
use crate::sci::game::Game;
use crate::sci::graphics::area;
use crate::sci::graphics::cursor::Cursor;
use crate::sci::painter::{Painter, Sight};
use crate::sci::play::world::World;
use crate::sci::settings::Settings;
use crate::sci::snapshot::{self, Staged, StateError};
use crate::sci::sound::mix::SAMPLES_PER_TICK;
use crate::sci::state::rules::Rules;
use crate::sci::vm::memory::Memory;

/// Everything from outside that one frame depends on.
#[derive(Clone, Default)]
pub struct Input {
    /// Keys that went down or up since the last frame, in order.
    pub keys: Vec<KeyEvent>,
    /// Both work the same game.
    pub pads: [Pad; PADS],
    /// The mouse or the touch screen.
    pub pointer: Pointer,
    /// Options to play by from now on; `None` keeps those in the state.
    pub settings: Option<Settings>,
}

/// A game being played. It reads no file, clock or global, and the same inputs give the same frames.
pub struct Machine {
    pub(crate) world: World,
    pub(crate) panels: Panels,
    painter: Painter,
    staged: Staged,
    samples: Box<[[i16; 2]; SAMPLES_PER_TICK]>,
    pub(crate) has_square_pixels: bool,
}

impl Machine {
    /// Of the picture, in pixels.
    pub const WIDTH: usize = area::WIDTH;
    /// Likewise.
    pub const HEIGHT: usize = area::HEIGHT;

    /// Starts a game.
    pub fn new(game: Game, settings: &Settings) -> Self {
        Self {
            world: World::new(game, settings.rules),
            panels: Panels::for_sci(),
            painter: Painter::new(),
            staged: Staged::default(),
            samples: Box::new([[0; 2]; SAMPLES_PER_TICK]),
            has_square_pixels: settings.has_square_pixels,
        }
    }

    pub(crate) fn boot(&mut self, rules: Rules) {
        self.world.boot(rules);
        self.panels.reset();
        self.painter.hide_panel();
    }

    /// Plays a sixtieth of a second, and draws it.
    pub fn frame(&mut self, input: &Input) {
        self.unseen_frame(input);
        self.paint();
    }

    /// The same without its pixels.
    pub fn unseen_frame(&mut self, input: &Input) {
        let pads = for_every_port(input.pads);
        let devices =
            Devices { keys: &input.keys, polled_keys: KeySet::default(), pads, pointer: input.pointer };
        self.play(&devices, input.settings.as_ref());
    }

    pub(crate) fn play(&mut self, devices: &Devices, settings: Option<&Settings>) {
        let world = &mut self.world;
        world.notices.clear();
        world.notices.redraws.end_cycle();
        world.report.calls.clear();
        world.slots.follow_ram();
        if let Some(settings) = settings {
            world.live.course.rules = settings.rules;
        }
        let has_run = play_frame(world, &mut self.panels, devices);
        self.painter.hide_panel();
        if self.panels.show_anything() {
            self.panels.draw(&mut Player(world), self.painter.fresh_panel());
        }

        let mut mix = [0; SAMPLES_PER_TICK];
        if has_run {
            world.live.synth.render(&world.game, world.data.playlist.loudness(), &mut mix);
        }
        for (sample, level) in self.samples.iter_mut().zip(mix) {
            *sample = [level.clamp(i16::MIN.into(), i16::MAX.into()) as i16; 2];
        }
        world.live.desk.frame.set(world.frame().checked_add(1).unwrap_or(1));
    }

    /// Draws the last frame. False if the pixels are as they were.
    pub fn paint(&mut self) -> bool {
        let World { game, data, live, .. } = &self.world;
        let has_arrow = self.panels.is_open() && self.panels.device() == Device::Mouse;
        let is_shown = data.cursor.is_shown && !live.course.hides_pointer && !live.desk.rests_pointer;
        self.painter.paint(&Sight {
            game,
            screen: &live.screen,
            cursor: Cursor { is_shown, ..data.cursor },
            pointer: live.events.pointer(),
            shake: live.course.shake,
            arrow: has_arrow.then(|| live.desk.panel_pointer.map(|axis| axis.get().into())),
        })
    }

    /// The last frame's picture in RGB565, row by row.
    pub fn pixels(&self) -> &[u16] {
        self.painter.pixels()
    }

    /// The last frame's 735 samples, left and right in turn.
    pub fn samples(&self) -> &[i16] {
        self.samples.as_flattened()
    }

    /// What happened in the last frame.
    pub fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        self.world.notices.iter()
    }

    /// The lines of the core's own panel, if one shows.
    pub fn panel_text(&self) -> Option<String> {
        self.painter.panel().map(|screen| screen.text(Charset::Western))
    }

    /// The globals, as little-endian words.
    pub fn system_ram(&mut self) -> &mut [u8] {
        let start = usize::from(Memory::globals(&self.world.game));
        let bytes = &mut self.world.data.memory.heap.bytes[start..];
        let size = self.world.game.program.scripts[0].locals.len().min(bytes.len());
        &mut bytes[..size]
    }

    /// The saved games, which the caller keeps between runs and puts back before the first frame.
    pub fn save_ram(&mut self) -> &mut [u8] {
        self.world.slots.keeper.ram_mut()
    }

    /// The size of a save state, which never changes for a game.
    pub fn state_size(&self) -> usize {
        snapshot::size(&self.world, &self.panels)
    }

    /// How much of that is the pool of saves, written files and undo points.
    pub fn pool_size(&self) -> usize {
        self.world.slots.pool_size()
    }

    /// Writes a save state. Any bytes beyond [`state_size`](Self::state_size) become zero.
    pub fn save_state(&mut self, out: &mut [u8]) -> Result<(), StateError> {
        self.world.slots.follow_ram();
        self.world.history.fit(self.world.slots.room_for_undo());
        snapshot::write(&self.world, &self.panels, out)
    }

    /// Loads a save state. One that is refused leaves the game as it was.
    pub fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), StateError> {
        snapshot::load(&mut self.world, &mut self.panels, &mut self.staged, bytes, origin)?;
        self.painter.hide_panel();
        Ok(())
    }
}
