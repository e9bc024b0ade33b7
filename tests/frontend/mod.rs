//! A libretro frontend with no screen, which drives the built library as any other would.
#![allow(unsafe_code, dead_code)]

pub mod api;
pub mod host;
pub mod parlour;
pub mod scratch;
pub mod vfs;

use std::cell::{RefCell, RefMut};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CString, c_int, c_uint};
use std::path::{Path, PathBuf};
use std::ptr::null;
use std::rc::Rc;

use agi_libretro::author::GameBuilder;
use agi_libretro::script::{Moment, Script};
use agi_libretro::{Buttons, Game, Input, KeyEvent, Machine, Modifiers};
use libloading::Library;
use libretro_rs::sys::*;

use api::Api;
pub use host::Host;
pub use scratch::Scratch;

/// libretro's savestate contexts.
pub const PLAYER: c_int = 0;
pub const RUN_AHEAD: c_int = 1;
pub const SECOND_INSTANCE: c_int = 2;
pub const NETPLAY: c_int = 3;

pub const DEBUG: retro_log_level = retro_log_level_RETRO_LOG_DEBUG;
pub const INFO: retro_log_level = retro_log_level_RETRO_LOG_INFO;
pub const WARN: retro_log_level = retro_log_level_RETRO_LOG_WARN;
pub const ERROR: retro_log_level = retro_log_level_RETRO_LOG_ERROR;

/// `AGI_CORE`, or the library that cargo built beside this test.
pub fn library_path() -> PathBuf {
    if let Some(path) = std::env::var_os("AGI_CORE") {
        return path.into();
    }
    let name = format!("{DLL_PREFIX}agi_libretro{DLL_SUFFIX}");
    std::env::current_exe().unwrap().with_file_name(name)
}

pub fn c_path(path: &Path) -> CString {
    CString::new(path.as_os_str().as_encoded_bytes()).unwrap()
}

/// A copy of the library, which shares no global with another test's.
pub struct Core {
    api: Api,
    host: Rc<RefCell<Host>>,
    _library: Library,
    /// The system folder.
    pub folder: Scratch,
}

impl Core {
    /// Calls nothing in the library.
    pub fn open(path: &Path) -> Self {
        let folder = Scratch::new();
        let copy = folder.join(format!("core{DLL_SUFFIX}"));
        std::fs::copy(path, &copy).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        // SAFETY: it is a build of this core, which runs nothing of its own as it is loaded.
        let library = unsafe { Library::new(&copy) }.unwrap();
        let host = Host {
            options_version: 2,
            enabled: host::VIDEO_ON | host::AUDIO_ON,
            can_repeat: true,
            system_folder: c_path(&folder),
            ..Host::default()
        };
        Self { api: Api::find(&library), host: Rc::new(host.into()), _library: library, folder }
    }

    /// Ready to load content, in a frontend that `configure` has changed from a modern one.
    pub fn with(configure: impl FnOnce(&mut Host)) -> Self {
        let core = Self::open(&library_path());
        configure(&mut core.host());
        core.connect();
        core
    }

    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// The tests' usual game, a few frames in.
    pub fn parlour() -> Self {
        Self::new().playing(parlour::game())
    }

    pub fn connect(&self) {
        let api = self.api();
        // SAFETY: the library is loaded, and the callbacks have libretro's signatures.
        unsafe {
            (api.set_environment)(Some(host::environment));
            (api.init)();
            (api.set_video_refresh)(Some(host::video));
            (api.set_audio_sample)(Some(host::audio_sample));
            (api.set_audio_sample_batch)(Some(host::audio_batch));
            (api.set_input_poll)(Some(host::input_poll));
            (api.set_input_state)(Some(host::input_state));
        }
    }

    /// The exports, with this core's host answering their callbacks.
    pub fn api(&self) -> Api {
        host::CURRENT.set(self.host.clone());
        self.api
    }

