//! AGI as an [`Engine`], which is all that the libretro exports know of it.

use std::mem::offset_of;

use crate::agi::game::{Game, LoadError};
use crate::agi::graphics::look::FOUR_BY_THREE;
use crate::agi::machine::Machine;
use crate::agi::settings::Settings;
use crate::agi::snapshot::StateError;
use crate::agi::state::Memory;
use crate::engine::input::{Buttons, Devices, HeldInput, for_every_port};
use crate::engine::notice::Notice;
use crate::engine::options::OptionDefinition;
use crate::engine::{Content, ControlNames, Engine, FontFile, Geometry, Identity, Origin, Poke, VideoFrame};
use crate::screen::font::{FINE_FONT_SIZES, FONT_SIZE};
use crate::screen::hercules;

fn log_choices(game: &Game, settings: &Settings) {
    match settings.forced_version() {
        Some(version) => log::info!("interpreter {}, because the agi_profile option says so", version.name()),
        None => log::info!("interpreter {}, because {}", game.version().name(), game.version_reason),
    }
    let extensions: Vec<_> = game.extensions.labels().collect();
    if !extensions.is_empty() {
        log::info!("the game uses {}", extensions.join(", "));
    }
    if let Some(first) = game.damage.first() {
        let count = game.damage.len();
        log::info!("{count} resources cannot be read, which matters only if the game uses them; {first}");
    }
}

fn set_font(machine: &mut Machine, font: &[u8]) {
    if let Ok(font) = font.try_into() {
        machine.set_font(font);
    }
}

impl Engine for Machine {
    const IDENTITY: Identity = Identity {
        name: c"AGI",
        extensions: c"zip|7z|dosz|tok|0|ovl|wag|scummvm|agi|/",
        system_folder: "agi",
        usual_geometry: Geometry { width: Self::WIDTH, height: Self::HEIGHT, aspect_ratio: FOUR_BY_THREE },
        max_width: hercules::WIDTH,
        max_height: hercules::HEIGHT,
        frame_rate: Self::FRAME_RATE,
        sample_rate: Self::SAMPLE_RATE,
        controls: ControlNames {
            buttons: &[
                (Buttons::UP, "Up"),
                (Buttons::DOWN, "Down"),
                (Buttons::LEFT, "Left"),
                (Buttons::RIGHT, "Right"),
                (Buttons::A, "Confirm"),
                (Buttons::B, "Cancel"),
                (Buttons::X, "Word Picker"),
                (Buttons::Y, "Inventory"),
                (Buttons::START, "The Game's Menu"),
                (Buttons::SELECT, "Help and Core Menu"),
                (Buttons::L, "Undo"),
                (Buttons::R, "Message Log"),
                (Buttons::L2, "On-Screen Keyboard"),
                (Buttons::R2, "The Game's Keys"),
                (Buttons::L3, "Joystick Button A"),
                (Buttons::R3, "Joystick Button B"),
            ],
            sticks: [
                ["Walk Left and Right", "Walk Up and Down"],
                ["Pointer Left and Right", "Pointer Up and Down"],
            ],
            netplay_hint: "Under netplay, pick words with the gamepad's X, or have the host set port 3 to Keyboard before hosting.",
        },
    };
    const CHEAT_EXAMPLES: &str = "v3=100, f40=1, i2=255";
    const FONT_FILES: &[FontFile<Self>] = &[
        FontFile { name: "font.bin", sizes: &[FONT_SIZE], set: set_font },
        FontFile { name: "hgc_font", sizes: &FINE_FONT_SIZES, set: Machine::set_hercules_font },
    ];

    type Settings = Settings;
    type OpenError = LoadError;
    type StateError = StateError;

    fn open(content: Content, settings: &Settings) -> Result<Self, LoadError> {
        let game = match content {
            Content::Nothing => Game::built_in(),
            Content::Path(location) => Game::open_at(&location),
            Content::Bytes(bytes) => Game::from_zip(bytes.to_vec()),
        }?;
        log_choices(&game, settings);
        Ok(Machine::new(game, settings))
    }

    fn option_applies(
        option: &OptionDefinition<Settings>,
        settings: &Settings,
        playing: Option<&Self>,
    ) -> bool {
        settings.has_use_for(option, playing.map(|machine| &*machine.game))
    }

    fn warnings(&self) -> &[String] {
        self.game.warnings()
    }

    fn set_look(&mut self, settings: &Settings) {
        self.look = settings.look;
    }

    fn restart(&mut self, settings: Option<&Settings>) {
        match settings {
            Some(settings) => self.reset(settings),
            None => self.boot(self.state.rules),
        }
    }

    fn play_frame(&mut self, devices: &Devices, settings: Option<&Settings>) {
        self.play(devices, settings);
    }

    fn frame_number(&self) -> u32 {
        self.state.cycle.frame.get()
    }

    fn draw(&mut self) -> bool {
        self.update_video()
    }

    fn video_frame(&self) -> VideoFrame<'_> {
        let (width, height) = self.display_size();
        let aspect_ratio = self.look.aspect_ratio(self.video.signal());
        VideoFrame { pixels: self.display_pixels(), geometry: Geometry { width, height, aspect_ratio } }
    }

    fn samples(&self) -> &[i16] {
        Machine::samples(self)
    }

    fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        Machine::notices(self)
    }

    fn held_input(&self) -> HeldInput {
        HeldInput {
            keys: self.state.controls.keyboard.held,
            buttons: for_every_port(self.panels.gamepads().held()),
        }
    }

    fn state_size(&self) -> usize {
        Machine::state_size(self)
    }

    fn save_state(&mut self, out: &mut [u8]) -> Result<(), StateError> {
        Machine::save_state(self, out)
    }

    fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), StateError> {
        Machine::load_state(self, bytes, origin)
    }

    fn offer_save_in(&mut self, refused: &[u8]) -> Option<String> {
        Machine::offer_save_in(self, refused)
    }

    fn system_ram(&mut self) -> &mut [u8] {
        Machine::system_ram(self)
    }

    fn save_ram(&mut self) -> &mut [u8] {
        Machine::save_ram(self)
    }

    /// A variable, a flag or an item's room.
    fn named_cheat(name: &str, value: u8) -> Option<Poke> {
        let (kind, number) = name.split_at_checked(1)?;
        let number = usize::from(number.parse::<u8>().ok()?);
        match kind {
            "v" => Some(Poke::byte(offset_of!(Memory, vars) + number, value)),
            "i" => Some(Poke::byte(offset_of!(Memory, item_rooms) + number, value)),
            "f" if value <= 1 => {
                let mask = 0x80 >> (number % 8);
                Some(Poke { address: offset_of!(Memory, flags) + number / 8, mask, value: value * mask })
            }
            _ => None,
        }
    }
}
