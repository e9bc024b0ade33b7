//! The frontend's callbacks, as safe calls. Any of them may be missing or may refuse.
//!
//! libretro has a frontend keep each callback valid until it unloads the core. Every call here rests on that.

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use libretro_rs::sys::*;

use crate::engine::{Geometry, VideoFrame};
use crate::files::location::Location;
use crate::files::path::path_from_bytes;
use crate::files::system::{Disk, FileSystem};
use crate::libretro::chosen::IDENTITY;

/// Missing from `libretro-rs`, as are its answers.
const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;
const CONTEXT_RUN_AHEAD: c_int = 1;
const CONTEXT_SECOND_INSTANCE: c_int = 2;
const CONTEXT_NETPLAY: c_int = 3;
// The bits of `GET_AUDIO_VIDEO_ENABLE`.
const VIDEO_ON: c_int = 1;
const AUDIO_ON: c_int = 2;
const FAST_SAVESTATES: c_int = 4;
/// For a notification with no progress bar.
const NO_PROGRESS: i8 = -1;
const CHANNELS: usize = 2;

/// Why the frontend wants a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StateContext {
    /// The player's own, or rewind; also where the frontend does not say.
    Player,
    RunAhead,
    SecondInstance,
    Netplay,
}

/// What the frontend will use of a frame.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub video: bool,
    pub audio: bool,
    /// How older frontends say that a state is for run-ahead or netplay.
    fast_states: bool,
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
    pub(super) vfs: Option<&'static retro_vfs_interface>,
}

static FRONTEND: Mutex<Frontend> = Mutex::new(Frontend {
    environment: None,
    video: None,
    audio: None,
    audio_batch: None,
    poll: None,
    input: None,
    log: None,
    vfs: None,
});

/// Text for C, with line breaks and other control characters made harmless.
pub(super) fn c_text(text: &str) -> CString {
    CString::new(text.replace(char::is_control, " ")).unwrap_or_default()
}

/// # Safety
/// `text` must be null, or a C string that stays as it is while the result is in use.
pub(super) unsafe fn c_str<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: it is not null, so the caller has promised a C string.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

pub(super) fn game_geometry(geometry: Geometry) -> retro_game_geometry {
    retro_game_geometry {
        base_width: geometry.width as c_uint,
        base_height: geometry.height as c_uint,
        max_width: IDENTITY.max_width as c_uint,
        max_height: IDENTITY.max_height as c_uint,
        aspect_ratio: geometry.aspect_ratio,
    }
}