    pub fn host(&self) -> RefMut<'_, Host> {
        self.host.borrow_mut()
    }

    pub fn load_built_in(&self) {
        // SAFETY: libretro allows null for a core that needs no content.
        assert!(unsafe { (self.api().load_game)(null()) });
    }

    pub fn load(&self, path: &Path) -> bool {
        let path = c_path(path);
        let info = retro_game_info { path: path.as_ptr(), data: null(), size: 0, meta: null() };
        // SAFETY: `info` and its path outlive the call.
        unsafe { (self.api().load_game)(&info) }
    }

    /// Loads a game, and runs no frame.
    pub fn loaded(self, game: GameBuilder) -> Self {
        assert!(self.load(&self.folder.game(game)), "{:?}", self.host().messages);
        self
    }

    pub fn playing(self, game: GameBuilder) -> Self {
        let core = self.loaded(game);
        core.run(6);
        core
    }

    pub fn run(&self, frames: usize) -> &Self {
        for _ in 0..frames {
            self.host().forget_last_frame();
            // SAFETY: the library is loaded, and the export takes no pointer.
            unsafe { (self.api().run)() };
        }
        self
    }

    pub fn reset(&self) -> &Self {
        // SAFETY: the library is loaded, and the export takes no pointer.
        unsafe { (self.api().reset)() };
        self
    }

    pub fn plug(&self, port: c_uint, device: c_uint) {
        // SAFETY: the library is loaded, and the export takes no pointer.
        unsafe { (self.api().set_controller_port_device)(port, device) };
    }

    pub fn set_option(&self, key: &str, value: &str) -> &Self {
        let mut host = self.host();
        host.options.insert(key.into(), CString::new(value).unwrap());
        host.options_changed = true;
        self
    }

    pub fn cheat(&self, index: c_uint, enabled: bool, code: &str) -> &Self {
        let code = CString::new(code).unwrap();
        // SAFETY: the code is a C string that outlives the call.
        unsafe { (self.api().cheat_set)(index, enabled, code.as_ptr()) };
        self
    }

    /// Calls the keyboard callback, with no change to what polling sees. The character may be NUL.
    pub fn call_back(&self, down: bool, code: u16, character: char, modifiers: Modifiers) -> &Self {
        let callback = self.host().keyboard;
        if let Some(callback) = callback {
            // SAFETY: the library is loaded, and its callback takes no pointer.
            unsafe { callback(down, code.into(), character.into(), modifiers.bits()) };
        }
        self
    }

    /// Changes what polling sees, with no call of the callback.
    pub fn hold(&self, port: c_uint, code: u16, down: bool) -> &Self {
        let keys = &mut self.host().keys;
        if down {
            keys.insert((port, code));
        } else {
            keys.remove(&(port, code));
        }
        self
    }

    /// A key of a US keyboard, as RetroArch passes it with Game Focus on.
    pub fn key(&self, code: u16, down: bool) -> &Self {
        let character = if down && code < 127 { char::from(code as u8) } else { '\0' };
        self.hold(0, code, down).call_back(down, code, character, Modifiers::empty())
    }

    /// Keys pressed and released between two frames. A line break is Enter.
    pub fn type_at_once(&self, text: &str) -> &Self {
        for code in parlour::codes(text) {
            self.key(code, true).key(code, false);
        }
        self
    }

    /// Presses a key, and gives the game time to act on it.
    pub fn tap(&self, code: u16) -> &Self {
        self.key(code, true).run(3).key(code, false).run(3)
    }

    pub fn command(&self, line: &str) -> &Self {
        self.type_at_once(line).type_at_once("\n").run(6)
    }

    pub fn press(&self, port: usize, buttons: Buttons) -> &Self {
        self.host().pads[port] |= buttons.bits();
        self.run(3);
        self.host().pads[port] &= !buttons.bits();
        self.run(3)
    }

    /// Runs one frame with what a `Machine` was given for it.
    fn replay(&self, input: &Input) {
        for KeyEvent { code, down, character, modifiers, .. } in &input.keys {
            self.hold(0, *code, *down).call_back(*down, *code, character.unwrap_or('\0'), *modifiers);
        }
        self.host().pads = input.pads.map(|pad| pad.buttons.bits());
        self.run(1);
    }

    /// Plays the built-in game's walkthrough. A `Machine` finds the keys for each frame, and the
    /// library must show the same picture for them.
    pub fn win_built_in_game(&self) -> Result<(), Box<dyn std::error::Error>> {
        let script = Script::parse(include_bytes!("../../src/agi/author/builtin/walkthrough.txt"))?;
        let mut guide = Machine::new(Game::built_in()?, script.settings());
        self.load_built_in();
        script.play(&mut guide, |moment, guide| {
            if let Moment::Frame(input) = moment {
                self.replay(input);
                assert!(
                    self.host().pixels == guide.pixels(),
                    "the library differs at:\n{}",
                    guide.screen_text()
                );
            }
        })?;
        Ok(())
    }

    /// Lends out `RETRO_MEMORY_SAVE_RAM` or `RETRO_MEMORY_SYSTEM_RAM`, to a body that leaves the core alone.
    pub fn memory<T>(&self, id: c_uint, body: impl FnOnce(&mut [u8]) -> T) -> T {
        // SAFETY: the library is loaded, and the export takes no pointer.
        let data = unsafe { (self.api().get_memory_data)(id) };
        // SAFETY: as above.
        let size = unsafe { (self.api().get_memory_size)(id) };
        if data.is_null() {
            return body(&mut []);
        }
        // SAFETY: the core keeps these bytes until the game is unloaded, and touches them only inside
        // an export, which `body` does not call.
        body(unsafe { std::slice::from_raw_parts_mut(data.cast(), size) })
    }

    pub fn peek(&self, address: usize) -> u8 {
        self.memory(RETRO_MEMORY_SYSTEM_RAM, |ram| ram[address])
    }

    pub fn poke(&self, address: usize, value: u8) -> &Self {
        self.memory(RETRO_MEMORY_SYSTEM_RAM, |ram| ram[address] = value);
        self
    }

    pub fn save_ram(&self) -> Vec<u8> {
        self.memory(RETRO_MEMORY_SAVE_RAM, |ram| ram.to_vec())
    }

    pub fn set_save_ram(&self, bytes: &[u8]) -> &Self {
        self.memory(RETRO_MEMORY_SAVE_RAM, |ram| ram.copy_from_slice(bytes));
        self
    }

    /// A context holds only while the frontend is saving or loading.
    fn in_context<T>(&self, context: c_int, body: impl FnOnce(Api) -> T) -> T {
        self.host().context = context;
        let result = body(self.api());
        self.host().context = PLAYER;
        result
    }

    pub fn state(&self, context: c_int) -> Vec<u8> {
        self.in_context(context, |api| {
            // SAFETY: the library is loaded, and the export takes no pointer.
            let size = unsafe { (api.serialize_size)() };
            let mut state = vec![0xEE_u8; size];
            // SAFETY: the pointer and the length are those of one buffer, which the core may write.
            assert!(unsafe { (api.serialize)(state.as_mut_ptr().cast(), state.len()) });
            state
        })
    }

    pub fn try_state(&self, state: &[u8], context: c_int) -> bool {
        // SAFETY: the pointer and the length are those of one slice.
        self.in_context(context, |api| unsafe { (api.unserialize)(state.as_ptr().cast(), state.len()) })
    }

    pub fn load_state(&self, state: &[u8], context: c_int) -> &Self {
        assert!(self.try_state(state, context), "{:?}", self.host().messages);
        self
    }

    /// Frames as RetroArch runs them when it runs two ahead in one instance.
    pub fn run_ahead(&self, frames: usize) -> &Self {
        for _ in 0..frames {
            let state = self.run(1).state(RUN_AHEAD);
            self.run(2).load_state(&state, RUN_AHEAD);
        }
        self
    }

    /// Frames that the frontend neither shows nor plays aloud.
    pub fn run_unseen(&self, frames: usize) -> &Self {
        let usual = std::mem::take(&mut self.host().enabled);
        self.run(frames).host().enabled = usual;
        self
    }

    /// The lines that the player has entered, from the transcript in the log.
    pub fn entered(&self) -> Vec<String> {
        let host = self.host();
        let commands = host.logged(DEBUG).into_iter().filter_map(|line| line.strip_prefix("> "));
        commands.map(String::from).collect()
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        self.host().hook = None;
        // SAFETY: the library is closed only after this, as the fields are dropped.
        unsafe { (self.api().deinit)() };
        // The web build cannot catch a panic, so no test may pass because one was caught.
        let has_panicked = self.host().logged(ERROR).iter().any(|line| line.contains("internal error"));
        assert!(!has_panicked || std::thread::panicking(), "{:?}", self.host().logged(ERROR));
    }
}
