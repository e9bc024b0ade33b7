//! One frame in, one frame out.

use std::sync::Arc;

use zerocopy::IntoBytes;

use crate::agi::controls::words::WordCache;
use crate::agi::controls::{LiveGame, Overlay, Seat};
use crate::agi::game::Game;
use crate::agi::graphics::look::Appearance;
use crate::agi::hints::{Oracle, Question};
use crate::agi::input::Input;
use crate::agi::inspect::Glance;
use crate::agi::logic::{Interpreter, Watch, palette_of};
use crate::agi::objects::Layers;
use crate::agi::save::envelope::{self, Envelope};
use crate::agi::save::slots::Slots;
use crate::agi::settings::Settings;
use crate::agi::snapshot::{self, Snapshot, StateError, StateLayout};
use crate::agi::sound::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
use crate::agi::state::{Card, Rules, State};
use crate::engine::Origin;
use crate::engine::input::Devices;
use crate::engine::notice::{Notice, Notices};
use crate::flat::{Bits, boxed};
use crate::panels::{PanelKind, Panels, rooms_on_map};
use crate::screen::font::{FONT_SIZE, Font};
use crate::screen::video::Video;
use crate::store::kept::Kinship;
use crate::store::sections::Staging;

const SILENCE: Samples = [[0; 2]; SAMPLES_PER_FRAME];

/// A game being played. It reads no file or global, and the same inputs give the same frames. Only the
/// frame in which a hint appears depends on the clock, and no state does.
pub struct Machine {
    /// A search for a hint shares it.
    pub(crate) game: Arc<Game>,

    // A save state holds these.
    pub(crate) state: Box<State>,
    pub(crate) slots: Slots,
    pub(crate) panels: Panels,

    // These follow from them, or last only a frame.
    layers: Layers,
    /// A state has been loaded since the layers were made.
    layers_stale: bool,
    watch: Watch,
    word_cache: WordCache,
    overlay: Overlay,
    oracle: Oracle,
    pub(crate) video: Video,
    samples: Box<Samples>,
    notices: Notices,

    pub(crate) look: Appearance,
    layout: StateLayout,
    staging: Staging<State>,
    /// The frontend fills save RAM between loading the game and its first frame.
    started: bool,
    /// Frame 0 is then no longer the start.
    has_been_reset: bool,
}

impl Machine {
    /// The width of [`pixels`](Self::pixels).
    pub const WIDTH: usize = 320;
    /// Their height.
    pub const HEIGHT: usize = 200;
    /// Frames a second.
    pub const FRAME_RATE: u32 = 60;
    /// Stereo samples a second.
    pub const SAMPLE_RATE: u32 = SAMPLE_RATE;

    /// Starts a game.
    pub fn new(game: Game, settings: &Settings) -> Self {
        let slots = Slots::new(&game);
        let panels = Panels::new(envelope::capacity(&game));
        let layout = StateLayout::new(&game, slots.footprint() + panels.footprint());
        let font = game.font.clone().map_or_else(|| Font::built_in(game.charset), Font::new);
        let mut machine = Self {
            state: boxed(),
            slots,
            panels,
            layers: Layers::default(),
            layers_stale: false,
            watch: Watch::default(),
            word_cache: WordCache::new(&game),
            overlay: Overlay::default(),
            oracle: Oracle::default(),
            video: Video::new(font),
            samples: Box::new(SILENCE),
            notices: Notices::new(game.charset),
            look: settings.look,
            layout,
            staging: Staging::default(),
            started: false,
            has_been_reset: false,
            game: Arc::new(game),
        };
        machine.reset(settings);
        machine.tune_video();
        machine
    }

