//! The frontend's side of libretro: what it answers, and what it has been told.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::rc::Rc;

use libretro_rs::sys::*;

pub const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;
/// The bits of an answer to `GET_AUDIO_VIDEO_ENABLE`.
pub const VIDEO_ON: c_int = 1;
pub const AUDIO_ON: c_int = 2;

/// A core option, in whichever version of the interface it came.
#[derive(Debug, PartialEq)]
pub struct Declared {
    pub key: String,
    pub name: String,
    pub values: Vec<String>,
    pub default: String,
    pub category: Option<String>,
}

#[derive(Default)]
pub struct Host {
    /// Environment calls that fail.
    pub refused: Vec<c_uint>,
    pub refuses_all: bool,
    pub options_version: c_uint,
    pub options: BTreeMap<String, CString>,
    pub options_changed: bool,
    pub system_folder: CString,
    pub context: c_int,
    /// The answer to `GET_AUDIO_VIDEO_ENABLE`.
    pub enabled: c_int,
    pub can_repeat: bool,
    /// Whether it tells a display's refresh rate.
    pub has_display: bool,
    /// The version of the [virtual file system](super::vfs), or 0 for none.
    pub vfs_version: u32,
    /// The most audio frames that one batch takes.
    pub batch_limit: Option<usize>,
    /// Port and code.
    pub keys: BTreeSet<(c_uint, u16)>,
    pub pads: [u16; 2],
    /// Any other input, by port, device, index and id.
    pub axes: BTreeMap<[c_uint; 4], i16>,
    /// Runs at the start of every callback.
    pub hook: Option<Rc<dyn Fn(Callback)>>,

    /// The environment calls that were answered.
    pub calls: BTreeSet<c_uint>,
    pub declared: Vec<Declared>,
    pub categories: Vec<String>,
    pub hidden_options: BTreeSet<String>,
    pub update_options: retro_core_options_update_display_callback_t,
    /// These are copied as RetroArch copies them: with their pointers, which are read later.
    pub descriptors: Vec<retro_input_descriptor>,
    pub ports: Vec<retro_controller_info>,
    pub memory_map: Vec<retro_memory_descriptor>,
    pub keyboard: retro_keyboard_event_t,
    pub messages: Vec<String>,
    pub log: Vec<(retro_log_level, String)>,
    /// Width, height and pitch of each picture in the last frame.
    pub shapes: Vec<(c_uint, c_uint, usize)>,
    /// Width, height and aspect ratio of each `SET_GEOMETRY`.
    pub geometries: Vec<(c_uint, c_uint, f32)>,
    /// The last picture that was shown, and how many have come in all, without the repeats.
    pub pixels: Vec<u16>,
    pub pictures: usize,
    pub samples: Vec<i16>,
    pub polls: usize,
    /// The port and device of each input that the last frame read.
    pub read: BTreeSet<(c_uint, c_uint)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Environment,
    Log,
    Video,
    Audio,
    Poll,
    Input,
}

thread_local! {
    /// The host of the core that this thread called last.
    pub static CURRENT: RefCell<Rc<RefCell<Host>>> = RefCell::default();
}

fn with_host<T>(callback: Callback, body: impl FnOnce(&mut Host) -> T) -> T {
    let host = CURRENT.with_borrow(Rc::clone);
    let hook = host.borrow().hook.clone();
    if let Some(hook) = hook {
        hook(callback);
    }
    body(&mut host.borrow_mut())
}

/// A string that the core has given out.
pub fn text(pointer: *const c_char) -> String {
    assert!(!pointer.is_null());
    // SAFETY: it is not null, and the core ends its strings with NUL and keeps them while they may be read.
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap().into()
}

/// The structs before the first one whose `field` is null.
///
/// # Safety
/// `first` must start an array that has such a struct, and that outlives the result.
unsafe fn list<T: Copy, F>(first: *const T, field: impl Fn(&T) -> *const F) -> impl Iterator<Item = T> {
    // SAFETY: the structs are read in order, and none after the one that ends the array.
    let item_at = move |place| unsafe { *first.add(place) };
    (0..).map(item_at).take_while(move |item| !field(item).is_null())
}

