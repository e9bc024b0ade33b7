//! The functions that a libretro frontend calls. They may come in any order, with null pointers,
//! and from inside a callback. Where a panic can be caught, none leaves them.

use std::cell::Cell;
use std::ffi::{c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use libretro_rs::sys::*;

use super::frontend::{Frontend, c_str, game_geometry};
use super::{logger, vfs};
use crate::engine::{Content, Engine};
use crate::libretro::chosen::{ChosenEngine, IDENTITY};
use crate::libretro::refusal::Refusal;
use crate::libretro::report::report;
use crate::libretro::session::Session;
use crate::libretro::{keys, options, ports};

type ChosenSession = Session<ChosenEngine>;

/// What `retro_load_game` has left.
enum Loaded {
    Nothing,
    Game(Box<ChosenSession>),
    Refusal(Box<Refusal>),
}

/// Memory of the session's that the frontend may read and write.
struct SharedRam {
    address: AtomicPtr<u8>,
    size: AtomicUsize,
}

static LOADED: Mutex<Loaded> = Mutex::new(Loaded::Nothing);
// These three are kept apart from the session, so that a callback can ask for them.
static SAVE_RAM: SharedRam = SharedRam::none();
static SYSTEM_RAM: SharedRam = SharedRam::none();
static STATE_SIZE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// This thread is in an export that has the session.
    static INSIDE: Cell<bool> = const { Cell::new(false) };
    static RUNS_FRAMES: Cell<bool> = const { Cell::new(false) };
}

impl SharedRam {
    const fn none() -> Self {
        Self { address: AtomicPtr::new(null_mut()), size: AtomicUsize::new(0) }
    }

    fn with_id(id: c_uint) -> Option<&'static Self> {
        match id {
            RETRO_MEMORY_SAVE_RAM => Some(&SAVE_RAM),
            RETRO_MEMORY_SYSTEM_RAM => Some(&SYSTEM_RAM),
            _ => None,
        }
    }

    fn share(&self, ram: Option<&mut [u8]>) {
        self.size.store(ram.as_ref().map_or(0, |ram| ram.len()), Relaxed);
        self.address.store(ram.map_or(null_mut(), <[u8]>::as_mut_ptr), Relaxed);
    }
}

/// Runs an export's body. After a panic it gives the type's default, which is libretro's "no".
fn guard<T: Default>(body: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let literal = panic.downcast_ref::<&str>().copied();
        log::error!("internal error: {}", formatted.or(literal).unwrap_or("unknown"));
        T::default()
    })
}

/// Lends out what is loaded, unless this thread is inside an export that has it already.
fn with_loaded<T: Default>(body: impl FnOnce(&mut Loaded, &Frontend) -> T) -> T {
    if INSIDE.get() {
        return T::default();
    }
    INSIDE.set(true);
    let result = guard(|| {
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        body(&mut loaded, &Frontend::current())
    });
    INSIDE.set(false);
    result
}

fn with_session<T: Default>(body: impl FnOnce(&mut ChosenSession, &Frontend) -> T) -> T {
    with_loaded(|loaded, frontend| {
        loaded.session().map_or_else(T::default, |session| body(session, frontend))
    })
}

impl Loaded {
    fn open(content: Content, frontend: &Frontend) -> Self {
        let reason = match Session::load(content, frontend) {
            Ok(session) => return Self::Game(Box::new(session)),
            Err(reason) => reason,
        };
        report(frontend, log::Level::Error, &reason);
        if frontend.has_display() {
            Self::Refusal(Box::new(Refusal::new(&reason, frontend)))
        } else {
            Self::Nothing
        }
    }

    fn session(&mut self) -> Option<&mut ChosenSession> {
        match self {
            Self::Game(session) => Some(session),
            Self::Nothing | Self::Refusal(_) => None,
        }
    }

    fn replace(&mut self, other: Self) {
        *self = other;
        STATE_SIZE.store(self.session().map_or(0, |session| session.state_size()), Relaxed);
        SAVE_RAM.share(self.session().map(Session::save_ram));
        SYSTEM_RAM.share(self.session().map(Session::system_ram));
    }
}

/// Whether a frontend's pointer and size can be a slice.
fn is_buffer(data: *const c_void, size: usize) -> bool {
    !data.is_null() && size <= isize::MAX as usize
}

/// # Safety
/// `info` must be null or as libretro describes it, for as long as the result is in use.
unsafe fn content<'a>(info: *const retro_game_info, frontend: &Frontend) -> Content<'a> {
    // SAFETY: it is null, or points to the struct.
    let Some(info) = (unsafe { info.as_ref() }) else { return Content::Nothing };
    // SAFETY: its path is null or a C string.
    let path = unsafe { c_str(info.path) }.unwrap_or_default();
    if !path.is_empty() {
        Content::Path(frontend.locate(path))
    } else if is_buffer(info.data, info.size) && info.size != 0 {
        // SAFETY: its data, which is not null, has as many bytes as it says.
        Content::Bytes(unsafe { std::slice::from_raw_parts(info.data.cast(), info.size) })
    } else {
        Content::Nothing
    }
}

