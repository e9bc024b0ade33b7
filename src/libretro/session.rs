//! One game in one frontend, from loading to unloading.

use std::panic::{AssertUnwindSafe, catch_unwind};

use log::Level;

use super::cheats::Cheats;
use super::ffi::{Frontend, StateContext};
use super::options;
use super::output::VideoOutput;
use super::poll::{KeySource, Poller};
use super::report::{Reporter, mention, report};
use crate::engine::options::Options;
use crate::engine::{Content, Engine, FontFile, Geometry, Origin};
use crate::files::system::Node;

const GAME_FOCUS_HINT: &str =
    "To type, turn on Game Focus (Scroll Lock). Without it, letters are RetroArch's hotkeys.";
const USUALLY_HAS_KEYBOARD: bool = !cfg!(any(target_os = "android", target_os = "ios", target_os = "tvos"));
const BROKEN: &str = "The core has stopped on an internal error. Load a state, rewind or restart.";
/// Netplay takes a state in every frame, so this many frames without one mean that it is over.
const NETPLAY_SILENCE: u32 = 600;

pub struct Session<E: Engine> {
    engine: E,
    cheats: Cheats,
    settings: E::Settings,
    poller: Poller,
    reporter: Reporter,
    output: VideoOutput,
    /// Frames for which netplay still counts as running.
    netplay_frames: u32,
    /// Run-ahead has a second copy of the core, and only one of the two gets the keyboard callback.
    second_instance: bool,
    /// This is that copy, which loads states and saves none. The other tells the player everything.
    shadow: bool,
    hinted_focus: bool,
    hinted_netplay: bool,
    /// A frame panicked, and the state cannot be trusted until another replaces it.
    broken: bool,
}

fn read_font<E: Engine>(frontend: &Frontend, font: &FontFile<E>) -> Option<Vec<u8>> {
    let file = frontend.system_folder()?.join(E::IDENTITY.system_folder).join(font.name);
    let node = file.node().ok()?;
    if let Some(&size) = font.sizes.iter().find(|&&size| node == Node::File { size: size as u64 })
        && let Ok(opened) = file.open(size)
        && opened.head.len() == size
    {
        return Some(opened.head);
    }
    let sizes: Vec<_> = font.sizes.iter().map(usize::to_string).collect();
    let complaint =
        format!("{}: not used, because a font has {} bytes", file.path.display(), sizes.join(" or "));
    report(frontend, Level::Warn, &complaint);
    None
}

impl<E: Engine> Session<E> {
    /// The error says why the content cannot be played.
    pub fn load(content: Content, frontend: &Frontend) -> Result<Self, String> {
        let settings = options::read(frontend);
        let mut engine = E::open(content, &settings).map_err(|error| error.to_string())?;
        options::show_those_that_apply(frontend, &settings, Some(&engine));
        for warning in engine.warnings() {
            report(frontend, Level::Warn, warning);
        }
        for font in E::FONT_FILES {
            if let Some(bytes) = read_font(frontend, font) {
                (font.set)(&mut engine, &bytes);
            }
        }
        let output = VideoOutput::new(frontend, engine.video_frame().geometry);
        Ok(Self {
            engine,
            cheats: Cheats::default(),
            settings,
            poller: Poller::new(frontend),
            reporter: Reporter::default(),
            output,
            netplay_frames: 0,
            second_instance: false,
            shadow: false,
            hinted_focus: !USUALLY_HAS_KEYBOARD,
            hinted_netplay: false,
            broken: false,
        })
    }

    pub fn engine(&self) -> &E {
        &self.engine
    }

    pub fn geometry(&self) -> Geometry {
        self.output.geometry()
    }

    pub fn state_size(&self) -> usize {
        self.engine.state_size()
    }

    pub fn save_ram(&mut self) -> &mut [u8] {
        self.engine.save_ram()
    }

    pub fn system_ram(&mut self) -> &mut [u8] {
        self.engine.system_ram()
    }

    fn under_netplay(&self) -> bool {
        self.netplay_frames > 0
    }

    pub fn reset(&mut self, frontend: &Frontend) {
        self.settings = options::read(frontend);
        // Each netplay peer resets by itself, so the options that they share must stay.
        let settings = if self.under_netplay() { None } else { Some(&self.settings) };
        self.engine.restart(settings);
        self.engine.set_look(&self.settings);
        self.broken = false;
    }

