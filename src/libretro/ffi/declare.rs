//! Telling the frontend about the core: its options, controls and memory.

use std::ffi::{CString, c_char, c_uint};
use std::ptr::null;
use std::sync::{LazyLock, Mutex, PoisonError};

use libretro_rs::sys::*;

use super::frontend::{Frontend, c_text};
use crate::engine::ControlNames;
use crate::engine::input::PAD_PORTS;
use crate::engine::options::{OptionValue, Options};
use crate::libretro::descriptors::{DEVICES, PORTS};

/// A C string that lives as long as the core: some frontends keep the pointers that they are given.
fn lasting(text: &str) -> *const c_char {
    static TEXTS: Mutex<Vec<CString>> = Mutex::new(Vec::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let text = c_text(text);
    let place = texts.iter().position(|known| *known == text).unwrap_or_else(|| {
        texts.push(text);
        texts.len() - 1
    });
    texts[place].as_ptr()
}

/// RetroArch keeps a pointer to this list, and reads it whenever it names a port's device.
static DEVICE_TYPES: LazyLock<DeviceTypes> = LazyLock::new(|| {
    DeviceTypes(DEVICES.map(|(name, id)| retro_controller_description { desc: lasting(name), id }))
});

struct DeviceTypes([retro_controller_description; DEVICES.len()]);

// SAFETY: its pointers are to lasting texts, which no thread frees.
unsafe impl Send for DeviceTypes {}
// SAFETY: nor does any thread change those texts.
unsafe impl Sync for DeviceTypes {}

/// libretro's array of values, in which nulls follow the last.
fn c_values<const N: usize>(values: &[OptionValue]) -> [retro_core_option_value; N] {
    std::array::from_fn(|place| match values.get(place) {
        Some(listed) => {
            retro_core_option_value { value: lasting(listed.value), label: lasting(listed.label) }
        }
        None => retro_core_option_value { value: null(), label: null() },
    })
}

/// A list of C structs that a zeroed one ends.
///
/// # Safety
/// Zero bytes must be a value of `T`.
unsafe fn terminated<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    // SAFETY: the caller has promised that this is a value.
    let end = unsafe { std::mem::zeroed() };
    items.chain([end]).collect()
}

impl Frontend {
    /// # Safety
    /// `T` must be the type that libretro gives the command's list, and any pointers in it lasting.
    unsafe fn declare_list<T>(&self, command: c_uint, items: impl Iterator<Item = T>) {
        // SAFETY: libretro's listed structs hold only numbers and pointers, which may be zero.
        let mut list = unsafe { terminated(items) };
        // SAFETY: the caller has matched the type to the command, and the list has its end.
        unsafe { self.ask(command, list.as_mut_slice()) };
    }