pub(super) fn log_level(level: log::Level) -> retro_log_level {
    match level {
        log::Level::Error => retro_log_level_RETRO_LOG_ERROR,
        log::Level::Warn => retro_log_level_RETRO_LOG_WARN,
        log::Level::Info => retro_log_level_RETRO_LOG_INFO,
        log::Level::Debug | log::Level::Trace => retro_log_level_RETRO_LOG_DEBUG,
    }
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
        let Some(environment) = self.environment else { return false };
        // SAFETY: `data` is borrowed for the call, and the caller has matched its type to the command.
        unsafe { environment(command, std::ptr::from_mut(data).cast()) }
    }

    /// For a command that fills in a plain value.
    ///
    /// # Safety
    /// As for [`ask`](Self::ask).
    unsafe fn get<T>(&self, command: c_uint, mut value: T) -> Option<T> {
        // SAFETY: the caller has promised what `ask` needs.
        let answered = unsafe { self.ask(command, &mut value) };
        answered.then_some(value)
    }

    /// # Safety
    /// The command must fill in a C bool.
    unsafe fn says_yes(&self, command: c_uint) -> bool {
        // SAFETY: that is one byte. As a `u8`, any value of it is sound.
        unsafe { self.get(command, 0u8) }.is_some_and(|answer| answer != 0)
    }

    /// The newest way of declaring options that the frontend knows.
    pub(super) fn options_version(&self) -> c_uint {
        // SAFETY: the command fills in an unsigned int.
        unsafe { self.get(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, 0) }.unwrap_or(0)
    }

    pub fn option(&self, key: &str) -> Option<String> {
        let key = c_text(key);
        let variable = retro_variable { key: key.as_ptr(), value: null() };
        // SAFETY: the command takes a `retro_variable`, and `key` outlives the call.
        let variable = unsafe { self.get(RETRO_ENVIRONMENT_GET_VARIABLE, variable) }?;
        // SAFETY: the frontend leaves null or a C string there, which is copied at once.
        let value = unsafe { c_str(variable.value) }?;
        Some(value.to_string_lossy().into_owned())
    }

    pub fn options_changed(&self) -> bool {
        // SAFETY: the command fills in a C bool.
        unsafe { self.says_yes(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE) }
    }

    /// A hint for the frontend's menu. A hidden option keeps its value.
    pub fn show_option(&self, key: &str, visible: bool) {
        let key = c_text(key);
        let mut display = retro_core_option_display { key: key.as_ptr(), visible };
        // SAFETY: the command reads a `retro_core_option_display`, and `key` outlives the call.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY, &mut display) };
    }

    /// A path that the frontend gave, in its own file system if it has one.
    pub(super) fn locate(&self, path: &CStr) -> Location {
        let system: &dyn FileSystem = match self.vfs {
            Some(vfs) => vfs,
            None => &Disk,
        };
        Location::new(system, path_from_bytes(path.to_bytes()))
    }

    pub fn system_folder(&self) -> Option<Location> {
        // SAFETY: the command fills in a pointer to char.
        let path = unsafe { self.get(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, null::<c_char>()) }?;
        // SAFETY: the frontend leaves null or a C string there, which is copied at once.
        let path = unsafe { c_str(path) }?;
        Some(self.locate(path))
    }

    pub fn accepts_rgb565(&self) -> bool {
        let mut format = retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565;
        // SAFETY: the command reads a `retro_pixel_format`.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &mut format) }
    }

    pub fn can_repeat_frames(&self) -> bool {
        // SAFETY: the command fills in a C bool.
        unsafe { self.says_yes(RETRO_ENVIRONMENT_GET_CAN_DUPE) }
    }

    /// Whether it has a display to keep time with, as a player's frontend has and a script's has not.
    pub fn has_display(&self) -> bool {
        // SAFETY: the command fills in a float.
        unsafe { self.get(RETRO_ENVIRONMENT_GET_TARGET_REFRESH_RATE, 0f32) }.is_some()
    }

    pub fn gives_button_masks(&self) -> bool {
        // SAFETY: the command writes at most a C bool. Its result is the answer.
        unsafe { self.ask(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, &mut 0u8) }
    }

    pub fn state_context(&self) -> StateContext {
        // SAFETY: the command fills in an int.
        match unsafe { self.get::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
            Some(CONTEXT_RUN_AHEAD) => StateContext::RunAhead,
            Some(CONTEXT_SECOND_INSTANCE) => StateContext::SecondInstance,
            Some(CONTEXT_NETPLAY) => StateContext::Netplay,
            None if self.wants().fast_states => StateContext::Netplay,
            Some(_) | None => StateContext::Player,
        }
    }

    pub fn wants(&self) -> Wanted {
        const USUAL: c_int = VIDEO_ON | AUDIO_ON;
        // SAFETY: the command fills in an int.
        let bits = unsafe { self.get(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, USUAL) }.unwrap_or(USUAL);
        Wanted {
            video: bits & VIDEO_ON != 0,
            audio: bits & AUDIO_ON != 0,
            fast_states: bits & FAST_SAVESTATES != 0,
        }
    }

    /// Shows a message on the frontend's screen.
    pub fn notify(&self, text: &str, seconds: c_uint, level: log::Level) {
        let text = c_text(text);
        let mut extended = retro_message_ext {
            msg: text.as_ptr(),
            duration: seconds * 1000,
            priority: log::Level::Trace as c_uint - level as c_uint,
            level: log_level(level),
            target: retro_message_target_RETRO_MESSAGE_TARGET_OSD,
            type_: retro_message_type_RETRO_MESSAGE_TYPE_NOTIFICATION,
            progress: NO_PROGRESS,
        };
        // SAFETY: the command reads a `retro_message_ext`, and `text` outlives the call.
        let shown = unsafe { self.ask(RETRO_ENVIRONMENT_SET_MESSAGE_EXT, &mut extended) };
        if !shown {
            let mut plain = retro_message { msg: text.as_ptr(), frames: seconds * IDENTITY.frame_rate };
            // SAFETY: the command reads a `retro_message`, and `text` outlives the call.
            unsafe { self.ask(RETRO_ENVIRONMENT_SET_MESSAGE, &mut plain) };
        }
    }

    pub fn shut_down(&self) {
        if let Some(environment) = self.environment {
            // SAFETY: the command takes no data.
            unsafe { environment(RETRO_ENVIRONMENT_SHUTDOWN, null_mut()) };
        }
    }

    pub fn poll_input(&self) {
        if let Some(poll) = self.poll {
            // SAFETY: the callback takes nothing.
            unsafe { poll() };
        }
    }

    pub fn input(&self, port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
        let Some(input) = self.input else { return 0 };
        // SAFETY: the callback takes plain numbers, and gives 0 for those that it does not know.
        unsafe { input(port, device, index, id) }
    }

    /// For a picture of another size or shape, within the greatest that the frontend has been told of.
    pub fn set_geometry(&self, geometry: Geometry) {
        // SAFETY: the command reads a `retro_game_geometry`.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_GEOMETRY, &mut game_geometry(geometry)) };
    }

    pub fn show(&self, frame: VideoFrame) {
        if frame.pixels.len() == frame.geometry.width * frame.geometry.height {
            // SAFETY: these are the frame's own pixels, and there are as many as it says.
            unsafe { self.refresh(frame.pixels.as_ptr(), frame) };
        }
    }

    /// Has the last picture shown again, by a frontend that [can](Self::can_repeat_frames).
    pub fn repeat_frame(&self, frame: VideoFrame) {
        // SAFETY: null is allowed.
        unsafe { self.refresh(null(), frame) };
    }

    /// # Safety
    /// `pixels` must be null, or hold `height` rows of `width`.
    unsafe fn refresh(&self, pixels: *const u16, frame: VideoFrame) {
        let Geometry { width, height, .. } = frame.geometry;
        if let Some(video) = self.video {
            let pitch = width * size_of::<u16>();
            // SAFETY: the frontend reads `height` rows of `pitch` bytes, which the caller has promised.
            unsafe { video(pixels.cast::<c_void>(), width as c_uint, height as c_uint, pitch) };
        }
    }

    pub fn play(&self, samples: &[i16]) {
        let (mut pairs, _) = samples.as_chunks::<CHANNELS>();
        if let Some(batch) = self.audio_batch {
            while !pairs.is_empty() {
                // SAFETY: the frontend reads at most as many pairs as it is told that there are.
                let taken = unsafe { batch(pairs.as_ptr().cast(), pairs.len()) };
                if taken == 0 {
                    break;
                }
                pairs = pairs.get(taken..).unwrap_or_default();
            }
        } else if let Some(single) = self.audio {
            for &[left, right] in pairs {
                // SAFETY: the callback takes plain numbers.
                unsafe { single(left, right) };
            }
        }
    }
}
