//! SCI as an [`Engine`], which is all that the libretro exports know of it.

use crate::engine::input::{Buttons, Devices, HeldInput, for_every_port};
use crate::engine::notice::Notice;
use crate::engine::options::OptionDefinition;
use crate::engine::{Content, ControlNames, Engine, FontFile, Geometry, Identity, Origin, Poke, VideoFrame};
use crate::sci::game::{Game, OpenError};
use crate::sci::machine::Machine;
use crate::sci::settings::{PICKER_KEY, Settings};
use crate::sci::snapshot::StateError;
use crate::sci::sound::mix::{SAMPLE_RATE, TICK_RATE};
use crate::sci::welcome;

const fn geometry(has_square_pixels: bool) -> Geometry {
    let aspect_ratio =
        if has_square_pixels { Machine::WIDTH as f32 / Machine::HEIGHT as f32 } else { 4.0 / 3.0 };
    Geometry { width: Machine::WIDTH, height: Machine::HEIGHT, aspect_ratio }
}

impl Engine for Machine {
    const IDENTITY: Identity = Identity {
        name: c"SCI",
        extensions: c"map|000|001|zip|7z|dosz|scummvm|/",
        system_folder: "sci",
        usual_geometry: geometry(false),
        max_width: Self::WIDTH,
        max_height: Self::HEIGHT,
        frame_rate: TICK_RATE,
        sample_rate: SAMPLE_RATE,
        controls: ControlNames {
            buttons: &[
                (Buttons::UP, "Up"),
                (Buttons::DOWN, "Down"),
                (Buttons::LEFT, "Left"),
                (Buttons::RIGHT, "Right"),
                (Buttons::A, "Confirm or Click"),
                (Buttons::B, "Cancel or Right Click"),
                (Buttons::X, "Word Picker"),
                (Buttons::Y, "Inventory"),
                (Buttons::START, "The Game's Menu"),
                (Buttons::SELECT, "Help and Core Menu"),
                (Buttons::L, "Undo"),
                (Buttons::R, "Message Log"),
                (Buttons::L2, "On-Screen Keyboard"),
                (Buttons::R2, "The Game's Keys"),
            ],
            sticks: [["Left and Right", "Up and Down"], ["Pointer Left and Right", "Pointer Up and Down"]],
            netplay_hint: "Under netplay, pick words with the gamepad's X, or have the host set port 3 to Keyboard before hosting.",
        },
    };
    const CHEAT_EXAMPLES: &str = "g15=100";
    const FONT_FILES: &[FontFile<Self>] = &[];

    type Settings = Settings;
    type OpenError = OpenError;
    type StateError = StateError;

    fn open(content: Content, settings: &Settings) -> Result<Self, OpenError> {
        let game = match content {
            Content::Nothing => welcome::game(),
            Content::Path(location) => Game::open_at(&location),
            Content::Bytes(bytes) => Game::from_archive(bytes),
        }?;
        Ok(Self::new(game, settings))
    }

    fn option_applies(
        option: &OptionDefinition<Settings>,
        _settings: &Settings,
        playing: Option<&Self>,
    ) -> bool {
        option.key != PICKER_KEY || playing.is_none_or(|machine| machine.world.game.is_sci0())
    }

    fn warnings(&self) -> &[String] {
        &self.world.game.warnings
    }

    fn set_look(&mut self, settings: &Settings) {
        self.has_square_pixels = settings.has_square_pixels;
    }

    fn restart(&mut self, settings: Option<&Settings>) {
        self.boot(settings.map_or(self.world.live.course.rules, |settings| settings.rules));
    }

    fn play_frame(&mut self, devices: &Devices, settings: Option<&Settings>) {
        self.play(devices, settings);
    }

    fn frame_number(&self) -> u32 {
        self.world.frame()
    }

    fn draw(&mut self) -> bool {
        self.paint()
    }

    fn video_frame(&self) -> VideoFrame<'_> {
        VideoFrame { pixels: self.pixels(), geometry: geometry(self.has_square_pixels) }
    }

    fn samples(&self) -> &[i16] {
        Self::samples(self)
    }

    fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        Self::notices(self)
    }

    fn held_input(&self) -> HeldInput {
        HeldInput {
            keys: self.world.live.desk.polled_keys,
            buttons: for_every_port(self.panels.gamepads().held()),
        }
    }

    fn state_size(&self) -> usize {
        Self::state_size(self)
    }

    fn save_state(&mut self, out: &mut [u8]) -> Result<(), StateError> {
        Self::save_state(self, out)
    }

    fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), StateError> {
        Self::load_state(self, bytes, origin)
    }

    /// A heap is of no use with other scripts.
    fn offer_save_in(&mut self, _refused: &[u8]) -> Option<String> {
        None
    }

    fn system_ram(&mut self) -> &mut [u8] {
        Self::system_ram(self)
    }

    fn save_ram(&mut self) -> &mut [u8] {
        Self::save_ram(self)
    }

    /// The low byte of a global.
    fn named_cheat(name: &str, value: u8) -> Option<Poke> {
        let number: u16 = name.strip_prefix(['g', 'G'])?.parse().ok()?;
        Some(Poke::byte(2 * usize::from(number), value))
    }
}
