//! One game in one frontend, from loading to unloading.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use log::Level;

use super::cheats::Cheats;
use super::ffi::{Context, Frontend};
use super::poll::Poller;
use super::report::{Reporter, report};
use crate::agi::game::Game;
use crate::agi::machine::Machine;
use crate::agi::settings::{DEFINITIONS, Settings};
use crate::agi::snapshot::Origin;
use crate::screen::font::FONT_SIZE;

const GAME_FOCUS_HINT: &str =
    "To type, turn on Game Focus (Scroll Lock). Without it, letters are RetroArch's hotkeys.";
const NETPLAY_HINT: &str =
    "Under netplay, pick words with the gamepad's X, or have the host set port 3 to Keyboard before hosting.";
/// Netplay takes a state in every frame, so this many frames without one mean that it is over.
const NETPLAY_SILENCE: u32 = 600;

pub enum Content<'a> {
    BuiltIn,
    Path(PathBuf),
    /// From a frontend that passes bytes although the core asks for a path.
    Zip(&'a [u8]),
}

pub struct Session {
    pub machine: Machine,
    pub cheats: Cheats,
    settings: Settings,
    poller: Poller,
    reporter: Reporter,
    /// For a frontend that refuses RGB565: the frame in libretro's default format.
    xrgb1555: Option<Vec<u16>>,
    /// Frames for which netplay still counts as running.
    netplay: u32,
    /// Run-ahead has a second copy of the core, and only one of the two gets the keyboard callback.
    second_instance: bool,
    /// This is that copy, which loads states and saves none. The other tells the player everything.
    shadow: bool,
    hinted_focus: bool,
    hinted_netplay: bool,
    /// A frame panicked, and the state cannot be trusted until another replaces it.
    broken: bool,
}

fn read_settings(frontend: &Frontend) -> Settings {
    let mut settings = Settings::default();
    for option in DEFINITIONS {
        if let Some(Err(error)) = frontend.option(option.key).map(|value| settings.set(option.key, &value)) {
            log::warn!("{error}");
        }
    }
    settings
}

fn read_font(frontend: &Frontend) -> Option<[u8; FONT_SIZE]> {
    let path = frontend.system_folder()?.join("agi").join("font.bin");
    let size = path.metadata().ok()?.len();
    let font = (size == FONT_SIZE as u64).then(|| std::fs::read(&path).ok()?.try_into().ok()).flatten();
    if font.is_none() {
        report(
            frontend,
            Level::Warn,
            &format!("{}: not used, because a font has {FONT_SIZE} bytes", path.display()),
        );
    }
    font
}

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
        log::info!(
            "{} resources cannot be read, which matters only if the game uses them; {first}",
            game.damage.len()
        );
    }
}

impl Session {
    /// `None`, with the player told why, if the content cannot be played.
    pub fn load(content: Content, frontend: &Frontend) -> Option<Self> {
        let game = match content {
            Content::BuiltIn => Game::built_in(),
            Content::Path(path) => Game::open(path),
            Content::Zip(bytes) => Game::from_zip(bytes.to_vec()),
        };
        let game = game.inspect_err(|error| report(frontend, Level::Error, &error.to_string())).ok()?;
        let settings = read_settings(frontend);
        log_choices(&game, &settings);
        let mut machine = Machine::new(game, &settings);
        if let Some(font) = read_font(frontend) {
            machine.set_font(&font);
        }
        Some(Self {
            machine,
            cheats: Cheats::default(),
            settings,
            poller: Poller::new(frontend),
            reporter: Reporter::default(),
            xrgb1555: (!frontend.accepts_rgb565()).then(Vec::new),
            netplay: 0,
            second_instance: false,
            shadow: false,
            hinted_focus: false,
            hinted_netplay: false,
            broken: false,
        })
    }