/// RetroArch offers these at one call and refuses them at another, so a refusal changes nothing.
fn connect_services() {
    let frontend = Frontend::current();
    logger::connect(&frontend);
    vfs::connect(&frontend);
}

extern "C" fn keyboard_event(down: bool, code: c_uint, character: u32, modifiers: u16) {
    guard(|| {
        let mid_frame = INSIDE.get() || !RUNS_FRAMES.get();
        keys::receive(down, code, character, modifiers, mid_frame);
    });
}

/// The frontend's menu calls this as the player changes an option, while no frames run.
extern "C" fn update_options() -> bool {
    with_loaded(|loaded, frontend| {
        let playing = loaded.session().map(|session| session.engine());
        options::show_those_that_apply(frontend, &options::read(frontend), playing)
    })
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    RETRO_API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: retro_environment_t) {
    guard(|| {
        Frontend::shared().environment = callback;
        connect_services();
        Frontend::current().declare_core::<<ChosenEngine as Engine>::Settings>(Some(update_options));
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(callback: retro_video_refresh_t) {
    Frontend::shared().video = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(callback: retro_audio_sample_t) {
    Frontend::shared().audio = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(callback: retro_audio_sample_batch_t) {
    Frontend::shared().audio_batch = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(callback: retro_input_poll_t) {
    Frontend::shared().poll = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: retro_input_state_t) {
    Frontend::shared().input = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {
    guard(connect_services);
}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
    guard(ports::forget_devices);
    Frontend::shared().log = None;
    Frontend::shared().vfs = None;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut retro_system_info) {
    if info.is_null() {
        return;
    }
    let system = retro_system_info {
        library_name: IDENTITY.name.as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: IDENTITY.extensions.as_ptr(),
        need_fullpath: true,
        block_extract: true,
    };
    // SAFETY: the frontend gives room for the struct, and the texts are static.
    unsafe { info.write(system) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut retro_system_av_info) {
    if info.is_null() {
        return;
    }
    let playing = with_session(|session, _| Some(session.geometry()));
    let geometry = game_geometry(playing.unwrap_or(IDENTITY.usual_geometry));
    let timing =
        retro_system_timing { fps: IDENTITY.frame_rate.into(), sample_rate: IDENTITY.sample_rate.into() };
    // SAFETY: the frontend gives room for the struct.
    unsafe { info.write(retro_system_av_info { geometry, timing }) };
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    RETRO_REGION_NTSC
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    guard(|| ports::set_device(port, device));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(info: *const retro_game_info) -> bool {
    let can_run = with_loaded(|loaded, frontend| {
        // SAFETY: the frontend keeps `info` valid during this call, and a session keeps nothing of it.
        let content = unsafe { content(info, frontend) };
        loaded.replace(Loaded::open(content, frontend));
        !matches!(loaded, Loaded::Nothing)
    });
    if can_run {
        guard(|| {
            let frontend = Frontend::current();
            frontend.declare_keyboard(Some(keyboard_event));
            let ram = SYSTEM_RAM.address.load(Relaxed);
            if !ram.is_null() {
                frontend.declare_buttons(&IDENTITY.controls);
                // SAFETY: this is the new session's system RAM, which an engine never moves.
                unsafe { frontend.declare_memory(ram, SYSTEM_RAM.size.load(Relaxed)) };
            }
        });
    }
    can_run
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _info: *const retro_game_info, _count: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    with_loaded(|loaded, _| loaded.replace(Loaded::Nothing));
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_session(Session::reset);
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    RUNS_FRAMES.set(true);
    with_loaded(|loaded, frontend| match loaded {
        Loaded::Nothing => {}
        Loaded::Game(session) => session.run(frontend),
        Loaded::Refusal(refusal) => refusal.run(frontend),
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    STATE_SIZE.load(Relaxed)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if !is_buffer(data, size) {
        return false;
    }
    with_session(|session, frontend| {
        // SAFETY: the frontend lends `size` bytes to be written during this call.
        let out = unsafe { std::slice::from_raw_parts_mut(data.cast(), size) };
        session.save(out, frontend)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    if !is_buffer(data, size) {
        return false;
    }
    with_session(|session, frontend| {
        // SAFETY: the frontend lends `size` bytes to be read during this call.
        let bytes = unsafe { std::slice::from_raw_parts(data.cast(), size) };
        session.restore(bytes, frontend)
    })
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {
    with_session(|session, _| session.clear_cheats());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_cheat_set(index: c_uint, enabled: bool, code: *const c_char) {
    with_session(|session, frontend| {
        // SAFETY: the code of a cheat that is on is null, or a C string that lasts through this call.
        let code = if enabled { unsafe { c_str(code) } } else { None };
        let code = code.map(|code| code.to_string_lossy());
        session.set_cheat(index, code.as_deref(), frontend);
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(id: c_uint) -> *mut c_void {
    SharedRam::with_id(id).map_or(null_mut(), |ram| ram.address.load(Relaxed).cast())
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(id: c_uint) -> usize {
    SharedRam::with_id(id).map_or(0, |ram| ram.size.load(Relaxed))
}
