//! The smallest frontend: it calls a core's exports, and its callbacks do nothing.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_uint, c_void};
use std::path::Path;
use std::ptr::null;
use std::sync::Mutex;

use agi_libretro::KeyEvent;
use libloading::Library;
use libretro_rs::sys::*;

use crate::api::Api;

const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;
/// The context in which states are saved and loaded in every frame.
const RUN_AHEAD: c_uint = 1;

/// Of the game that was loaded last. A core reads them only while it loads one.
static OPTIONS: Mutex<Vec<(CString, CString)>> = Mutex::new(Vec::new());
/// Of the core that loaded a game last.
static KEYBOARD: Mutex<retro_keyboard_event_t> = Mutex::new(None);

/// # Safety
/// `data` must be what libretro prescribes for the command.
unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    match command {
        RETRO_ENVIRONMENT_GET_VARIABLE => {
            // SAFETY: with this command, `data` is a variable for the frontend to fill in.
            let variable = unsafe { &mut *data.cast::<retro_variable>() };
            // SAFETY: its key is a C string, which lasts for the call.
            let wanted = unsafe { CStr::from_ptr(variable.key) };
            let options = OPTIONS.lock().unwrap();
            let Some((_, value)) = options.iter().find(|(key, _)| key.as_c_str() == wanted) else {
                return false;
            };
            variable.value = value.as_ptr();
            true
        }
        RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK => {
            // SAFETY: with this command, `data` is the struct that holds the callback.
            let keyboard = unsafe { *data.cast::<retro_keyboard_callback>() };
            *KEYBOARD.lock().unwrap() = keyboard.callback;
            true
        }
        GET_SAVESTATE_CONTEXT => {
            // SAFETY: with this command, `data` is an integer for the answer.
            unsafe { data.cast::<c_uint>().write(RUN_AHEAD) };
            true
        }
        RETRO_ENVIRONMENT_SET_PIXEL_FORMAT | RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => true,
        _ => false,
    }
}

extern "C" fn no_input(_port: c_uint, _device: c_uint, _index: c_uint, _id: c_uint) -> i16 {
    0
}

fn c_string(text: &str) -> CString {
    CString::new(text).unwrap()
}

/// One build of the core.
pub struct Core {
    api: Api,
    /// Keeps the exports in memory.
    _library: Option<Library>,
}

impl Core {
    /// A library as `make` builds it. Every time is taken from one of these.
    pub fn open(path: &Path) -> Self {
        // SAFETY: the library is a build of this core, which runs nothing of its own as it is loaded.
        let library = unsafe { Library::new(path) }.unwrap_or_else(|error| panic!("{path:?}: {error}"));
        Self { api: Api::find(&library), _library: Some(library) }
    }

    /// The core inside this program, which is the only one whose allocations can be counted.
    pub fn linked() -> Self {
        Self { api: Api::linked(), _library: None }
    }

    /// With no path, the built-in game. A core holds one game at a time.
    pub fn load(&self, game: Option<&Path>, options: &[(&str, &str)]) -> Session<'_> {
        let options = options.iter().map(|(key, value)| (c_string(key), c_string(value)));
        *OPTIONS.lock().unwrap() = options.collect();
        let path = c_string(game.map_or("", |path| path.to_str().unwrap()));
        let info = retro_game_info { path: path.as_ptr(), data: null(), size: 0, meta: null() };
        // SAFETY: the callbacks have libretro's signatures, and `info` and its path outlive the call.
        let is_loaded = unsafe {
            (self.api.set_environment)(Some(environment));
            (self.api.set_input_state)(Some(no_input));
            (self.api.init)();
            (self.api.load_game)(&info)
        };
        assert!(is_loaded, "{path:?} did not load");
        let keyboard = KEYBOARD.lock().unwrap().take().expect("the core asks for keys");
        Session { api: &self.api, keyboard }
    }
}

/// A core with a game loaded. It borrows the core, so the library outlives it.
pub struct Session<'a> {
    api: &'a Api,
    keyboard: unsafe extern "C" fn(down: bool, code: c_uint, character: u32, modifiers: u16),
}

impl Session<'_> {
    /// Gives the next frame its keys.
    pub fn send(&self, keys: &[KeyEvent]) {
        for key in keys {
            let character = key.character.map_or(0, u32::from);
            // SAFETY: the library is loaded, and the callback takes no pointer.
            unsafe { (self.keyboard)(key.down, key.code.into(), character, key.modifiers.bits()) };
        }
    }

    pub fn run(&self) {
        // SAFETY: the library is loaded, and the export takes no pointer.
        unsafe { (self.api.run)() };
    }

    /// A buffer of the size of a state.
    pub fn blank_state(&self) -> Vec<u8> {
        // SAFETY: the library is loaded, and the export takes no pointer.
        let size = unsafe { (self.api.serialize_size)() };
        vec![0; size]
    }

    pub fn save(&self, state: &mut [u8]) {
        // SAFETY: the pointer and the length are those of one slice, which the core may write.
        let is_saved = unsafe { (self.api.serialize)(state.as_mut_ptr().cast(), state.len()) };
        assert!(is_saved);
    }

    pub fn restore(&self, state: &[u8]) {
        // SAFETY: the pointer and the length are those of one slice.
        let is_restored = unsafe { (self.api.unserialize)(state.as_ptr().cast(), state.len()) };
        assert!(is_restored);
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        // SAFETY: the library is loaded, and nothing here points into the game's memory.
        unsafe { (self.api.unload_game)() };
    }
}
