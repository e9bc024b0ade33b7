//! The functions that a libretro frontend calls. They may come in any order, with null pointers,
//! and from inside a callback; no panic leaves them.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use libretro_rs::sys::*;

use super::{Frontend, logger};
use crate::agi::machine::Machine;
use crate::files::path::path_from_bytes;
use crate::libretro::session::{Content, Session};
use crate::libretro::{keys, poll};

static SESSION: Mutex<Option<Box<Session>>> = Mutex::new(None);
/// Save RAM and system RAM. Like the state's size they are kept apart from the session, so that a
/// callback can ask for them.
static MEMORY: [(AtomicPtr<u8>, AtomicUsize); 2] =
    [const { (AtomicPtr::new(null_mut()), AtomicUsize::new(0)) }; 2];
static STATE_SIZE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static INSIDE: Cell<bool> = const { Cell::new(false) };
    static RUNS_FRAMES: Cell<bool> = const { Cell::new(false) };
}

/// Runs an export's body. After a panic it gives the type's default, which is libretro's "no".
fn guard<T: Default>(body: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let cause =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        log::error!("internal error: {}", cause.unwrap_or("unknown"));
        T::default()
    })
}

/// Lends out the place of the session, unless this thread is inside an export that has it already.
fn with_place<T: Default>(body: impl FnOnce(&mut Option<Box<Session>>, &Frontend) -> T) -> T {
    if INSIDE.replace(true) {
        return T::default();
    }
    let result =
        guard(|| body(&mut SESSION.lock().unwrap_or_else(PoisonError::into_inner), &Frontend::current()));
    INSIDE.set(false);
    result
}

fn with_session<T: Default>(body: impl FnOnce(&mut Session, &Frontend) -> T) -> T {
    with_place(|place, frontend| place.as_mut().map(|session| body(session, frontend)).unwrap_or_default())
}

fn replace_session(place: &mut Option<Box<Session>>, session: Option<Box<Session>>) {
    *place = session;
    STATE_SIZE.store(place.as_ref().map_or(0, |session| session.machine.state_size()), Relaxed);
    for (number, (address, size)) in MEMORY.iter().enumerate() {
        let machine = place.as_mut().map(|session| &mut session.machine);
        let ram = machine.map(|machine| if number == 0 { machine.save_ram() } else { machine.system_ram() });
        size.store(ram.as_ref().map_or(0, |ram| ram.len()), Relaxed);
        address.store(ram.map_or(null_mut(), <[u8]>::as_mut_ptr), Relaxed);
    }
}

fn memory(id: c_uint) -> (*mut u8, usize) {
    let place = [RETRO_MEMORY_SAVE_RAM, RETRO_MEMORY_SYSTEM_RAM].iter().position(|&known| known == id);
    place.map_or((null_mut(), 0), |place| (MEMORY[place].0.load(Relaxed), MEMORY[place].1.load(Relaxed)))
}

extern "C" fn keyboard_event(down: bool, code: c_uint, character: u32, modifiers: u16) {
    guard(|| keys::receive(down, code, character, modifiers, INSIDE.get() || !RUNS_FRAMES.get()));
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    RETRO_API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: retro_environment_t) {
    guard(|| {
        Frontend::shared().environment = callback;
        logger::connect(&Frontend::current());
        Frontend::current().declare_core();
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
    guard(|| logger::connect(&Frontend::current()));
}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
    guard(poll::forget_devices);
    Frontend::shared().log = None;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut retro_system_info) {
    if !info.is_null() {
        let system = retro_system_info {
            library_name: c"AGI".as_ptr(),
            library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
            valid_extensions: c"zip|tok|0|ovl|wag|agi|/".as_ptr(),
            need_fullpath: true,
            block_extract: true,
        };
        unsafe { info.write(system) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut retro_system_av_info) {
    if !info.is_null() {
        let (width, height) = (Machine::WIDTH as c_uint, Machine::HEIGHT as c_uint);
        let geometry = retro_game_geometry {
            base_width: width,
            base_height: height,
            max_width: width,
            max_height: height,
            aspect_ratio: 4.0 / 3.0,
        };
        let timing =
            retro_system_timing { fps: Machine::FRAME_RATE.into(), sample_rate: Machine::SAMPLE_RATE.into() };
        unsafe { info.write(retro_system_av_info { geometry, timing }) };
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    RETRO_REGION_NTSC
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    guard(|| poll::set_device(port, device));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(info: *const retro_game_info) -> bool {
    let loaded = with_place(|place, frontend| {
        let content = match unsafe { info.as_ref() } {
            Some(info) if !info.path.is_null() && unsafe { *info.path } != 0 => {
                Content::Path(path_from_bytes(unsafe { CStr::from_ptr(info.path) }.to_bytes()))
            }
            Some(info) if !info.data.is_null() && info.size != 0 => {
                Content::Zip(unsafe { std::slice::from_raw_parts(info.data.cast(), info.size) })
            }
            _ => Content::BuiltIn,
        };
        replace_session(place, Session::load(content, frontend).map(Box::new));
        place.is_some()
    });
    if loaded {
        guard(|| {
            let (frontend, (ram, length)) = (Frontend::current(), memory(RETRO_MEMORY_SYSTEM_RAM));
            frontend.declare_input(Some(keyboard_event));
            frontend.declare_memory(ram, length);
        });
    }
    loaded
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _info: *const retro_game_info, _count: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    with_place(|place, _| replace_session(place, None));
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_session(Session::reset);
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    RUNS_FRAMES.set(true);
    with_session(Session::run);
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    STATE_SIZE.load(Relaxed)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    !data.is_null()
        && size <= isize::MAX as usize
        && with_session(|session, frontend| {
            session.save(unsafe { std::slice::from_raw_parts_mut(data.cast(), size) }, frontend)
        })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    !data.is_null()
        && size <= isize::MAX as usize
        && with_session(|session, frontend| {
            session.restore(unsafe { std::slice::from_raw_parts(data.cast(), size) }, frontend)
        })
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {
    with_session(|session, _| session.cheats.clear());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_cheat_set(index: c_uint, enabled: bool, code: *const c_char) {
    with_session(|session, frontend| {
        let code = (enabled && !code.is_null()).then(|| unsafe { CStr::from_ptr(code) }.to_string_lossy());
        session.set_cheat(index, code.as_deref(), frontend);
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(id: c_uint) -> *mut c_void {
    memory(id).0.cast()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(id: c_uint) -> usize {
    memory(id).1
}
