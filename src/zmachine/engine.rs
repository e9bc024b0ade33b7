//! The Z-machine as an [`Engine`], which is all that the libretro exports know of it.

use crate::engine::input::{Buttons, Devices, HeldInput};
use crate::engine::notice::Notice;
use crate::engine::options::OptionDefinition;
use crate::engine::{Content, ControlNames, Engine, FontFile, Geometry, Identity, Origin, Poke, VideoFrame};
use crate::zmachine::display::size::{PANE_HEIGHT, PANE_WIDTH};
use crate::zmachine::file::{OpenError, StoryFile};
use crate::zmachine::machine::{FRAME_RATE, Machine, SAMPLE_RATE};
use crate::zmachine::settings::{SIDES_KEY, Settings};
use crate::zmachine::snapshot::StateError;
use crate::zmachine::welcome;

const fn geometry(width: usize, height: usize) -> Geometry {
    Geometry { width, height, aspect_ratio: width as f32 / height as f32 }
}

impl Engine for Machine {
    const IDENTITY: Identity = Identity {
        name: c"Z-machine",
        extensions: c"z1|z2|z3|z4|z5|z7|z8|zblorb|zlb|blorb|blb|dat|zip|7z",
        system_folder: "zmachine",
        usual_geometry: geometry(PANE_WIDTH, PANE_HEIGHT),
        max_width: 2 * PANE_WIDTH,
        max_height: 2 * PANE_HEIGHT,
        frame_rate: FRAME_RATE,
        sample_rate: SAMPLE_RATE,
        controls: ControlNames {
            buttons: &[
                (Buttons::UP, "North"),
                (Buttons::DOWN, "South"),
                (Buttons::LEFT, "West"),
                (Buttons::RIGHT, "East"),
                (Buttons::A, "Confirm"),
                (Buttons::B, "Cancel"),
                (Buttons::X, "Word Picker"),
                (Buttons::Y, "Inventory"),
                (Buttons::START, "Menu"),
                (Buttons::SELECT, "Help"),
                (Buttons::L, "Undo"),
                (Buttons::R, "Scroll Back"),
                (Buttons::L2, "On-Screen Keyboard"),
                (Buttons::R2, "Look"),
            ],
            sticks: [["Compass West and East", "Compass North and South"], ["Not Used", "Scroll"]],
            netplay_hint: "Under netplay, pick words with the gamepad's X, or have the host set port 5 to Keyboard before hosting.",
        },
    };
    const CHEAT_EXAMPLES: &str = "an address and a byte";
    const FONT_FILES: &[FontFile<Self>] = &[];

    type Settings = Settings;
    type OpenError = OpenError;
    type StateError = StateError;

    fn open(content: Content, settings: &Settings) -> Result<Self, OpenError> {
        let file = match content {
            Content::Nothing => welcome::story(),
            Content::Path(location) => StoryFile::open_at(&location),
            Content::Bytes(bytes) => StoryFile::from_bytes(bytes),
        }?;
        Ok(Self::new(file, settings))
    }

    fn option_applies(
        option: &OptionDefinition<Settings>,
        settings: &Settings,
        playing: Option<&Self>,
    ) -> bool {
        // Under netplay it is the host's option that shares the world.
        let is_shared = playing.is_some_and(|machine| machine.world.state.rules.shares_world);
        option.key != SIDES_KEY || settings.rules.shares_world || is_shared
    }

    fn warnings(&self) -> &[String] {
        &[]
    }

    fn set_look(&mut self, settings: &Settings) {
        self.look = settings.look;
    }

    fn restart(&mut self, settings: Option<&Settings>) {
        self.boot(settings.map_or(self.world.state.rules, |settings| settings.rules));
    }

    fn play_frame(&mut self, devices: &Devices, settings: Option<&Settings>) {
        self.play(devices, settings);
    }

    fn frame_number(&self) -> u32 {
        self.world.state.frame.get()
    }

    fn draw(&mut self) -> bool {
        self.paint()
    }

    fn video_frame(&self) -> VideoFrame<'_> {
        let (width, height) = self.display_size();
        VideoFrame { pixels: self.pixels(), geometry: geometry(width, height) }
    }

    fn samples(&self) -> &[i16] {
        Self::samples(self)
    }

    fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        Self::notices(self)
    }

    fn held_input(&self) -> HeldInput {
        let state = &self.world.state;
        HeldInput {
            keys: state.polled_keys,
            buttons: state.held.map(|bits| Buttons::from_bits_retain(bits.get())),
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

    /// A save of one release of a story is of no use in another.
    fn offer_save_in(&mut self, _refused: &[u8]) -> Option<String> {
        None
    }

    fn system_ram(&mut self) -> &mut [u8] {
        Self::system_ram(self)
    }

    fn save_ram(&mut self) -> &mut [u8] {
        Self::save_ram(self)
    }

    /// Where a story keeps its variables differs with each.
    fn named_cheat(_name: &str, _value: u8) -> Option<Poke> {
        None
    }
}