    pub(crate) fn interpreter(&mut self) -> Interpreter<'_> {
        self.seat().live.interpreter
    }

    pub(crate) fn seat(&mut self) -> Seat<'_> {
        let Self { game, state, layers, slots, notices, watch, word_cache, panels, overlay, .. } = self;
        let interpreter = Interpreter { game, state, layers, slots, notices, watch };
        Seat { live: LiveGame { interpreter, word_cache }, panels, overlay }
    }

    /// Starts the game again, as if the computer had been switched off and on. Saves stay.
    pub fn reset(&mut self, settings: &Settings) {
        self.look = settings.look;
        self.boot(settings.rules(&self.game));
    }

    pub(crate) fn boot(&mut self, rules: Rules) {
        self.has_been_reset = self.started;
        self.interpreter().boot(rules);
        self.panels.reset();
        self.overlay.hide();
    }

    /// Draws text in other glyphs, unless the game has its own: 256 of eight rows, top row first,
    /// with bit 7 leftmost.
    pub fn set_font(&mut self, font: &[u8; FONT_SIZE]) {
        if self.game.font.is_none() {
            *self.video.font_mut().rows = *font;
        }
    }

    /// The same for the Hercules card, from the bytes of a file like Sierra's `HGC_FONT`. The glyphs that it
    /// lacks are stretched from the other font.
    pub fn set_hercules_font(&mut self, font: &[u8]) {
        if self.game.font.is_none() {
            self.video.font_mut().fine = font.into();
        }
    }

    /// Plays a sixtieth of a second: the timer's tick, and at most one cycle of the interpreter.
    pub fn frame(&mut self, input: &Input) {
        self.play(&input.devices(), input.settings.as_ref());
        self.update_video();
    }

    /// All of a frame but its pixels.
    pub(crate) fn play(&mut self, devices: &Devices, settings: Option<&Settings>) {
        self.notices.clear();
        self.slots.follow_ram(&self.game);
        if !self.started {
            self.started = true;
            self.slots.start(&self.game);
        }
        self.finish_loading();
        if let Some(settings) = settings {
            self.look = settings.look;
            let rules = settings.rules(&self.game);
            self.interpreter().change_rules(rules);
        }

        let game_runs = self.seat().take_input(devices);
        if game_runs {
            self.interpreter().frame();
            self.state.sound.render(&self.game, &self.state.rules, &mut self.samples);
        } else {
            *self.samples = SILENCE;
        }
        self.seat().finish_frame();
    }

    /// Puts the picture of a loaded state together. That waits until it is needed, since a frontend
    /// may load several states in a row.
    fn finish_loading(&mut self) {
        if self.layers_stale {
            self.layers_stale = false;
            self.interpreter().stage().rebuild_layers();
            snapshot::put_sprites_back(&self.game, &mut self.state, &self.layers);
        }
    }

    /// A game's own palette comes before the player's.
    fn tune_video(&mut self) {
        let state = &*self.state;
        let chosen = self.look.colours.filter(|_| state.rules.card == Card::Ega);
        self.video.tune(self.look.signal(state), palette_of(&self.game, state).or(chosen));
    }

    /// What a search for a hint starts from.
    pub(crate) fn question(&mut self) -> Question<'_> {
        self.slots.follow_ram(&self.game);
        let mut rooms_seen = Bits::default();
        rooms_on_map(&self.seat().live).for_each(|room| rooms_seen.set(room));
        Question { game: &self.game, index: &self.word_cache.index, state: &self.state, rooms_seen }
    }

    /// Only in a frame that is seen, so that run-ahead and rollback do not multiply its share.
    fn seek_hint(&mut self) {
        if self.panels.open_kind() == PanelKind::Hint {
            let mut oracle = std::mem::take(&mut self.oracle);
            if let Some(progress) = oracle.ponder(&self.question()) {
                self.panels.show_hint(progress);
            }
            self.oracle = oracle;
        } else if self.oracle.is_asked() {
            self.oracle = Oracle::default();
            self.panels.forget_hint();
        }
    }

    /// False if the pixels are as they were.
    pub(crate) fn update_video(&mut self) -> bool {
        self.seek_hint();
        self.tune_video();
        let jolt = self.state.dialog.jolt(self.video.signal());
        self.video.update(self.overlay.over(&self.state), jolt)
    }

    /// The last frame's picture in RGB565, row by row. It is always [`WIDTH`](Self::WIDTH) by
    /// [`HEIGHT`](Self::HEIGHT), so a finer display's is reduced.
    pub fn pixels(&self) -> &[u16] {
        self.video.narrow_pixels()
    }

    /// The same picture with all of its display's dots, at [`display_size`](Self::display_size).
    pub fn display_pixels(&self) -> &[u16] {
        self.video.pixels()
    }

    /// The last frame's width and height: 320 by 200, or 640 by 200 in the CGA's composite mode, or 720 by 348
    /// on the Hercules card.
    pub fn display_size(&self) -> (usize, usize) {
        self.video.signal().size()
    }

    /// The last frame's 735 samples, left and right in turn.
    pub fn samples(&self) -> &[i16] {
        self.samples.as_flattened()
    }

    /// What happened in the last frame.
    pub fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        self.notices.iter()
    }

    /// The text that the player sees, as 25 lines.
    pub fn screen_text(&self) -> String {
        self.overlay.over(&self.state).text(self.game.charset)
    }

    /// What the game is doing after the last frame.
    #[doc(hidden)]
    pub fn glance(&self) -> Glance {
        Glance::of(&self.state, self.layers.work)
    }

    /// Takes the message box off the screen, to show what it covers. The game is not told.
    #[doc(hidden)]
    pub fn lift_box(&mut self) {
        self.interpreter().ui().close_window();
        self.overlay.hide();
        self.update_video();
    }

    /// The 256 variables, 32 bytes of flags with flag 0 in the top bit, and the rooms of 256 items.
    pub fn system_ram(&mut self) -> &mut [u8] {
        self.state.memory.as_mut_bytes()
    }

    /// The saved games, which the caller keeps between runs and puts back before the first frame.
    pub fn save_ram(&mut self) -> &mut [u8] {
        self.slots.keeper.ram_mut()
    }

    /// The size of a save state, which never changes for a game.
    pub fn state_size(&self) -> usize {
        self.layout.size()
    }

    /// Writes a save state. Any bytes beyond [`state_size`](Self::state_size) become zero.
    pub fn save_state(&mut self, out: &mut [u8]) -> Result<(), StateError> {
        self.slots.follow_ram(&self.game);
        self.finish_loading();
        let mut writer = self.layout.write(&self.game, &self.state, &self.layers, out)?;
        self.slots.write_sections(&mut writer);
        self.panels.write_sections(&mut writer);
        Ok(())
    }

    /// Loads a save state, of this release or any earlier one. One that is refused leaves the game as it was.
    pub fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), StateError> {
        let snapshot = Snapshot::open(&self.game, &self.layout, bytes)?;
        let mut sections = snapshot.sections()?;
        let state = snapshot.state(&self.game, &mut sections, &mut self.staging)?;
        let earlier_saves = match origin {
            Origin::Player => None,
            Origin::Rollback => {
                self.slots.follow_ram(&self.game);
                self.slots.keeper.read_section(&mut sections).map_err(StateError::OutOfRange)?
            }
        };
        // This is the last step that can refuse, and the first that changes anything.
        self.panels.load_sections(&mut sections).map_err(StateError::OutOfRange)?;

        // The live state stays where it is, because the frontend holds a pointer into it.
        *self.state = *state;
        self.layers_stale = true;
        self.overlay.hide();
        if let Some(earlier) = earlier_saves {
            self.slots.keeper.roll_back(earlier);
        }
        if origin == Origin::Rollback {
            // What the first frame brought in has been taken back too, and must come again.
            self.started = self.state.cycle.frame != 0 || self.has_been_reset;
        }
        Ok(())
    }

    /// For a state that was refused: offers the player the save inside it, if it seems to be of another
    /// release of this game. The result says so, and is `None` for any other state.
    pub(crate) fn offer_save_in(&mut self, bytes: &[u8]) -> Option<String> {
        let snapshot =
            Snapshot::open_any(&self.layout, bytes).ok().filter(|other| other.game() != self.game.hash)?;
        let save = snapshot.save().ok()?;
        let kinship = self.slots.kinship_of_state(&self.game, &mut snapshot.sections().ok()?, save)?;
        let is = if kinship == Kinship::OtherRelease { "is" } else { "seems to be" };
        let outlook = match Envelope::restorable(&self.game, save) {
            Ok(_) if self.panels.offer_save(save) => "can be restored: press Enter, or A on a gamepad".into(),
            Ok(_) => "is too large for this one".into(),
            Err(why) => format!("cannot be restored: {why}"),
        };
        Some(format!("the state {is} from another release of this game. The saved game inside it {outlook}"))
    }
}
