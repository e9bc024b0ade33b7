//! The smallest frontend: it calls the core's exports, and counts what they allocate.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};

use agi_libretro::KeyEvent;
use libretro_rs::sys::*;

pub static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
pub static HEAP: AtomicIsize = AtomicIsize::new(0);
pub static PEAK_HEAP: AtomicIsize = AtomicIsize::new(0);

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        PEAK_HEAP
            .fetch_max(HEAP.fetch_add(layout.size() as isize, Relaxed) + layout.size() as isize, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        HEAP.fetch_sub(layout.size() as isize, Relaxed);
        unsafe { System.dealloc(address, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

unsafe extern "C" {
    safe fn retro_set_environment(callback: retro_environment_t);
    safe fn retro_set_input_state(callback: retro_input_state_t);
    safe fn retro_init();
    safe fn retro_run();
    safe fn retro_unload_game();
    safe fn retro_serialize_size() -> usize;
    fn retro_load_game(info: *const retro_game_info) -> bool;
    fn retro_serialize(data: *mut c_void, size: usize) -> bool;
    fn retro_unserialize(data: *const c_void, size: usize) -> bool;
}

static OPTIONS: Mutex<Vec<(CString, CString)>> = Mutex::new(Vec::new());
static KEYBOARD: Mutex<retro_keyboard_event_t> = Mutex::new(None);

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    match command {
        RETRO_ENVIRONMENT_GET_VARIABLE => {
            let variable = unsafe { &mut *data.cast::<retro_variable>() };
            let (key, options) = (unsafe { CStr::from_ptr(variable.key) }, OPTIONS.lock().unwrap());
            options
                .iter()
                .find(|option| *option.0 == *key)
                .map(|option| variable.value = option.1.as_ptr())
                .is_some()
        }
        RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK => {
            *KEYBOARD.lock().unwrap() = unsafe { (*data.cast::<retro_keyboard_callback>()).callback };
            true
        }
        // Run-ahead's context, since that is where states are saved and loaded in every frame.
        0x1_0048 => {
            unsafe { data.cast::<c_uint>().write(1) };
            true
        }
        RETRO_ENVIRONMENT_SET_PIXEL_FORMAT | RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => true,
        _ => false,
    }
}

extern "C" fn no_input(_: c_uint, _: c_uint, _: c_uint, _: c_uint) -> i16 {
    0
}

/// A loaded game. Only one may exist at a time.
pub struct Core;

impl Core {
    pub fn load(path: Option<&Path>, options: &[(&str, &str)]) -> Self {
        let text = |text: &str| CString::new(text).unwrap();
        *OPTIONS.lock().unwrap() = options.iter().map(|(key, value)| (text(key), text(value))).collect();
        retro_set_environment(Some(environment));
        retro_set_input_state(Some(no_input));
        retro_init();
        let path = text(path.map_or("", |path| path.to_str().unwrap()));
        let info = retro_game_info {
            path: path.as_ptr(),
            data: std::ptr::null(),
            size: 0,
            meta: std::ptr::null::<c_char>(),
        };
        assert!(unsafe { retro_load_game(&info) }, "{path:?} did not load");
        Self
    }

    pub fn key(&self, key: &KeyEvent) {
        let callback = KEYBOARD.lock().unwrap().unwrap();
        unsafe {
            callback(key.down, key.code.into(), key.character.map_or(0, u32::from), key.modifiers.bits())
        };
    }

    pub fn run(&self) {
        retro_run();
    }

    pub fn state_size(&self) -> usize {
        retro_serialize_size()
    }

    pub fn save(&self, state: &mut [u8]) {
        assert!(unsafe { retro_serialize(state.as_mut_ptr().cast(), state.len()) });
    }

    pub fn restore(&self, state: &[u8]) {
        assert!(unsafe { retro_unserialize(state.as_ptr().cast(), state.len()) });
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        retro_unload_game();
    }
}