macro_rules! declared {
    ($option:ident, $category:expr) => {
        Declared {
            key: text($option.key),
            name: text($option.desc),
            values: list($option.values.as_ptr(), |it| it.value).map(|it| text(it.value)).collect(),
            default: text($option.default_value),
            category: $category,
        }
    };
}

fn parse_variable(variable: retro_variable) -> Declared {
    let definition = text(variable.value);
    let (name, values) = definition.split_once("; ").unwrap();
    let values: Vec<String> = values.split('|').map(Into::into).collect();
    Declared {
        key: text(variable.key),
        name: name.into(),
        default: values[0].clone(),
        values,
        category: None,
    }
}

impl Host {
    /// # Safety
    /// `data` must be what libretro prescribes for the command.
    unsafe fn answer(&mut self, command: c_uint, data: *mut c_void) -> bool {
        // SAFETY: each arm takes `data` as its command's type, and libretro ends each list with a null.
        unsafe {
            match command {
                RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION => *data.cast() = self.options_version,
                RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY => *data.cast() = self.system_folder.as_ptr(),
                RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE => *data.cast() = self.enabled,
                RETRO_ENVIRONMENT_GET_CAN_DUPE => *data.cast() = self.can_repeat,
                RETRO_ENVIRONMENT_GET_TARGET_REFRESH_RATE if self.has_display => *data.cast() = 60f32,
                RETRO_ENVIRONMENT_GET_VFS_INTERFACE => {
                    let request = &mut *data.cast::<retro_vfs_interface_info>();
                    if request.required_interface_version > self.vfs_version {
                        return false;
                    }
                    request.required_interface_version = self.vfs_version;
                    request.iface = (&raw const super::vfs::INTERFACE).cast_mut();
                }
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY => {
                    let option = *data.cast::<retro_core_option_display>();
                    if option.visible {
                        self.hidden_options.remove(&text(option.key));
                    } else {
                        self.hidden_options.insert(text(option.key));
                    }
                }
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK => {
                    self.update_options =
                        (*data.cast::<retro_core_options_update_display_callback>()).callback
                }
                GET_SAVESTATE_CONTEXT => *data.cast() = self.context,
                RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE => {
                    *data.cast() = std::mem::take(&mut self.options_changed)
                }
                RETRO_ENVIRONMENT_GET_VARIABLE => {
                    let variable = &mut *data.cast::<retro_variable>();
                    let value = self.options.get(&text(variable.key));
                    variable.value = value.map_or(std::ptr::null(), |value| value.as_ptr());
                }
                RETRO_ENVIRONMENT_GET_LOG_INTERFACE => *data.cast() = log as *const (),
                RETRO_ENVIRONMENT_SET_VARIABLES => {
                    let variables = list(data.cast::<retro_variable>(), |it| it.key);
                    self.declared = variables.map(parse_variable).collect();
                }
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS => {
                    let options = list(data.cast::<retro_core_option_definition>(), |it| it.key);
                    self.declared = options.map(|option| declared!(option, None)).collect();
                }
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2 => {
                    let all = *data.cast::<retro_core_options_v2>();
                    self.categories = list(all.categories, |it| it.key).map(|it| text(it.key)).collect();
                    self.declared.clear();
                    for option in list(all.definitions, |it| it.key) {
                        self.declared.push(declared!(option, Some(text(option.category_key))));
                    }
                }
                RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS => {
                    let descriptors = list(data.cast::<retro_input_descriptor>(), |it| it.description);
                    self.descriptors = descriptors.collect();
                }
                RETRO_ENVIRONMENT_SET_CONTROLLER_INFO => {
                    self.ports = list(data.cast::<retro_controller_info>(), |it| it.types).collect()
                }
                RETRO_ENVIRONMENT_SET_MEMORY_MAPS => {
                    let map = *data.cast::<retro_memory_map>();
                    self.memory_map =
                        std::slice::from_raw_parts(map.descriptors, map.num_descriptors as usize).into();
                }
                RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK => {
                    self.keyboard = (*data.cast::<retro_keyboard_callback>()).callback
                }
                RETRO_ENVIRONMENT_SET_MESSAGE | RETRO_ENVIRONMENT_SET_MESSAGE_EXT => {
                    self.messages.push(text(*data.cast()))
                }
                RETRO_ENVIRONMENT_SET_GEOMETRY => {
                    let geometry = *data.cast::<retro_game_geometry>();
                    self.geometries.push((geometry.base_width, geometry.base_height, geometry.aspect_ratio));
                }
                RETRO_ENVIRONMENT_SET_PIXEL_FORMAT => {
                    let format = *data.cast::<retro_pixel_format>();
                    return format == retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565;
                }
                RETRO_ENVIRONMENT_GET_INPUT_BITMASKS
                | RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME
                | RETRO_ENVIRONMENT_SHUTDOWN => {}
                _ => return false,
            }
        }
        true
    }