    pub fn reset(&mut self, frontend: &Frontend) {
        self.settings = read_settings(frontend);
        // Each netplay peer resets by itself, so the options that they share must stay.
        match self.netplay {
            0 => self.machine.reset(&self.settings),
            _ => self.machine.boot(self.machine.state.rules),
        }
        self.broken = false;
    }

    pub fn run(&mut self, frontend: &Frontend) {
        if !std::mem::replace(&mut self.hinted_focus, true) && !self.shadow {
            frontend.notify(GAME_FOCUS_HINT, 5, Level::Info);
        }
        if frontend.options_changed() {
            self.settings = read_settings(frontend);
        }
        self.poller.poll(frontend, self.netplay > 0 || self.second_instance);
        self.poller.input.settings = Some(self.settings).filter(|_| self.netplay == 0);
        if self.netplay > 0
            && self.poller.needs_keyboard_port()
            && !std::mem::replace(&mut self.hinted_netplay, true)
        {
            report(frontend, Level::Info, NETPLAY_HINT);
        }
        self.netplay = self.netplay.saturating_sub(1);
        if !self.broken {
            self.step(frontend);
        }

        let pixels = self.machine.pixels();
        frontend.show(self.xrgb1555.as_mut().map_or(pixels, |converted| {
            converted.clear();
            converted.extend(pixels.iter().map(|pixel| pixel >> 1 & 0x7FE0 | pixel & 0x1F));
            converted
        }));
        frontend.play(if self.broken {
            &[0; 2 * crate::agi::sound::SAMPLES_PER_FRAME]
        } else {
            self.machine.samples()
        });
    }

    fn step(&mut self, frontend: &Frontend) {
        self.cheats.apply(self.machine.system_ram());
        self.broken = catch_unwind(AssertUnwindSafe(|| self.machine.frame(&self.poller.input))).is_err();
        if self.broken {
            return report(
                frontend,
                Level::Error,
                "The core has stopped on an internal error. Load a state, rewind or restart.",
            );
        }
        self.cheats.apply(self.machine.system_ram());
        let frame = self.frame();
        self.poller.remember_keys(frame);
        if !self.shadow {
            let narrate = self.settings.narrates();
            self.machine.notices().for_each(|notice| self.reporter.pass_on(notice, frame, narrate, frontend));
        }
    }

    fn frame(&self) -> u32 {
        self.machine.state.cycle.frame.get()
    }

    fn note_context(&mut self, frontend: &Frontend) -> Context {
        let context = frontend.context();
        match context {
            Context::Netplay => {
                self.netplay = NETPLAY_SILENCE;
                self.poller.ignore_nothing();
            }
            Context::SecondInstance => self.second_instance = true,
            Context::Player | Context::RunAhead => {}
        }
        context
    }

    pub fn save(&mut self, out: &mut [u8], frontend: &Frontend) -> bool {
        self.note_context(frontend);
        self.shadow = false;
        !self.broken && self.machine.save_state(out).inspect_err(|error| log::error!("{error}")).is_ok()
    }

    pub fn restore(&mut self, bytes: &[u8], frontend: &Frontend) -> bool {
        let context = self.note_context(frontend);
        let origin = if context == Context::Player { Origin::Player } else { Origin::Rollback };
        if let Err(error) = self.machine.load_state(bytes, origin) {
            report(frontend, Level::Error, &format!("Not loaded: {error}."));
            return false;
        }
        self.shadow = context == Context::SecondInstance;
        if origin == Origin::Rollback {
            self.reporter.roll_back(self.frame());
            self.poller.roll_back(self.frame());
        } else if self.netplay == 0 {
            self.poller.ignore_held(&self.machine.state.controls, self.frame());
        }
        self.broken = false;
        true
    }

    pub fn set_cheat(&mut self, index: u32, code: Option<&str>, frontend: &Frontend) {
        if let Err(error) = self.cheats.set(index, code) {
            report(frontend, Level::Warn, &error.to_string());
        }
    }
}
