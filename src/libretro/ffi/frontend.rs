//! The frontend's callbacks, as safe calls. Any of them may be missing or may refuse.

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use libretro_rs::sys::*;

use crate::agi::machine::Machine;
use crate::files::path::path_from_bytes;

/// Missing from `libretro-rs`.
const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;
/// The bit of `GET_AUDIO_VIDEO_ENABLE` that older frontends set for run-ahead and netplay.
const FAST_SAVESTATES: c_int = 4;

/// Why the frontend wants a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    /// The player's own, or rewind; also where the frontend does not say.
    Player,
    RunAhead,
    SecondInstance,
    Netplay,
}

#[derive(Clone, Copy)]
pub struct Frontend {
    pub(super) environment: retro_environment_t,
    pub(super) video: retro_video_refresh_t,
    pub(super) audio: retro_audio_sample_t,
    pub(super) audio_batch: retro_audio_sample_batch_t,
    pub(super) poll: retro_input_poll_t,
    pub(super) input: retro_input_state_t,
    pub(super) log: retro_log_printf_t,
}

static FRONTEND: Mutex<Frontend> = Mutex::new(Frontend {
    environment: None,
    video: None,
    audio: None,
    audio_batch: None,
    poll: None,
    input: None,
    log: None,
});

/// Text for C, with line breaks and other control characters made harmless.
pub(super) fn c_text(text: &str) -> CString {
    CString::new(text.replace(char::is_control, " ")).unwrap_or_default()
}

impl Frontend {
    pub(super) fn shared() -> MutexGuard<'static, Self> {
        FRONTEND.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy, so that no lock is held while the frontend runs.
    pub fn current() -> Self {
        *Self::shared()
    }

    /// # Safety
    /// `T` must be the type that libretro gives the command, and any pointers in it valid for the call.
    pub(super) unsafe fn ask<T: ?Sized>(&self, command: c_uint, data: &mut T) -> bool {
        self.environment.is_some_and(|call| unsafe { call(command, std::ptr::from_mut(data).cast()) })
    }

    /// For a command that fills in a plain value.
    unsafe fn get<T>(&self, command: c_uint, mut value: T) -> Option<T> {
        unsafe { self.ask(command, &mut value) }.then_some(value)
    }

    /// For the commands that give a version number; 0 if the frontend does not know the command.
    pub(super) fn interface_version(&self, command: c_uint) -> c_uint {
        unsafe { self.get(command, 0) }.unwrap_or(0)
    }

    pub fn option(&self, key: &str) -> Option<String> {
        let key = c_text(key);
        let variable = retro_variable { key: key.as_ptr(), value: null() };
        let value = unsafe { self.get(RETRO_ENVIRONMENT_GET_VARIABLE, variable) }?.value;
        (!value.is_null()).then(|| unsafe { CStr::from_ptr(value) }.to_string_lossy().into_owned())
    }

    pub fn options_changed(&self) -> bool {
        unsafe { self.get(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, 0u8) }.is_some_and(|changed| changed != 0)
    }

    pub fn system_folder(&self) -> Option<PathBuf> {
        let path = unsafe { self.get(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, null::<c_char>()) }?;
        (!path.is_null()).then(|| path_from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes()))
    }

    pub fn accepts_rgb565(&self) -> bool {
        unsafe { self.get(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565) }
            .is_some()
    }

    pub fn gives_button_masks(&self) -> bool {
        unsafe { self.get(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, false) }.is_some()
    }

    pub fn context(&self) -> Context {
        match unsafe { self.get::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
            Some(1) => Context::RunAhead,
            Some(2) => Context::SecondInstance,
            Some(3) => Context::Netplay,
            Some(_) => Context::Player,
            None => match unsafe { self.get::<c_int>(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, 0) } {
                Some(enabled) if enabled & FAST_SAVESTATES != 0 => Context::Netplay,
                _ => Context::Player,
            },
        }
    }

    /// Shows a message on the frontend's screen.
    pub fn notify(&self, text: &str, seconds: c_uint, level: log::Level) {
        let text = c_text(text);
        let mut extended = retro_message_ext {
            msg: text.as_ptr(),
            duration: seconds * 1000,
            priority: log::Level::Trace as c_uint - level as c_uint,
            level: super::logger::level(level),
            target: retro_message_target_RETRO_MESSAGE_TARGET_OSD,
            type_: retro_message_type_RETRO_MESSAGE_TYPE_NOTIFICATION,
            progress: -1,
        };
        let mut plain = retro_message { msg: text.as_ptr(), frames: seconds * Machine::FRAME_RATE };
        let _ = unsafe {
            self.ask(RETRO_ENVIRONMENT_SET_MESSAGE_EXT, &mut extended)
                || self.ask(RETRO_ENVIRONMENT_SET_MESSAGE, &mut plain)
        };
    }

    pub fn shut_down(&self) {
        self.environment.map(|call| unsafe { call(RETRO_ENVIRONMENT_SHUTDOWN, null_mut()) });
    }

    pub fn poll_input(&self) {
        if let Some(poll) = self.poll {
            unsafe { poll() };
        }
    }

    pub fn input(&self, port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
        self.input.map_or(0, |input| unsafe { input(port, device, index, id) })
    }

    pub fn show(&self, pixels: &[u16]) {
        if let (Some(video), true) = (self.video, pixels.len() == Machine::WIDTH * Machine::HEIGHT) {
            let (width, height) = (Machine::WIDTH as c_uint, Machine::HEIGHT as c_uint);
            unsafe { video(pixels.as_ptr().cast::<c_void>(), width, height, 2 * Machine::WIDTH) };
        }
    }

    pub fn play(&self, mut samples: &[i16]) {
        if let Some(batch) = self.audio_batch {
            while !samples.is_empty() {
                let taken = unsafe { batch(samples.as_ptr(), samples.len() / 2) };
                samples = samples.get(taken.saturating_mul(2)..).filter(|_| taken > 0).unwrap_or_default();
            }
        } else if let Some(single) = self.audio {
            samples.chunks_exact(2).for_each(|pair| unsafe { single(pair[0], pair[1]) });
        }
    }
}