    pub fn forget_last_frame(&mut self) {
        self.shapes.clear();
        self.samples.clear();
        self.polls = 0;
        self.read.clear();
    }

    /// The lines of the log at one level, without the core's tag.
    pub fn logged(&self, level: retro_log_level) -> Vec<&str> {
        let lines = self.log.iter().filter(|(line_level, _)| *line_level == level);
        lines.map(|(_, line)| line.split_once("] ").map_or(&**line, |(_, text)| text).trim_end()).collect()
    }
}

pub extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    with_host(Callback::Environment, |host| {
        if host.refuses_all || host.refused.contains(&command) {
            return false;
        }
        // SAFETY: only the core calls this, with the data that libretro prescribes for the command.
        let known = unsafe { host.answer(command, data) };
        if known {
            host.calls.insert(command);
        }
        known
    })
}

/// Stable Rust cannot define a variadic function, and the core passes no more than the format.
extern "C" fn log(level: retro_log_level, format: *const c_char) {
    let format = text(format);
    assert!(!format.replace("%%", "").contains('%'), "{format:?} would read an argument");
    with_host(Callback::Log, |host| host.log.push((level, format.replace("%%", "%"))));
}

pub extern "C" fn video(data: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    with_host(Callback::Video, |host| {
        host.shapes.push((width, height, pitch));
        assert!(host.can_repeat || !data.is_null(), "this frontend cannot repeat a frame");
        if data.is_null() || host.enabled & VIDEO_ON == 0 {
            return;
        }
        host.pictures += 1;
        let count = height as usize * pitch / size_of::<u16>();
        // SAFETY: a picture has `height` rows of `pitch` bytes of 16-bit pixels.
        host.pixels = unsafe { std::slice::from_raw_parts(data.cast(), count) }.into();
    });
}

pub extern "C" fn audio_sample(left: i16, right: i16) {
    with_host(Callback::Audio, |host| host.samples.extend([left, right]));
}

pub extern "C" fn audio_batch(data: *const i16, frames: usize) -> usize {
    with_host(Callback::Audio, |host| {
        let taken = frames.min(host.batch_limit.unwrap_or(frames));
        // SAFETY: the core passes two samples for each of `frames`, and no more than those are taken.
        host.samples.extend(unsafe { std::slice::from_raw_parts(data, 2 * taken) });
        taken
    })
}

pub extern "C" fn input_poll() {
    with_host(Callback::Poll, |host| host.polls += 1);
}

pub extern "C" fn input_state(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    with_host(Callback::Input, |host| {
        host.read.insert((port, device));
        let pad = host.pads.get(port as usize).copied().unwrap_or(0);
        match (device, id) {
            (RETRO_DEVICE_JOYPAD, 0..16) => (pad >> id & 1) as i16,
            (RETRO_DEVICE_JOYPAD, _) if host.calls.contains(&RETRO_ENVIRONMENT_GET_INPUT_BITMASKS) => {
                pad as i16
            }
            (RETRO_DEVICE_KEYBOARD, _) => host.keys.contains(&(port, id as u16)).into(),
            _ => host.axes.get(&[port, device, index, id]).copied().unwrap_or(0),
        }
    })
}