    pub fn run(&mut self, frontend: &Frontend) {
        if !self.hinted_focus && !self.shadow {
            mention(frontend, GAME_FOCUS_HINT);
        }
        self.hinted_focus = true;
        if frontend.options_changed() {
            self.settings = options::read(frontend);
            self.engine.set_look(&self.settings);
            options::show_those_that_apply(frontend, &self.settings, Some(&self.engine));
        }
        let has_twin = self.under_netplay() || self.second_instance;
        let key_source = if has_twin { KeySource::PollingOnly } else { KeySource::CallbackAndPolling };
        self.poller.poll(frontend, key_source, self.engine.frame_number());
        if self.under_netplay() && self.poller.needs_keyboard_port() && !self.hinted_netplay {
            self.hinted_netplay = true;
            report(frontend, Level::Info, E::IDENTITY.controls.netplay_hint);
        }
        let wanted = frontend.wants();
        if !self.broken {
            self.play_frame(frontend, wanted.video);
        }
        self.netplay_frames = self.netplay_frames.saturating_sub(1);
        self.show(frontend, wanted.video);
        if wanted.audio {
            self.sound(frontend);
        }
    }

    fn play_frame(&mut self, frontend: &Frontend, is_seen: bool) {
        let settings = if self.under_netplay() { None } else { Some(&self.settings) };
        self.cheats.apply(self.engine.system_ram());
        let play = AssertUnwindSafe(|| {
            self.engine.play_frame(&self.poller.devices(), settings);
            if is_seen && self.engine.draw() {
                self.output.expire();
            }
        });
        // Only a net for faults of the core's own: no input is meant to panic, and the web build cannot catch.
        self.broken = catch_unwind(play).is_err();
        if self.broken {
            report(frontend, Level::Error, BROKEN);
            return;
        }
        self.cheats.apply(self.engine.system_ram());
        let frame = self.engine.frame_number();
        self.poller.remember_keys(frame);
        if !self.shadow {
            self.reporter.pass_on(self.engine.notices(), frame, self.settings.narrates(), frontend);
        }
    }

    fn show(&mut self, frontend: &Frontend, is_seen: bool) {
        // Run-ahead's two instances draw on one screen.
        if self.second_instance {
            self.output.expire();
        }
        if is_seen {
            self.output.show(frontend, self.engine.video_frame());
        } else {
            self.output.skip(frontend, self.engine.video_frame());
        }
    }

    fn sound(&self, frontend: &Frontend) {
        let samples = self.engine.samples();
        if self.broken {
            frontend.play(&vec![0; samples.len()]);
        } else {
            frontend.play(samples);
        }
    }

    fn note_context(&mut self, frontend: &Frontend) -> StateContext {
        let context = frontend.state_context();
        match context {
            StateContext::Netplay => {
                self.netplay_frames = NETPLAY_SILENCE;
                self.poller.ignore_nothing();
            }
            StateContext::SecondInstance => self.second_instance = true,
            StateContext::Player | StateContext::RunAhead => {}
        }
        context
    }

    pub fn save(&mut self, out: &mut [u8], frontend: &Frontend) -> bool {
        self.note_context(frontend);
        self.shadow = false;
        if self.broken {
            return false;
        }
        self.engine.save_state(out).inspect_err(|error| log::error!("{error}")).is_ok()
    }

    pub fn restore(&mut self, bytes: &[u8], frontend: &Frontend) -> bool {
        let context = self.note_context(frontend);
        let origin = if context == StateContext::Player { Origin::Player } else { Origin::Rollback };
        if let Err(error) = self.engine.load_state(bytes, origin) {
            // Under netplay the question would be put to one peer only.
            let can_ask = origin == Origin::Player && !self.under_netplay() && !self.broken;
            let offer = if can_ask { self.engine.offer_save_in(bytes) } else { None };
            let why = offer.unwrap_or_else(|| error.to_string());
            report(frontend, Level::Error, &format!("Not loaded: {why}."));
            return false;
        }
        self.output.expire();
        self.shadow = context == StateContext::SecondInstance;
        let frame = self.engine.frame_number();
        if origin == Origin::Rollback {
            self.reporter.roll_back(frame);
            self.poller.roll_back(frame);
        } else if !self.under_netplay() {
            self.poller.ignore_held(self.engine.held_input(), frame);
        }
        self.broken = false;
        true
    }

    pub fn clear_cheats(&mut self) {
        self.cheats.clear();
    }

    pub fn set_cheat(&mut self, index: u32, code: Option<&str>, frontend: &Frontend) {
        let ram_size = self.engine.system_ram().len();
        if let Err(error) = self.cheats.set::<E>(index, code, ram_size) {
            report(frontend, Level::Warn, &error.to_string());
        }
    }
}