    /// What a frontend asks for before it loads content. It may ask again later.
    pub(super) fn declare_core<Settings: Options>(
        &self,
        update_options: retro_core_options_update_display_callback_t,
    ) {
        // SAFETY: the command reads a bool.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &mut true) };
        match self.options_version() {
            0 => self.declare_variables::<Settings>(),
            1 => self.declare_options_v1::<Settings>(),
            _ => self.declare_options_v2::<Settings>(),
        }
        let mut callback = retro_core_options_update_display_callback { callback: update_options };
        // SAFETY: the command reads a `retro_core_options_update_display_callback`.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK, &mut callback) };
        let DeviceTypes(types) = &*DEVICE_TYPES;
        let port = |_| retro_controller_info { types: types.as_ptr(), num_types: types.len() as c_uint };
        // SAFETY: the command reads a list of `retro_controller_info`, and `types` is static.
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, (0..PORTS).map(port)) };
    }

    fn declare_options_v2<Settings: Options>(&self) {
        let categories = Settings::CATEGORIES.iter().map(|category| retro_core_option_v2_category {
            key: lasting(category.key),
            desc: lasting(category.name),
            info: lasting(category.info),
        });
        let definitions = Settings::DEFINITIONS.iter().map(|option| retro_core_option_v2_definition {
            key: lasting(option.key),
            desc: lasting(option.name),
            desc_categorized: null(),
            info: lasting(option.info),
            info_categorized: null(),
            category_key: lasting(option.category),
            values: c_values(option.values),
            default_value: lasting(option.default_value()),
        });
        // SAFETY: a category holds only pointers, which may be null.
        let mut categories = unsafe { terminated(categories) };
        // SAFETY: and so does a definition.
        let mut definitions = unsafe { terminated(definitions) };
        let mut options = retro_core_options_v2 {
            categories: categories.as_mut_ptr(),
            definitions: definitions.as_mut_ptr(),
        };
        // The result says only whether the frontend shows categories.
        // SAFETY: the command reads a `retro_core_options_v2`, whose two lists outlive the call.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, &mut options) };
    }

    fn declare_options_v1<Settings: Options>(&self) {
        let definitions = Settings::DEFINITIONS.iter().map(|option| retro_core_option_definition {
            key: lasting(option.key),
            desc: lasting(option.name),
            info: lasting(option.info),
            values: c_values(option.values),
            default_value: lasting(option.default_value()),
        });
        // SAFETY: the command reads a list of `retro_core_option_definition`, and the texts are lasting.
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions) };
    }

    fn declare_variables<Settings: Options>(&self) {
        let variables = Settings::DEFINITIONS.iter().map(|option| {
            let description = format!("{}; {}", option.name, option.values_joined_by("|"));
            retro_variable { key: lasting(option.key), value: lasting(&description) }
        });
        // SAFETY: the command reads a list of `retro_variable`, and the texts are lasting.
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_VARIABLES, variables) };
    }

    pub(super) fn declare_buttons(&self, names: &ControlNames) {
        let mut descriptors = Vec::new();
        for port in 0..PAD_PORTS as c_uint {
            let mut describe = |device, index, id, name| {
                descriptors.push(retro_input_descriptor {
                    port,
                    device,
                    index,
                    id,
                    description: lasting(name),
                });
            };
            for (button, name) in names.buttons {
                describe(RETRO_DEVICE_JOYPAD, 0, button.bits().trailing_zeros(), name);
            }
            // libretro numbers the sticks, and their axes, in the order of their names.
            for (side, axes) in (0..).zip(&names.sticks) {
                (0..).zip(axes).for_each(|(axis, name)| describe(RETRO_DEVICE_ANALOG, side, axis, name));
            }
        }
        // SAFETY: the command reads a list of `retro_input_descriptor`, and the texts are lasting.
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.into_iter()) };
    }

    pub(super) fn declare_keyboard(&self, keyboard: retro_keyboard_event_t) {
        let mut callback = retro_keyboard_callback { callback: keyboard };
        // SAFETY: the command reads a `retro_keyboard_callback`.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, &mut callback) };
    }

    /// Maps system RAM at address 0. Its length is no power of two, so libretro wants a select mask.
    ///
    /// # Safety
    /// `ram` must have `length` bytes, and stay where it is until the game is unloaded.
    pub(super) unsafe fn declare_memory(&self, ram: *mut u8, length: usize) {
        let descriptor = retro_memory_descriptor {
            flags: RETRO_MEMDESC_SYSTEM_RAM.into(),
            ptr: ram.cast(),
            offset: 0,
            start: 0,
            select: u32::MAX as usize & !(length.next_power_of_two() - 1),
            disconnect: 0,
            len: length as _,
            addrspace: null(),
        };
        let mut map = retro_memory_map { descriptors: &descriptor, num_descriptors: 1 };
        // SAFETY: the command copies a `retro_memory_map` and its descriptor. The caller vouches for `ram`.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &mut map) };
        // SAFETY: the command reads a bool.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, &mut true) };
    }
}
